package dev.fluxpoint.lang.java.read;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.ratchet.CannotCheck;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** Parses one file with the running JDK's compiler. A tree that came with an error is never handed out. */
final class Javac {
    private static final int FEATURE = Runtime.version().feature();
    private static final int OLDEST_SUPPORTED = 17;
    private static final @Nullable JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    private static final ThreadLocal<JavaFileManager> FILES = ThreadLocal.withInitial(Javac::files);

    /** A whole tree, with the text that its positions refer to. */
    record Parsed(String path, String text, CompilationUnitTree unit, SourcePositions positions) {
        long start(Tree tree) {
            return positions.getStartPosition(unit, tree);
        }

        long end(Tree tree) {
            return positions.getEndPosition(unit, tree);
        }

        int line(Tree tree) {
            return line(start(tree));
        }

        int line(long position) {
            return position < 0 ? 0 : (int) unit.getLineMap().getLineNumber(position);
        }
    }

    private Javac() {}

    /** Without a class path, which each task would search for plugins. */
    private static JavaFileManager files() {
        StandardJavaFileManager files = compiler().getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);
        try {
            files.setLocation(StandardLocation.CLASS_PATH, List.of());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return files;
    }

    /** Bytes that are not UTF-8 become a letter, so that a name in another encoding still parses. */
    static String text(Source source) {
        return source.text().replace('\uFFFD', '\u00BA');
    }

    static Parsed parse(Source source, String text) {
        List<Diagnostic<?>> errors = new ArrayList<>();
        List<String> newest =
                FEATURE > OLDEST_SUPPORTED ? List.of("--enable-preview", "-source", "" + FEATURE) : List.of();
        Parsed parsed = attempt(source.path(), text, newest, errors);
        if (errors.isEmpty()) {
            return parsed;
        }
        // Java 8 allowed `_`, `yield`, `var` and `record` where later versions do not.
        List<Diagnostic<?>> oldErrors = new ArrayList<>();
        parsed = attempt(source.path(), text, List.of("-source", "8"), oldErrors);
        if (oldErrors.isEmpty()) {
            return parsed;
        }
        throw unparsable(source.path(), text, errors.get(0));
    }

    static CannotCheck tooDeep(String path) {
        return new CannotCheck(path + ": code is nested deeper than the limit of " + Source.MAX_DEPTH
                + ". Flatten it, or exclude the file in .fluxpoint/config.yaml.");
    }

    private static Parsed attempt(String path, String text, List<String> level, List<Diagnostic<?>> errors) {
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        JavaFileObject file =
                new SimpleJavaFileObject(URI.create("memory:///Source.java"), JavaFileObject.Kind.SOURCE) {
                    @Override
                    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                        return text;
                    }
                };
        List<String> options = new ArrayList<>(List.of("-proc:none", "-Xlint:-options"));
        options.addAll(level);
        JavacTask task = (JavacTask)
                compiler().getTask(Writer.nullWriter(), FILES.get(), diagnostics, options, null, List.of(file));
        try {
            CompilationUnitTree unit = task.parse().iterator().next();
            diagnostics.getDiagnostics().stream()
                    .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                    .forEach(errors::add);
            return new Parsed(path, text, unit, Trees.instance(task).getSourcePositions());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (IllegalStateException e) {
            throw e.getCause() instanceof StackOverflowError ? tooDeep(path) : e;
        }
    }

    private static JavaCompiler compiler() {
        if (COMPILER == null) {
            throw new CannotCheck("Reading Java needs a JDK, and " + System.getProperty("java.home")
                    + " has no compiler. Set JAVA_HOME to a JDK, 17 or later.");
        }
        return COMPILER;
    }

    private static CannotCheck unparsable(String path, String text, Diagnostic<?> error) {
        long line = Math.max(1, error.getLineNumber());
        String code = text.lines().skip(line - 1).findFirst().orElse("");
        String reason = error.getMessage(Locale.ROOT).lines().findFirst().orElse("");
        Pattern newerSyntax =
                Pattern.compile("(instanceof|case)\\s+[\\w.<>?, ]+\\(|case\\s.*\\swhen\\s|import\\s+module\\s"
                        + "|^(static |public )*void main\\(|[(,\\s]_\\s*([,)=:]|->)");
        boolean newer = error.getCode().contains("feature")
                || (FEATURE < 25 && newerSyntax.matcher(code).find());
        String advice = newer
                ? "It uses syntax that a newer JDK would read: set JAVA_HOME to the JDK that compiles it."
                : "It does not look like syntax that a newer JDK would read: fix the file, or exclude it in"
                        + " .fluxpoint/config.yaml if it is not a source.";
        return new CannotCheck(
                path + ":" + line + ": JDK " + FEATURE + " cannot parse this (" + reason + "). " + advice);
    }
}
