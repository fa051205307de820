package echoes.system.launcher;

import static echoes.system.TestStack.UNHURRIED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import echoes.stack.RunningStack;
import echoes.system.Cli;
import io.restassured.path.json.JsonPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LauncherTest {
    private Path data;

    @BeforeEach
    void newFolder() throws IOException {
        data = Cli.scratch("data");
    }

    @Test
    void ctrlCStopsEverythingInOrderAndTheNextUpContinuesARun() throws IOException {
        Voyage voyage;
        Map<String, Object> state;
        try (Up up = Up.start(data, UNHURRIED)) {
            voyage = Voyage.begin(up.awaitUrl());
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

        try (Up up = Up.start(data, UNHURRIED, "--replicas", "2")) {
            Voyage continued = voyage.at(up.awaitUrl());
            assertThat(continued.state().<Map<String, Object>>get()).isEqualTo(state);
            continued.advance();
            JsonPath status = JsonPath.from(
                    Cli.run("status", "--json", "--data", data.toString()).data());
            assertThat(status.getList("processes.findAll { it.name == 'player' }.replica"))
                    .containsExactly(1, 2);
        }
    }

    @Test
    void aLauncherThatIsKilledLeavesNothingInTheWay() {
        Voyage voyage;
        List<ProcessHandle> orphans;
        try (Up up = Up.start(data, UNHURRIED)) {
            voyage = Voyage.begin(up.awaitUrl());
            orphans = up.processes();
            up.signalGroup("KILL");
        }
        try (Up up = Up.start(data, UNHURRIED)) {
            voyage.at(up.awaitUrl()).advance();
            await().atMost(Cli.PATIENCE).until(() -> Up.running(orphans).isEmpty());
        }
    }

    @Test
    void sigtermDuringTheStartLeavesNothingRunning() {
        try (Up up = Up.start(data, UNHURRIED)) {
            await().atMost(Cli.PATIENCE)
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

    private Path log(String name) {
        return data.resolve("logs/" + name + ".log");
    }

    private FileTime lastWrite(String name) throws IOException {
        return Files.getLastModifiedTime(log(name));
    }
}
