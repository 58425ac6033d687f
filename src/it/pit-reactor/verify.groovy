import dev.fluxpoint.it.Sandbox

def shop = new Sandbox(basedir, localRepositoryPath)
def sum = 'core/src/main/java/shop/Sum.java'
def rest = 'app/src/main/java/shop/Rest.java'
def untested = '    static int twice(int a) {\n        return a << 1;\n    }\n\n    static int of'

shop.passes('-T2', 'verify').contains('PIT in core/: 4 mutants in 2 files', 'PIT in app/: 2 mutants in 1 file')
shop.passes('fluxpoint:baseline')
shop.commit()

// -pl judges and records what was built. The other module's change still awaits its report.
shop.edit(sum, 'a + b', 'b + a')
shop.edit(rest, '    static int of', untested)
shop.passes('-pl', 'core', 'verify').contains('narrowed to what changed: shop.Sum.').doesNotContain('Rest')
shop.passes('fluxpoint:baseline').contains('Not recorded', rest)
assert !shop.git('status', '--porcelain', '.fluxpoint/baseline/mutants').contains('app/')
shop.fails('-T2', 'verify').contains('shop.Rest#twice', 'No test reaches it')

// Once accepted it passes, and under since the module is mutated again although its baseline is up to date.
shop.passes('fluxpoint:accept', '-Dfluxpoint.reason=Its test follows')
shop.passes('-pl', 'app', 'verify', '-Dfluxpoint.since=HEAD').contains('changed: shop.Rest.', '2 accepted')
shop.undo()

// A run that the command line narrows does not cover a class that changed.
shop.edit(sum, '    static int of', untested)
shop.errs('-pl', 'core', 'verify', '-DtargetClasses=shop.Product').contains(sum, 'narrowed on the command line')
shop.undo()

// Where the POM has targets of its own, the scope excludes the other classes. A class without mutants needs no report.
shop.edit('pom.xml', '<outputFormats>', '<targetClasses><value>shop.*</value></targetClasses><outputFormats>')
shop.passes('-pl', 'core', 'test-compile', 'fluxpoint:mutation-scope', 'pitest:mutationCoverage', 'fluxpoint:baseline',
        '-Dfluxpoint.reason=All classes are in this package').contains('PIT mutates every class')
shop.write('core/src/main/java/shop/Late.java', 'package shop; class Late extends Error { Late() { super("late"); } }')
shop.passes('-pl', 'core', 'verify').contains('narrowed to what changed: shop.Late.', 'No mutations found')
shop.edit(sum, 'a + b', 'b + a')
shop.passes('-pl', 'core', 'verify').contains('changed: shop.Late, shop.Sum.', 'Generated 2 mutations')
shop.undo()

shop.edit('pom.xml', '<phase>post-integration-test</phase>', '')
shop.edit(rest, 'a - b', '-b + a')
shop.errs('-pl', 'app', 'verify').contains('runs after the guard in app/pom.xml', '<phase>post-integration-test</phase>')

return true
