package echoes.eventsourcing;

import java.util.ArrayList;
import java.util.List;

/** What a service makes of one command. */
public sealed interface Decision<E> {
    /** Bounds the range that a journal searches for a stored decision. */
    int MAX_EVENTS = 64;

    record Accepted<E>(List<E> events, NextWriter next) implements Decision<E> {
        public Accepted {
            if (events.isEmpty() || events.size() > MAX_EVENTS) {
                throw new IllegalArgumentException("A decision has 1 to " + MAX_EVENTS + " events: " + events.size());
            }
        }

        /** The same decision, with earlier events put in front. */
        public Accepted<E> after(List<E> earlier) {
            List<E> all = new ArrayList<>(earlier);
            all.addAll(events);
            return new Accepted<>(all, next);
        }
    }

    record Refused<E>(Refusal refusal) implements Decision<E> {}
}
