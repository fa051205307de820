package echoes.cli.support;

import echoes.tools.ProgressListener;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Shows a job's progress and notes on standard error. A terminal's bar is redrawn in place, and a log gets a line every two seconds. */
public final class Terminal implements ProgressListener, AutoCloseable {
    private static final int WIDTH = 24;

    private final boolean inPlace = Boolean.getBoolean("terminal");
    private final long everyNanos = Duration.ofMillis(inPlace ? 200 : 2000).toNanos();
    private @Nullable String unit;
    private long total;
    private long done;
    private long drawnAt;
    private boolean drawn;

    @Override
    public synchronized void begin(String newUnit, long newTotal) {
        end();
        unit = newUnit;
        total = newTotal;
        done = 0;
        drawnAt = System.nanoTime();
    }

    @Override
    public synchronized void advance(long more) {
        done += more;
        if (unit != null && System.nanoTime() - drawnAt > everyNanos) {
            draw();
        }
    }

    @Override
    public void note(String line) {
        System.err.println((inPlace ? "\r\033[K" : "") + line);
    }

    @Override
    public synchronized void end() {
        if (drawn && inPlace) {
            draw();
            System.err.println();
        }
        unit = null;
        drawn = false;
    }

    @Override
    public void close() {
        end();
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
}
