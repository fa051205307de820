package echoes.contracts.command;

/** A command that names one of several things: an item, a topic or a perk. */
public interface Choice {
    String id();

    default boolean possibleIn(Phase phase) {
        return phase.hasExits();
    }

    /** One that is made at a town node. */
    interface InTown extends Choice {
        @Override
        default boolean possibleIn(Phase phase) {
            return phase == Phase.TOWN;
        }
    }
}
