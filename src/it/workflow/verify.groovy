import dev.fluxpoint.it.Sandbox

def demo = new Sandbox(basedir, localRepositoryPath)
assert demo.read('build.log') =~ /fluxpoint failed.*ended as partial.*cap of 1 agents/
demo.passes("$plugin:workflow", '-Dfluxpoint.input=resume').contains('second: ONE AND TWO', 'state_path')

return true
