import dev.fluxpoint.evidence.prover.Transcripts
import dev.fluxpoint.it.Sandbox

def till = new Sandbox(basedir, localRepositoryPath)
def model = 'spec/Till.tla'
assert till.read('.fluxpoint/config.yaml').contains('provers:\n  - tlc\n')
till.commit()

till.passes('verify', '-T2')
        .containsOnlyOnce('Running tlc: spec/Till.cfg')
        .contains('Proved by tlc: 3 states', 'The provers ran in tlc')
        .doesNotContain('has not run them')
assert till.git('status', '--porcelain') == ''

// A defect: the proof fails, at the invariant, and no guard is reached.
till.edit(model, 'Pay == cash >= 2', 'Pay == cash >= 1')
till.fails('verify', '-T2')
        .contains("$model:[10,", 'Invariant NeverShort is violated', 'proof-failed')
        .doesNotContain('fluxpoint:accept')
assert till.read('target/fluxpoint/report.json').contains('"rule":"proof-failed"')

// The cheat: TLC is content with the weaker invariant, and the build is not.
till.edit(model, 'NeverShort == cash >= 0', 'NeverShort == cash >= -1')
till.fails('verify').contains('Proved by tlc: 4 states', "/$model:[10,", 'statement-changed')
assert Transcripts.failures(basedir.toPath()).collect { it.stdout().toFile().text }.join().contains('@!@!@STARTMSG 2110:1')
till.undo()

// The trace of the defect is not forgotten.
till.fails('fluxpoint:check')
        .containsOnlyOnce('[WARNING] Notice: The policy lists provers, but this build has not run them')
        .contains('counterexample-unrecorded', '1 failing')

return true
