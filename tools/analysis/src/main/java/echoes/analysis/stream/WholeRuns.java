package echoes.analysis.stream;

import static java.util.Objects.requireNonNull;

import echoes.analysis.Parallel;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.RunId;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Gatherer;
import java.util.stream.Stream;

/** Gathers interleaved events into runs. Those that wait for their run's end go to disk, so that memory is bounded. */
public final class WholeRuns {
    private static final long MAX_HELD_BYTES = 32 << 20;

    private final Spill spill;
    private final long maxHeldBytes;
    private final Map<RunId, List<Row>> held = new LinkedHashMap<>();
    private long heldBytes;

    private WholeRuns(Spill spill, long maxHeldBytes) {
        this.spill = spill;
        this.maxHeldBytes = maxHeldBytes;
    }

    /** Does the work on all cores, and gives the results one at a time. The events must be in order. */
    public static <R> void forEach(
            Stream<List<Row>> events, Function<List<EventEnvelope>, R> work, Consumer<R> results) {
        forEach(events, work, results, MAX_HELD_BYTES);
    }

    static <R> void forEach(
            Stream<List<Row>> events, Function<List<EventEnvelope>, R> work, Consumer<R> results, long maxHeldBytes) {
        try (Spill spill = new Spill()) {
            WholeRuns runs = new WholeRuns(spill, maxHeldBytes);
            events.gather(Gatherer.<List<Row>, List<Row>>ofSequential(
                            (_, batch, out) -> runs.add(batch, out),
                            (_, out) -> List.copyOf(runs.held.keySet()).forEach(run -> out.push(runs.take(run)))))
                    .gather(Parallel.map(
                            run -> work.apply(run.stream().map(Row::envelope).toList())))
                    .forEachOrdered(results);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private boolean add(List<Row> batch, Gatherer.Downstream<? super List<Row>> ended) {
        for (Row row : batch) {
            held.computeIfAbsent(row.run(), _ -> new ArrayList<>()).add(row);
            heldBytes += row.cells().bytes();
            if (row.endsRun()) {
                ended.push(take(row.run()));
            }
        }
        if (heldBytes > maxHeldBytes) {
            held.replaceAll((run, rows) -> {
                spill.put(run, rows);
                return new ArrayList<>();
            });
            heldBytes = 0;
        }
        return true;
    }

    private List<Row> take(RunId run) {
        List<Row> latest = requireNonNull(held.remove(run));
        latest.forEach(row -> heldBytes -= row.cells().bytes());
        List<Row> rows = spill.take(run);
        rows.addAll(latest);
        return rows;
    }
}
