package echoes.peers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import echoes.eventsourcing.BatchLoop;
import echoes.eventsourcing.CommandEnvelope;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.EventLog;
import echoes.eventsourcing.Input;
import echoes.eventsourcing.Refusal;
import echoes.eventsourcing.RunCache;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.kafka.Cluster;
import echoes.eventsourcing.kafka.KafkaLog;
import echoes.eventsourcing.kafka.TopicScan;
import echoes.eventsourcing.kafka.Topics;
import echoes.eventsourcing.kafka.WireFormat;
import echoes.eventsourcing.postgres.PostgresJournal;
import echoes.eventsourcing.postgres.SessionPool;
import echoes.peers.Contender.Setup;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.Producer;
import org.jspecify.annotations.Nullable;

/**
 * The services' own batch loop, journal and producer, on a service's own table. A loop is what one replica has. Queues
 * take the place of the channel that brings it commands.
 */
final class EchoesContender implements Contender, EventLog {
    private static final int MOST_IN_BATCH = 1000;
    private static final Duration COMMIT_EVERY = Duration.ofMillis(50);
    private static final String TRACEPARENT = "00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-00";

    private final DepositRules rules = new DepositRules();
    private final Task task;
    private final Map<RunId, Integer> indexes = new HashMap<>();
    private final AtomicIntegerArray seqs;
    private final SessionPool pool;
    private final List<BlockingQueue<Input>> queues = new ArrayList<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final @Nullable Producer<byte[], byte[]> producer;
    private volatile boolean closed;

    private EchoesContender(Servers servers, int loops, Task task) {
        this.task = task;
        this.seqs = new AtomicIntegerArray(
                task.runs().stream().mapToInt(_ -> task.stored()).toArray());
        this.pool = servers.sessions(loops, "world");
        this.producer = task.projected() ? servers.kafka().producer() : null;
        task.runs().forEach(run -> indexes.put(new RunId(run), indexes.size()));
        EventLog log = producer == null ? this : new KafkaLog(producer);
        for (int i = 0; i < loops; i++) {
            BlockingQueue<Input> queue = new LinkedBlockingQueue<>();
            BatchLoop<?, ?, ?> loop =
                    new BatchLoop<>(rules, rules, new PostgresJournal(pool), log, RunCache.shareOfHeap() / loops);
            queues.add(queue);
            threads.execute(() -> decide(queue, loop));
        }
        if (task.projected()) {
            KafkaConsumer<byte[], byte[]> reader = atTheEnd(servers.kafka());
            threads.execute(() -> project(reader));
        }
    }

    static List<Setup> setups(Servers servers, int... loops) {
        return IntStream.of(loops)
                .mapToObj(count -> new Setup(
                        "Echoes",
                        count + (count == 1 ? " loop" : " loops"),
                        task -> new EchoesContender(servers, count, task)))
                .toList();
    }

    @Override
    public void send(int run, int events) {
        RunId id = new RunId(task.runs().get(run));
        ThreadLocalRandom random = ThreadLocalRandom.current();
        queues.get(run % queues.size())
                .add(new CommandEnvelope(
                        new UUID(random.nextLong(), random.nextLong()),
                        id,
                        seqs.get(run),
                        rules.name(),
                        Instant.ofEpochMilli(System.currentTimeMillis()),
                        TRACEPARENT,
                        new String(Deposited.write(new DepositRules.Deposit(id.toString(), events)), UTF_8)));
    }

    private void decide(BlockingQueue<Input> queue, BatchLoop<?, ?, ?> loop) {
        try {
            while (!closed) {
                Input first = queue.poll(50, TimeUnit.MILLISECONDS);
                if (first != null) {
                    List<Input> batch = new ArrayList<>(List.of(first));
                    queue.drainTo(batch, MOST_IN_BATCH - 1);
                    loop.process(batch).forEach(parked -> {
                        throw new IllegalStateException(parked.reason());
                    });
                }
            }
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    private static KafkaConsumer<byte[], byte[]> atTheEnd(Cluster kafka) {
        KafkaConsumer<byte[], byte[]> reader = kafka.member("peers", Map.of());
        reader.assign(TopicScan.partitionsOf(reader, Topics.EVENTS));
        reader.endOffsets(reader.assignment()).forEach(reader::seek);
        return reader;
    }

    /** Runs the projection, which commits its offsets as often as the gateway's projector does. */
    private void project(KafkaConsumer<byte[], byte[]> reader) {
        long[] balances = new long[task.runs().size()];
        long committedAt = System.nanoTime();
        try (reader) {
            while (!closed) {
                for (ConsumerRecord<byte[], byte[]> record : reader.poll(Duration.ofMillis(50))) {
                    EventEnvelope event = WireFormat.readEvent(record);
                    int run = requireNonNull(indexes.get(event.run()));
                    balances[run] += rules.decode(event).amount();
                    finish(run, event, balances[run]);
                }
                if (System.nanoTime() - committedAt > COMMIT_EVERY.toNanos()) {
                    reader.commitAsync();
                    committedAt = System.nanoTime();
                }
            }
        }
    }

    @Override
    public void publish(List<EventEnvelope> committed) {
        committed.forEach(event -> finish(requireNonNull(indexes.get(event.run())), event, event.seq()));
    }

    private void finish(int run, EventEnvelope event, long balance) {
        if (event.next() != null) {
            seqs.set(run, event.seq());
            task.done().accept(run, balance);
        }
    }

    @Override
    public void refuse(CommandEnvelope command, Refusal refusal) {
        task.done().accept(requireNonNull(indexes.get(command.run())), Long.parseLong(refusal.detail()));
    }

    @Override
    public void close() {
        closed = true;
        threads.close();
        if (producer != null) {
            producer.close();
        }
        pool.close();
    }
}
