package echoes.analysis.stream;

import static java.util.Objects.requireNonNull;

import echoes.analysis.Parallel;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.Unavailable;
import echoes.eventsourcing.kafka.BundleTopic;
import echoes.eventsourcing.kafka.TopicScan;
import echoes.eventsourcing.kafka.Topics;
import echoes.tools.ProgressListener;
import echoes.tools.StackConnection;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;

/** A stack's stream, up to where it ended when this was opened. It joins no group and writes nothing. */
public final class KafkaSource implements Source {
    private static final Duration TIMEOUT = Duration.ofSeconds(15);

    private final StackConnection stack;
    private final ProgressListener progress;
    private final KafkaConsumer<byte[], byte[]> reader;
    private final List<TopicPartition> partitions;
    private final Map<TopicPartition, Long> beginnings;
    private final Map<TopicPartition, Long> ends;
    private final Map<Integer, Bookmark> bookmarks = new TreeMap<>();
    private boolean following;

    public KafkaSource(StackConnection stack, ProgressListener progress) {
        this.stack = stack;
        this.progress = progress;
        this.reader = stack.kafka().reader();
        try {
            this.partitions = TopicScan.partitionsOf(reader, Topics.EVENTS);
            this.beginnings = reader.beginningOffsets(partitions);
            this.ends = reader.endOffsets(partitions);
        } catch (RuntimeException failure) {
            reader.close();
            throw failure;
        }
    }

    /** Where reading has got to. */
    public Map<Integer, Bookmark> bookmarks() {
        return new TreeMap<>(bookmarks);
    }

    /** The next read starts after these, or at the beginning if there are none. */
    public void resumeAfter(Map<Integer, Bookmark> marks) {
        bookmarks.clear();
        bookmarks.putAll(marks);
    }

    /** False if Kafka has lost a record that was read, and so may have written others in its place. */
    public boolean stillHolds(Map<Integer, Bookmark> marks) {
        return marks.entrySet().stream().allMatch(entry -> {
            TopicPartition partition = new TopicPartition(Topics.EVENTS, entry.getKey());
            Bookmark mark = entry.getValue();
            if (mark.offset() >= ends.getOrDefault(partition, 0L)) {
                return false;
            }
            return mark.offset() < beginning(partition)
                    || fetch(partition, mark.offset()).getFirst().timestamp() == mark.timestamp();
        });
    }

    @Override
    public Stream<List<Row>> read(Set<RunId> only) {
        // After the ends were noted, so that every run's game data is there.
        List<Row> gamedata = gamedataOf(stack);
        List<TopicPartition> wanted = partitions.stream()
                .filter(partition -> only.isEmpty()
                        || only.stream()
                                .anyMatch(run ->
                                        Topics.eventsOf(run, partitions.size()).equals(partition)))
                .toList();
        progress.begin(
                "records",
                wanted.stream()
                        .mapToLong(partition -> end(partition) - next(partition))
                        .sum());
        return Stream.concat(
                Stream.of(gamedata),
                Stream.generate(() -> nextBatch(wanted))
                        .takeWhile(records -> !records.isEmpty())
                        .flatMap(records -> records.stream().gather(Gatherers.windowFixed(BATCH_ROWS)))
                        .gather(Parallel.map(records -> KafkaRecords.rows(records, only, progress))));
    }

    static List<Row> gamedataOf(StackConnection stack) {
        return new BundleTopic(stack.kafka())
                .all().values().stream().map(Row::ofGamedata).toList();
    }

    /** One partition after another, so that equal streams give equal exports. */
    private List<ConsumerRecord<byte[], byte[]>> nextBatch(List<TopicPartition> wanted) {
        for (TopicPartition partition : wanted) {
            long from = next(partition);
            if (from < end(partition)) {
                List<ConsumerRecord<byte[], byte[]>> records = fetch(partition, from);
                records = records.subList(0, (int) Math.min(records.size(), end(partition) - from));
                bookmarks.put(
                        partition.partition(),
                        new Bookmark(
                                records.getLast().offset(), records.getLast().timestamp()));
                progress.advance(records.size());
                return records;
            }
        }
        return List.of();
    }

    private List<ConsumerRecord<byte[], byte[]>> fetch(TopicPartition partition, long from) {
        // Seeking would throw away what the client has fetched ahead.
        if (!reader.assignment().contains(partition) || reader.position(partition) != from) {
            reader.assign(List.of(partition));
            reader.seek(partition, from);
        }
        List<ConsumerRecord<byte[], byte[]>> records = reader.poll(TIMEOUT).records(partition);
        if (records.isEmpty()) {
            throw new Unavailable("Kafka stopped sending " + partition, null);
        }
        return records;
    }

    /** What has come since the end that was read to. It waits a while for some. */
    List<Row> poll(Duration wait, Set<RunId> only) {
        if (!following) {
            following = true;
            reader.assign(partitions);
            ends.forEach(reader::seek);
        }
        List<ConsumerRecord<byte[], byte[]>> records = new ArrayList<>();
        reader.poll(wait).forEach(records::add);
        return KafkaRecords.rows(records, only, progress);
    }

    private long next(TopicPartition partition) {
        Bookmark mark = bookmarks.get(partition.partition());
        return Math.max(beginning(partition), mark == null ? 0 : mark.offset() + 1);
    }

    private long beginning(TopicPartition partition) {
        return requireNonNull(beginnings.get(partition));
    }

    private long end(TopicPartition partition) {
        return requireNonNull(ends.get(partition));
    }

    @Override
    public boolean isLive() {
        return true;
    }

    /** Where Kafka has deleted records that were not read, whole runs may have gone, which only the database knows. */
    @Override
    public Map<RunId, Integer> expected() {
        boolean unreadWereDeleted = partitions.stream()
                .anyMatch(partition -> beginning(partition)
                        > bookmarks
                                        .getOrDefault(partition.partition(), new Bookmark(-1, 0))
                                        .offset()
                                + 1);
        if (!unreadWereDeleted) {
            return Map.of();
        }
        if (stack.database() == null) {
            throw new IllegalArgumentException("Kafka has deleted the oldest records of " + Topics.EVENTS
                    + ", so whole runs may be missing; add --postgres to find out which, name runs with --run,"
                    + " or have an operator run republish --new-topics");
        }
        Map<RunId, Integer> heads = stack.heads();
        ends.putAll(reader.endOffsets(partitions));
        return heads;
    }

    @Override
    public String remedy() {
        return "./echoes republish writes them to Kafka again";
    }

    @Override
    public void close() {
        reader.close();
    }
}
