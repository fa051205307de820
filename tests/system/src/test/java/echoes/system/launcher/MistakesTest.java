package echoes.system.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import echoes.system.Cli;
import echoes.system.TestStack;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each of these gets one line that names the cause. */
class MistakesTest {
    @Test
    void aPortInUse() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            String port = Integer.toString(taken.getLocalPort());
            assertThat(Cli.run("up", "--port", port).failure()).contains("port " + port + " is in use", "--port");
        }
    }

    @Test
    void aDataFolderInUse() {
        TestStack stack = TestStack.shared();

        assertThat(stack.cli("up", "--port", "0").failure())
                .contains(stack.running().data() + " is in use", "--data");
        assertThat(stack.cli("status").data()).contains("is playable");
    }

    @Test
    void aFileForADataFolder() throws IOException {
        Path file = Files.createFile(Cli.scratch("data").resolve("file"));

        assertThat(Cli.run("up", "--data", file.toString()).failure()).contains(file + " is not a folder");
    }

    @ParameterizedTest
    @CsvSource({"ECHOES_MOVEMENT_COOLDOWN, -5s", "ECHOES_DEBUG, ture", "ECHOES_MOVEMENT_COOLDWN, 5s"})
    void aBadSetting(String name, String value) {
        assertThat(Cli.run(Map.of(name, value), "up", "--port", "0").failure()).contains(name);
    }

    @ParameterizedTest
    @CsvSource({
        "sail, sail",
        "up --prot 1, --prot",
        "up --port eighty, eighty",
        "up --port 70000, 70000",
        "up --replicas 0, --replicas",
        "test --quik, --quik",
        "package --out /no/such/folder/file, --out",
        "expire --idle-days 0, --idle-days",
        "parked resend, --all",
        "rebuild --kafka 127.0.0.1:1, --postgres",
        "rebuild boards, the projections are run_summary",
        "restore nothing.zip, no backup"
    })
    void aUsageError(String arguments, String cause) {
        assertThat(Cli.run(arguments.split(" ", -1)).failure()).contains(cause);
    }

    @Test
    void noJdk() throws IOException {
        String empty = Cli.scratch("empty").toString();
        Map<String, String> environment =
                Map.of("PATH", bareTools().toString(), "JAVA_HOME", empty, "JDK_SEARCH_PATH", empty);

        assertThat(Cli.run(environment, "up").failure()).contains("no JDK 25");
    }

    @Test
    void noNodeOrAnOldOneWhenABuildNeedsIt() throws IOException {
        Path tools = bareTools();
        Map<String, String> environment =
                Map.of("PATH", tools.toString(), "JAVA_HOME", System.getProperty("java.home"));
        List<String> unbuilt = List.of(unbuiltCheckout().resolve("echoes").toString());
        assertThat(Cli.start(unbuilt, environment, "up").finish().failure()).contains("Node 20.19", "no node");

        Files.writeString(tools.resolve("node"), "#!/bin/sh\necho v20.9.0\n");
        Files.setPosixFilePermissions(tools.resolve("node"), PosixFilePermissions.fromString("rwx------"));
        assertThat(Cli.start(unbuilt, environment, "up").finish().failure()).contains("Node 20.19", "v20.9.0");

        assertThat(Cli.run(environment, "--help").data())
                .as("a built checkout needs no Node")
                .contains("Usage");
    }

    /** A folder for PATH with what the script needs, and neither java nor node. */
    private static Path bareTools() throws IOException {
        return Cli.pathWith("bash", "cat", "cksum", "cut", "dirname", "find", "grep", "rm", "sed", "sort");
    }

    private static Path unbuiltCheckout() throws IOException {
        Path copy = Cli.scratch("checkout");
        Files.createDirectories(copy.resolve("tools/scripts"));
        for (String file : List.of("echoes", "tools/scripts/toolchain.sh", "tools/scripts/build.sh")) {
            Files.copy(Cli.CHECKOUT.resolve(file), copy.resolve(file), StandardCopyOption.COPY_ATTRIBUTES);
        }
        return copy;
    }
}
