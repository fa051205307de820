package echoes.eventsourcing;

import java.time.Instant;

/**
 * One service's rules. Every method is a pure function, and states are immutable.
 *
 * @param <S> what the service knows of a run
 * @param <C> commands
 * @param <E> events
 */
public interface Decider<S, C, E> {
    String name();

    /** Recorded with each decision. Raise it when equal inputs would now give other events. */
    int rulesVersion();

    /** The state after a run's first event, which every service folds. */
    S begin(E first);

    S evolve(S state, E event, Instant at);

    /** Whether a large event stays in the state, and so counts against the cache. */
    default boolean keeps(E event) {
        return true;
    }

    /** Decides when another service has handed the run over to this one. It cannot refuse, or the run would stall. */
    Decision.Accepted<E> onHandover(S state);

    /** Decides a command for a run that has no events yet. */
    default Decision<E> open(C command) {
        return new Decision.Refused<>(Refusal.staleState(0));
    }

    /** Decides a command while this service is asking for input. */
    default Decision<E> decide(S state, C command, Instant at) {
        throw new IllegalStateException(name() + " never asks for input");
    }
}
