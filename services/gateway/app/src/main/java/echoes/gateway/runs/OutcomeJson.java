package echoes.gateway.runs;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import echoes.view.Screen;
import echoes.view.api.Outcome;
import echoes.view.fold.RunView;
import echoes.view.fold.Turn;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Clock;
import java.util.List;

/** Serializes outcomes. A browser gets each one both as a response and on its stream, so the bytes are cached. */
@Singleton
public final class OutcomeJson {
    private static final int RECENT = 2048;

    private final Screen screen;
    private final Clock clock;
    private final ObjectWriter writer;

    /** Weak keys are compared by identity. */
    private final Cache<Turn, byte[]> streamed = Caffeine.newBuilder()
            .weakKeys()
            .maximumSize(RECENT)
            .executor(Runnable::run)
            .build();

    OutcomeJson(Screen screen, ObjectMapper json, Clock clock) {
        this.clock = clock;
        this.screen = screen;
        this.writer = json.writerFor(Outcome.class);
    }

    public byte[] forRequest(Turn turn) {
        byte[] written = streamed.getIfPresent(turn);
        return written == null ? write(screen.outcome(turn)) : written;
    }

    public byte[] forStreams(Turn turn) {
        return requireNonNull(streamed.get(turn, _ -> write(screen.outcome(turn))));
    }

    /** Returns the current state, with what happened in the turns that the client missed. */
    public byte[] catchingUp(RunView view, List<Turn> missed) {
        return write(screen.outcome(view, clock.instant(), missed));
    }

    private byte[] write(Outcome outcome) {
        try {
            return writer.writeValueAsBytes(outcome);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }
}
