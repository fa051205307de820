package echoes.gateway.runs;

import echoes.eventsourcing.Unavailable;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.apache.kafka.common.KafkaFuture;
import org.jspecify.annotations.Nullable;

/** Lets concurrent callers share one request to Kafka. Each gets the result of a request that was sent after it called. */
public final class SingleFlight<T> {
    private final Supplier<KafkaFuture<T>> request;
    private @Nullable CompletableFuture<T> waiting;
    private boolean inFlight;

    public SingleFlight(Supplier<KafkaFuture<T>> request) {
        this.request = request;
    }

    public T get() {
        return Unavailable.await(join(), "Kafka did not answer");
    }

    private synchronized CompletableFuture<T> join() {
        CompletableFuture<T> answer = waiting == null ? new CompletableFuture<>() : waiting;
        waiting = answer;
        if (!inFlight) {
            sendNext();
        }
        return answer;
    }

    private synchronized void sendNext() {
        CompletableFuture<T> answer = waiting;
        waiting = null;
        inFlight = answer != null;
        if (answer != null) {
            var _ = request.get().whenComplete((value, failure) -> {
                var _ = failure == null ? answer.complete(value) : answer.completeExceptionally(failure);
                sendNext();
            });
        }
    }
}
