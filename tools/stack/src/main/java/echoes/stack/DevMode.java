package echoes.stack;

import echoes.tools.ToolFailure;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** One service of a stack, run from a checkout's sources by Quarkus's dev mode. */
public record DevMode(Path checkout, String service) {
    public DevMode {
        if (!LocalStack.SERVICES.contains(service)) {
            throw new ToolFailure(
                    "there is no service '" + service + "'; they are " + String.join(", ", LocalStack.SERVICES));
        }
    }

    /** The modules that the service depends on are in the same Maven run, so Quarkus watches their sources too. */
    List<String> command() {
        return List.of(
                checkout.resolve("mvnw").toString(),
                "--batch-mode",
                "--quiet",
                "--file=" + checkout.resolve("pom.xml"),
                "--projects=services/" + service + "/app",
                "--also-make",
                // The web client has just been built.
                "-Dexec.skip",
                "-Dquarkus.analytics.disabled=true",
                "-Dquarkus.console.enabled=false",
                "-Dquarkus.test.continuous-testing=disabled",
                "test-compile",
                "io.quarkus:quarkus-maven-plugin:dev");
    }

    /**
     * Starts a thread that copies the service's log to the terminal. It also probes the service each second, since Quarkus
     * looks for changed sources only when a request or a record arrives.
     */
    public void watch(RunningStack stack, PrintStream terminal) throws IOException {
        Path log = Path.of(stack.data(), "logs", service + ".log");
        AtomicLong shown = new AtomicLong(Files.size(log));
        Runnable eachSecond = () -> {
            stack.services().stream()
                    .filter(member -> member.name().equals(service))
                    .forEach(member -> Health.dead(stack, member));
            try (InputStream lines = Files.newInputStream(log)) {
                // A log that has shrunk has been rolled over.
                shown.set(lines.skip(Files.size(log) < shown.get() ? 0 : shown.get()) + lines.transferTo(terminal));
            } catch (IOException rollingOver) {
                shown.set(0);
            }
        };
        var _ = Executors.newSingleThreadScheduledExecutor(
                        Thread.ofPlatform().daemon().factory())
                .scheduleWithFixedDelay(eachSecond, 1, 1, TimeUnit.SECONDS);
    }
}
