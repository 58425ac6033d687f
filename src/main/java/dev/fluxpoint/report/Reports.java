package dev.fluxpoint.report;

import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.store.Decisions;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Puts the outcomes of one root where people and code hosts look for them. */
public final class Reports {
    public static final String IN_ACTIONS = "GITHUB_ACTIONS";
    public static final String SUMMARY = "GITHUB_STEP_SUMMARY";
    private static final String JSON = "report.json";
    private static final String SARIF = "report.sarif";
    private static final String CODE_QUALITY = "gl-code-quality-report.json";
    private static final String PAGE = "report.html";
    private static final int MOST_DECISIONS = 20;

    private final Path root;
    private final Map<String, String> environment;
    private String summary = "";

    public Reports(Path root, Map<String, String> environment) {
        this.root = root.toAbsolutePath().normalize();
        this.environment = Map.copyOf(environment);
    }

    /** Writes every format. */
    public void write(Outcome outcome, Path folder, String version) throws IOException {
        String inRepository = inRepository();
        List<Remark> remarks = Remark.of(outcome, inRepository);
        save(folder.resolve(JSON), JsonReport.render(outcome));
        save(folder.resolve(SARIF), SarifReport.render(outcome, remarks, version));
        save(folder.resolve(CODE_QUALITY), CodeQualityReport.render(outcome, remarks, inRepository));
        save(
                folder.resolve(PAGE),
                HtmlReport.render(outcome, remarks, Decisions.latest(root, MOST_DECISIONS), version));
    }

    public static void delete(Path folder) throws IOException {
        for (String name : List.of(JSON, SARIF, CODE_QUALITY, PAGE)) {
            Files.deleteIfExists(folder.resolve(name));
        }
    }

    /** The lines to print as they are. None outside GitHub Actions. */
    public List<String> annotations(Outcome outcome) {
        return isInActions() ? Annotations.of(outcome, Remark.of(outcome, inRepository())) : List.of();
    }

    /** In GitHub Actions, adds to the step's summary, in the place of what the last call added. */
    public void summarise(Outcome outcome) throws IOException {
        String name = environment.getOrDefault(SUMMARY, "");
        if (isInActions() && !name.isEmpty()) {
            Path file = Path.of(name);
            String next = JobSummary.render(outcome, Remark.of(outcome, inRepository()));
            String now = new String(next.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
            // As bytes, since others write there too.
            String page = Files.exists(file) ? Files.readString(file, StandardCharsets.ISO_8859_1) : "";
            int at = page.lastIndexOf(summary);
            Files.writeString(
                    file,
                    summary.isEmpty() || at < 0
                            ? page + (page.isEmpty() ? "" : "\n") + now
                            : page.substring(0, at) + now + page.substring(at + summary.length()),
                    StandardCharsets.ISO_8859_1);
            summary = now;
        }
    }

    static void save(Path file, String text) throws IOException {
        Path folder = file.toAbsolutePath().getParent();
        if (folder != null && !Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        Files.write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    private boolean isInActions() {
        return "true".equals(environment.get(IN_ACTIONS));
    }

    /** The root's path from the top of its repository, from where code hosts count. Empty, or ending with a slash. */
    private String inRepository() {
        for (Path top = root; top != null; top = top.getParent()) {
            if (Files.exists(top.resolve(".git"))) {
                return top.equals(root) ? "" : top.relativize(root).toString().replace(File.separatorChar, '/') + "/";
            }
        }
        return "";
    }
}
