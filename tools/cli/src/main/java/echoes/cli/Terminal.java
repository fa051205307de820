package echoes.cli;

import echoes.tools.ProgressListener;
import org.jspecify.annotations.Nullable;

/** Shows a job's progress and notes on standard error. */
public final class Terminal implements ProgressListener, AutoCloseable {
    private @Nullable Progress bar;

    @Override
    public synchronized void begin(String unit, long total) {
        end();
        bar = new Progress(unit, total);
    }

    @Override
    public synchronized void advance(long more) {
        if (bar != null) {
            bar.add(more);
        }
    }

    @Override
    public void note(String line) {
        System.err.println((Boolean.getBoolean("terminal") ? "\r\033[K" : "") + line);
    }

    @Override
    public void close() {
        end();
    }

    @Override
    public synchronized void end() {
        if (bar != null) {
            bar.close();
            bar = null;
        }
    }
}
