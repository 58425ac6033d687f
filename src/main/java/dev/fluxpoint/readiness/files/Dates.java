package dev.fluxpoint.readiness.files;

import java.time.Clock;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/** The spellings of an instant that loops write and JavaScript reads. */
public final class Dates {
    private static final Duration SKEW = Duration.ofSeconds(60);
    private static final Pattern DAY = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");
    private static final String ZONE = "[ ]['UTC']['GMT'][XXX][XX]";
    private static final String TIME = "[[,] H:mm[:ss]]" + ZONE;
    private static final List<DateTimeFormatter> FORMS = List.of(
            form(new DateTimeFormatterBuilder()
                    .appendPattern("uuuu-MM-dd['T'][ ]")
                    .append(DateTimeFormatter.ISO_LOCAL_TIME)
                    .appendPattern(ZONE)),
            form("[EEE[,] ][MMMM][MMM] d[,] uuuu" + TIME),
            form("[EEE[,] ]d [MMMM][MMM] uuuu" + TIME),
            form("uuuu/M/d" + TIME),
            form("M/d/uuuu" + TIME));

    private Dates() {}

    /** An ISO date alone is midnight UTC; anything else without a zone is taken in the {@code local} one. */
    public static Optional<Instant> parse(String text, ZoneId local) {
        String stamp = DAY.matcher(text).matches() ? text + "T00:00Z" : text.replaceFirst(" \\([^()]*\\)$", "");
        ZoneId zone = stamp.endsWith("UTC") || stamp.endsWith("GMT") ? ZoneOffset.UTC : local;
        return FORMS.stream().flatMap(form -> parse(stamp, form, zone).stream()).findFirst();
    }

    /** Whether it is at most that old, and no further ahead than clocks differ. */
    public static boolean isWithin(Instant then, Duration age, Clock clock) {
        Instant now = clock.instant();
        return !then.isBefore(now.minus(age)) && !then.isAfter(now.plus(SKEW));
    }

    private static Optional<Instant> parse(String stamp, DateTimeFormatter form, ZoneId zone) {
        try {
            TemporalAccessor fields = form.parse(stamp);
            return Optional.of(LocalDate.from(fields)
                    .atTime(Objects.requireNonNullElse(fields.query(TemporalQueries.localTime()), LocalTime.MIDNIGHT))
                    .atZone(Objects.requireNonNullElse(fields.query(TemporalQueries.zone()), zone))
                    .toInstant());
        } catch (DateTimeException otherForm) {
            return Optional.empty();
        }
    }

    private static DateTimeFormatter form(String pattern) {
        return form(new DateTimeFormatterBuilder().parseCaseInsensitive().appendPattern(pattern));
    }

    private static DateTimeFormatter form(DateTimeFormatterBuilder builder) {
        return builder.toFormatter(Locale.ENGLISH);
    }
}
