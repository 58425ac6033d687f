import dev.fluxpoint.it.Sandbox

// init ran with no repository of its own, inside this project's work tree and below its .mvn.
def top = new Sandbox(basedir, localRepositoryPath)
assert top.exists('.fluxpoint/baseline') && !top.exists('.fluxpoint/config.yaml')
assert ['.', 'api', 'app', 'tools/alone'].findAll { top.read("$it/pom.xml").contains('fluxpoint') } == ['.', 'tools/alone']
top.passes('verify', '-T', '4').containsPattern(/(?s)(The sources were checked in.*){3}/)
assert top.read('target/fluxpoint/report.json').contains('"proof-guard":"passed","spec-guard":"passed"')

top.edit('api/src/test/java/demo/ApiTest.java', '    @Test', '    @org.junit.jupiter.api.Disabled @Test')
def finding = 'api/src/test/java/demo/ApiTest.java:['

// The findings are printed once, and no module gets through.
top.fails('verify', '-T', '4', '-fae').containsOnlyOnce('restore: ').doesNotContain('SUCCESS')
assert top.read('target/fluxpoint/report.json').contains('"proof-guard":"failed","spec-guard":"incomplete"')
top.fails('verify', '-pl', 'app').contains(finding)
top.fails('verify', '-rf', ':alone').contains(finding)
top.in('api/src').fails('verify', '-f', '../../app/pom.xml').contains(finding)
top.in('tools/alone').fails('verify').contains(finding)
assert top.read('target/fluxpoint/report.json').contains('test-disabled')
assert !top.exists('tools/alone/target/fluxpoint')

// Accepting from a module's folder changes the one baseline.
top.in('app').passes('fluxpoint:accept', '-Dfluxpoint.reason=Waits for the new API', '-Dfluxpoint.only=test-disabled')
assert top.exists('.fluxpoint/decisions') && !top.exists('app/.fluxpoint')
top.passes('fluxpoint:proof-guard', 'fluxpoint:spec-guard')

return true
