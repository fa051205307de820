package echoes.system.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import echoes.system.Cli;
import echoes.system.Drill;
import echoes.system.OwnStack;
import echoes.system.TestStack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

@OwnStack
class DevModeTest {
    private static final String REFUSAL = "You have no wounds to nurse.";
    private static final String EDITED = "You are quite well, captain.";

    @Test
    void anUnknownServiceIsRefusedWithTheNames() {
        assertThat(Cli.run("dev", "harbour").failure()).contains("no service 'harbour'", "player", "gateway");
    }

    @Test
    void aPackageHasNoSourcesToRun() throws IOException {
        Path unpacked = Cli.scratch("package");
        Files.createDirectories(unpacked.resolve("tools/scripts"));
        Files.createFile(unpacked.resolve("echoes-cli.jar"));
        for (String file : List.of("echoes", "tools/scripts/toolchain.sh")) {
            Files.copy(Cli.CHECKOUT.resolve(file), unpacked.resolve(file), StandardCopyOption.COPY_ATTRIBUTES);
        }
        assertThat(Cli.start(List.of(unpacked.resolve("echoes").toString()), Map.of(), "dev", "player")
                        .finish()
                        .failure())
                .contains("dev needs a checkout");
    }

    @Test
    @Drill
    void anEditToTheRulesIsLoadedWhileARunIsInPlay() throws IOException {
        Path checkout = copyOfCheckout();
        Path rule = checkout.resolve("services/player/rules/src/main/java/echoes/player/camp/Camp.java");
        String source = Files.readString(rule);
        assertThat(source).contains(REFUSAL);

        try (Up dev = Up.dev(checkout, "player", Cli.scratch("data"), TestStack.UNHURRIED)) {
            ScriptedRun run = ScriptedRun.begin(dev.awaitUrl());
            run.request()
                    .body(Map.of("type", "land"))
                    .post("/api/game/act")
                    .then()
                    .statusCode(200);
            assertThat(whyNotConvalesce(run)).isEqualTo(REFUSAL);

            Files.writeString(rule, source + "not Java");
            await().atMost(Cli.TIMEOUT).until(() -> dev.cli().err().contains("Camp.java"));

            Files.writeString(rule, source.replace(REFUSAL, EDITED));
            await().atMost(Cli.TIMEOUT).until(() -> EDITED.equals(whyNotConvalesce(run)));
            run.advance();

            List<ProcessHandle> processes = dev.processes();
            assertThat(dev.signalGroup("INT").status()).isZero();
            await().until(() -> Up.running(processes).isEmpty());
        }
    }

    private static String whyNotConvalesce(ScriptedRun run) {
        return run.request()
                .body(Map.of("type", "convalesce"))
                .post("/api/game/act")
                .path("detail");
    }

    /** It shares this checkout's build, since its sources are the same. */
    private static Path copyOfCheckout() throws IOException {
        Path copy = Cli.scratch("checkout");
        String script =
                "tar -c -C \"$1\" --exclude target --exclude node_modules echoes mvnw pom.xml .mvn gamedata libs"
                        + " services tests tools web | tar -x -C \"$2\"";
        Cli.start(List.of("bash", "-c", script, "bash", Cli.CHECKOUT.toString(), copy.toString()), Map.of())
                .finish()
                .data();
        Path build = Path.of(Cli.run("build").data().strip());
        Files.createSymbolicLink(
                Files.createDirectories(copy.resolve(".build/installations")).resolve(build.getFileName()), build);
        return copy;
    }
}
