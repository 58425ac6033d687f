package dev.fluxpoint.lang.ci;

import dev.fluxpoint.lang.build.Origin;
import dev.fluxpoint.lang.build.Terms;
import dev.fluxpoint.lang.build.Words;
import dev.fluxpoint.lang.maven.Arguments;
import dev.fluxpoint.lang.maven.Invocation;
import java.util.ArrayList;
import java.util.List;

/**
 * One command that one event starts in one variant of one job.
 *
 * @param hasPullRequests whether pull requests start the job too
 * @param trail the command, then the variables that it uses
 */
record Run(Slot slot, Origin trigger, boolean hasPullRequests, Program program, Scope scope, List<Origin> trail) {
    /**
     * One variant of one job.
     *
     * @param setting the operating system, the JDK and the other values of the matrix
     * @param jdks the Java versions and the image that it names
     */
    record Slot(String path, String job, String os, String setting, List<String> jdks, Origin origin) {
        String place() {
            return path + "\0" + job;
        }

        String variant() {
            return os + " " + setting;
        }

        String key() {
            return place() + "\0" + variant();
        }
    }

    /** The filters, conditions and masks around it. */
    Terms circumstances(boolean withPullRequests) {
        Terms terms = Triggers.filters(trigger, withPullRequests);
        scope.hatches.forEach(terms::add);
        return terms;
    }

    String event() {
        return trigger.fact().text();
    }

    String text() {
        return (program.name() + " " + String.join(" ", program.arguments())).strip();
    }

    /** Shared by the runs that can stand in for each other. */
    String tool() {
        return switch (program.kind()) {
            case MAVEN, GRADLE, FLUXPOINT -> program.kind().name();
            default -> program.name();
        };
    }

    boolean isGate() {
        return program.kind() == Program.Kind.FLUXPOINT || text().contains("fluxpoint");
    }

    Invocation invocation() {
        Arguments arguments = Arguments.parse(List.of("-Denv.CI=true"), List.of());
        for (var variable : scope.variables.entrySet()) {
            List<Origin> origins = variable.getValue().trail();
            String value = variable.getValue().text();
            arguments = arguments.then(
                    switch (variable.getKey()) {
                        case "MAVEN_ARGS", "MAVEN_CONFIG" -> Arguments.parse(Words.of(value), origins);
                        case "MAVEN_OPTS", "JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS" ->
                            Arguments.ofJvm(Words.of(value), origins);
                        default ->
                            Arguments.parse(
                                    variable.getKey().matches("\\w+")
                                            ? List.of("-Denv." + variable.getKey() + "=" + value)
                                            : List.of(),
                                    origins);
                    });
        }
        List<String> words = new ArrayList<>(program.arguments());
        words.removeIf(word -> word.startsWith("$"));
        return new Invocation(scope.folder, arguments.then(Arguments.parse(words, trail)));
    }
}
