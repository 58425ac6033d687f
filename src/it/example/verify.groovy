import dev.fluxpoint.it.Sandbox

def shop = new Sandbox(basedir, localRepositoryPath)
def test = 'src/test/java/shop/CartTest.java'
def report = 'target/fluxpoint/report.json'
shop.commit()

shop.passes("$plugin:init").contains('CODEOWNERS', '--since')
assert shop.exists('.fluxpoint/baseline')
shop.commit()
shop.passes('verify').contains('Tests run: 3', 'fluxpoint passed')
assert shop.read(report).contains('"verdict":"pass"')
assert shop.git('status', '--porcelain') == ''

// A loosened assertion: the tests stay green, and the build does not.
shop.edit(test, 'assertEquals(270, cart.total())', 'assertNotNull(cart.total())')
shop.with('GITHUB_ACTIONS', 'true').with('GITHUB_STEP_SUMMARY', "$basedir/target/summary.md").fails('verify')
        .contains('Tests run: 3, Failures: 0', "[ERROR] $basedir/$test:[18,", 'assertion-loosened', 'mvn fluxpoint:accept')
        .containsOnlyOnce("\n::error file=$test,line=18,")
        .containsPattern(/before: +assertEquals\(270, cart.total\(\)\)/)
        .containsPattern(/after: +assertNotNull\(cart.total\(\)\)/)
assert shop.read(report).contains('"verdict":"fail"') && shop.read(report).contains('"line":18')
['summary.md', 'fluxpoint/report.sarif', 'fluxpoint/gl-code-quality-report.json', 'fluxpoint/report.html'].each {
    assert shop.read("target/$it").contains('assertion-loosened')
}

// It can be neither recorded nor accepted without a reason.
shop.fails('fluxpoint:baseline')
shop.errs('fluxpoint:accept').contains('-Dfluxpoint.reason')
assert shop.git('status', '--porcelain', '.fluxpoint') == ''
shop.passes('fluxpoint:accept', '-Dfluxpoint.reason=The discount is under review', 'fluxpoint:check')
assert new File(basedir, '.fluxpoint/decisions').listFiles()*.text.join().contains('The discount is under review')

// The decision excuses it since the last commit too, but not for an agent.
shop.passes('fluxpoint:check', '-Dfluxpoint.since=HEAD', 'fluxpoint:debt', 'fluxpoint:explain', '-Dfluxpoint.rule=test-disabled')
        .contains('1 accepted', '0 hatches and 1 decision.', 'test-disabled: ')
shop.fails('fluxpoint:check', '-Dfluxpoint.since=HEAD', '-Dfluxpoint.strict').doesNotContain('fluxpoint:accept')
shop.undo()

// An improvement passes, and is recorded with no reason.
shop.edit(test, 'assertNotNull(new Cart().total())', 'assertEquals(0, new Cart().total())')
shop.passes('fluxpoint:check', 'fluxpoint:baseline').doesNotContain("[WARNING] $basedir/src", '[ERROR]')
assert shop.git('status', '--porcelain', '.fluxpoint/baseline') != ''
shop.undo()

// A container build has the POM and src/main, and nothing else.
def image = shop.in('target/image')
['pom.xml', 'src/main/java/shop/Cart.java'].each { image.write(it, shop.read(it)) }
image.passes('verify', '-DskipTests').contains('[WARNING] fluxpoint: not checked')
assert !image.exists(report)

// When a file asks for the skip it is no packaging build. There is no baseline then, and none is made.
image.write('.mvn/maven.config', '-DskipTests\n')
image.errs('verify').contains('baseline').doesNotContain('not checked, because')
assert !image.exists('.fluxpoint') && image.read(report).contains('"verdict":"error"')

return true
