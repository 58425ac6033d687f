package dev.fluxpoint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.process.Child;
import dev.fluxpoint.process.Command;
import dev.fluxpoint.process.Exit;
import dev.fluxpoint.readiness.Generator;
import dev.fluxpoint.readiness.Project;
import dev.fluxpoint.readiness.files.Json;
import dev.fluxpoint.readiness.gate.PathGlob;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands against the npm tools that they replace, which .ci/run.d/readiness installs. */
@Tag("external")
class LoopOriginalsTest {
    private final Generator generator = new Generator(Long.getLong("seed", 1));
    private final List<ObjectNode> questions = new ArrayList<>();
    private final Set<String> seen = new TreeSet<>();

    @TempDir
    Path root;

    private String out;

    @Test
    void auditsAgree() throws IOException {
        for (int i = 0; i < 200; i++) {
            Project project = new Project(root.toRealPath().resolve("r" + i));
            generator.repository(project);
            questions.add(Json.object().put("folder", project.root.toString()));
        }
        ask("audit", (question, theirs) -> {
            int code = run("audit", question.path("folder").asText(), "--json");
            JsonNode ours = Json.attempt(out);
            boolean proven =
                    !ours.withObject("/signals").remove("proof").path("proven").isEmpty()
                            && ours.at("/signals/governance/gateYaml").asBoolean();
            String level = theirs.path("level").asText();

            assertThat(ours.fieldNames()).toIterable().allMatch(theirs::has).hasSize(7);
            assertThat(ours.path("signals")).hasToString(theirs.path("signals").toString());
            assertThat(ours.path("score")).isEqualTo(theirs.path("score"));
            assertThat(code).isEqualTo(theirs.path("score").asInt() < 40 ? 2 : 0);
            if (level.equals("L3") && !proven) {
                assertThat(ours.path("level").asText())
                        .isEqualTo(theirs.at("/signals/triage/present").asBoolean() ? "L2" : "L1");
            } else {
                run("audit", question.path("folder").asText(), "--badge");
                assertThat(out.strip()).isEqualTo(theirs.path("badge").asText());
                seen.add(level);
            }
        });
        assertThat(seen).containsExactly("L0", "L1", "L2", "L3");
    }

    @Test
    void globsAgree() throws IOException {
        for (int i = 0; i < 2500; i++) {
            String glob = generator.glob();
            // minimatch lets some groups match a segment of dots, which normalising leaves in no path.
            List<String> paths = Stream.concat(
                            Stream.generate(generator::oddPath)
                                    .filter(path -> !glob.contains("(") || !path.contains("./"))
                                    .limit(40),
                            new PathGlob(glob).sample().stream())
                    .toList();
            questions.add(Json.object().put("glob", glob).set("paths", Json.array(paths)));
        }
        ask("glob", (question, theirs) -> {
            PathGlob glob = new PathGlob(question.path("glob").asText());
            assertThat(texts(question.path("paths")).filter(glob::matches))
                    .as("%s", glob)
                    .isEqualTo(texts(theirs).toList());
            texts(theirs).forEach(seen::add);
        });
        assertThat(seen).hasSizeGreaterThan(1000);
    }

    @Test
    void gatesAgree() throws IOException {
        for (int i = 0; i < 400; i++) {
            List<String> paths = Stream.generate(generator::path)
                    .filter(path -> !path.contains(","))
                    .limit(generator.upTo(4))
                    .toList();
            questions.add(Json.object()
                    .put("file", write(i + ".yaml", generator.policy()))
                    .put("action", generator.pick(List.of("commit", "merge", "auto-merge")))
                    .set("paths", Json.array(paths)));
        }
        ask("gate", (question, theirs) -> {
            String paths = texts(question.path("paths")).collect(Collectors.joining(", "));
            int code = run(
                    "gate",
                    "check",
                    "--json",
                    "--gate-file",
                    question.path("file").asText(),
                    "--action",
                    question.path("action").asText(),
                    "--paths=" + paths);

            assertThat(code)
                    .isEqualTo(theirs.isNull() ? 1 : theirs.path("allowed").asBoolean() ? 0 : 2);
            assertThat(code == 1 ? "null" : withoutProse(Json.attempt(out))).isEqualTo(withoutProse(theirs));
            seen.add(theirs.path("trigger").asText("error"));
        });
        assertThat(seen).containsExactly("denylist", "error", "file-count", "not-allowlisted", "ok");
    }

    @Test
    void breakersAgree() throws IOException {
        for (int i = 0; i < 300; i++) {
            ObjectNode question = Json.object()
                    .put("file", write(i + ".json", generator.ledger().toString()));
            question.putObject("limits")
                    .put("maxIterations", 5 + generator.upTo(8))
                    .put("stagnationThreshold", 1 + generator.upTo(3))
                    .put("noProgressThreshold", 2 + generator.upTo(4))
                    .put("tokenBudget", 100 * generator.upTo(9))
                    .put("similarityThreshold", (5 + generator.upTo(5)) / 10.0);
            questions.add(question);
        }
        ask("breaker", (question, theirs) -> {
            for (String operation : List.of("check", "prune", "summary")) {
                List<String> words = new ArrayList<>(List.of(
                        "breaker",
                        "--json",
                        "--" + operation,
                        "-f",
                        question.path("file").asText()));
                List<String> flags = new ArrayList<>(List.of(
                        "--max-iterations",
                        "--stagnation",
                        "--no-progress",
                        "--token-budget",
                        "--similarity-threshold"));
                question.path("limits").forEach(limit -> words.add(flags.remove(0) + "=" + limit));

                assertThat(run(words.toArray(String[]::new)))
                        .isEqualTo(theirs.path(operation).path("escalate").asBoolean() ? 2 : 0);
                assertThat(withoutProse(Json.attempt(out))).isEqualTo(withoutProse(theirs.path(operation)));
            }
            seen.add(theirs.at("/check/trigger").asText());
        });
        assertThat(seen)
                .containsExactly("frustration", "max-iterations", "no-progress", "ok", "stagnation", "token-budget");
    }

    private void ask(String tool, BiConsumer<JsonNode, JsonNode> compare) throws IOException {
        ObjectNode input = Json.object().put("tool", tool);
        input.putArray("questions").addAll(questions);
        List<String> node =
                List.of("node", "src/test/resources/readiness/originals.mjs", System.getProperty("originals"));
        Exit exit = Child.run(
                new Command(node, Path.of("."), System.getenv(), Duration.ofMinutes(10), 1 << 28),
                Project.bytes(input.toString()));
        assertThat(exit.succeeded()).as(exit.err().text()).isTrue();
        JsonNode answers = Json.attempt(exit.out().text());
        assertThat(answers).hasSameSizeAs(questions);
        List<String> disagreements = new ArrayList<>();
        for (int i = 0; i < questions.size(); i++) {
            try {
                compare.accept(questions.get(i), answers.get(i));
            } catch (AssertionError e) {
                disagreements.add("\nQuestion " + i + ": " + e.getMessage());
            }
        }
        assertThat(disagreements).isEmpty();
    }

    private String write(String name, String text) throws IOException {
        return Files.writeString(root.resolve(name), text).toString();
    }

    private static Stream<String> texts(JsonNode array) {
        return array.valueStream().map(JsonNode::asText);
    }

    private static String withoutProse(JsonNode json) {
        return (json instanceof ObjectNode object && object.has("reason")
                        ? object.deepCopy().put("reason", "")
                        : json)
                .toString();
    }

    private int run(String... arguments) {
        StringWriter printed = new StringWriter();
        int code = Shell.run(
                new Console(new PrintWriter(printed), new PrintWriter(new StringWriter()), root, System.getenv()),
                arguments);
        out = printed.toString();
        return code;
    }
}
