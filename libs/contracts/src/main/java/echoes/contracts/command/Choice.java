package echoes.contracts.command;

/** A command that names one of several things: an item, a topic or a perk. */
public interface Choice {
    String id();

    default boolean possibleIn(Phase phase) {
        return this instanceof Command.TownTask ? phase == Phase.TOWN : phase.hasExits();
    }
}
