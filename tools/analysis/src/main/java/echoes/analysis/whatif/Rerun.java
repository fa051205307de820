package echoes.analysis.whatif;

import echoes.contracts.command.Command;
import echoes.contracts.command.Command.StartRun;
import echoes.contracts.command.Phase;
import echoes.contracts.event.Event;
import echoes.simulator.LocalGame;
import echoes.simulator.ViewSenses;
import echoes.simulator.bot.Bot;
import echoes.simulator.bot.BotKind;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A recorded run's seed, played anew under some data. */
final class Rerun {
    private static final int MAX_BOT_ACTIONS = 20_000;

    /** No cooldown outlasts it, and time changes nothing else. */
    private static final Duration BETWEEN_ACTIONS = Duration.ofDays(1);

    final List<Event> events = new ArrayList<>();

    private final LocalGame game;
    private final String seed;
    private Instant now = Instant.EPOCH;

    /** Throws {@link IllegalArgumentException} if the data lacks the run's ship or town preset. */
    Rerun(LocalGame.Rules rules, StartRun start) {
        this.game = new LocalGame(rules, start, events::add);
        this.seed = start.seed();
    }

    /** Plays the choices for as long as they are on offer, and returns how many were. */
    int follow(List<Command> choices) {
        int played = 0;
        while (played < choices.size() && isOffered(choices.get(played))) {
            play(choices.get(played++));
        }
        return played;
    }

    void finishByBot() {
        Bot bot = BotKind.PLANNER.create(seed);
        ViewSenses senses = new ViewSenses(game.view());
        for (int actions = 0; !hasEnded() && actions < MAX_BOT_ACTIONS; actions++) {
            Optional<Command> choice = bot.choose(senses.at(game.view()));
            if (choice.isEmpty()) {
                return;
            }
            play(choice.get());
        }
    }

    boolean hasEnded() {
        return game.view().phase() == Phase.ENDED;
    }

    RunOutcome outcome() {
        return RunOutcome.of(game.view().logbook().end());
    }

    private boolean isOffered(Command choice) {
        return game.view().legalOffers().stream()
                .anyMatch(offer -> offer.command().equals(choice));
    }

    private void play(Command choice) {
        now = now.plus(BETWEEN_ACTIONS);
        game.play(choice, now);
    }
}
