package echoes.eventsourcing;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adapts a {@link Decider} to stored events. It folds envelopes into states, and wraps decisions in envelopes. */
final class DeciderAdapter<S, C, E> {
    /** A decision ready to append, and the run after it. */
    record Sealed<S>(List<EventEnvelope> events, FoldedRun<S> run) {}

    private final Decider<S, C, E> decider;
    private final Catalogue<C, E> catalogue;
    private final Sealer<C, E> sealer;

    DeciderAdapter(Decider<S, C, E> decider, Catalogue<C, E> catalogue) {
        this.decider = decider;
        this.catalogue = catalogue;
        this.sealer = new Sealer<>(decider, catalogue);
    }

    String service() {
        return decider.name();
    }

    FoldedRun<S> fold(@Nullable FoldedRun<S> run, EventEnvelope envelope) {
        return fold(run, envelope, catalogue.decode(envelope));
    }

    FoldedRun<S> fold(@Nullable FoldedRun<S> before, EventSlice slice) {
        EventEnvelope head = slice.last().withoutBody();
        FoldedRun<S> run = before;
        for (EventSlice.Part part : slice.events()) {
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

    Decision<E> decide(@Nullable FoldedRun<S> run, CommandEnvelope envelope) {
        C command = catalogue.decodeCommand(envelope.command());
        return run == null ? decider.open(command) : decider.decide(run.state(), command, envelope.time());
    }

    Sealed<S> onHandover(FoldedRun<S> run) {
        return seal(run, run.head(), decider.onHandover(run.state()));
    }

    /** Whether the decision that begins with {@code first} was made on this attempt's command. */
    boolean answers(EventEnvelope first, CommandEnvelope envelope) {
        return first.command() != null
                && catalogue.decodeCommand(first.command()).equals(catalogue.decodeCommand(envelope.command()));
    }

    Sealed<S> seal(@Nullable FoldedRun<S> before, Input input, Decision.Accepted<E> decision) {
        List<EventEnvelope> sealed = sealer.seal(before == null ? null : before.head(), input, decision);
        FoldedRun<S> run = before;
        for (int i = 0; i < sealed.size(); i++) {
            run = fold(run, sealed.get(i), decision.events().get(i));
        }
        return new Sealed<>(sealed, requireNonNull(run));
    }
}
