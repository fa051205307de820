package echoes.analysis.export;

import static java.util.Objects.requireNonNull;

import echoes.analysis.AtomicFile;
import echoes.analysis.stream.Bookmark;
import echoes.analysis.stream.EventHistory;
import echoes.analysis.stream.InOrder;
import echoes.analysis.stream.KafkaSource;
import echoes.analysis.stream.Selection;
import echoes.contracts.Json;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.Unavailable;
import echoes.eventsourcing.kafka.Cluster;
import echoes.eventsourcing.kafka.Topics;
import echoes.tools.ProgressListener;
import echoes.tools.StackConnection;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.Admin;

/** An export of what is new since a cursor. The cursor moves only once the output is complete. */
public final class IncrementalExport {
    private IncrementalExport() {}

    public static long export(
            StackConnection stack, Selection selection, Output output, Path cursorFile, ProgressListener progress)
            throws IOException {
        if (selection.until() != null) {
            throw new IllegalArgumentException("--until cannot go with --cursor, which would move past later events");
        }
        Path file = output.file();
        if (file != null
                && file.toAbsolutePath()
                        .normalize()
                        .equals(cursorFile.toAbsolutePath().normalize())) {
            throw new IllegalArgumentException("--out and --cursor must be different files");
        }
        try (AtomicFile draft = new AtomicFile(cursorFile);
                FileChannel lock = FileChannel.open(
                        Path.of(cursorFile + ".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            if (lock.tryLock() == null) {
                throw new IllegalArgumentException("another export is using " + cursorFile);
            }
            if (file != null && Files.exists(file)) {
                throw new IllegalArgumentException(
                        file + " exists, and the cursor would not give its events again; move it, or name another");
            }
            return export(stack, selection, output, Cursor.read(cursorFile, selection), draft, progress);
        }
    }

    private static long export(
            StackConnection stack,
            Selection selection,
            Output output,
            Cursor cursor,
            AtomicFile next,
            ProgressListener progress)
            throws IOException {
        String topic = topicId(stack.kafka());
        try (KafkaSource source = new KafkaSource(stack, progress)) {
            boolean sameLog = topic.equals(cursor.topic()) && source.stillHolds(cursor.bookmarks());
            if (!sameLog && !cursor.heads().isEmpty()) {
                progress.note(ReplacedLog.compare(source.read(selection.runs()), cursor.headsByRun()));
            }
            Map<Integer, Bookmark> start = sameLog ? cursor.bookmarks() : Map.of();
            source.resumeAfter(start);
            InOrder order = new InOrder(cursor.headsByRun());
            Set<RunId> chosen = cursor.chosen().stream().map(RunId::new).collect(Collectors.toCollection(HashSet::new));
            Set<String> gamedata = new TreeSet<>(cursor.gamedata());
            long events = output.write(EventHistory.whole(source, selection, order, chosen)
                    .map(rows -> rows.stream()
                            .filter(row -> !row.isGamedata() || gamedata.add(row.id()))
                            .toList()));
            Json.MAPPER.writeValue(
                    next.path().toFile(),
                    new Cursor(
                            cursor.filter(),
                            topic,
                            // Half a decision was held back, so it has to be read again.
                            order.holdsBack() ? start : source.bookmarks(),
                            gamedata,
                            chosen.stream().map(RunId::value).collect(Collectors.toSet()),
                            order.heads().entrySet().stream()
                                    .collect(
                                            Collectors.toMap(run -> run.getKey().value(), Map.Entry::getValue))));
            next.publish();
            return events;
        }
    }

    private static String topicId(Cluster kafka) {
        try (Admin admin = kafka.admin()) {
            return requireNonNull(Unavailable.await(
                                    admin.describeTopics(List.of(Topics.EVENTS)).allTopicNames(),
                                    "cannot describe " + Topics.EVENTS + " in Kafka")
                            .get(Topics.EVENTS))
                    .topicId()
                    .toString();
        }
    }
}
