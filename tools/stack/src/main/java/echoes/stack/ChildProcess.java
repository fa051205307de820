package echoes.stack;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** One run of a program, held by {@code tether.sh} so that it cannot outlive the launcher. */
record ChildProcess(Process tether, long pid) implements AutoCloseable {
    private static final long LOG_LIMIT_BYTES = 10 << 20;
    private static final int TERMINATED = 143;

    static ChildProcess start(Program program, DataFolder data) throws IOException {
        List<String> command = new ArrayList<>(List.of("bash", DataFolder.TETHER));
        command.add(program.stopSignal());
        command.add(Long.toString(program.grace().toSeconds()));
        command.addAll(program.commandLine());
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(data.root().toFile()).redirectErrorStream(true);
        builder.environment().clear();
        builder.environment().putAll(program.environment());
        Process tether = builder.start();
        long pid = readPid(tether.getInputStream());
        Thread.ofPlatform().daemon().start(() -> copyLog(tether, data.log(program.label())));
        return new ChildProcess(tether, pid);
    }

    int awaitExit() throws InterruptedException {
        return tether.waitFor();
    }

    /** Whether the program has ended with success, or by the TERM signal that asks it to stop. */
    boolean exitedCleanly() {
        return !tether.isAlive() && (tether.exitValue() == 0 || tether.exitValue() == TERMINATED);
    }

    boolean exitsWithin(long millis) throws InterruptedException {
        return tether.waitFor(millis, TimeUnit.MILLISECONDS);
    }

    /** Stops the program and waits until it has gone, even in a thread that is interrupted. */
    @Override
    public void close() throws IOException {
        tether.getOutputStream().close();
        tether.onExit().join();
    }

    /** Reads the first line that is a number, since bash may warn of a missing locale before it prints the pid. */
    private static long readPid(InputStream output) throws IOException {
        StringBuilder line = new StringBuilder();
        for (int next = output.read(); next >= 0; next = output.read()) {
            if (next != '\n') {
                line.append((char) next);
            } else if (line.toString().matches("\\d+")) {
                return Long.parseLong(line.toString());
            } else {
                line.setLength(0);
            }
        }
        throw new IOException("bash could not start a process");
    }

    private static void copyLog(Process tether, Path log) {
        try (InputStream output = tether.getInputStream()) {
            new RollingLog(log, LOG_LIMIT_BYTES).copy(output);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
