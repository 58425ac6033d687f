package dev.fluxpoint.lang.java.read;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import java.util.Locale;
import java.util.Set;

/** Recognises a source that a tool wrote, by the marks that generators leave. */
final class Generators {
    private static final Set<String> ANNOTATIONS = Set.of(
            "javax.annotation.Generated", "javax.annotation.processing.Generated", "jakarta.annotation.Generated");

    private Generators() {}

    static boolean wrote(Javac.Parsed file, Set<String> imports) {
        for (Tree declaration : file.unit().getTypeDecls()) {
            if (declaration instanceof ClassTree type) {
                return saysSo(file.text().substring(0, (int) Math.max(0, file.start(type))))
                        || type.getModifiers().getAnnotations().stream()
                                .map(annotation -> Expressions.type(annotation.getAnnotationType()))
                                .anyMatch(name -> ANNOTATIONS.contains(name)
                                        || (name.equals("Generated")
                                                && ANNOTATIONS.stream().anyMatch(imports::contains)));
            }
        }
        return false;
    }

    /** Whether the mark of a generator may be among its comments. */
    static boolean mayHaveWritten(String text) {
        return text.contains("enerated");
    }

    private static boolean saysSo(String header) {
        if (!mayHaveWritten(header)) {
            return false;
        }
        String words = header.toLowerCase(Locale.ROOT);
        return words.contains("do not edit")
                || words.contains("// generated from")
                || words.contains("file is generated");
    }
}
