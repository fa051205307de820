package echoes.contracts;

import java.time.Duration;

/** The operator's settings that change how a run is shown, but not how it is played. */
public interface DisplaySettings {
    Duration enemyTurnDelay();

    boolean debug();
}
