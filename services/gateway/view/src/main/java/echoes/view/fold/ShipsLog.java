package echoes.view.fold;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The events that have a line in the ship's log. It is a linked list, newest first, so that every view of a run shares
 * the lines of the one before. They are put into words only when a page is read.
 */
public final class ShipsLog {
    static final ShipsLog EMPTY = new ShipsLog(0, null, null);

    private static final int PAGE_LINES = 100;
    private static final long BYTES_PER_LINE = 200;

    private final int lines;
    private final @Nullable Fact latest;
    private final @Nullable ShipsLog earlier;

    private ShipsLog(int lines, @Nullable Fact latest, @Nullable ShipsLog earlier) {
        this.lines = lines;
        this.latest = latest;
        this.earlier = earlier;
    }

    /** The page that begins with that line. The first is line 1. */
    public List<Fact> page(int from) {
        List<Fact> facts = new ArrayList<>();
        for (ShipsLog log = this; log != null && log.lines >= from; log = log.earlier) {
            if (log.latest != null && log.lines - from < PAGE_LINES) {
                facts.add(log.latest);
            }
        }
        return facts.reversed();
    }

    /** Roughly the memory that it holds on to. */
    public long bytes() {
        return lines * BYTES_PER_LINE;
    }

    public int lines() {
        return lines;
    }

    ShipsLog with(Fact fact) {
        return new ShipsLog(lines + 1, fact, this);
    }
}
