package echoes.operations;

import echoes.stack.LocalStack;
import echoes.stack.Recovery;
import echoes.stack.RunningStack;
import java.sql.SQLException;
import java.time.Duration;
import org.apache.kafka.clients.admin.Admin;

/** What {@code up} does first: it gives Kafka anything that an unclean stop lost, and ends any maintenance. */
public record StartupRecovery(Reporter reporter) implements Recovery {
    @Override
    public void run(RunningStack stack, boolean kafkaMayLack) throws SQLException, InterruptedException {
        try (Installation installation = Installation.of(stack, _ -> {})) {
            // Until every service has made its tables, no game has been played.
            if (installation.sql.number("select count(*) from pg_tables where tablename in ('maintenance', 'gamedata')")
                    <= LocalStack.SERVICES.size()) {
                return;
            }
            if (kafkaMayLack || new MaintenanceSwitch(installation).state().halted()) {
                reporter.say("The last stop was not clean; checking Kafka against the journals");
                reporter.say("Republished %,d events".formatted(republish(installation)));
            }

            installation.sql.updateAllServices("update %1$s.maintenance set notice = null");
        }
    }

    private long republish(Installation installation) throws SQLException, InterruptedException {
        try (Admin admin = installation.kafka.admin()) {
            Polling.until(
                    Duration.ofMinutes(3),
                    "Kafka is not up",
                    () -> new TopicSet(admin).create(LocalStack.PARTITIONS) > 0);
        }
        Republish republish = new Republish(installation, LocalStack.PARTITIONS);
        try {
            return republish.run();
        } catch (Republish.KafkaIsAhead ahead) {
            reporter.say("Kafka has events that the journals lack; replacing its topics");
            return republish.intoNewTopics();
        }
    }
}
