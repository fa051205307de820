package echoes.eventsourcing;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** The database or the log cannot be reached just now. The work is tried again, and no record is blamed. */
public final class Unavailable extends RuntimeException {
    public Unavailable(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    /** Waits for a future that has its own time limit, and throws {@link Unavailable} if it fails. */
    public static <T> T await(Future<T> result, String otherwise) {
        try {
            return result.get();
        } catch (ExecutionException failure) {
            throw new Unavailable(otherwise, failure.getCause());
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            throw new Unavailable(otherwise, stopping);
        }
    }
}
