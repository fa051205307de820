package echoes.simulator.bot;

import echoes.contracts.command.Command;
import java.util.Optional;

/** Plays one run, from its start or from any later turn. */
public interface Bot {
    /** Returns the next command, or nothing at a dead end. */
    Optional<Command> choose(Senses senses);
}
