package dev.fluxpoint.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.AbstractStringAssert;

/** A folder in which the scripts under {@code src/it} edit files, and run git and the real Maven. */
public final class Sandbox {
    private final Path folder;
    private final File localRepository;
    private final Map<String, String> variables;

    public Sandbox(File folder, File localRepository) {
        this(folder.toPath(), localRepository, Map.of("JAVA_HOME", System.getProperty("java.home")));
    }

    private Sandbox(Path folder, File localRepository, Map<String, String> variables) {
        this.folder = folder;
        this.localRepository = localRepository;
        this.variables = variables;
    }

    public Sandbox in(String path) throws IOException {
        return new Sandbox(Files.createDirectories(folder.resolve(path)), localRepository, variables);
    }

    /** The same folder, where Maven runs on the JDK with this home. */
    public Sandbox on(String home) {
        return with("JAVA_HOME", home);
    }

    /** The same folder, with one more variable in the environment. */
    public Sandbox with(String variable, String value) {
        Map<String, String> more = new HashMap<>(variables);
        more.put(variable, value);
        return new Sandbox(folder, localRepository, more);
    }

    /** Runs Maven, which must succeed; gives its log. */
    public AbstractStringAssert<?> passes(String... arguments) throws IOException, InterruptedException {
        return assertThat(run(maven(arguments), 0)).contains("BUILD SUCCESS");
    }

    /** Runs Maven, which must report a regression. */
    public AbstractStringAssert<?> fails(String... arguments) throws IOException, InterruptedException {
        return breaks(arguments).contains("fluxpoint failed", "MojoFailureException");
    }

    /** Runs Maven, which must report that it could not check. */
    public AbstractStringAssert<?> errs(String... arguments) throws IOException, InterruptedException {
        return breaks(arguments).contains("fluxpoint-maven-plugin", "MojoExecutionException");
    }

    /** Runs Maven, which must stop for any cause. */
    public AbstractStringAssert<?> breaks(String... arguments) throws IOException, InterruptedException {
        return assertThat(run(maven(arguments), 1));
    }

    public String git(String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("git", "-c", "commit.gpgSign=false"));
        command.addAll(List.of("-c", "user.name=Test", "-c", "user.email=test@example.invalid"));
        command.addAll(List.of(arguments));
        return run(command, 0);
    }

    /** Commits everything, in a repository of the folder's own. */
    public void commit() throws IOException, InterruptedException {
        if (!exists(".git")) {
            git("init", "-q", "-b", "main");
            write(".gitignore", "target/\nbuild.log\n");
        }
        git("add", "-A");
        git("commit", "-q", "-m", "Step");
    }

    /** Goes back to the last commit. */
    public void undo() throws IOException, InterruptedException {
        git("reset", "-q", "--hard");
        git("clean", "-q", "-f", "-d");
    }

    public boolean exists(String path) {
        return Files.exists(folder.resolve(path));
    }

    public String read(String path) throws IOException {
        return Files.readString(folder.resolve(path));
    }

    public void write(String path, String text) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        Files.writeString(folder.resolve(path), text);
    }

    public void edit(String path, String before, String after) throws IOException {
        String text = read(path);
        assertThat(text).contains(before);
        write(path, text.replace(before, after));
    }

    private static Path mavenBin() {
        return Path.of(System.getProperty("maven.home"), "bin");
    }

    private List<String> maven(String... arguments) {
        String launcher = File.separatorChar == '\\' ? "mvn.cmd" : "mvn";
        List<String> command = new ArrayList<>();
        command.add(mavenBin().resolve(launcher).toString());
        command.addAll(List.of("-B", "-ntp", "-Dmaven.repo.local=" + localRepository));
        // Takes what the invoker copied into that repository, whichever remote it is recorded as coming from.
        command.add("-Daether.enhancedLocalRepository.trackingFilename=_untracked");
        command.addAll(List.of(arguments));
        return command;
    }

    private String run(List<String> command, int status) throws IOException, InterruptedException {
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().keySet().removeIf(name -> name.matches("GIT_.*|GITHUB_.*|MAVEN_ARGS"));
        builder.environment().putAll(variables);

        // For the builds that a goal starts in turn.
        Path bin = Path.of(command.get(0)).getParent();
        if (bin != null) {
            builder.environment().merge("PATH", bin.toString(), (path, own) -> own + File.pathSeparator + path);
        }
        builder.environment().merge("MAVEN_OPTS", " -XX:TieredStopAtLevel=1 -XX:+UseSerialGC", String::concat);
        Process process = builder.start();
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor())
                .as("exit status of %s in %s, which printed:%n%s", command, folder, output)
                .isEqualTo(status);
        return output;
    }
}
