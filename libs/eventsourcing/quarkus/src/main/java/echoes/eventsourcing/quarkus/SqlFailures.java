package echoes.eventsourcing.quarkus;

import echoes.eventsourcing.Rejected;
import echoes.eventsourcing.Unavailable;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells an error that belongs to a statement's data from one that would fail any statement, by its SQLSTATE. */
public final class SqlFailures {
    /**
     * A bad value (21, 22), a constraint (23, 44), a trigger or function (09, 27, 2F, 38, 39, P0), a limit on size (54) or a
     * corrupt page (XX). A missing table or privilege (42) is not among them, since it would park every run.
     */
    private static final Pattern DATA_ERRORS = Pattern.compile("(21|22|23|44|09|27|2F|38|39|P0|54|XX)...");

    private SqlFailures() {}

    public static RuntimeException translate(@Nullable String sqlState, Throwable failure) {
        if (sqlState != null && DATA_ERRORS.matcher(sqlState).matches()) {
            return new Rejected("PostgreSQL", failure);
        }
        // With no state, the error is the pool's or the driver's own.
        boolean silent = sqlState == null || sqlState.startsWith("08");
        return new Unavailable(silent ? "PostgreSQL did not answer" : "PostgreSQL cannot do the work now", failure);
    }
}
