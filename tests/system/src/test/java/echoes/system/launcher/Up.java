package echoes.system.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import echoes.system.Cli;
import echoes.system.TestStack;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** {@code ./echoes up} as a terminal runs it: in a process group of its own, to all of which Ctrl-C goes. */
public record Up(Cli cli) implements AutoCloseable {
    // A shell cannot do this: one started in the background ignores SIGINT, and so does all that it starts.
    private static final List<String> IN_OWN_GROUP = List.of(
            "perl",
            "-e",
            "$SIG{INT} = 'DEFAULT'; setpgrp; exec @ARGV",
            Cli.CHECKOUT.resolve("echoes").toString());

    /** The same for {@code dev}, in another checkout. */
    static Up dev(Path checkout, String service, Path data, Map<String, String> environment) {
        List<String> program = new ArrayList<>(IN_OWN_GROUP);
        program.set(program.size() - 1, checkout.resolve("echoes").toString());
        return new Up(Cli.start(
                program, TestStack.quick(environment), "dev", service, "--port", "0", "--data", data.toString()));
    }

    static Up start(Path data, Map<String, String> environment, String... options) {
        Stream<String> arguments =
                Stream.concat(Stream.of("up", "--port", "0", "--data", data.toString()), Stream.of(options));
        return new Up(Cli.start(IN_OWN_GROUP, TestStack.quick(environment), arguments.toArray(String[]::new)));
    }

    public String awaitUrl() {
        await().atMost(Cli.TIMEOUT)
                .until(() -> cli.out().endsWith("\n") || !cli.process().isAlive());
        assertThat(cli.out()).as(cli.err()).matches("http://127\\.0\\.0\\.1:\\d+\n");
        return cli.out().strip();
    }

    List<ProcessHandle> processes() {
        return cli.process().descendants().toList();
    }

    Cli.Result signalGroup(String signal) {
        Cli.signal(signal, -cli.process().pid());
        return cli.finish();
    }

    /** Leaves out a process that has ended and waits only to be reaped, which has no command. */
    static List<ProcessHandle> running(List<ProcessHandle> processes) {
        return processes.stream()
                .filter(process -> process.info().command().isPresent())
                .toList();
    }

    @Override
    public void close() {
        cli.close();
    }
}
