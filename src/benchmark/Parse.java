import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** The floor of reading Java: javac parses the files that a list names, and the trees are dropped. */
final class Parse {
    /** Enough to spread the cost of a task, and too few to fill the heap. */
    private static final int BATCH = 100;

    public static void main(String[] arguments) throws Exception {
        List<String> files = Files.readAllLines(Path.of(arguments[0]));
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager manager = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        int types = 0;
        for (int from = 0; from < files.size(); from += BATCH) {
            Iterable<? extends JavaFileObject> batch =
                    manager.getJavaFileObjectsFromStrings(files.subList(from, Math.min(files.size(), from + BATCH)));
            JavacTask task = (JavacTask) compiler.getTask(null, manager, new DiagnosticCollector<>(), null, null, batch);
            for (CompilationUnitTree unit : task.parse()) {
                types += unit.getTypeDecls().size();
            }
        }
        System.out.println(types);
    }
}
