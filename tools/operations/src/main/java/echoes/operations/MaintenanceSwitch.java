package echoes.operations;

import echoes.eventsourcing.kafka.ConsumerGroups;
import echoes.stack.Health;
import echoes.stack.LocalStack;
import echoes.stack.RunningStack;
import echoes.stack.StackFailure;
import java.sql.SQLException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The switch in each service's schema. A notice refuses players' actions; a halt also takes the services off Kafka. */
public record MaintenanceSwitch(Installation installation) {
    public record State(@Nullable String notice, boolean halted) {}

    /** The services read the switch every second. */
    private static final Duration SEEN_WITHIN = Duration.ofMillis(1500);

    private static final int MAX_NOTICE = 500;

    public State state() throws SQLException {
        return installation
                .sql
                .list(
                        row -> new State(row.getString(1), row.getBoolean(2)),
                        "select notice, halted from gateway.maintenance")
                .getFirst();
    }

    public void on(String notice) throws SQLException, InterruptedException {
        if (notice.isBlank() || notice.length() > MAX_NOTICE) {
            throw new StackFailure("a notice must have 1 to " + MAX_NOTICE + " characters");
        }
        set("notice = ?", notice);
        Thread.sleep(SEEN_WITHIN);
    }

    public void off() throws SQLException, InterruptedException {
        if (state().halted()) {
            throw new StackFailure(
                    "the services are halted for an operation that has not finished; wait for it, or run republish");
        }
        set("notice = null");
        Thread.sleep(SEEN_WITHIN);
    }

    /** After a halt, waits for a local stack's services to come back. With a notice up, nobody is waiting to play. */
    public void awaitPlay(RunningStack stack) throws SQLException, InterruptedException {
        if (state().notice() == null) {
            Polling.until(
                    Duration.ofMinutes(3),
                    "the work is done, but the game is not playable",
                    () -> Health.playable(stack));
        }
    }

    /** Returns once no service is reading from Kafka. */
    void halt(ConsumerGroups groups) throws SQLException, InterruptedException {
        installation.reporter.say("Halting the services. If this is cut short, republish finishes it.");
        set("halted = true, halts = halts + 1");
        Polling.until(
                Duration.ofMinutes(2),
                "some services are still reading from Kafka",
                () -> LocalStack.SERVICES.stream()
                        .allMatch(service -> groups.members(service).isEmpty()));
    }

    void resume() throws SQLException {
        set("halted = false");
    }

    private void set(String change, Object... parameters) throws SQLException {
        installation.sql.inTransaction(
                () -> installation.sql.updateAllServices("update %1$s.maintenance set " + change, parameters));
    }
}
