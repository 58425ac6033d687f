import dev.fluxpoint.it.Sandbox

def origin = new Sandbox(basedir, localRepositoryPath)
def help = origin.read('build.log')
['check', 'proof-guard', 'spec-guard', 'baseline', 'accept', 'init'].each { assert help.contains("fluxpoint:$it") }
['since', 'strict', 'reason', 'root', 'skip', 'only'].each { assert help.contains("fluxpoint.$it") }

origin.commit()
origin.git('clone', '-q', '.', 'target/desk')
def desk = origin.in('target/desk')
def test = 'src/test/java/demo/NameTest.java'
desk.passes("$plugin:init")
assert desk.read('.fluxpoint/config.yaml').contains('since: origin/main') && !desk.exists('.fluxpoint/baseline')
desk.passes('verify').contains('origin/main', 'fluxpoint passed')
desk.commit()
desk.git('update-ref', 'refs/remotes/origin/main', 'HEAD')

// A changed expectation warns, and fails under strict.
desk.edit(test, 'assertEquals(6,', 'assertEquals(7,')
desk.passes('verify').containsPattern(/\[WARNING\] .*expectation-changed/)
desk.fails('verify', '-Dfluxpoint.strict').contains('expectation-changed')
desk.undo()

// A committed loss still counts. The repository's files can skip the check, until the command line insists.
desk.edit(test, 'assertEquals(6, "branch".length());', '')
desk.edit('pom.xml', '<executions>', '<configuration><since>HEAD</since></configuration><executions>')
desk.write('.mvn/maven.config', '-Dfluxpoint.skip\n-Dfluxpoint.since=origin/main\n')
desk.commit()
desk.passes('verify').contains('[WARNING] fluxpoint: not checked')
desk.fails('verify', '-Dfluxpoint.since=origin/main', '-DskipTests').contains('fluxpoint.skip is refused', "$test:[")
desk.git('reset', '-q', '--hard', 'origin/main')

desk.errs('verify', '-Dfluxpoint.since=origin/nowhere').contains('origin/nowhere')

// A plugin cannot report its own removal, unless it is called by its coordinates.
desk.write('pom.xml', origin.read('pom.xml'))
desk.fails("$plugin:check").containsPattern(/\[ERROR\] \S*\/pom\.xml:\[/)

return true
