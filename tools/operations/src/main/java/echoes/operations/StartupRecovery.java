package echoes.operations;

import echoes.tools.Polling;
import echoes.tools.ProgressListener;
import echoes.tools.StackConnection;
import java.time.Duration;
import java.util.function.Consumer;
import org.apache.kafka.clients.admin.Admin;

/** What {@code up} does first: it gives Kafka anything that an unclean stop lost, and ends any maintenance. */
public record StartupRecovery(int partitions, Consumer<String> report) {
    /** @param kafkaMayLack whether Kafka stopped uncleanly or has lost its folder */
    public void run(StackConnection stack, boolean kafkaMayLack) throws InterruptedException {
        try (Installation installation = new Installation(stack, ProgressListener.NOBODY)) {
            // Until every service has made its tables, no game has been played.
            if (!installation.maintenance().exists() || !installation.bundles().exists()) {
                return;
            }
            if (kafkaMayLack || installation.maintenance().read().halted()) {
                report.accept("The last stop was not clean; checking Kafka against the journals");
                report.accept("Republished %,d events".formatted(republish(installation)));
            }

            installation.maintenance().clearNotice();
        }
    }

    private long republish(Installation installation) throws InterruptedException {
        try (Admin admin = installation.kafka.admin()) {
            Polling.until(Duration.ofMinutes(3), "Kafka is not up", () -> new TopicSet(admin).create(partitions) > 0);
        }
        Republish republish = new Republish(installation, partitions);
        try {
            return republish.run();
        } catch (Republish.KafkaIsAhead ahead) {
            report.accept("Kafka has events that the journals lack; replacing its topics");
            return republish.intoNewTopics();
        }
    }
}
