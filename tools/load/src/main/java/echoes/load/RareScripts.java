package echoes.load;

import echoes.contracts.command.Command;
import echoes.contracts.command.Command.Abandon;
import echoes.contracts.command.Command.Embark;
import echoes.contracts.command.Command.Equip;
import echoes.contracts.command.Command.Move;
import echoes.contracts.command.Offer;
import echoes.contracts.command.Phase;
import echoes.simulator.LocalGame;
import echoes.simulator.Pace;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Scripts for what whole games have too seldom to be timed. */
final class RareScripts {
    private static final int AMBUSHES = 48;
    private static final int MOST_SAILS = 8;

    private static final class ScriptBuilder {
        private final String seed;
        private final LocalGame game;
        private final int firstSeq;
        private final Pace pace = new Pace(Instant.EPOCH);
        private final List<Script.Turn> turns = new ArrayList<>();

        ScriptBuilder(String seed) {
            this.seed = seed;
            this.game = new LocalGame(Script.PLANNER.rules(), Script.PLANNER.start(seed), _ -> {});
            this.firstSeq = seq();
        }

        int seq() {
            return game.view().seq();
        }

        Phase phase() {
            return game.view().phase();
        }

        Optional<Command> offered(Class<? extends Command> type) {
            return game.view().legalOffers().stream()
                    .map(Offer::command)
                    .filter(type::isInstance)
                    .findFirst();
        }

        void play(Command command) {
            Phase before = phase();
            game.play(command, pace.timeOf(command, game.view()));
            turns.add(Script.Turn.of(command, Script.kindOf(command, before, phase()), seq()));
        }

        Script script() {
            return new Script(seed, firstSeq, List.copyOf(turns));
        }
    }

    private RareScripts() {}

    /** Each sails from the start, and stops at its first ambush. */
    static List<Script> ambushes(String seed) {
        return IntStream.iterate(0, i -> i + 1)
                .mapToObj(i -> sailing(seed + "-" + i))
                .filter(script -> script.turns().getLast().kind() == Script.Kind.SAIL_INTO_AMBUSH)
                .limit(AMBUSHES)
                .toList();
    }

    /**
     * Makes a run with that many events. It plays the longest game up to its last change of gear, swaps that gear back
     * and forth until there are enough events, and then abandons the run.
     */
    static Script ofLength(int events, List<Script> games) {
        Script start = games.stream()
                .map(RareScripts::upToLastSpareGear)
                .max(Comparator.comparingInt(script -> script.turns().size()))
                .orElseThrow();
        ScriptBuilder builder = new ScriptBuilder(start.seed());
        start.turns().forEach(turn -> builder.play(turn.command()));
        while (builder.seq() <= events) {
            builder.play(builder.offered(Equip.class).orElseThrow());
        }
        builder.play(new Abandon());
        return builder.script();
    }

    private static Script sailing(String seed) {
        ScriptBuilder builder = new ScriptBuilder(seed);
        builder.offered(Embark.class).ifPresent(builder::play);
        for (int sails = 0; sails < MOST_SAILS && builder.phase() == Phase.SEA; sails++) {
            builder.offered(Move.class).ifPresent(builder::play);
        }
        return builder.script();
    }

    private static Script upToLastSpareGear(Script game) {
        ScriptBuilder builder = new ScriptBuilder(game.seed());
        int last = 0;
        for (Script.Turn turn : game.turns()) {
            builder.play(turn.command());
            // A player who has just changed gear is sure to still have the piece that came off.
            last = turn.command() instanceof Equip
                            && builder.offered(Equip.class).isPresent()
                    ? builder.turns.size()
                    : last;
        }
        return new Script(game.seed(), game.firstSeq(), game.turns().subList(0, last));
    }
}
