package echoes.cli.events;

import echoes.cli.DataOption;
import echoes.contracts.event.GameCatalogue;
import echoes.eventsourcing.Envelope;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.kafka.BundleTopic;
import echoes.eventsourcing.kafka.CloudEvents;
import echoes.eventsourcing.kafka.Cluster;
import echoes.eventsourcing.kafka.TopicScan;
import echoes.eventsourcing.kafka.Topics;
import echoes.eventsourcing.kafka.Wire;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Callable;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "export", description = "Writes the game data, and then each event once, each run in order.")
final class Export implements Callable<Integer> {
    enum Format {
        JSONL
    }

    @Option(names = "--run", paramLabel = "ID", description = "Only this run.")
    @Nullable
    String run;

    @Option(names = "--format", defaultValue = "jsonl", description = "jsonl: structured CloudEvents, one a line.")
    Format format;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "Replaced only by a complete export (default: standard output).")
    @Nullable
    Path out;

    @Option(names = "--kafka", paramLabel = "HOST:PORT", description = "A remote stack's brokers, in place of --data.")
    @Nullable
    String kafka;

    @Mixin
    DataOption data;

    @Override
    public Integer call() throws IOException {
        RunId only = run == null ? null : parse(run);
        Cluster cluster = Cluster.at(kafka == null ? data.stack().kafka() : kafka);
        if (out == null) {
            export(cluster, only, new FileOutputStream(FileDescriptor.out));
            return 0;
        }
        Path folder = out.toAbsolutePath().getParent();
        if (folder == null || !Files.isDirectory(folder) || (Files.exists(out) && !Files.isRegularFile(out))) {
            throw new IllegalArgumentException("--out must be a file in a folder that exists, not " + out);
        }
        Path draft = folder.resolve("." + UUID.randomUUID() + ".part");
        draft.toFile().deleteOnExit();
        export(cluster, only, Files.newOutputStream(draft));
        Files.move(draft, out, StandardCopyOption.ATOMIC_MOVE);
        return 0;
    }

    private static void export(Cluster cluster, @Nullable RunId only, OutputStream out) throws IOException {
        try (JsonLines lines = new JsonLines(out)) {
            new BundleTopic(cluster)
                    .all()
                    .forEach((hash, bundle) -> lines.write(CloudEvents.attributesOfBundle(hash), bundle));
            InOrder events = new InOrder(event -> lines.write(CloudEvents.attributesOf(event), event.body()));
            TopicScan.read(cluster, Topics.EVENTS, record -> read(record, only).ifPresent(events::add));
            if (!events.runsWithGaps().isEmpty()) {
                throw new IllegalArgumentException("Kafka lacks some events of these runs: " + events.runsWithGaps());
            }
            if (only != null && events.passedOn() == 0) {
                throw new IllegalArgumentException("there is no run " + only);
            }
            System.err.printf("%,d events%n", events.passedOn());
        }
    }

    private static Optional<Envelope> read(ConsumerRecord<byte[], byte[]> record, @Nullable RunId only) {
        try {
            if (only != null && !only.toString().equals(Wire.keyOf(record))) {
                return Optional.empty();
            }
            Envelope event = Wire.readEvent(record);
            GameCatalogue.INSTANCE.decode(event);
            return Optional.of(event);
        } catch (RuntimeException notAnEvent) {
            System.err.printf(
                    "Left out partition %d, offset %d, which is not an event: %s%n",
                    record.partition(), record.offset(), notAnEvent);
            return Optional.empty();
        }
    }

    private static RunId parse(String run) {
        try {
            return RunId.parse(run);
        } catch (IllegalArgumentException malformed) {
            throw new IllegalArgumentException("--run must be a run's id, not '" + run + "'", malformed);
        }
    }
}
