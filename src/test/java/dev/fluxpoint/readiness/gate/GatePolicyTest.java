package dev.fluxpoint.readiness.gate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.readiness.Project;
import dev.fluxpoint.readiness.files.Text;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GatePolicyTest {
    private static final GatePolicy POLICY = parse("""
            version: 1
            denylist: ["**/.env", "secrets/**", ./odd, /etc/*]
            maxFiles: 2.5
            autoMergeAllowlist: ["docs/**"]
            """);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            commit     | a .env b secrets/x | denylist        | .env secrets/x
            commit     | ./.env a/../.env   | denylist        | ./.env a/../.env
            commit     | ../../r/.env       | denylist        | ../../r/.env
            commit     | ./secrets/ secrets | denylist        | ./secrets/
            commit     | ./odd odd          | denylist        | ./odd
            commit     | /./etc/a etc/a     | denylist        | /./etc/a
            commit     | secrets/../a       | ok              |
            commit     | a a a              | file-count      | a a a
            merge      | a b                | ok              |
            auto-merge | ./docs/a           | ok              |
            auto-merge | docs/a docs/../b   | not-allowlisted | docs/../b
            auto-merge | ../../docs/a       | not-allowlisted | ../../docs/a
            """)
    void theFirstRuleThatAppliesDecides(String action, String paths, String trigger, String matched) {
        GateRuling ruling =
                POLICY.check(Text.choice(GatePolicy.Action.class, "action", action), List.of(paths.split(" ")));

        assertThat(ruling.json().path("trigger").asText()).isEqualTo(trigger);
        assertThat(String.join(" ", ruling.matchedPaths())).isEqualTo(Objects.toString(matched, ""));
        assertThat(ruling.allowed()).isEqualTo(trigger.equals("ok"));
        assertThat(ruling.line()).startsWith((ruling.allowed() ? "ALLOWED [" : "ESCALATE [") + trigger + "]");
    }

    @Test
    void anInvertedGlobSeesOnlyTheNormalPath() {
        GatePolicy docsOnly = parse("version: 1\ndenylist: ['!docs/**']");

        assertThat(docsOnly.check(GatePolicy.Action.COMMIT, List.of("./docs/a", "docs/../a"))
                        .matchedPaths())
                .containsExactly("docs/../a");
        assertThat(docsOnly.check(GatePolicy.Action.AUTO_MERGE, List.of("docs/a"))
                        .allowed())
                .isFalse();
    }

    @Test
    void itIsYaml12AsPeopleSaveIt() {
        GatePolicy policy =
                parse("\uFEFFversion: 1.0\r\ndenylist: [yes, 2026-01-01]\r\nmaxFiles: 010\r\nmaxfiles: 1\r\n");

        assertThat(policy.denylist()).map(PathGlob::toString).containsExactly("yes", "2026-01-01");
        assertThat(policy.maxFiles()).hasValue(10);
        assertThat(policy.warnings()).singleElement().asString().contains("`maxfiles`", "`maxFiles`");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                             | version: 1
            version: "1";denylist: []                      | version: 1
            version: 2;denylist: []                        | version: 1
            version: 1                                     | `denylist` must be
            version: 1;denylist:                           | `denylist` must be
            version: 1;denylist: [1]                       | `denylist` must be
            version: 1;denylist: [];denylist: []           | duplicate key
            version: 1;denylist:;- **/.env                 | needs quotes
            version: 1;denylist: ["{0..99999}"]            | in `denylist`, a glob is over
            version: 1;denylist: [];maxFiles:              | `maxFiles` must be
            version: 1;denylist: [];maxFiles: .inf         | `maxFiles` must be
            version: 1;denylist: [];autoMergeAllowlist: a  | `autoMergeAllowlist` must be
            """)
    void whatIsNoPolicyIsRefusedWithItsCause(String lines, String cause) {
        assertThatThrownBy(() -> parse(lines.replace(';', '\n')))
                .isInstanceOf(CannotCheck.class)
                .hasMessageStartingWith("gate.yaml")
                .hasMessageContaining(cause);
    }

    private static GatePolicy parse(String text) {
        return GatePolicy.parse("gate.yaml", Project.bytes(text));
    }
}
