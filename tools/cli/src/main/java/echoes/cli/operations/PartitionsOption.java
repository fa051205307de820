package echoes.cli.operations;

import echoes.stack.LocalStack;
import echoes.stack.StackFailure;
import picocli.CommandLine.Option;

final class PartitionsOption {
    private static final int MAX = 1000;

    @Option(
            names = "--partitions",
            paramLabel = "N",
            defaultValue = "${env:TOPIC_PARTITIONS:-" + LocalStack.PARTITIONS + "}",
            description = "Of commands and of events, if Kafka has neither topic (default: TOPIC_PARTITIONS, or "
                    + LocalStack.PARTITIONS + ").")
    int partitions;

    int count() {
        if (partitions < 1 || partitions > MAX) {
            throw new StackFailure("--partitions must be from 1 to " + MAX + ", not " + partitions);
        }
        return partitions;
    }
}
