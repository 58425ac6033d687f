package dev.fluxpoint.store;

import java.io.FileInputStream;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** This build of fluxpoint on this JDK. A version would not do: two builds can bear the same. */
final class Edition {
    /** Empty when the program cannot find its own code. */
    static final OptionalLong RUNNING = running();

    private Edition() {}

    static long of(Path code, String jdk) throws IOException {
        Checksum sum = new Checksum().add(jdk);
        if (!Files.isDirectory(code)) {
            return sum.add(new FileInputStream(code.toFile())).value();
        }
        try (Stream<Path> files = Files.walk(code)) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                sum.add(new FileInputStream(file.toFile()));
            }
        }
        return sum.value();
    }

    private static OptionalLong running() {
        try {
            Path code = Path.of(Edition.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            List<String> jdk = List.of(System.getProperty("java.home"), System.getProperty("java.vm.version"));
            return OptionalLong.of(of(code, jdk.toString()));
        } catch (IOException | URISyntaxException | RuntimeException unknown) {
            return OptionalLong.empty();
        }
    }
}
