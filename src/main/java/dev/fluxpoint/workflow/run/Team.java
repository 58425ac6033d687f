package dev.fluxpoint.workflow.run;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.agent.Session;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.readiness.files.Json;
import dev.fluxpoint.workflow.record.Status;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The workers of a {@code parallel}, {@code verify} or {@code loop} step. Each is recorded, and resumed, by itself. */
final class Team {
    private final Crew crew;
    private final String id;
    private final Step step;
    private final Template prompt;
    private final ObjectNode scope;
    private final ArrayNode output;
    private int called;

    Team(Crew crew, String id, Step step, ObjectNode scope) {
        this.crew = crew;
        this.id = id;
        this.step = step;
        this.prompt = new Template(step.spec().prompt());
        this.scope = scope;
        this.output = scope.arrayNode();
    }

    /**
     * Gives the fields that say how the step ended.
     *
     * @throws CannotCheck when a template or the findings cannot be resolved; nothing has been launched then
     */
    CompletableFuture<ObjectNode> start() {
        if (step.kind() instanceof Step.Parallel parallel) {
            return parallel(parallel);
        }
        return step.kind() instanceof Step.Verify verify
                ? verify(verify)
                : new Rounds((Step.Loop) step.kind()).next(null);
    }

    private CompletableFuture<ObjectNode> parallel(Step.Parallel parallel) {
        List<String> prompts = parallel.items().stream()
                .map(item -> prompt.render(scope.set("item", item)))
                .toList();
        return callAll(step.spec(), prompts).thenApply(endings -> {
            endings.forEach(ending -> output.add(ending.value()));
            return outcome(endings);
        });
    }

    private CompletableFuture<ObjectNode> verify(Step.Verify verify) {
        List<JsonNode> findings = findings(verify);
        String context = verify.context().render(scope);
        List<String> lenses = verify.lenses().isEmpty() ? List.of("") : verify.lenses();
        int skeptics = verify.skeptics();
        List<String> prompts = new ArrayList<>();
        for (JsonNode finding : findings) {
            for (int skeptic = 0; skeptic < skeptics; skeptic++) {
                prompts.add(Findings.challenge(Template.words(finding), lenses.get(skeptic % lenses.size()), context));
            }
        }
        return callAll(step.spec().answering(Answers.VERDICT), prompts).thenApply(endings -> {
            for (int i = 0; i < findings.size(); i++) {
                List<JsonNode> votes = endings.subList(i * skeptics, (i + 1) * skeptics).stream()
                        .map(Team::vote)
                        .filter(JsonNode::isBoolean)
                        .toList();
                if (!votes.isEmpty()
                        && votes.stream().filter(JsonNode::asBoolean).count() * 2 <= votes.size()) {
                    output.add(findings.get(i));
                }
            }
            return outcome(endings.stream()
                    .map(ending -> ending.is(Status.COMPLETED) && !vote(ending).isBoolean()
                            ? Ending.of(Ending.failed("A skeptic did not say whether the finding is refuted."))
                            : ending)
                    .toList());
        });
    }

    private static JsonNode vote(Ending skeptic) {
        return skeptic.value().path("refuted");
    }

    /** A path that does not fit a list of answers as a whole is followed in each. */
    private List<JsonNode> findings(Step.Verify verify) {
        JsonNode source = scope.path("steps").path(verify.from()).path("output");
        JsonNode direct = Template.at(source, verify.path());
        List<JsonNode> lists = direct.isMissingNode() && source.isArray()
                ? source.valueStream()
                        .filter(answer -> !answer.isNull())
                        .map(answer -> Template.at(answer, verify.path()))
                        .toList()
                : List.of(direct);
        if (!lists.stream().allMatch(JsonNode::isArray)) {
            throw new CannotCheck("Not run: the output of \"" + verify.from() + "\" has no list at \"" + verify.path()
                    + "\". Correct findings_path.");
        }
        return lists.stream().flatMap(JsonNode::valueStream).toList();
    }

    private CompletableFuture<List<Ending>> callAll(Spec spec, List<String> prompts) {
        return DagRun.all(prompts.stream().map(text -> call(spec, text, null)).toList());
    }

    private CompletableFuture<Ending> call(Spec spec, String text, @Nullable Session session) {
        String number = "#" + called++;
        return crew.launch(
                id + number,
                spec.asking(text, spec.label() + number),
                Json.object().put("parent", id).put("step_id", step.id()),
                session);
    }

    private ObjectNode outcome(List<Ending> endings) {
        List<Ending> lost =
                endings.stream().filter(ending -> !ending.is(Status.COMPLETED)).toList();
        if (lost.isEmpty()) {
            boolean cached = !endings.isEmpty()
                    && endings.stream().allMatch(ending -> ending.entry().has("cached"));
            return cached ? Ending.completed(output).put("cached", true) : Ending.completed(output);
        }
        if (lost.stream().anyMatch(ending -> ending.is(Status.CANCELLED))) {
            return Ending.cancelled();
        }
        return lost.size() < endings.size()
                ? Ending.completed(output).put("partial", true)
                : Ending.failed("All of its workers failed. The first: "
                        + lost.get(0).entry().path("error").asText());
    }

    /** One worker after another, until they find nothing more. */
    private final class Rounds {
        private final Step.Loop loop;
        private final Set<String> seen = new LinkedHashSet<>();
        private final List<Ending> endings = new ArrayList<>();
        private int dry;

        Rounds(Step.Loop loop) {
            this.loop = loop;
        }

        CompletableFuture<ObjectNode> next(@Nullable Session session) {
            scope.put("round", endings.size())
                    .put("seen", seen.isEmpty() ? "(none)" : String.join("\n", seen))
                    .put("consecutive_dry", dry)
                    .set("seen_json", Json.array(seen));
            return call(step.spec(), prompt.render(scope), session).thenComposeAsync(this::after, crew.planner);
        }

        private CompletableFuture<ObjectNode> after(Ending round) {
            endings.add(round);
            List<String> keys =
                    Findings.of(round.value()).stream().map(Findings::key).toList();
            boolean fresh =
                    seen.addAll(keys.stream().filter(key -> !key.isEmpty()).toList());
            boolean productive = loop.dedupe() ? fresh : !keys.isEmpty();
            dry = productive ? 0 : dry + 1;
            if (productive) {
                output.add(round.value());
            }
            boolean stopped = !round.is(Status.COMPLETED)
                    && (crew.isCancelled() || crew.budget.refusal().isPresent());
            return stopped || dry >= loop.dryRounds() || endings.size() >= loop.maxRounds()
                    ? CompletableFuture.completedFuture(outcome(endings))
                    : next(round.session());
        }
    }
}
