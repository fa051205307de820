package echoes.simulator.bot;

import echoes.contracts.command.Command;
import echoes.view.api.GameState;
import echoes.view.api.KnownMap;
import echoes.view.api.Route;
import java.util.List;
import java.util.Optional;

/** All that a bot gets: what the HTTP API would tell a player. */
public interface Senses {
    /** The state's {@code actions}. */
    List<Command> actions();

    GameState state();

    KnownMap map();

    Optional<Route> route(String to);

    /** The command, if it is among the actions. */
    default Optional<Command> tryTo(Command command) {
        return actions().contains(command) ? Optional.of(command) : Optional.empty();
    }
}
