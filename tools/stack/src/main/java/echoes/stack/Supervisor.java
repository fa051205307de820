package echoes.stack;

import echoes.tools.ToolFailure;
import java.io.IOException;
import java.time.Duration;
import java.util.function.Consumer;

/** Keeps one program running, on a thread of its own, until that thread is interrupted. */
final class Supervisor {

    private static final int ATTEMPTS = 4;
    private static final long LIVENESS_MILLIS = 10_000;

    private static final Duration FIRST_PAUSE = Duration.ofMillis(250);

    /** A process that has listened on its port for this long has started successfully, whatever ends it later. */
    private static final Duration STEADY = Duration.ofSeconds(2);

    private final Program program;
    private final DataFolder data;
    private final ProcessGroup group;
    private final Consumer<String> progress;
    private boolean listened;

    Supervisor(Program program, DataFolder data, ProcessGroup group, Consumer<String> progress) {
        this.program = program;
        this.data = data;
        this.group = group;
        this.progress = progress;
    }

    void run() {
        try {
            keepRunning();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        } catch (ToolFailure reason) {
            group.failure().complete(reason);
        } catch (IOException | RuntimeException failure) {
            group.failure().complete(new ToolFailure("could not run " + program.label() + ": " + failure, failure));
        }
    }

    private void keepRunning() throws IOException, InterruptedException {
        int failures = 0;
        while (true) {
            int status;
            ChildProcess child = ChildProcess.start(program, data);
            try (child) {
                group.started(program, child.pid());
                failures = becomesSteady(child) ? 0 : failures + 1;
                stopIfDead(child);
                status = child.awaitExit();
            } finally {
                if (program.classes() != null) {
                    program.classes().afterExit(listened && child.exitedCleanly());
                }
            }
            // However soon after its start, a service that was asked to stop has not failed.
            failures = child.exitedCleanly() ? 0 : failures;
            if (failures == ATTEMPTS) {
                throw new ToolFailure(program.label() + " failed " + ATTEMPTS + " times in a row (exit status " + status
                        + "); see " + data.log(program.label()));
            }
            progress.accept(program.label() + " exited with status " + status + "; restarting it");
            Thread.sleep(FIRST_PAUSE.multipliedBy(1L << failures));
        }
    }

    private void stopIfDead(ChildProcess child) throws IOException, InterruptedException {
        while (!child.exitsWithin(LIVENESS_MILLIS)) {
            if (group.isDead(program)) {
                progress.accept(program.label() + " fails its liveness check; stopping it");
                child.close();
            }
        }
    }

    private boolean becomesSteady(ChildProcess child) throws InterruptedException {
        listened = false;
        while (!child.exitsWithin(250)) {
            if (Ports.accepts(program.address())) {
                listened = true;
                return !child.exitsWithin(STEADY.toMillis());
            }
        }
        return false;
    }
}
