import dev.fluxpoint.it.Sandbox

def project = new Sandbox(basedir, localRepositoryPath)
def log = project.read('build.log')
['specs/program.md is valid', 'A person must decide', 'MojoFailureException', 'Running `mvn -B verify`'].each {
    assert log.contains(it)
}
def state = project.read('loop-state.md')
['[FAIL] Ratchet: test-disabled', '**Final status**: completed', '2 of 2', 'Mended the sum.'].each {
    assert state.contains(it)
}
assert !log.contains('Undone')
assert project.read('target/surefire-reports/CartTest.txt').contains('Tests run: 1, Failures: 0, Errors: 0, Skipped: 0')
project.write('target/loop-ran', '')

return true
