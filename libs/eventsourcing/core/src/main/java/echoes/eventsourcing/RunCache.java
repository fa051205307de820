package echoes.eventsourcing;

import java.time.Duration;
import java.util.LinkedHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The runs that were used last, within a budget of memory. It goes by recency alone: a cache that also counts uses
 * favours long runs that are over, and keeps new ones out.
 */
public final class RunCache<V> {
    /** The estimated size of a state that holds no map yet. */
    public static final long BYTES_AT_FIRST = 4096;

    private record Entry<V>(V value, long bytes, long usedNanos) {}

    private static final int SMALL_BODY_BYTES = 1024;
    private static final int MEMORY_PER_BODY_BYTE = 4;
    private static final long IDLE_NANOS = Duration.ofMinutes(5).toNanos();

    private final LinkedHashMap<RunId, Entry<V>> entries = new LinkedHashMap<>();
    private final long budgetBytes;
    private long bytes;

    public RunCache(long budgetBytes) {
        this.budgetBytes = budgetBytes;
    }

    /** Returns a service's budget: 60% of the heap, which leaves room for the work in hand. */
    public static long shareOfHeap() {
        return Runtime.getRuntime().maxMemory() / 5 * 3;
    }

    /** Estimates how much an event adds to a state. A large one, such as a map, is kept, and a small one adds nothing. */
    public static long bytesAddedBy(byte[] body) {
        return body.length > SMALL_BODY_BYTES ? (long) MEMORY_PER_BODY_BYTE * body.length : 0;
    }

    /** Only putting a run counts as using it. */
    public synchronized @Nullable V get(RunId run) {
        Entry<V> entry = entries.get(run);
        return entry == null ? null : entry.value;
    }

    public synchronized void put(RunId run, V value, long size) {
        long now = System.nanoTime();
        Entry<V> before = entries.putLast(run, new Entry<>(value, size, now));
        bytes += size - (before == null ? 0 : before.bytes);
        while (!entries.isEmpty()
                && (bytes > budgetBytes || now - entries.firstEntry().getValue().usedNanos > IDLE_NANOS)) {
            bytes -= entries.pollFirstEntry().getValue().bytes;
        }
    }

    public synchronized void remove(RunId run) {
        Entry<V> gone = entries.remove(run);
        bytes -= gone == null ? 0 : gone.bytes;
    }
}
