package echoes.contracts.gear;

import java.util.Map;
import java.util.TreeMap;

/** Updates maps of counts by copying them. A count that reaches zero is removed. */
public final class Counts {
    private Counts() {}

    public static <K extends Comparable<K>> Map<K, Integer> plus(Map<K, Integer> counts, K key, int more) {
        return with(counts, key, counts.getOrDefault(key, 0) + more);
    }

    /** The copy is sorted by key, so that offers made from it come in the same order on every JVM. */
    public static <K extends Comparable<K>> Map<K, Integer> with(Map<K, Integer> counts, K key, int count) {
        Map<K, Integer> changed = new TreeMap<>(counts);
        changed.compute(key, (_, _) -> count > 0 ? count : null);
        return changed;
    }
}
