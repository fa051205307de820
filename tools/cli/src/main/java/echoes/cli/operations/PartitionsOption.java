package echoes.cli.operations;

import echoes.stack.LocalStack;
import echoes.tools.ToolFailure;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

final class PartitionsOption {
    private static final int MAX = 1000;

    @Option(
            names = "--partitions",
            paramLabel = "N",
            description =
                    "Of commands and of events, if Kafka has neither topic, or for republish --new-topics (default: TOPIC_PARTITIONS, or "
                            + LocalStack.PARTITIONS + ").")
    @Nullable
    Integer given;

    boolean isGiven() {
        return given != null;
    }

    int count() {
        String text = given == null
                ? System.getenv().getOrDefault("TOPIC_PARTITIONS", "" + LocalStack.PARTITIONS)
                : given.toString();
        int partitions = text.matches("\\d{1,9}") ? Integer.parseInt(text) : 0;
        if (partitions < 1 || partitions > MAX) {
            throw new ToolFailure("--partitions must be from 1 to " + MAX + ", not " + text);
        }
        return partitions;
    }
}
