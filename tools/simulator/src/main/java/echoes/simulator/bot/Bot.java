package echoes.simulator.bot;

import echoes.contracts.command.Command;
import java.util.Optional;

/** Plays one run, from its start or from any later turn. */
public interface Bot {
    /** Empty at a dead end. */
    Optional<Command> choose(Senses senses);
}
