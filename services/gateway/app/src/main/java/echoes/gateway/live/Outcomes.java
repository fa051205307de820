package echoes.gateway.live;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import echoes.view.RunView;
import echoes.view.Screen;
import echoes.view.Step;
import echoes.view.api.Outcome;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.InstantSource;
import java.util.List;

/** Outcomes as JSON. A browser's action is answered both to its request and on its stream, and is written once for both. */
@Singleton
public final class Outcomes {
    private static final int RECENT = 2048;

    private final Screen screen;
    private final InstantSource clock;
    private final ObjectWriter writer;

    /** Weak keys are compared by identity. */
    private final Cache<Step, byte[]> streamed = Caffeine.newBuilder()
            .weakKeys()
            .maximumSize(RECENT)
            .executor(Runnable::run)
            .build();

    Outcomes(Screen screen, ObjectMapper json, InstantSource clock) {
        this.clock = clock;
        this.screen = screen;
        this.writer = json.writerFor(Outcome.class);
    }

    public byte[] forRequest(Step step) {
        byte[] written = streamed.getIfPresent(step);
        return written == null ? write(screen.outcome(step)) : written;
    }

    public byte[] forStreams(Step step) {
        return requireNonNull(streamed.get(step, _ -> write(screen.outcome(step))));
    }

    /** The state now, with what happened in those steps. */
    public byte[] catchingUp(RunView view, List<Step> missed) {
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
