package echoes.cli.support;

import echoes.analysis.stream.Selection;
import echoes.contracts.event.EventType;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Chooses events. */
public final class EventOptions {
    @Mixin
    RunOptions runs;

    @Option(names = "--type", paramLabel = "TYPE", split = ",", description = "Only these types, such as RunEnded.")
    List<String> types = new ArrayList<>();

    @Option(
            names = "--since",
            paramLabel = "TIME",
            description = "From this time on: 2027-01-31T18:00:00Z, or 2027-01-31 for the start of that day in UTC.")
    @Nullable
    String since;

    @Option(names = "--until", paramLabel = "TIME", description = "Before this time.")
    @Nullable
    String until;

    public Selection selection() {
        Instant start = time("--since", since);
        Instant end = time("--until", until);
        if (start != null && end != null && !start.isBefore(end)) {
            throw new IllegalArgumentException("--since must be before --until");
        }
        return runs.selection(types.stream().map(EventOptions::type).collect(Collectors.toSet()), start, end);
    }

    /** A view's name, such as run_ended, does as well. */
    private static String type(String given) {
        return EventType.ALL.keySet().stream()
                .filter(given.strip().replace("_", "")::equalsIgnoreCase)
                .findAny()
                .orElseThrow(() -> new IllegalArgumentException("--type " + given + " is not one of "
                        + String.join(", ", new TreeSet<>(EventType.ALL.keySet()))));
    }

    private static @Nullable Instant time(String option, @Nullable String text) {
        try {
            return text == null
                    ? null
                    : OffsetDateTime.parse(text.length() == 10 ? text + "T00:00Z" : text.replace(' ', 'T'))
                            .toInstant();
        } catch (DateTimeParseException malformed) {
            throw new IllegalArgumentException(
                    option + " must be like 2027-01-31 or, with its zone, 2027-01-31T18:00:00Z, not '" + text + "'",
                    malformed);
        }
    }
}
