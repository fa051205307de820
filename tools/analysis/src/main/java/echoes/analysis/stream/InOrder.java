package echoes.analysis.stream;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import echoes.eventsourcing.Position;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.Sequencer;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Sequences every run of a stream, and passes on a decision's events only once it has them all. It keeps a few numbers for each
 * run, and can tell which runs have a gap.
 */
public final class InOrder {
    /** The last event of a run that was passed on. */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    @JsonPropertyOrder({"seq", "checksum", "millis"})
    public record Head(int seq, int checksum, long millis) {
        static final Head NONE = at(0);

        /** For an event that has not been read. */
        public static Head at(int seq) {
            return new Head(seq, 0, 0);
        }

        public static Head of(Row row) {
            return new Head(row.seq(), row.checksum(), row.time().toEpochMilli());
        }
    }

    /** Past this, early events are dropped: a republish brings them again, and otherwise their run has a gap. */
    private static final long MAX_EARLY_BYTES = 32 << 20;

    private static final Duration LONGEST_PUBLISH = Duration.ofMinutes(5);

    private final Map<RunId, Head> heads;
    private final Map<RunId, Sequencer<Row>> sequencers = new HashMap<>();
    private final Map<RunId, List<Row>> unfinished = new HashMap<>();
    private final Map<RunId, Integer> expected = new HashMap<>();
    private final Set<String> gamedata = new HashSet<>();
    private long earlyBytes;

    /** Continues after these heads. */
    public InOrder(Map<RunId, Head> heads) {
        this.heads = new HashMap<>(heads);
    }

    /** These runs have a gap unless they get that far. */
    public void expect(Map<RunId, Integer> seqs, Set<RunId> only) {
        seqs.forEach((run, seq) -> {
            if (only.isEmpty() || only.contains(run)) {
                expected.merge(run, seq, Math::max);
            }
        });
    }

    public List<Row> add(List<Row> batch) {
        List<Row> out = new ArrayList<>(batch.size());
        for (Row row : batch) {
            if (!row.isGamedata()) {
                sequence(row, out);
            } else if (gamedata.add(row.id())) {
                out.add(row);
            }
        }
        return out;
    }

    private void sequence(Row row, List<Row> out) {
        Sequencer<Row> run = sequencerOf(row.run());
        if (run.isEarly(row.seq())) {
            expected.merge(row.run(), row.seq(), Math::max);
            if (earlyBytes >= MAX_EARLY_BYTES) {
                return;
            }
        }
        Sequencer.Arrival arrival = run.add(row.seq(), row, next -> {
            earlyBytes -= next.seq() == row.seq() ? 0 : next.cells().bytes();
            pass(next, out);
        });
        earlyBytes += arrival == Sequencer.Arrival.HELD ? row.cells().bytes() : 0;
    }

    private void pass(Row row, List<Row> out) {
        if (row.endsDecision()) {
            out.addAll(Objects.requireNonNullElse(unfinished.remove(row.run()), List.of()));
            out.add(row);
            heads.put(row.run(), Head.of(row));
        } else {
            unfinished.computeIfAbsent(row.run(), _ -> new ArrayList<>()).add(row);
        }
    }

    private Sequencer<Row> sequencerOf(RunId run) {
        return sequencers.computeIfAbsent(
                run, _ -> new Sequencer<>(heads.getOrDefault(run, Head.NONE).seq(), Integer.MAX_VALUE));
    }

    private int reached(RunId run) {
        return sequencerOf(run).last();
    }

    /** Gives up on what is missing, so that each run goes on from its latest event. */
    void skipGaps() {
        expected.forEach((run, seq) -> {
            if (reached(run) < seq) {
                unfinished.remove(run);
                heads.put(run, Head.at(seq));
                sequencerOf(run).resumeAfter(seq);
            }
        });
    }

    public Map<RunId, Head> heads() {
        return Collections.unmodifiableMap(heads);
    }

    /** Whether some events were read and not passed on, because the rest of their decision had not come. */
    public boolean holdsBack() {
        return !unfinished.isEmpty();
    }

    /** The first missing seq of each run that has a gap. A live source may just be in the middle of a decision. */
    public List<Position> gaps(boolean live) {
        Instant recently = Instant.now().minus(LONGEST_PUBLISH);
        return Stream.concat(
                        expected.entrySet().stream()
                                .filter(run -> reached(run.getKey()) < run.getValue())
                                .map(Map.Entry::getKey),
                        unfinished.values().stream()
                                .map(List::getLast)
                                .filter(row -> !live || row.time().isBefore(recently))
                                .map(Row::run))
                .distinct()
                .sorted(Comparator.comparing(RunId::toString))
                .map(run -> new Position(run, reached(run) + 1))
                .toList();
    }
}
