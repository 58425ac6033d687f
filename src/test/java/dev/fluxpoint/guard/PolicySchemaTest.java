package dev.fluxpoint.guard;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.schema.CoreSchema;

class PolicySchemaTest {
    private static final Path FILE = Path.of("docs/config.schema.json");
    private static final ObjectMapper JSON = new ObjectMapper();

    @TempDir
    Path root;

    @Test
    void itNamesEveryKeyAndEveryRuleThatAPolicyCanSet() throws IOException {
        JsonNode schema = JSON.readTree(FILE.toFile());
        ObjectNode rules = ((ObjectNode) schema.at("/properties/severities")).putObject("properties");
        Rules.all().stream()
                .filter(rule -> !Rules.alwaysFails(rule))
                .forEach(rule -> rules.putObject(rule.id())
                        .put(
                                "description",
                                rule.what() + " Default: " + rule.severity().id() + ".")
                        .put("$ref", "#/definitions/severity"));
        Files.writeString(Path.of("target/config.schema.json"), schema.toPrettyString() + "\n");
        assertThat(FILE).as("copy target/config.schema.json to docs/").hasContent(schema.toPrettyString());

        List<String> keys = new ArrayList<>(List.of("since", "severities", "excludes", "verify"));
        Catalogue.standard().sections().forEach(section -> keys.add(section.key()));
        assertThat(schema.get("properties").fieldNames()).toIterable().containsExactlyInAnyOrderElementsOf(keys);
    }

    @Test
    void everyPolicyInTheDocsIsValid() throws IOException {
        List<String> policies = new ArrayList<>();
        try (Stream<Path> pages = Files.list(Path.of("docs"))) {
            for (Path page :
                    pages.filter(path -> path.toString().endsWith(".md")).toList()) {
                Pattern.compile("(?s)```yaml\n"
                                + "((?:#[^\n"
                                + "]*\n"
                                + ")*(?:since|severities|provers|mutation|plutus|readiness):.*?)```")
                        .matcher(Files.readString(page))
                        .results()
                        .forEach(block -> policies.add(block.group(1)));
            }
        }
        assertThat(policies).hasSizeGreaterThan(3).allMatch(this::isRead).allMatch(PolicySchemaTest::isValid);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        true  | "# nothing"
        true  | excludes: vendor
        true  | excludes:
        false | exclude: [vendor]
        false | excludes: {a: b}
        true  | severities: {test-removed: off}
        false | severities: {test-removed: never}
        false | severities: {no-such-rule: warn}
        false | severities: {policy-loosened: warn}
        false | since: HEAD~1
        true  | provers: lean
        true  | provers: [rocq, {tool: aiken, seed: 7, timeout: 90}, {run: make, expect: ok}]
        true  | provers: [{tool: tlc, jar: a.jar, args: [-workers, 2], files: '*.cfg', module: M}]
        false | provers: [{tool: lean, seed: 7}]
        false | provers: [{dir: spec}]
        false | provers: [{tool: coq, timeout: soon}]
        false | provers: [isabelle]
        false | provers: {tool: lean}
        true  | headlines: ['dafny:*', 'coq:A.v:a']
        false | headlines: ['lean:A.v:a']
        true  | mutation: {new-survivors: 0}
        false | mutation: {new-survivors: 10}
        false | mutation: {new-survivors: 101%}
        false | plutus: {tolerance: 5}
        false | plutus: {ceilings: {a: {disk: 1}}}
        false | plutus: {ceilings: {a: -1}}
        true  | readiness: {minimum-level: L2, proven-verifier: true}
        false | readiness: {minimum-level: L4}
        true  | may-not-run: [shop.DockerIT]
        """)
    void theSchemaAndTheReaderAgree(boolean valid, String policy) {
        assertThat(isRead(policy)).as("read").isEqualTo(valid);
        assertThat(isValid(policy)).as("valid").isEqualTo(valid);
    }

    private boolean isRead(String policy) {
        Sandbox folder = new Sandbox(root).policy(policy);
        return Gate.debt(Request.of(root, folder.environment))
                .outcome()
                .errors()
                .isEmpty();
    }

    private static boolean isValid(String policy) {
        Object value =
                new Load(LoadSettings.builder().setSchema(new CoreSchema()).build()).loadFromString(policy);
        try {
            Schema schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                    .getSchema(JSON.readTree(FILE.toFile()));
            return schema.validate(JSON.<JsonNode>valueToTree(value)).isEmpty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
