package echoes.cli;

import java.time.Duration;

/** A progress bar on standard error. A terminal's is redrawn in place, and a log gets a line every two seconds. */
public final class Progress implements AutoCloseable {
    private static final int WIDTH = 24;

    private final boolean inPlace = Boolean.getBoolean("terminal");
    private final long everyNanos = Duration.ofMillis(inPlace ? 200 : 2000).toNanos();
    private final String unit;
    private final long total;
    private long done;
    private long drawnAt = System.nanoTime();
    private boolean drawn;

    public Progress(String unit, long total) {
        this.unit = unit;
        this.total = total;
    }

    public synchronized void add(long more) {
        done += more;
        if (System.nanoTime() - drawnAt > everyNanos) {
            draw();
        }
    }

    private void draw() {
        double share = Math.min(1, (double) done / Math.max(1, total));
        int filled = (int) (share * WIDTH);
        String bar = "[%s%s] %3.0f%%  %,d of %,d %s"
                .formatted("#".repeat(filled), "-".repeat(WIDTH - filled), share * 100, done, total, unit);
        System.err.print(inPlace ? "\r" + bar : bar + System.lineSeparator());
        drawnAt = System.nanoTime();
        drawn = true;
    }

    @Override
    public synchronized void close() {
        if (drawn && inPlace) {
            draw();
            System.err.println();
        }
    }
}
