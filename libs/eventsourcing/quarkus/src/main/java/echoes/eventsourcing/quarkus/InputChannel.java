package echoes.eventsourcing.quarkus;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import echoes.eventsourcing.postgres.ParkingLot;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.scheduler.Scheduled;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.interceptor.Interceptor;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.eclipse.microprofile.reactive.messaging.Incoming;

/** Receives a service's commands and events. A batch's offsets are committed only after {@link #consume} has returned. */
@Singleton
public final class InputChannel {
    private final BatchProcessor processor;
    private final ParkingLot parking;
    private final Assignment assignment;
    private final Retry retry;
    private final CompletableFuture<Boolean> started = new CompletableFuture<>();
    private int generation;

    InputChannel(BatchProcessor processor, ParkingLot parking, Assignment assignment, Retry retry) {
        this.processor = processor;
        this.parking = parking;
        this.assignment = assignment;
        this.retry = retry;
    }

    /** Runs on the thread of {@link BatchConnector} in a deciding service, and on a worker thread in the gateway. */
    @Incoming("inputs")
    public synchronized void consume(ConsumerRecords<byte[], byte[]> records) {
        started.join();
        retry.untilDone(() -> processor.take(records));
    }

    /** Lets batches in after all other start-up work, so that the player service has published its game data first. */
    void open(@Observes @Priority(Interceptor.Priority.PLATFORM_AFTER) StartupEvent event) {
        started.complete(true);
    }

    /** Gives parked records another try, between batches. A record leaves the table only once it has been handled. */
    @Scheduled(every = "1s", concurrentExecution = SKIP)
    @SkipOnOutage
    synchronized void resend() {
        int now = assignment.generation();
        if (now != generation) {
            // The partitions' last owner may have been an older version that could not read what it parked.
            parking.markPartitions(assignment.partitions());
            generation = now;
        }
        Map<String, ConsumerRecord<byte[], byte[]>> due = parking.due(assignment.partitions());
        if (!due.isEmpty()) {
            parking.release(due.keySet(), processor.take(due.values()));
        }
    }
}
