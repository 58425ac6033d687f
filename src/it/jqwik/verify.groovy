import dev.fluxpoint.it.Sandbox

def shop = new Sandbox(basedir, localRepositoryPath)
def code = 'fees/src/main/java/shop/Fee.java'
def test = 'fees/src/test/java/shop/FeeTest.java'

// Found: the test failed before the module's guard was reached, and the extension kept the sample.
def id = (shop.read('build.log') =~ /fluxpoint kept the counterexample (cex_[0-9a-f]{12})/)[0][1]
assert new File(basedir, 'fees/target').deleteDir()
shop.commit()

// With the code fixed and the report gone, the build still fails.
shop.edit(code, 'cents / 1000', 'Math.abs(cents) / 1000')
shop.fails('verify').contains('counterexample-unrecorded', id, 'isNeverNegative: -2000')

// Recorded and pinned.
shop.passes('fluxpoint:cex-ingest', 'fluxpoint:cex-pin', 'fluxpoint:cex-list').contains("Recorded $id", "$id pinned jqwik")
assert shop.read(test).contains('return isNeverNegative(-2000, "\\000");')
shop.commit()

// The pin runs, and fails on the code as it was.
shop.edit(code, 'Math.abs(cents) / 1000', 'cents / 1000')
shop.passes('verify', '-Dmaven.test.failure.ignore')
        .containsPattern(/\[ERROR\] .*FeeTest\.$id/)
        .contains('Counterexamples: 1 pinned', 'Pins that the test reports show as run: 1')
shop.undo()

// Weakened, and refused.
shop.edit(test, '(-2000,', '(2000,')
shop.fails('fluxpoint:cex-check').contains("/$test:[", 'pin-value-lost')

return true
