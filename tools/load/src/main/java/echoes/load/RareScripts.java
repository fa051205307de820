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

    private static final class Draft {
        private final String seed;
        private final LocalGame game;
        private final int firstSeq;
        private final Pace pace = new Pace(Instant.EPOCH);
        private final List<Script.Turn> turns = new ArrayList<>();

        Draft(String seed) {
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

    /** The longest game, up to the last time that it had gear to change, which it then changes back and forth. It ends abandoned. */
    static Script ofLength(int events, List<Script> games) {
        Script start = games.stream()
                .map(RareScripts::upToLastSpareGear)
                .max(Comparator.comparingInt(script -> script.turns().size()))
                .orElseThrow();
        Draft draft = new Draft(start.seed());
        start.turns().forEach(turn -> draft.play(turn.command()));
        while (draft.seq() <= events) {
            draft.play(draft.offered(Equip.class).orElseThrow());
        }
        draft.play(new Abandon());
        return draft.script();
    }

    private static Script sailing(String seed) {
        Draft draft = new Draft(seed);
        draft.offered(Embark.class).ifPresent(draft::play);
        for (int sails = 0; sails < MOST_SAILS && draft.phase() == Phase.SEA; sails++) {
            draft.offered(Move.class).ifPresent(draft::play);
        }
        return draft.script();
    }

    private static Script upToLastSpareGear(Script game) {
        Draft draft = new Draft(game.seed());
        int last = 0;
        for (Script.Turn turn : game.turns()) {
            draft.play(turn.command());
            // Having just changed it, the player is sure to have what came off.
            last = turn.command() instanceof Equip && draft.offered(Equip.class).isPresent()
                    ? draft.turns.size()
                    : last;
        }
        return new Script(game.seed(), game.firstSeq(), game.turns().subList(0, last));
    }
}
