package dev.fluxpoint.fuzz;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/** What Jazzer calls. One run serves a whole campaign, since each input names its target. */
public final class Fuzzer {
    /** Enough to pass the limit on nesting, and little enough to keep executions quick. */
    private static final int ROOM = 4000;

    private static final Map<String, Integer> EXECUTIONS = new TreeMap<>();
    private static String campaign;
    private static Path folder;

    private Fuzzer() {}

    /** Takes the campaign's name, and a folder to work in. */
    public static void fuzzerInitialize(String[] arguments) throws IOException {
        campaign = arguments[0];
        folder = Files.createTempDirectory(Path.of(arguments[1]), campaign).toRealPath();
    }

    public static void fuzzerTestOneInput(byte[] bytes) throws IOException {

        Input input = Input.parse(new String(bytes, StandardCharsets.UTF_8), ROOM);
        for (Target target : Targets.ALL) {
            if (target.name().equals(input.target()) && target.campaign().equals(campaign)) {
                EXECUTIONS.merge(target.name(), 1, Integer::sum);
                target.answer(input, folder);
            }
        }
    }

    public static void fuzzerTearDown() {
        System.out.println("Executions: " + EXECUTIONS);
    }
}
