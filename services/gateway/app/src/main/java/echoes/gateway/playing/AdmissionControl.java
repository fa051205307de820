package echoes.gateway.playing;

import echoes.gateway.http.Problem;
import echoes.settings.Settings;
import jakarta.inject.Singleton;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/** Bounds the actions that this replica is handling at once. It refuses any more before they have cost anything. */
@Singleton
final class AdmissionControl {
    private final Semaphore room;

    AdmissionControl(Settings settings) {
        this.room = new Semaphore(settings.actionsInHand());
    }

    <T> T admit(Supplier<T> action) {
        if (!room.tryAcquire()) {
            throw new Problem(503, "overloaded", "The gateway has too many actions in hand.", 1000);
        }
        try {
            return action.get();
        } finally {
            room.release();
        }
    }
}
