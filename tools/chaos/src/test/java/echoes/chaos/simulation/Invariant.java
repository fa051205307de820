package echoes.chaos.simulation;

import java.util.function.Supplier;

/** The eight invariants of docs/contributing/architecture.md, in order. */
enum Invariant {
    ONE_ORDER,
    NONE_LOST_OR_DOUBLED,
    STATE_IS_A_FOLD,
    DETERMINISTIC,
    REBUILDABLE,
    NO_RUN_STUCK,
    NO_LEAK,
    BOUNDED;

    static final class Violation extends AssertionError {
        final Invariant invariant;

        Violation(Invariant invariant, String how) {
            super(invariant + ": " + how);
            this.invariant = invariant;
        }
    }

    void require(boolean holds, Supplier<String> how) {
        if (!holds) {
            throw new Violation(this, how.get());
        }
    }
}
