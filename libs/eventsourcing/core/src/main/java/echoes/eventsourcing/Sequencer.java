package echoes.eventsourcing;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Puts one run's items in seq order, each once and with no gap, although Kafka may deliver one twice or early. Of two items with
 * the same seq, the first to arrive counts. One thread at a time may use it.
 */
public final class Sequencer<T> {
    /** What became of an item that was added. */
    public enum Arrival {
        /** It was passed on, along with any held items that follow it. */
        NEXT,
        /** An item with its seq has been passed on or is held. */
        REPEAT,
        /** It is behind a gap, and waits for the gap to close. */
        HELD,
        /** It is behind a gap, and there was no room to hold it. */
        DROPPED
    }

    private final int mostHeld;
    private final Map<Integer, T> held = new HashMap<>();
    private int last;

    /**
     * @param last the seq to go on from, which is 0 for a run's beginning
     * @param mostHeld how many items may wait behind a gap
     */
    public Sequencer(int last, int mostHeld) {
        this.last = last;
        this.mostHeld = mostHeld;
    }

    /** Gives the consumer every item that this one makes part of the gapless prefix. */
    public Arrival add(int seq, T item, Consumer<? super T> inOrder) {
        if (isEarly(seq)) {
            if (held.size() >= mostHeld) {
                return Arrival.DROPPED;
            }
            return held.putIfAbsent(seq, item) == null ? Arrival.HELD : Arrival.REPEAT;
        }
        if (seq <= last) {
            return Arrival.REPEAT;
        }
        for (T next = item; next != null; next = held.isEmpty() ? null : held.remove(last + 1)) {
            last++;
            inOrder.accept(next);
        }
        return Arrival.NEXT;
    }

    /** Whether there is a gap before that seq. */
    public boolean isEarly(int seq) {
        return seq - 1 > last;
    }

    /** The end of the gapless prefix. */
    public int last() {
        return last;
    }

    /** Goes on from another seq: a later one to give up on a gap, or an earlier one if the consumer could not take an item. */
    public void resumeAfter(int seq) {
        last = seq;
        held.keySet().removeIf(waiting -> waiting <= seq);
    }
}
