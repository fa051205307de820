package echoes.eventsourcing;

import org.jspecify.annotations.Nullable;

/** The database or the log cannot be reached just now. The work is tried again, and no record is blamed. */
public final class Unavailable extends RuntimeException {
    public Unavailable(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
