package dev.fluxpoint.fuzz;

import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.evidence.Expense;
import dev.fluxpoint.evidence.Notes;
import dev.fluxpoint.guard.Gate;
import dev.fluxpoint.lang.MemoryRevision;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.repo.Tree;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** One version of an input as a working tree. Its first error ends the run. */
record Desk(Map<String, String> files, List<Finding> breaches) implements Tree, Notes {
    /** Replaces what the folder holds. A path that another file is in the way of is left out. */
    Desk writtenTo(Path folder) throws IOException {
        clear(folder);
        for (String path : paths()) {
            Path file = folder.resolve(path);
            file.getParent().toFile().mkdirs();
            if (Files.isDirectory(file.getParent()) && !Files.exists(file)) {
                Files.write(file, read(path));
            }
        }
        return this;
    }

    static void clear(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path old : all.skip(1).sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(old);
            }
        }
    }

    Bench bench(Path folder, boolean recording, Map<String, List<Fact>> held) {
        MemoryRevision sources = new MemoryRevision(Targets.LANGUAGES, files);
        return new Bench(
                folder,
                this,
                sources,
                (topic, given, work) -> work.apply(sources),
                Gate.policyOf(this),
                Optional.empty(),
                true,
                recording,
                Map.of(),
                held,
                this);
    }

    @Override
    public Set<String> paths() {
        return files.keySet();
    }

    @Override
    public byte[] read(String path) {
        return files.get(path).getBytes(StandardCharsets.UTF_8);
    }

    @Override
    public String id(String path) {
        return "";
    }

    @Override
    public void breach(Finding finding) {
        breaches.add(finding);
    }

    @Override
    public void error(CannotCheck cause) {
        throw cause;
    }

    @Override
    public void notice(String text) {}

    @Override
    public void leftOut(String text) {}

    @Override
    public void spent(Expense expense) {}

    @Override
    public void examined(String line) {}

    @Override
    public void idle(String sentence) {}
}
