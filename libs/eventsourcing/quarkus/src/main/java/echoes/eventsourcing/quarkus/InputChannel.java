package echoes.eventsourcing.quarkus;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import echoes.eventsourcing.postgres.ParkingLot;
import io.quarkus.scheduler.Scheduled;
import io.smallrye.common.annotation.NonBlocking;
import jakarta.inject.Singleton;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.eclipse.microprofile.reactive.messaging.Incoming;

/** The one channel of a service. Offsets are committed only for batches for which {@link #consume} has returned. */
@Singleton
public final class InputChannel {
    private final BatchProcessor batchProcessor;
    private final ParkingLot parking;
    private final Assignment assignment;
    private final Retry retry;
    private int generation;

    InputChannel(BatchProcessor batchProcessor, ParkingLot parking, Assignment assignment, Retry retry) {
        this.batchProcessor = batchProcessor;
        this.parking = parking;
        this.assignment = assignment;
        this.retry = retry;
    }

    /** It does block, but on the thread of {@link BatchConnector}, which has nothing else to do. */
    @Incoming("inputs")
    @NonBlocking
    public synchronized void consume(ConsumerRecords<byte[], byte[]> records) {
        retry.untilDone(() -> batchProcessor.take(records));
    }

    /** Between batches, gives parked records another try. One leaves the table only once it has been dealt with. */
    @Scheduled(every = "1s", concurrentExecution = SKIP)
    @SkipOnOutage
    synchronized void resend() {
        int now = assignment.generation();
        if (now != generation) {
            // Their last owner may have been an older version, which could not read them.
            parking.markPartitions(assignment.partitions());
            generation = now;
        }
        Map<String, ConsumerRecord<byte[], byte[]>> due = parking.due(assignment.partitions());
        if (!due.isEmpty()) {
            parking.release(due.keySet(), batchProcessor.take(due.values()));
        }
    }
}
