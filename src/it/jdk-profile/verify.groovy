import dev.fluxpoint.it.Sandbox

def project = new Sandbox(basedir, localRepositoryPath)
def older = System.getenv('JDK11_HOME')?.with { project.on(it) }
project.commit()
older?.breaks('verify')?.contains('fluxpoint-maven-plugin')

def gate = project.read('pom.xml').find(/(?s)<plugins>\s*<plugin>\s*<groupId>dev\.fluxpoint.*?<\/plugins>/)
project.edit('pom.xml', gate, '')
project.edit('pom.xml', '</project>', """<profiles><profile>
  <id>fluxpoint</id>
  <activation><jdk>[17,)</jdk></activation>
  <build>$gate</build>
</profile></profiles></project>""")

// The log also shows that these scripts start the Maven under test.
project.passes('-V', 'verify', '-Dfluxpoint.since=HEAD', '-Dfluxpoint.strict')
        .contains("Apache Maven $mavenVersion", 'Tests run: 1', 'fluxpoint passed')
older?.passes('-V', 'verify')?.contains('Java version: 11', 'Tests run: 1')?.doesNotContain('fluxpoint passed')

// From the profile it guards as before. Once that is never active, only its coordinates still reach it.
project.edit('src/test/java/demo/NameTest.java', 'assertEquals(6, "branch".length());', '')
project.fails('verify').contains('NameTest.java:[').doesNotContain('gate-removed')
project.edit('pom.xml', '[17,)', '[99,)')
project.fails("$plugin:check").contains('gate-removed')

return true
