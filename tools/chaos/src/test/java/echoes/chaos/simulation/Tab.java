package echoes.chaos.simulation;

import echoes.contracts.Services;
import echoes.contracts.command.Command;
import echoes.contracts.command.Command.StartRun;
import echoes.contracts.command.Phase;
import echoes.contracts.event.GameCatalogue;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.Unavailable;
import echoes.simulator.ViewSenses;
import echoes.simulator.bot.RandomBot;
import echoes.view.fold.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A browser tab that takes random actions through any gateway. A run has two, which race. */
final class Tab {
    /** @param trace names the wish, over all the times that it is sent */
    record Wish(int seq, String target, Command command, String trace) {}

    private static final int ACTIONS = 10;

    final RunId run;
    final StartRun start;
    final List<Wish> acknowledged = new ArrayList<>();
    final List<Turn> shown = new ArrayList<>();
    Wish wish;

    private final Game game;
    private final RandomBot bot;
    private boolean onKafka;
    private boolean busy;
    private int seen;

    Tab(Game game, RunId run, StartRun start) {
        this.game = game;
        this.run = run;
        this.start = start;
        this.bot = new RandomBot("" + game.fate.dice.nextLong());
        this.wish = wish(0, Services.PLAYER, start);
        game.fate.actors.add(this::turn);
    }

    boolean isDone() {
        return wish == null
                && (acknowledged.size() >= ACTIONS
                        || (!shown.isEmpty() && shown.getLast().after().phase() == Phase.ENDED));
    }

    private void turn() {
        if (!busy && !isDone()) {
            game.fate
                    .pick(game.gateways)
                    .turnsOf(run, wish == null)
                    .ifPresent(wish == null ? this::choose : this::insist);
        }
    }

    private void choose(List<Turn> turns) {
        Invariant.NONE_LOST_OR_DOUBLED.require(
                !turns.isEmpty() && turns.getLast().seq() >= seen,
                () -> "run " + run + " was shown as it was before seq " + seen);
        Turn latest = turns.getLast();
        shown.add(latest);
        seen = latest.seq();
        wish = bot.choose(new ViewSenses(latest.after()))
                .map(command -> wish(latest.seq(), latest.askedBy(), command))
                .orElse(null);
    }

    /** Once Kafka has the command the answer is 202, and the client need not send it again. It may, though. */
    private void insist(List<Turn> turns) {
        Optional<Turn> answer =
                turns.stream().filter(turn -> turn.answered() == wish.seq).findAny();
        if (answer.isPresent()) {
            if (answer.get().command().equals(wish.command)) {
                acknowledged.add(wish);
            }
            seen = answer.get().seq();
            wish = null;
        } else if ((turns.isEmpty() ? 0 : turns.getLast().seq()) == wish.seq
                && (!onKafka || game.fate.strikes("resend", 0.02))) {
            send();
        }
    }

    private void send() {
        busy = true;
        try {
            game.topics.send(List.of(game.attempt(
                    run, wish.seq, wish.target, wish.trace, GameCatalogue.INSTANCE.encodeCommand(wish.command))));
            onKafka = true;
        } catch (Unavailable | FaultSchedule.Crash unanswered) {
            // It is sent again.
        } finally {
            busy = false;
        }
    }

    private Wish wish(int seq, String target, Command command) {
        onKafka = false;
        return new Wish(seq, target, command, seq + " " + game.fate.dice.nextLong());
    }
}
