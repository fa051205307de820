package echoes.simulator;

import echoes.contracts.PlayerId;
import echoes.contracts.command.Command.StartRun;
import echoes.contracts.command.Offer;
import echoes.contracts.command.Origin;
import echoes.contracts.command.Phase;
import echoes.contracts.event.PlayerEvent.RunEnded;
import echoes.view.RunView;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Whole games, played by a bot on all cores. The same seed gives the same tally. */
public final class Simulation {
    private static final int MAX_ACTIONS = 200_000;
    private static final PlayerId BOT = new PlayerId(new UUID(0, 0));

    private final LocalGame.Rules rules;

    public Simulation(LocalGame.Rules rules) {
        this.rules = rules;
    }

    /** Run {@code i} has the seed {@code <seed>-<i>}. */
    public Tally play(String seed, int runs, Runnable afterEach) {
        return IntStream.range(0, runs)
                .parallel()
                .mapToObj(i -> {
                    Tally tally = play(seed + "-" + i, _ -> {});
                    afterEach.run();
                    return tally;
                })
                .reduce(Tally.NONE, Tally::plus);
    }

    /** One run. The watcher sees it each time that the player is asked, and at its end. */
    public Tally play(String seed, Consumer<RunView> watcher) {
        LocalGame game = new LocalGame(rules, new StartRun(BOT, Origin.BOT, seed, true, null, null), _ -> {});
        RandomBot bot = new RandomBot(seed);
        watcher.accept(game.view());
        int actions = 0;
        while (game.view().phase() != Phase.ENDED && actions < MAX_ACTIONS) {
            Optional<Offer> choice = bot.choose(
                    game.view().legalOffers(), offer -> offer.command().type());
            if (choice.isEmpty()) {
                break;
            }
            // The bot's clock moves a whole cooldown between actions.
            game.play(
                    choice.get().command(),
                    Instant.ofEpochMilli(++actions * rules.settings().movementCooldownMillis()));
            watcher.accept(game.view());
        }
        RunEnded end = game.view().logbook().end();
        return new Tally(
                1, end == null ? 1 : 0, actions, game.view().seq(), end == null ? Map.of() : Map.of(end.ending(), 1L));
    }
}
