package echoes.analysis.stream;

import echoes.eventsourcing.RunId;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Remembers every event's checksum, at four bytes each, to tell a harmless repeat from a fork. */
public final class DuplicateDetector {
    private record Page(RunId run, int number) {}

    private static final int PAGE_SIZE = 128;

    private final Map<Page, int[]> checksums = new HashMap<>();
    private final Set<String> gamedata = new HashSet<>();
    private final Map<RunId, Integer> forks = new LinkedHashMap<>();

    /** The rows that have not come before. */
    public List<Row> drop(List<Row> batch) {
        return batch.stream()
                .filter(row -> row.isGamedata() ? gamedata.add(row.id()) : isNew(row))
                .toList();
    }

    public List<Row> observe(List<Row> batch) {
        drop(batch);
        return batch;
    }

    private boolean isNew(Row row) {
        int[] page = checksums.computeIfAbsent(new Page(row.run(), row.seq() / PAGE_SIZE), _ -> new int[PAGE_SIZE]);
        int slot = row.seq() % PAGE_SIZE;
        int checksum = row.checksum() == 0 ? 1 : row.checksum();
        if (page[slot] == 0) {
            page[slot] = checksum;
            return true;
        }
        if (page[slot] != checksum) {
            forks.merge(row.run(), row.seq(), Math::min);
        }
        return false;
    }

    /** For each run that has two different events with one seq, the first such seq. */
    public Map<RunId, Integer> forks() {
        return forks;
    }

    public void requireNoFork() {
        forks.forEach((run, seq) -> {
            throw new IllegalArgumentException("two different events have the id " + run + ":" + seq);
        });
    }
}
