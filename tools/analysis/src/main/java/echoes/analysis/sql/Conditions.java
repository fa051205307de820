package echoes.analysis.sql;

import echoes.analysis.DuckDb;
import echoes.analysis.stream.Selection;
import java.time.Instant;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A selection in SQL, as the macros that {@code records.sql} calls. */
final class Conditions {
    private Conditions() {}

    /** A run whose first event is not in the input has no player or origin, and passes. */
    static String macros(Selection selection) {
        return """
                create macro input.wants_run(run, player, origin) as %s and coalesce(%s and %s, true);
                create macro input.wants_event(kind, moment) as %s and %s and %s""".formatted(
                        among("run", selection.runs()),
                        among("player", selection.players()),
                        among("upper(origin)", selection.origins()),
                        among("kind", selection.types()),
                        bound(">=", selection.since()),
                        bound("<", selection.until()));
    }

    private static String among(String value, Set<?> wanted) {
        return wanted.isEmpty() ? "true" : value + " in (" + DuckDb.literals(wanted) + ")";
    }

    private static String bound(String comparison, @Nullable Instant time) {
        return time == null ? "true" : "moment " + comparison + " " + DuckDb.literal(time) + "::timestamptz";
    }
}
