package dev.fluxpoint.readiness.breaker;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.readiness.files.Folder;
import dev.fluxpoint.readiness.files.Json;
import dev.fluxpoint.readiness.files.Text;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;

/**
 * A cap on the tokens of one UTC day, across runs.
 *
 * @param folder where the day's total is kept
 * @param name tells apart the loops that share the folder
 */
public record DailySpend(Path folder, String name, long cap, Clock clock) {
    public DailySpend {
        if (!name.matches("[\\w.-]+")) {
            throw new CannotCheck("`" + name + "` cannot name a loop. Use letters, digits, dots and hyphens.");
        }
    }

    /** Adds the newest attempt to the day's total, and trips a breaker that has not tripped if that reaches the cap. */
    public BreakerRuling charge(List<Attempt> attempts, BreakerRuling ruling) {
        String file = "daily-spend." + name + ".json";
        String today = LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC).toString();
        Folder state = open();
        JsonNode before = state.read(file)
                .map(bytes -> Json.parse(file, Text.of(bytes), "Delete it to start the day anew."))
                .orElseGet(Json::object);
        long spent = (before.path("date").asText().equals(today)
                        ? before.path("tokensUsedToday").asLong()
                        : 0)
                + (attempts.isEmpty() ? 0 : attempts.get(attempts.size() - 1).tokensUsed());
        state.write(
                file,
                Json.render(Json.object().put("date", today).put("tokensUsedToday", spent))
                        .getBytes(StandardCharsets.UTF_8));
        return ruling.escalate() || spent < cap
                ? ruling
                : ruling.tripped(BreakerRuling.Trigger.DAILY_BUDGET, spent + " tokens are spent today, of " + cap);
    }

    private Folder open() {
        try {
            return new Folder(Files.createDirectories(folder));
        } catch (IOException e) {
            throw new CannotCheck(folder + " cannot be made (" + e + "). Name another folder.", e);
        }
    }
}
