package echoes.simulator;

import echoes.contracts.command.Command;
import echoes.contracts.command.Command.Move;
import echoes.contracts.command.Phase;
import echoes.player.PlayerRules;
import echoes.view.fold.RunView;
import java.time.Duration;
import java.time.Instant;

/** How long a person would take over a run. The times for thinking are assumed, not measured on people. */
public final class Pace {
    private static final Duration SAIL = Duration.ofSeconds(8);
    private static final Duration WALK = Duration.ofSeconds(2);
    private static final Duration STEP = Duration.ofSeconds(1);
    /** Two seconds to choose, and two for the enemy's turn. */
    private static final Duration ROUND = Duration.ofSeconds(4);

    private static final Duration OTHER = Duration.ofSeconds(3);

    private final Instant begin;
    private Instant now;
    private long waitedMillis;

    public Pace(Instant begin) {
        this.begin = begin;
        this.now = begin;
    }

    /** When the command would be sent: after some thought, and after any cooldown. */
    public Instant timeOf(Command command, RunView view) {
        now = now.plus(thought(command, view.phase()));
        if (PlayerRules.hasCooldown(view.sailor(), command)) {
            long wait = view.sailor().cooldownMillisLeft(now);
            waitedMillis += wait;
            now = now.plusMillis(wait);
        }
        return now;
    }

    long elapsedMillis() {
        return begin.until(now).toMillis();
    }

    long waitedMillis() {
        return waitedMillis;
    }

    private static Duration thought(Command command, Phase phase) {
        return switch (phase) {
            case COMBAT -> ROUND;
            case SEA -> command instanceof Move ? SAIL : OTHER;
            case TOWN -> command instanceof Move ? WALK : OTHER;
            default -> command instanceof Move ? STEP : OTHER;
        };
    }
}
