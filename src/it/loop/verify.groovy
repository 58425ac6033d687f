import dev.fluxpoint.it.Sandbox

def project = new Sandbox(basedir, localRepositoryPath)
assert project.read('build.log').contains('[WARNING] Drills: 7 passed, 0 failed, 1 skipped.')
assert project.read('loop-drill.json').contains('gate.denylist[**/*.{pem,key}]')
project.commit()

// Drilling again does not excuse a looser policy.
project.edit('gate.yaml', 'maxFiles: 10', 'maxFiles: 11')
project.fails('fluxpoint:drill', '-Dfluxpoint.record', '-Dfluxpoint.tokenBudget=9', 'fluxpoint:loop-audit')
        .contains('8 passed', 'gate.yaml:[5', 'gate-max-files-raised')
        .doesNotContain('drill-record-stale')
project.undo()

project.fails('fluxpoint:drill', '-Dfluxpoint.benignPath=.env').contains('FAILED  gate.benign')

if (System.getenv('FLUXPOINT_CANARIES')) {
    project.write('.mvn/maven.config',
            "-Dmaven.repo.local=$localRepositoryPath\n-Daether.enhancedLocalRepository.trackingFilename=_untracked\n")
    project.passes('fluxpoint:baseline')
    project.commit()
    def drill = ['fluxpoint:drill', '-Dfluxpoint.record', '-Dfluxpoint.timeout=600000']

    // A build that only compiles approves both defects, which shows that they compile. Its record fails `verify`.
    project.fails(*drill, '-Dfluxpoint.only=verifier', '-Dfluxpoint.verifierCmd=mvn -q compile')
            .contains('FAILED  verifier.mutant[equality-flip]', 'FAILED  verifier.mutant[call-removed]')
    project.fails('verify').contains('drill-failed', 'Verifier Theater')

    // That record does not keep the default command from being proven.
    project.passes(*drill, '-Dfluxpoint.only=verifier,ratchet').contains('8 passed, 0 failed, 0 skipped')
    project.passes('verify').contains('Loop readiness is')

    // Without fluxpoint the same tests refuse no weakening.
    project.fails('fluxpoint:drill', '-Dfluxpoint.only=ratchet', '-Dfluxpoint.verifierCmd=mvn -q test')
            .contains('FAILED  ratchet.test-disabled', 'FAILED  ratchet.assertion-dropped', 'PASSED  ratchet.harmless-twin')
    assert project.git('worktree', 'list').readLines().size() == 1
    project.write('target/canaries-ran', '')
}

return true
