package dev.fluxpoint.evidence.prover;

import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.repo.Disk;
import dev.fluxpoint.repo.Tree;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitResult;
import java.nio.file.FileVisitor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Names for the content of files, which differ whenever the content does. */
final class Fingerprint {
    private Fingerprint() {}

    /** Of all that the tool may read in the repository. Only Aiken and a command are taken to stay in their folder. */
    static String ofSources(Bench bench, Tool tool, String folder) {
        Disk disk = new Disk(bench.root());
        StringBuilder all = new StringBuilder();
        for (String path : bench.tree().under(tool == Tool.AIKEN || tool == Tool.COMMAND ? folder : "")) {
            if (tool.reads(path) && !path.startsWith(Tree.STORE)) {
                all.append(path).append('\0').append(of(disk.file(path)));
            }
        }
        return of(all.toString());
    }

    /** Of what the tool may read in these folders, whether or not git knows of it: sources, and Coq's libraries. */
    static String ofFolders(Tool tool, List<String> folders) throws IOException {
        Map<String, String> all = new TreeMap<>();
        FileVisitor<Path> visitor = new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                boolean idle = Stream.of(".git", Tree.STORE, ".lake/build", "node_modules")
                        .anyMatch(folder::endsWith);
                return idle ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
                String name = file.toUri().toString();
                if (tool.reads(name)) {
                    all.computeIfAbsent(name, unread -> of(file));
                } else if (tool == Tool.COQ && name.endsWith(".vo")) {
                    all.put(name, stamp(file));
                }
                return FileVisitResult.CONTINUE;
            }

            /** What is absent or closed to us is so to the prover too. */
            @Override
            public FileVisitResult visitFileFailed(Path file, IOException cause) {
                return FileVisitResult.CONTINUE;
            }
        };
        for (String folder : folders) {
            if (Files.isDirectory(Path.of(folder))) {
                Files.walkFileTree(Path.of(folder).toRealPath(), visitor);
            }
        }
        return of(all.toString());
    }

    /** For a file that a compiler writes: its size and time. */
    static String stamp(Path file) throws IOException {
        return Files.exists(file) ? "/" + Files.size(file) + "/" + Files.getLastModifiedTime(file) : "";
    }

    /** Its SHA-256; empty when there is no such file. */
    static String of(Path file) {
        if (!Files.isRegularFile(file)) {
            return "";
        }
        MessageDigest digest = sha256();
        try (InputStream content = Files.newInputStream(file)) {
            content.transferTo(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
        } catch (IOException e) {
            throw new CannotCheck(file + " cannot be read (" + e + "). Make it readable.", e);
        }
        return HexFormat.of().formatHex(digest.digest());
    }

    static String of(String text) {
        return HexFormat.of().formatHex(sha256().digest(text.getBytes(StandardCharsets.UTF_8)));
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
