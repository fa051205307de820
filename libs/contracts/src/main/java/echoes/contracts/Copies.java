package echoes.contracts;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Copies a collection with one more element. Folds use it because earlier states still share the original. */
public final class Copies {
    private Copies() {}

    public static <T> List<T> with(List<T> list, T last) {
        List<T> copy = new ArrayList<>(list.size() + 1);
        copy.addAll(list);
        copy.add(last);
        return copy;
    }

    public static <T> Set<T> with(Set<T> set, T member) {
        Set<T> copy = new HashSet<>(set);
        copy.add(member);
        return copy;
    }

    public static <K, V> Map<K, V> with(Map<K, V> map, K key, V value) {
        Map<K, V> copy = new HashMap<>(map);
        copy.put(key, value);
        return copy;
    }
}
