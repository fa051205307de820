package echoes.eventsourcing;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts the events of one service's decisions into envelopes, ready to be stored and published. */
public record Sealer<C, E>(Decider<?, C, E> decider, Catalogue<C, E> catalogue) {
    /** Below Kafka's default limit of 1 MiB a record, so that nothing is journaled that cannot be published. */
    static final int MAX_BODY_BYTES = 900_000;

    /**
     * @param head the run's last event, or null if it has none yet
     * @param input the command or the handover that was decided
     */
    public List<EventEnvelope> seal(@Nullable EventEnvelope head, Input input, Decision.Accepted<E> decision) {
        List<EventEnvelope> sealed = new ArrayList<>(decision.events().size());
        for (E event : decision.events()) {
            EventEnvelope before = sealed.isEmpty() ? head : sealed.getLast();
            NextWriter next = sealed.size() == decision.events().size() - 1 ? decision.next() : null;
            List<String> readers = catalogue.readersOf(event, decider.name(), next);
            sealed.add(new EventEnvelope(
                    input.run(),
                    input.seq() + sealed.size() + 1,
                    decider.name(),
                    catalogue.typeOf(event),
                    catalogue.schemaVersionOf(event),
                    decider.rulesVersion(),
                    input.time(),
                    input.seq(),
                    next,
                    sealed.isEmpty() && input instanceof CommandEnvelope command ? command.command() : null,
                    readers,
                    before == null ? PreviousSeqs.NONE.advance(readers, 0) : before.linksAfter(),
                    input.traceparent(),
                    encode(event)));
        }
        return sealed;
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
