package echoes.load;

import com.fasterxml.jackson.annotation.JsonProperty;
import echoes.eventsourcing.Position;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.HdrHistogram.ConcurrentHistogram;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;

/** Times actions, by their kind. */
public final class Stopwatch implements AnswerListener {
    /** Latencies end when all of the outcome has been read. Starting a run counts as an action. */
    public record Measurement(
            int players,
            long actions,
            double actionsPerSecond,
            @JsonProperty("p50_ms") double p50Ms,
            @JsonProperty("p99_ms") double p99Ms) {}

    private static final double MICROS_PER_MILLI = 1000;

    private final Map<Script.Kind, Histogram> micros = new ConcurrentHashMap<>();
    private long startNanos = System.nanoTime();

    @Override
    public void acknowledged(Position at, Script.@Nullable Turn turn, long waitedNanos) {
        micros.computeIfAbsent(turn == null ? Script.Kind.START : turn.kind(), _ -> new ConcurrentHistogram(3))
                .recordValue(waitedNanos / 1000);
    }

    public void restart() {
        micros.clear();
        startNanos = System.nanoTime();
    }

    /** Reports on the actions of the given kinds, or on all actions if no kind is given. */
    public Measurement read(int players, Script.Kind... kinds) {
        Histogram seen = new Histogram(3);
        micros.forEach((kind, times) -> {
            if (kinds.length == 0 || List.of(kinds).contains(kind)) {
                seen.add(times.copy());
            }
        });
        return new Measurement(
                players,
                seen.getTotalCount(),
                seen.getTotalCount() * 1e9 / (System.nanoTime() - startNanos),
                seen.getValueAtPercentile(50) / MICROS_PER_MILLI,
                seen.getValueAtPercentile(99) / MICROS_PER_MILLI);
    }
}
