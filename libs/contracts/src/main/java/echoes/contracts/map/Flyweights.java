package echoes.contracts.map;

import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * Interns the small values that all maps have, to save memory. It is a hash table of fixed size in which a new value
 * evicts the one in its slot.
 */
final class Flyweights<T> {
    private static final int SLOT_BITS = 16;
    private static final int SCATTER = 0x9E3779B9;

    private final AtomicReferenceArray<@Nullable T> slots = new AtomicReferenceArray<>(1 << SLOT_BITS);

    T share(T value, int hash) {
        int slot = (hash * SCATTER) >>> (Integer.SIZE - SLOT_BITS);
        T known = slots.get(slot);
        if (known != null && known.equals(value)) {
            return known;
        }
        slots.lazySet(slot, value);
        return value;
    }
}
