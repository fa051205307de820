package echoes.load;

import static java.util.Objects.requireNonNull;

import echoes.contracts.command.Origin;
import echoes.eventsourcing.Unavailable;
import echoes.load.Stopwatch.Measurement;
import java.net.URI;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The ways of loading a stack that {@code bench} measures. */
public final class LoadScenarios implements AutoCloseable {

    private static final Duration THINKING = Duration.ofSeconds(5);
    private static final int ARRIVING_AT_ONCE = 256;

    /** Players who all began together would all reach their first island together, as real ones do not. */
    private static final int LONGEST_HEAD_START = 60;

    private final Stopwatch stopwatch = new Stopwatch();
    private final ScriptedPlayer.Setup setup;
    private final Consumer<String> progress;

    public LoadScenarios(URI gateway, Consumer<String> progress) {
        this.progress = progress;
        List<Script> scripts = Script.several(UUID.randomUUID().toString());
        this.setup =
                new ScriptedPlayer.Setup(new Gateways(gateway), scripts, Origin.BOT, stopwatch, Duration.ofMinutes(1));
    }

    /** Each player acts again as soon as they have an answer. */
    public Map<String, Measurement> flatOut(int players, Duration warmup, Duration measured)
            throws InterruptedException {
        Map<String, Measurement> rows = new LinkedHashMap<>();
        rows.put("saturation", measure(VirtualUsers.of(setup, players), ScriptedPlayer::act, warmup, measured));
        rows.put("one_player", measure(VirtualUsers.of(setup, 1), ScriptedPlayer::act, warmup.dividedBy(10), measured));
        rows.put("walk", stopwatch.read(1, Script.Kind.WALK));
        List<Script> ambushes = RareScripts.ambushes(UUID.randomUUID().toString());
        measure(VirtualUsers.of(setup.playing(ambushes), 1), ScriptedPlayer::act, Duration.ZERO, measured);
        rows.put("sail_into_ambush", stopwatch.read(1, Script.Kind.SAIL_INTO_AMBUSH));
        return rows;
    }

    /** The services must be restarted before these are timed, so that none has them in memory. */
    public LongRuns longRuns() {
        progress.accept("Playing a long run, and forking it");
        return LongRuns.play(setup);
    }

    /** Each player has a stream open and acts on a schedule. Latency counts from the due time, so a backlog shows. */
    public Measurement connected(int count, Duration warmup, Duration measured) throws InterruptedException {
        List<ScriptedPlayer> players = VirtualUsers.of(setup, count);
        progress.accept("Starting %,d runs, and opening their streams".formatted(count));
        players.stream()
                .gather(Gatherers.mapConcurrent(ARRIVING_AT_ONCE, this::arrive))
                .forEach(_ -> {});
        Map<ScriptedPlayer, AtomicLong> due = new HashMap<>();
        long start = System.nanoTime();
        players.forEach(player -> due.put(player, new AtomicLong(start + THINKING.toNanos() * due.size() / count)));
        Consumer<ScriptedPlayer> onSchedule =
                player -> actAt(player, requireNonNull(due.get(player)).getAndAdd(THINKING.toNanos()));
        return measure(players, onSchedule, warmup, measured);
    }

    public Map<String, Measurement> routes(@Nullable String staffToken) {
        return new RouteTimings(setup).take(staffToken);
    }

    private Runnable arrive(ScriptedPlayer player) {
        IntStream.rangeClosed(0, ThreadLocalRandom.current().nextInt(LONGEST_HEAD_START))
                .forEach(_ -> player.act());
        return setup.gateways()
                .listen("/api/game/stream", player.token(), _ -> {})
                .orElseThrow(() -> new Unavailable("a stream was refused", null));
    }

    private static void actAt(ScriptedPlayer player, long dueNanos) {
        while (dueNanos - System.nanoTime() > 0) {
            LockSupport.parkNanos(dueNanos - System.nanoTime());
        }
        player.act(dueNanos);
    }

    private Measurement measure(
            List<ScriptedPlayer> players, Consumer<ScriptedPlayer> each, Duration warmup, Duration measured)
            throws InterruptedException {
        progress.accept("%,d playing: warming up for %d s, then measuring for %d s"
                .formatted(players.size(), warmup.toSeconds(), measured.toSeconds()));
        try (VirtualUsers users = new VirtualUsers(players, each)) {
            for (Duration left = warmup; left.isPositive(); left = left.minusSeconds(10)) {
                stopwatch.restart();
                users.play(Collections.min(List.of(left, Duration.ofSeconds(10))));
                progress.accept("  %,.0f actions/s"
                        .formatted(stopwatch.read(players.size()).actionsPerSecond()));
            }
            stopwatch.restart();
            users.play(measured);
            return stopwatch.read(players.size());
        }
    }

    @Override
    public void close() {
        setup.gateways().close();
    }
}
