package echoes.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import echoes.contracts.Json;
import echoes.contracts.command.Command;
import echoes.contracts.command.Command.Move;
import echoes.contracts.command.Phase;
import echoes.settings.Settings;
import echoes.simulator.LocalGame;
import echoes.simulator.Simulation;
import echoes.simulator.bot.BotKind;
import echoes.view.fold.RunView;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A whole game of the planner bot, worked out ahead. Playing it through HTTP gives the mix of actions of someone who plays
 * to win, costs the client next to nothing, and tells which seq each answer must have.
 */
public record Script(String seed, int firstSeq, List<Turn> turns) {
    public enum Kind {
        START,
        WALK,
        SAIL_INTO_AMBUSH,
        IN_FIGHT,
        OTHER
    }

    /** @param fields the request's body, without its closing brace */
    public record Turn(Command command, Kind kind, int seqAfter, String path, String fields) {
        public static Turn of(Command command, Kind kind, int seqAfter) {
            String body =
                    new String(Json.write(command instanceof Move move ? Map.of("to", move.to()) : command), UTF_8);
            String path = command instanceof Move ? "/api/game/move" : "/api/game/act";
            return new Turn(command, kind, seqAfter, path, body.substring(0, body.length() - 1));
        }

        public String body(String run, int seq) {
            return fields + ",\"run_id\":\"" + run + "\",\"seq\":" + seq + "}";
        }
    }

    private static final int VARIETY = 48;

    /** For a stack with the built-in game data and the default interval between winds. */
    static final Simulation PLANNER =
            new Simulation(LocalGame.Rules.builtIn(Settings.from(Map.of()).forRuns()), BotKind.PLANNER, null);

    public static List<Script> several(String seed) {
        return IntStream.range(0, VARIETY)
                .parallel()
                .mapToObj(i -> of(seed + "-" + i))
                .toList();
    }

    private static Script of(String seed) {
        List<RunView> views = new ArrayList<>();
        List<Command> commands = new ArrayList<>();
        PLANNER.play(seed, new Simulation.Watcher() {
            @Override
            public void asked(RunView view) {
                views.add(view);
            }

            @Override
            public void chose(Command command, Instant at) {
                commands.add(command);
            }
        });
        List<Turn> turns = new ArrayList<>();
        for (int i = 0; i < commands.size(); i++) {
            RunView after = views.get(i + 1);
            Kind kind = kindOf(commands.get(i), views.get(i).phase(), after.phase());
            turns.add(Turn.of(commands.get(i), kind, after.seq()));
        }
        return new Script(seed, views.getFirst().seq(), turns);
    }

    static Kind kindOf(Command command, Phase before, Phase after) {
        if (before == Phase.COMBAT) {
            return Kind.IN_FIGHT;
        }
        if (command instanceof Move && before == Phase.TOWN && after == Phase.TOWN) {
            return Kind.WALK;
        }
        return command instanceof Move && before == Phase.SEA && after == Phase.COMBAT
                ? Kind.SAIL_INTO_AMBUSH
                : Kind.OTHER;
    }
}
