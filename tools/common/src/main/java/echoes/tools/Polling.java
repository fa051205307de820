package echoes.tools;

import echoes.eventsourcing.Unavailable;
import java.sql.SQLException;
import java.time.Duration;

/** Waits, for a bounded time, for the services or for Kafka to do their part. */
public final class Polling {
    public interface Condition {
        boolean holds() throws InterruptedException;
    }

    private Polling() {}

    /** An outage of Kafka counts as "not yet". A failure of PostgreSQL does not, since the session that met it is lost. */
    public static void until(Duration limit, String otherwise, Condition condition) throws InterruptedException {
        long deadline = System.nanoTime() + limit.toNanos();
        while (true) {
            String cause = "";
            try {
                if (condition.holds()) {
                    return;
                }
            } catch (Unavailable outage) {
                if (outage.getCause() instanceof SQLException) {
                    throw outage;
                }
                cause = " (" + outage.getMessage() + ": " + outage.getCause() + ")";
            }
            if (System.nanoTime() - deadline > 0) {
                throw new ToolFailure(otherwise + " after " + limit.toSeconds() + " s" + cause);
            }
            Thread.sleep(100);
        }
    }
}
