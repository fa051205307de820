package echoes.peers;

import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One measurement of one system. It fails unless every answer has the balance that the commands so far come to. */
final class Measurement implements Contender.Done {
    static final int RUNS = 1000;
    static final int EVENTS_TO_REPLAY = 200;

    private static final int EVENTS_AT_ONCE = 50;
    private static final Duration LEAD_IN = Duration.ofMillis(400);

    private final CountDownLatch finished = new CountDownLatch(RUNS);
    private final AtomicLongArray balances = new AtomicLongArray(RUNS);
    private final LongAdder answers = new LongAdder();
    private final int stored;
    private final int eventsEach;
    private final Contender contender;
    private volatile long goal;

    /** Each run is sent its next command when its last is done, until its balance has reached the goal. */
    private Measurement(
            Contender.Setup setup, List<UUID> runs, int stored, boolean projected, int eventsEach, long goal) {
        this.stored = stored;
        this.eventsEach = eventsEach;
        this.goal = goal;
        this.contender = setup.start().apply(new Contender.Task(runs, stored, projected, this));
    }

    static List<UUID> newRuns() {
        return Stream.generate(UUID::randomUUID).limit(RUNS).toList();
    }

    static double commandsPerSecond(Contender.Setup setup, boolean projected, Duration time)
            throws InterruptedException {
        Measurement measurement = new Measurement(setup, newRuns(), 0, projected, 1, Long.MAX_VALUE);
        try (Contender _ = measurement.contender) {
            measurement.begin();
            while (measurement.answers.sum() < 2 * RUNS) {
                Thread.sleep(10);
            }
            Thread.sleep(LEAD_IN);
            long start = System.nanoTime();
            long before = measurement.answers.sum();
            Thread.sleep(time);
            double rate = (measurement.answers.sum() - before) * 1e9 / (System.nanoTime() - start);
            measurement.goal = 0;
            measurement.awaitFinish();
            return rate;
        }
    }

    static void store(Contender.Setup setup, List<UUID> runs) throws InterruptedException {
        new Measurement(setup, runs, 0, false, EVENTS_AT_ONCE, EVENTS_TO_REPLAY).seconds();
    }

    /** A new contender has nothing cached, so each run's first command has it replay them all. */
    static double replayedPerSecond(Contender.Setup setup, List<UUID> runs) throws InterruptedException {
        return RUNS * EVENTS_TO_REPLAY / new Measurement(setup, runs, EVENTS_TO_REPLAY, false, 0, 0).seconds();
    }

    private double seconds() throws InterruptedException {
        try (contender) {
            long start = System.nanoTime();
            begin();
            awaitFinish();
            return (System.nanoTime() - start) / 1e9;
        }
    }

    private void begin() {
        IntStream.range(0, RUNS).forEach(run -> contender.send(run, eventsEach));
    }

    private void awaitFinish() throws InterruptedException {
        if (!finished.await(1, TimeUnit.MINUTES)) {
            throw new IllegalStateException(finished.getCount() + " commands were never answered");
        }
    }

    @Override
    public void accept(int run, long balance) {
        long expected = stored + balances.addAndGet(run, eventsEach);
        if (balance != expected) {
            PeersBenchmark.abort(new IllegalStateException("A balance is " + balance + ", not " + expected));
        }
        answers.increment();
        if (balance < goal) {
            contender.send(run, eventsEach);
        } else {
            finished.countDown();
        }
    }
}
