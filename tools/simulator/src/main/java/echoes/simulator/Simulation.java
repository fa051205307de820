package echoes.simulator;

import echoes.contracts.PlayerId;
import echoes.contracts.command.Command;
import echoes.contracts.command.Command.Abandon;
import echoes.contracts.command.Command.StartRun;
import echoes.contracts.command.Origin;
import echoes.contracts.command.Phase;
import echoes.contracts.event.Event;
import echoes.contracts.event.PlayerEvent.EncounterAvoided;
import echoes.contracts.event.PlayerEvent.EncounterTriggered;
import echoes.contracts.event.PlayerEvent.RunEnded;
import echoes.contracts.gamedata.Occasion;
import echoes.simulator.bot.Bot;
import echoes.simulator.bot.BotKind;
import echoes.view.fold.Logbook;
import echoes.view.fold.RunView;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Whole games, played by a bot on all cores. The same seed gives the same runs.
 *
 * @param abandonAfter the number of actions after which the bot gives a run up, if it is to
 */
public record Simulation(
        LocalGame.Rules rules,
        BotKind bot,
        @Nullable String ship,
        @Nullable Integer abandonAfter) {
    private static final int MAX_ACTIONS = 200_000;
    private static final PlayerId BOT = new PlayerId(new UUID(0, 0));

    /** Follows a run as it is played. */
    public interface Watcher {
        Watcher NOBODY = new Watcher() {};

        /** Each time that the player is asked, and at the end. */
        default void asked(RunView view) {}

        default void chose(Command command, Instant at) {}

        default void happened(Event event) {}
    }

    public Simulation(LocalGame.Rules rules, BotKind bot, @Nullable String ship) {
        this(rules, bot, ship, null);
    }

    /** Run {@code i} has the seed {@code <seed>-<i>}. They are played as the stream is read. */
    public Stream<GameResult> runs(String seed, int count, Runnable afterEach) {
        return IntStream.range(0, count).parallel().mapToObj(i -> {
            GameResult played = play(seed + "-" + i, Watcher.NOBODY);
            afterEach.run();
            return played;
        });
    }

    public Tally play(String seed, int count, Runnable afterEach) {
        return runs(seed, count, afterEach).map(Tally::of).reduce(Tally.NONE, Tally::plus);
    }

    public StartRun start(String seed) {
        return new StartRun(BOT, Origin.BOT, seed, true, ship, null, null);
    }

    public GameResult play(String seed, Watcher watcher) {
        return play(new LocalGame(rules), seed, Instant.EPOCH, watcher);
    }

    /** @param game one with these rules that has not been started */
    public GameResult play(LocalGame game, String seed, Instant begin, Watcher watcher) {
        Map<Double, GameResult.Rolls> rolls = new HashMap<>();
        game.listen((_, decision) -> decision.events().forEach(event -> {
            count(event, rolls);
            watcher.happened(event);
        }));
        game.play(start(seed), begin);
        Bot player = bot.create(seed);
        ViewSenses senses = new ViewSenses(game.view());
        Pace pace = new Pace(begin);
        watcher.asked(game.view());
        int actions = 0;
        for (; game.view().phase() != Phase.ENDED && actions < MAX_ACTIONS; actions++) {
            Optional<Command> choice = abandonAfter != null && actions == abandonAfter
                    ? Optional.of(new Abandon())
                    : player.choose(senses.at(game.view()));
            if (choice.isEmpty()) {
                break;
            }
            Instant at = pace.timeOf(choice.get(), game.view());
            watcher.chose(choice.get(), at);
            game.play(choice.get(), at);
            watcher.asked(game.view());
        }
        Logbook logbook = game.view().logbook();
        RunEnded end = logbook.end();
        return new GameResult(
                end == null ? null : end.ending(),
                actions,
                game.view().seq(),
                logbook.statistics().totals(),
                pace.elapsedMillis(),
                pace.waitedMillis(),
                rolls);
    }

    private static void count(Event event, Map<Double, GameResult.Rolls> rolls) {
        if (event instanceof EncounterAvoided miss) {
            rolls.merge(miss.rate(), new GameResult.Rolls(1, 0), GameResult.Rolls::plus);
        } else if (event instanceof EncounterTriggered hit
                && hit.occasion() != Occasion.PATROL
                && hit.occasion() != Occasion.GUARDIAN) {
            rolls.merge(hit.rate(), new GameResult.Rolls(1, 1), GameResult.Rolls::plus);
        }
    }
}
