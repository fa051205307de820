package echoes.stack;

import static java.nio.charset.StandardCharsets.UTF_8;

import echoes.tools.ToolFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalInt;

/** How another process asks a launcher for more replicas, or fewer: by a file in the data folder. */
public final class Scaling {
    private static final String FILE = "replicas";

    private Scaling() {}

    public static void ask(RunningStack stack, int replicas) {
        StackOptions.requireReplicas(replicas);
        if (stack.services().stream()
                .anyMatch(member -> member.port() == stack.url().getPort())) {
            throw new ToolFailure(
                    "this stack has one gateway on its port, and no balancer; start it with --replicas 2");
        }
        DataFolder.replace(
                Path.of(stack.data(), FILE), Integer.toString(replicas).getBytes(UTF_8));
    }

    /** Whether it has just that many of each service, and all are ready. */
    public static boolean hasReached(RunningStack stack, int replicas) {
        return stack.services().size() == replicas * LocalStack.SERVICES.size()
                && stack.services().stream().allMatch(member -> Health.ready(stack, member));
    }

    static OptionalInt asked(Path data) throws IOException {
        Path file = data.resolve(FILE);
        String text = Files.exists(file) ? Files.readString(file) : "";
        return text.matches("[1-" + LocalStack.PARTITIONS + "]")
                ? OptionalInt.of(Integer.parseInt(text))
                : OptionalInt.empty();
    }

    static void forget(Path data) throws IOException {
        Files.deleteIfExists(data.resolve(FILE));
    }
}
