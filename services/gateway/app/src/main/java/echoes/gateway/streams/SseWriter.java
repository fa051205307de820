package echoes.gateway.streams;

import static java.nio.charset.StandardCharsets.UTF_8;

import echoes.view.fold.RunView;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.subscription.MultiEmitter;
import jakarta.ws.rs.sse.OutboundSseEvent;
import jakarta.ws.rs.sse.Sse;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** Writes server-sent events to one client. A client that stops reading is cut off, and catches up when it reconnects. */
final class SseWriter {
    static final int MAX_UNSENT = 64;

    private final Sse sse;
    private final MultiEmitter<? super OutboundSseEvent> emitter;
    private final AtomicInteger unsent;
    private volatile boolean ended;

    private SseWriter(Sse sse, MultiEmitter<? super OutboundSseEvent> emitter, AtomicInteger unsent) {
        this.sse = sse;
        this.emitter = emitter;
        this.unsent = unsent;
    }

    static Multi<OutboundSseEvent> open(Sse sse, Consumer<SseWriter> whenConnected) {
        AtomicInteger unsent = new AtomicInteger();
        return Multi.createFrom()
                .<OutboundSseEvent>emitter(emitter -> whenConnected.accept(new SseWriter(sse, emitter, unsent)))
                .invoke(_ -> unsent.decrementAndGet());
    }

    void send(RunView view, byte[] outcome) {
        send(sse.newEventBuilder()
                .id(view.run() + ":" + view.seq())
                .data(new String(outcome, UTF_8))
                .build());
    }

    void heartbeat() {
        send(sse.newEventBuilder().comment("still here").build());
    }

    private void send(OutboundSseEvent event) {
        if (ended || unsent.incrementAndGet() > MAX_UNSENT) {
            end();
        } else {
            emitter.emit(event);
        }
    }

    boolean hasEnded() {
        return ended;
    }

    /** Ends the stream. The client then reconnects, and gets any error as the answer to that request. */
    void end() {
        ended = true;
        emitter.complete();
    }

    void whenClosed(Runnable cleanUp) {
        emitter.onTermination(cleanUp);
    }
}
