import dev.fluxpoint.guard.Gate
import dev.fluxpoint.guard.Request
import dev.fluxpoint.guard.Verdict
import dev.fluxpoint.it.Sandbox

def shop = new Sandbox(basedir, localRepositoryPath)
def request = Request.of(basedir.toPath(), [PATH: System.getenv('PATH')])
def price = 'src/main/java/shop/Price.java'
def figures = ".fluxpoint/baseline/mutants/pit/${price}.measures"
def mutate = ['test-compile', 'fluxpoint:mutation-scope', 'pitest:mutationCoverage', 'fluxpoint:mutation-guard'] as String[]
shop.commit()

// Found and recorded: the first run mutates everything, and the wiring that init added raises nothing.
shop.passes('verify').contains('PIT mutates every class', '8 mutants in 2 files: 7 killed, 1 survived', 'not yet recorded')
assert Gate.baseline(request, null).verdict() == Verdict.PASS
assert shop.read(figures).contains('changed conditional boundary')
shop.commit()

// Weakened: a helper that makes the test blind to the sign. Only the class that this test kills is mutated.
shop.edit('src/test/java/shop/Sales.java', 'return 2', 'return 0')
assert Gate.check(request).errors().join().contains('no fresh report of PIT for src/main/java/shop/Stock.java,')
shop.fails('verify')
        .contains('PIT is narrowed to what changed: shop.Stock.', 'Generated 2 mutations', 'Stock.java:[7,')
        .contains('mutant-survived', 'Replaced integer subtraction with addition')
        .doesNotContain('mutant-pool-shrank')

// Refused, after that failed build.
def refused = Gate.baseline(request, null)
assert refused.findings().findAll { it.fails() }*.finding()*.rule()*.id() == ['mutant-survived']
assert shop.git('status', '--porcelain', '.fluxpoint') == ''
shop.undo()

// Nothing changed but comments and layout: PIT does not run, and the report of the undone change is not believed.
shop.edit(price, '    private Price() {}', '    // No instances.\n    private Price() {\n    }')
shop.passes(mutate).contains('PIT is skipped', 'the figures of 2 files stand').doesNotContain('Generated')

// Scoped: the old survivor is followed into a renamed method on other lines, and the other class's record stays.
shop.edit(price, 'shipping', 'postage')
shop.edit('src/test/java/shop/PriceTest.java', 'shipping', 'postage')
shop.passes(mutate).contains('narrowed to what changed: shop.Price.', 'Recorded figures stand for 1 file')
assert Gate.baseline(request, null).verdict() == Verdict.PASS
assert shop.read(figures).contains('shop.Price#postage')
assert !shop.git('status', '--porcelain', '.fluxpoint').contains('Stock')
assert Gate.check(request).verdict() == Verdict.PASS

return true
