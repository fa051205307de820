package echoes.gateway.stream;

import echoes.contracts.PlayerId;
import echoes.contracts.Settings;
import echoes.eventsourcing.Position;
import echoes.eventsourcing.RunId;
import echoes.gateway.account.Accounts;
import echoes.gateway.history.History;
import echoes.gateway.http.Problem;
import echoes.gateway.live.Follower;
import echoes.gateway.live.LiveRuns;
import echoes.gateway.live.Notices;
import echoes.view.Screen;
import echoes.view.Step;
import echoes.view.api.Outcome;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.mutiny.subscription.MultiEmitter;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The open event streams. Each follows one run as a spectator, or its player's current run, whichever replica changes that. */
@Singleton
final class Streams {
    private static final int MAX_PER_PLAYER = 32;
    private static final int MAX_PER_ADDRESS = 1000;
    private static final int MAX_IN_ALL = 20_000;

    private final Accounts accounts;
    private final LiveRuns runs;
    private final Follower follower;
    private final History history;
    private final Screen screen;
    private final Map<PlayerId, List<OpenStream>> open = new ConcurrentHashMap<>();
    private final Map<String, Integer> byAddress = new ConcurrentHashMap<>();
    private final boolean limitsAddresses;
    private final AtomicInteger count = new AtomicInteger();

    private volatile boolean draining;

    Streams(
            Accounts accounts,
            LiveRuns runs,
            Follower follower,
            History history,
            Screen screen,
            Notices notices,
            Settings settings) {
        this.limitsAddresses = settings.rateLimitEnabled();
        this.accounts = accounts;
        this.runs = runs;
        this.follower = follower;
        this.history = history;
        this.screen = screen;
        notices.onRunSwitched(
                player -> open.getOrDefault(player, List.of()).forEach(stream -> stream.followCurrentRun(null)));
        notices.onRevoked(id -> open.values().forEach(streams -> streams.forEach(stream -> stream.endIfAbout(id))));
    }

    void requireRoomFor(PlayerId player, String address) {
        if (limitsAddresses && byAddress.getOrDefault(address, 0) >= MAX_PER_ADDRESS) {
            throw new Problem(
                    429, "too_many_streams", "An address can have " + MAX_PER_ADDRESS + " streams open.", 5000);
        }
        if (open.getOrDefault(player, List.of()).size() >= MAX_PER_PLAYER) {
            throw new Problem(429, "too_many_streams", "A player can have " + MAX_PER_PLAYER + " streams open.", 5000);
        }
        if (count.get() >= MAX_IN_ALL) {
            throw new Problem(503, "overloaded", "The gateway has too many streams open.", 5000);
        }
    }

    void open(
            PlayerId player,
            String address,
            @Nullable RunId watched,
            @Nullable Position lastSeen,
            MultiEmitter<? super Outcome> emitter) {
        OpenStream stream = new OpenStream(player, watched, emitter);
        count.incrementAndGet();
        open.merge(
                player,
                List.of(stream),
                (others, added) ->
                        Stream.concat(others.stream(), added.stream()).toList());
        byAddress.merge(address, 1, Integer::sum);
        emitter.onTermination(() -> {
            byAddress.computeIfPresent(address, (_, streams) -> streams == 1 ? null : streams - 1);
            stream.close();
        });
        if (draining) {
            emitter.complete();
        } else {
            stream.followCurrentRun(lastSeen);
        }
    }

    void measure(@Observes StartupEvent event, MeterRegistry metrics) {
        metrics.gauge("echoes.open.streams", count);
    }

    /** Lets clients reconnect elsewhere at once. */
    void closeAll(@Observes ShutdownDelayInitiatedEvent event) {
        draining = true;
        open.values().forEach(streams -> streams.forEach(stream -> stream.emitter.complete()));
    }

    private final class OpenStream {
        private final PlayerId player;
        private final @Nullable RunId watched;
        private final MultiEmitter<? super Outcome> emitter;
        private volatile @Nullable Feed feed;
        private boolean closed;

        OpenStream(PlayerId player, @Nullable RunId watched, MultiEmitter<? super Outcome> emitter) {
            this.watched = watched;
            this.player = player;
            this.emitter = emitter;
        }

        /** The client connects again, and is let in only if it still has the right. */
        void endIfAbout(UUID playerOrRun) {
            Feed showing = feed;
            if (player.value().equals(playerOrRun)
                    || (watched != null && watched.value().equals(playerOrRun))
                    || (showing != null && showing.isOwnedBy(playerOrRun))) {
                emitter.complete();
            }
        }

        void followCurrentRun(@Nullable Position lastSeen) {
            Thread.startVirtualThread(() -> {
                try {
                    follow(lastSeen);
                } catch (RuntimeException failure) {
                    // The client reconnects, and is told then what is wrong.
                    emitter.fail(failure);
                }
            });
        }

        private synchronized void follow(@Nullable Position lastSeen) {
            RunId current = watched == null ? accounts.currentRun(player).orElse(null) : watched;
            if (closed || current == null || (feed != null && feed.run().equals(current))) {
                return;
            }
            stopFeed();
            feed = new Feed(current, runs.get(current), screen, emitter::emit);
            follower.catchUp(current);
            feed.open(latest ->
                    lastSeen == null || !lastSeen.run().equals(current) ? List.of() : missed(lastSeen, latest));
        }

        private List<Step> missed(Position lastSeen, Step latest) {
            if (lastSeen.seq() >= latest.seq()) {
                return List.of();
            }
            return lastSeen.seq() >= latest.answered()
                    ? List.of(latest)
                    : history.steps(lastSeen.run(), lastSeen.seq(), latest.seq());
        }

        private void close() {
            count.decrementAndGet();
            open.computeIfPresent(player, (_, streams) -> {
                List<OpenStream> others =
                        streams.stream().filter(other -> !other.equals(this)).toList();
                return others.isEmpty() ? null : others;
            });
            // The caller may be an event loop, which must not wait for a run that is being loaded.
            Thread.startVirtualThread(() -> {
                synchronized (this) {
                    closed = true;
                    stopFeed();
                }
            });
        }

        private void stopFeed() {
            if (feed != null) {
                feed.close();
            }
        }
    }
}
