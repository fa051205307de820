package echoes.system;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import echoes.settings.Settings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A run of {@code ./echoes}, as a user starts it. Closing it stops it. */
public final class Cli implements AutoCloseable {
    public static final Path CHECKOUT = Path.of("../..").toAbsolutePath().normalize();

    /** Long enough for a build on a busy machine. It only ends a test that hangs. */
    public static final Duration TIMEOUT = Duration.ofMinutes(5);

    public record Result(int status, String out, String err) {
        /** Standard output, after checking that the command succeeded. */
        public String data() {
            assertThat(status).as(err).isZero();
            return out;
        }

        /** The cause, after checking that the command failed and wrote that one line and nothing else. */
        public String failure() {
            assertThat(status).as(err).isNotZero();
            assertThat(out).isEmpty();
            assertThat(err).hasLineCount(1).startsWith("echoes: ");
            return err.strip();
        }
    }

    private final Process process;
    private final Path output;

    private Cli(Process process, Path output) {
        this.process = process;
        this.output = output;
    }

    public static Result run(String... arguments) {
        return run(Map.of(), arguments);
    }

    public static Result run(Map<String, String> environment, String... arguments) {
        return start(List.of(CHECKOUT.resolve("echoes").toString()), environment, arguments)
                .finish();
    }

    /** Starts a program, in a folder of its own, with no settings but those given. */
    public static Cli start(List<String> program, Map<String, String> environment, String... arguments) {
        List<String> command = new ArrayList<>(program);
        command.addAll(List.of(arguments));
        try {
            Path output = scratch("command");
            ProcessBuilder builder = new ProcessBuilder(command)
                    .directory(output.toFile())
                    .redirectOutput(output.resolve("out").toFile())
                    .redirectError(output.resolve("err").toFile());
            builder.environment().keySet().removeIf(Settings::isSetting);
            builder.environment().putAll(environment);
            return new Cli(builder.start(), output);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** A new folder under {@code target/}, where it stays to be looked at after a failure. Its name has a space. */
    public static Path scratch(String purpose) throws IOException {
        return Files.createTempDirectory(
                Files.createDirectories(Path.of("target/scratch").toAbsolutePath()), purpose + " ");
    }

    /** A folder for PATH that has these programs and no other. */
    public static Path pathWith(String... programs) throws IOException {
        Path folder = scratch("tools");
        for (String program : programs) {
            Optional<Path> found = find(program);
            if (found.isPresent()) {
                Files.createSymbolicLink(folder.resolve(program), found.get());
            }
        }
        return folder;
    }

    public static Optional<Path> find(String program) {
        return Stream.of(System.getenv("PATH").split(":", -1))
                .map(directory -> Path.of(directory, program))
                .filter(Files::isExecutable)
                .findFirst();
    }

    /** A negative id names a process group. */
    public static void signal(String signal, long id) {
        start(List.of("bash", "-c", "kill -" + signal + " -- " + id), Map.of())
                .finish()
                .data();
    }

    /** Passes over any that has ended. */
    public static void signal(String signal, List<Long> ids) {
        start(
                        List.of(
                                "bash",
                                "-c",
                                "kill -" + signal + " "
                                        + ids.stream().map(String::valueOf).collect(joining(" "))),
                        Map.of())
                .finish();
    }

    public Process process() {
        return process;
    }

    public String out() {
        return read("out");
    }

    public String err() {
        return read("err");
    }

    public Result finish() {
        try {
            await().atMost(TIMEOUT).pollInterval(Duration.ofMillis(20)).until(() -> !process.isAlive());
        } finally {
            close();
        }
        return new Result(process.exitValue(), out(), err());
    }

    @Override
    public void close() {
        process.destroy();
        await().atMost(TIMEOUT).pollDelay(Duration.ZERO).until(() -> !process.isAlive());
    }

    private String read(String stream) {
        try {
            return Files.readString(output.resolve(stream));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
