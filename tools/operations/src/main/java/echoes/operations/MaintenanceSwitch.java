package echoes.operations;

import echoes.eventsourcing.kafka.ConsumerGroups;
import echoes.eventsourcing.postgres.MaintenanceTable;
import echoes.tools.Polling;
import echoes.tools.StackConnection;
import echoes.tools.ToolFailure;
import java.time.Duration;
import java.util.function.Consumer;

/** The switch in each service's schema. A notice refuses players' actions; a halt also takes the services off Kafka. */
public record MaintenanceSwitch(Installation installation) {
    /** The services read the switch every second. */
    private static final Duration SEEN_WITHIN = Duration.ofMillis(1500);

    private static final int MAX_NOTICE = 500;

    public MaintenanceTable.State state() {
        return installation.maintenance().read();
    }

    public void on(String notice) throws InterruptedException {
        if (notice.isBlank() || notice.length() > MAX_NOTICE) {
            throw new ToolFailure("a notice must have 1 to " + MAX_NOTICE + " characters");
        }
        change(table -> table.showNotice(notice));
        Thread.sleep(SEEN_WITHIN);
    }

    public void off() throws InterruptedException {
        if (state().halted()) {
            throw new ToolFailure(
                    "the services are halted for an operation that has not finished; wait for it, or run republish");
        }
        change(MaintenanceTable::clearNotice);
        Thread.sleep(SEEN_WITHIN);
    }

    /** Returns once no service is reading from Kafka. */
    void halt(ConsumerGroups groups) throws InterruptedException {
        installation.progress.note("Halting the services. If this is cut short, republish finishes it.");
        change(MaintenanceTable::halt);
        Polling.until(
                Duration.ofMinutes(2),
                "some services are still reading from Kafka",
                () -> StackConnection.SERVICES.stream()
                        .allMatch(service -> groups.members(service).isEmpty()));
    }

    void resume() {
        change(MaintenanceTable::resume);
    }

    private void change(Consumer<MaintenanceTable> change) {
        installation.sql.inTransaction(() -> change.accept(installation.maintenance()));
    }
}
