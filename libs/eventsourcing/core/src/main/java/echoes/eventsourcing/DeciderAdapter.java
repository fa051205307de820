package echoes.eventsourcing;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Joins a service's rules to the stored form of events: folds envelopes, and seals decisions into them. */
final class DeciderAdapter<S, C, E> {
    /** Below Kafka's default limit of 1 MiB a record, so that nothing is journaled that cannot be published. */
    static final int MAX_BODY_BYTES = 900_000;

    /** A decision ready to append, and the run after it. */
    record Sealed<S>(List<EventEnvelope> events, FoldedRun<S> run) {}

    private final Decider<S, C, E> decider;
    private final Catalogue<C, E> catalogue;

    DeciderAdapter(Decider<S, C, E> decider, Catalogue<C, E> catalogue) {
        this.decider = decider;
        this.catalogue = catalogue;
    }

    String service() {
        return decider.name();
    }

    FoldedRun<S> fold(@Nullable FoldedRun<S> run, EventEnvelope envelope) {
        return fold(run, envelope, catalogue.decode(envelope));
    }

    FoldedRun<S> fold(@Nullable FoldedRun<S> before, EventSlice stretch) {
        EventEnvelope head = stretch.last().withoutBody();
        FoldedRun<S> run = before;
        for (EventSlice.Part part : stretch.events()) {
            E event = catalogue.decode(part.type(), part.schemaVersion(), part.body());
            run = evolve(run, event, part.time(), part.body(), head);
        }
        return requireNonNull(run);
    }

    private FoldedRun<S> fold(@Nullable FoldedRun<S> run, EventEnvelope envelope, E event) {
        return evolve(run, event, envelope.time(), envelope.body(), envelope.withoutBody());
    }

    private FoldedRun<S> evolve(@Nullable FoldedRun<S> run, E event, Instant at, byte[] body, EventEnvelope head) {
        long added = decider.keeps(event) ? RunCache.bytesAddedBy(body) : 0;
        return run == null
                ? new FoldedRun<>(decider.begin(event), head, RunCache.BYTES_AT_FIRST + added)
                : new FoldedRun<>(decider.evolve(run.state(), event, at), head, run.bytes() + added);
    }

    Decision<E> decide(@Nullable FoldedRun<S> run, CommandEnvelope attempt) {
        C command = catalogue.decodeCommand(attempt.command());
        return run == null ? decider.open(command) : decider.decide(run.state(), command, attempt.time());
    }

    Sealed<S> onHandover(FoldedRun<S> run) {
        return seal(run, run.head(), decider.onHandover(run.state()));
    }

    /** Whether the decision that begins with {@code first} was made on this attempt's command. */
    boolean answers(EventEnvelope first, CommandEnvelope attempt) {
        return first.command() != null
                && catalogue.decodeCommand(first.command()).equals(catalogue.decodeCommand(attempt.command()));
    }

    Sealed<S> seal(@Nullable FoldedRun<S> before, Input input, Decision.Accepted<E> decision) {
        List<EventEnvelope> sealed = new ArrayList<>(decision.events().size());
        FoldedRun<S> run = before;
        for (E event : decision.events()) {
            NextWriter next = sealed.size() == decision.events().size() - 1 ? decision.next() : null;
            List<String> readers = catalogue.readersOf(event, service(), next);
            EventEnvelope envelope = new EventEnvelope(
                    input.run(),
                    input.seq() + sealed.size() + 1,
                    service(),
                    catalogue.typeOf(event),
                    catalogue.schemaVersionOf(event),
                    decider.rulesVersion(),
                    input.time(),
                    input.seq(),
                    next,
                    sealed.isEmpty() && input instanceof CommandEnvelope attempt ? attempt.command() : null,
                    readers,
                    run == null
                            ? PreviousSeqs.NONE.advance(readers, 0)
                            : run.head().linksAfter(),
                    input.traceparent(),
                    encode(event));
            sealed.add(envelope);
            run = fold(run, envelope, event);
        }
        return new Sealed<>(sealed, requireNonNull(run));
    }

    private byte[] encode(E event) {
        byte[] body = catalogue.encode(event);
        if (body.length > MAX_BODY_BYTES) {
            throw new IllegalStateException(
                    catalogue.typeOf(event) + " takes " + body.length + " bytes; the limit is " + MAX_BODY_BYTES);
        }
        return body;
    }
}
