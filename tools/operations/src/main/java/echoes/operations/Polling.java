package echoes.operations;

import echoes.eventsourcing.Unavailable;
import echoes.stack.StackFailure;
import java.sql.SQLException;
import java.time.Duration;

/** Waits, for a bounded time, for the services or for Kafka to do their part. */
public final class Polling {
    public interface Condition {
        boolean holds() throws SQLException, InterruptedException;
    }

    private Polling() {}

    /** An outage counts as not yet. */
    public static void until(Duration limit, String otherwise, Condition condition)
            throws SQLException, InterruptedException {
        long deadline = System.nanoTime() + limit.toNanos();
        while (true) {
            String cause = "";
            try {
                if (condition.holds()) {
                    return;
                }
            } catch (Unavailable outage) {
                cause = " (" + outage.getMessage() + ": " + outage.getCause() + ")";
            }
            if (System.nanoTime() - deadline > 0) {
                throw new StackFailure(otherwise + " after " + limit.toSeconds() + " s" + cause);
            }
            Thread.sleep(100);
        }
    }
}
