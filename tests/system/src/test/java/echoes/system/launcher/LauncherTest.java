package echoes.system.launcher;

import static echoes.system.TestStack.UNHURRIED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumingThat;

import echoes.stack.RunningStack;
import echoes.system.Cli;
import echoes.system.Drill;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LauncherTest {
    private Path data;

    @BeforeEach
    void newFolder() throws IOException {
        data = Cli.scratch("data");
    }

    @Test
    void aRunOutlivesCtrlCAPowerCutAndAKilledLauncher() throws IOException {
        ScriptedRun voyage;
        Map<String, Object> state;
        try (Up up = Up.start(data, UNHURRIED)) {
            voyage = ScriptedRun.begin(up.awaitUrl());
            voyage.advance();
            state = voyage.state().get();
            List<ProcessHandle> processes = up.processes();
            assertThat(processes).hasSizeGreaterThanOrEqualTo(7);

            assertThat(up.signalGroup("INT").status()).isZero();
            assertThat(Up.running(processes)).isEmpty();
        }
        assertThat(log("gateway")).content().contains("stopped in");
        assertThat(log("postgres")).content().contains("database system is shut down");
        assertThat(List.of(lastWrite("gateway"), lastWrite("player"), lastWrite("postgres")))
                .isSorted();
        assertThat(Cli.run("status", "--data", data.toString()).failure()).contains("no stack is running");

        loseTheEndOfKafkasLogs();
        List<ProcessHandle> orphans;
        try (Up up = Up.start(data, UNHURRIED)) {
            ScriptedRun continued = voyage.at(up.awaitUrl());
            assertThat(up.cli().err()).containsPattern("Republished [1-9]");
            assertThat(continued.state().<Map<String, Object>>get()).isEqualTo(state);
            continued.advance();
            assertThat(Cli.run("events", "export", "--data", data.toString())
                            .data()
                            .lines()
                            .filter(line -> line.contains("\"subject\":")))
                    .hasSize(continued.seq());

            orphans = up.processes();
            assumingThat(Drill.ENABLED, () -> up.signalGroup("KILL"));
        }

        assumingThat(Drill.ENABLED, () -> {
            try (Up up = Up.start(data, UNHURRIED)) {
                voyage.at(up.awaitUrl()).advance();
                await().atMost(Cli.TIMEOUT).until(() -> Up.running(orphans).isEmpty());
            }
        });
    }

    @Test
    void sigtermDuringTheStartLeavesNothingRunning() {
        try (Up up = Up.start(data, UNHURRIED)) {
            await().atMost(Cli.TIMEOUT)
                    .ignoreExceptions()
                    .until(() -> RunningStack.in(data).processes().size() >= 2);
            List<ProcessHandle> processes = up.processes();

            Cli.Result result = up.signalGroup("TERM");

            assertThat(result.data()).isEmpty();
            assertThat(Up.running(processes)).isEmpty();
        }
    }

    @Test
    void aServiceThatKeepsFailingEndsTheStackWithItsLogNamed() {
        try (Up up = Up.start(data, Map.of("QUARKUS_HTTP_IDLE_TIMEOUT", "nonsense"))) {
            Cli.Result result = up.cli().finish();

            assertThat(result.status()).isEqualTo(1);
            String cause = result.err().lines().toList().getLast();
            assertThat(cause).matches("echoes: \\w+ failed 4 times in a row .*; see .*\\.log");
            assertThat(Path.of(cause.split("; see ", 2)[1])).content().contains("nonsense");
            assertThat(log("postgres")).content().contains("database system is shut down");
        }
    }

    /** Kafka does not wait for the disk, so this is what a power cut can leave. The consumers' offsets are now too high. */
    private void loseTheEndOfKafkasLogs() throws IOException {
        Files.delete(data.resolve("kafka/.kafka_cleanshutdown"));
        try (Stream<Path> files = Files.walk(data.resolve("kafka"))) {
            for (Path log : files.filter(
                            file -> file.toString().matches(".*/echoes\\.(events|commands)-\\d+/\\d+\\.log"))
                    .toList()) {
                try (FileChannel segment = FileChannel.open(log, java.nio.file.StandardOpenOption.WRITE)) {
                    segment.truncate(segment.size() / 2);
                }
            }
        }
    }

    private Path log(String name) {
        return data.resolve("logs/" + name + ".log");
    }

    private FileTime lastWrite(String name) throws IOException {
        return Files.getLastModifiedTime(log(name));
    }
}
