import dev.fluxpoint.it.Sandbox

def demo = new Sandbox(basedir, localRepositoryPath)
demo.commit()
demo.passes("$plugin:init")
demo.commit()
demo.passes('verify').contains('6 of 8 ran; the repository lets 2 off')

// A filter that JUnit finds by itself drops one of two namesakes. The reports of the last build are still there.
demo.write('src/test/java/demo/Sieve.java', '''package demo;
import org.junit.platform.engine.*;
public class Sieve implements org.junit.platform.launcher.PostDiscoveryFilter {
    public FilterResult apply(TestDescriptor test) {
        return FilterResult.includedIf(!test.getUniqueId().toString().matches(".*(Upper.*length|whole).*"));
    }
}''')
demo.write('src/test/resources/META-INF/services/org.junit.platform.launcher.PostDiscoveryFilter', 'demo.Sieve')
demo.fails('verify')
        .contains('test-not-run', 'demo.NameTest.Upper#length', 'demo.NameIT#whole', '2 failing')

demo.passes('verify', '-Dtest=NameTest#letters', '-DskipITs').contains('the command line gives -Dtest')
demo.errs('verify', '-DskipTests', '-Dfluxpoint.strict').contains('the command line gives -DskipTests')

return true
