package echoes.cli;

import java.time.Duration;

/** Reports on standard error, every two seconds, how far a long job has got. */
final class Progress {
    private static final long EVERY_NANOS = Duration.ofSeconds(2).toNanos();

    private final String unit;
    private final long total;
    private long done;
    private long reportedAt = System.nanoTime();

    Progress(String unit, long total) {
        this.unit = unit;
        this.total = total;
    }

    synchronized void step() {
        done++;
        if (System.nanoTime() - reportedAt > EVERY_NANOS) {
            reportedAt = System.nanoTime();
            System.err.printf("%3d%%  %,d of %,d %s%n", done * 100 / total, done, total, unit);
        }
    }
}
