package echoes.chaos;

import echoes.eventsourcing.Unavailable;
import echoes.eventsourcing.kafka.Topics;
import echoes.operations.Installation;
import echoes.operations.Rebuild;
import echoes.operations.Republish;
import echoes.projections.Projection;
import echoes.stack.LocalStack;
import echoes.stack.Scaling;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewPartitions;

/** What operators change under a running game. */
record OperatorFaults(ChaosStack target, Players players) {
    void scaleDuringRebuild() throws InterruptedException {
        scale(1);
        AtomicBoolean scaled = new AtomicBoolean();
        try (Installation installation = target.installation();
                ExecutorService thread = Executors.newSingleThreadExecutor()) {
            Future<Boolean> rebuilding = thread.submit(() -> {
                do {
                    Rebuild.run(installation, Projection.all());
                } while (!scaled.get());
                return true;
            });
            try {
                scale(3);
                scale(1);
            } finally {
                scaled.set(true);
            }
            Unavailable.await(rebuilding, "the rebuild failed");
        }
        scale(ChaosStack.REPLICAS);
    }

    /** The wrong way, which the services must refuse in clear words, and then the runbook's way. */
    void changePartitions() throws InterruptedException {
        int more;
        try (Admin admin = target.kafka().admin()) {
            more = Topics.partitionCount(admin) + 2;
            NewPartitions grown = NewPartitions.increaseTo(more);
            Unavailable.await(
                    admin.createPartitions(Map.of(Topics.COMMANDS, grown, Topics.EVENTS, grown))
                            .all(),
                    "Kafka added no partitions");
        }
        target.await(
                "the change was not refused",
                () -> players.setup
                        .gateways()
                        .call("/api/status", "", null)
                        .toString()
                        .contains("partitions has been changed"));
        try (Installation installation = target.installation()) {
            new Republish(installation, LocalStack.PARTITIONS).intoNewTopics(more);
        }
    }

    private void scale(int replicas) throws InterruptedException {
        Scaling.ask(target.stack(), replicas);
        target.await("the stack did not scale to " + replicas, () -> Scaling.hasReached(target.stack(), replicas));
        players.awaitPlay();
    }
}
