import dev.fluxpoint.it.Sandbox

def top = new Sandbox(basedir, localRepositoryPath)
def test = 'modern/src/test/java/demo/ShapeTest.java'

// With no toolchains.xml, Maven's own JDK could not read the test.
assert top.read('build.log').contains(test) && top.read('build.log').contains('MojoExecutionException')
assert !top.exists('.fluxpoint/baseline')

top.write('toolchains.xml', """<toolchains><toolchain>
  <type>jdk</type>
  <provides><version>25</version></provides>
  <configuration><jdkHome>${System.getenv('JDK25_HOME')}</jdkHome></configuration>
</toolchain></toolchains>""")
top.passes("$plugin:init", '-t', 'toolchains.xml')
top.passes('verify', '-t', 'toolchains.xml').contains("the toolchain's", 'fluxpoint passed')

top.edit(test, 'assertEquals("box 2", name)', 'assertNotNull(name)')
top.fails('verify', '-t', 'toolchains.xml').contains("/$test:[19,", 'assertNotNull(name)', 'mvn fluxpoint:accept')
assert top.read('target/fluxpoint/report.json').contains('assertion-loosened')

// The same through maven-toolchains-plugin, which has not run when a goal is called by its name.
top.edit('modern/pom.xml', 'maven-compiler-plugin', 'maven-toolchains-plugin')
top.edit('modern/pom.xml', '3.16.0', '3.2.0')
top.edit('modern/pom.xml', '<jdkToolchain><version>25</version></jdkToolchain>', '<toolchains><jdk><version>[21,)</version></jdk></toolchains>')
top.passes("$plugin:accept", '-Dfluxpoint.reason=-- not "final" yet', '-t', 'toolchains.xml')
assert new File(basedir, '.fluxpoint/decisions').listFiles()*.text.join().contains('final')
top.passes('verify', 'fluxpoint:debt', '-t', 'toolchains.xml').contains("the toolchain's", 'packaging=pom', '1 hatch and 1 decision.')

return true
