package echoes.gateway.streams;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import echoes.contracts.PlayerId;
import echoes.eventsourcing.Position;
import echoes.gateway.http.Problem;
import echoes.gateway.runs.Notices;
import echoes.settings.Settings;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The open event streams, and the limits on them. */
@Singleton
final class OpenStreams {
    private static final int MAX_PER_PLAYER = 32;
    private static final int MAX_PER_ADDRESS = 1000;
    private static final int MAX_IN_ALL = 20_000;

    private final OpenStream.Sources sources;
    private final boolean limitsAddresses;
    private final Set<OpenStream> all = ConcurrentHashMap.newKeySet();

    /** Lists each stream under every id of {@link Viewer#dependsOn}, so that a notice finds its streams without a scan. */
    private final Map<UUID, Set<OpenStream>> bySubject = new ConcurrentHashMap<>();

    private final Map<String, Integer> byAddress = new ConcurrentHashMap<>();
    private volatile boolean draining;

    OpenStreams(OpenStream.Sources sources, Notices notices, Settings settings) {
        this.sources = sources;
        this.limitsAddresses = settings.rateLimitEnabled();
        notices.onRunSwitched(player -> of(player).forEach(stream -> stream.followCurrentRun(null)));
        notices.onRevoked(id -> about(id).forEach(OpenStream::end));
    }

    void start(@Observes StartupEvent event, MeterRegistry metrics) {
        metrics.gaugeCollectionSize("echoes.open.streams", List.of(), all);
    }

    @Scheduled(every = "1s", concurrentExecution = SKIP)
    void secondPassed() {
        all.forEach(OpenStream::secondPassed);
    }

    void requireRoomFor(Viewer viewer) {
        if (limitsAddresses && byAddress.getOrDefault(viewer.address(), 0) >= MAX_PER_ADDRESS) {
            throw new Problem(
                    429, "too_many_streams", "An address can have " + MAX_PER_ADDRESS + " streams open.", 5000);
        }
        if (of(viewer.player()).count() >= MAX_PER_PLAYER) {
            throw new Problem(429, "too_many_streams", "A player can have " + MAX_PER_PLAYER + " streams open.", 5000);
        }
        if (all.size() >= MAX_IN_ALL) {
            throw new Problem(503, "overloaded", "The gateway has too many streams open.", 5000);
        }
    }

    void open(Viewer viewer, @Nullable Position lastSeen, SseWriter sseWriter) {
        OpenStream stream = new OpenStream(viewer, sseWriter, sources);
        all.add(stream);
        viewer.dependsOn()
                .forEach(id -> bySubject.compute(id, (_, others) -> {
                    Set<OpenStream> streams = others == null ? ConcurrentHashMap.newKeySet(1) : others;
                    streams.add(stream);
                    return streams;
                }));
        byAddress.merge(viewer.address(), 1, Integer::sum);
        sseWriter.whenClosed(() -> forget(viewer, stream));
        // The heartbeat sends the response's headers, even if there is no run to show yet.
        sseWriter.heartbeat();
        if (draining) {
            stream.end();
        } else {
            stream.followCurrentRun(lastSeen);
        }
    }

    /** Ends every stream as the shutdown begins, so that clients reconnect to another replica at once. */
    void closeAll(@Observes ShutdownDelayInitiatedEvent event) {
        draining = true;
        all.forEach(OpenStream::end);
    }

    private Set<OpenStream> about(UUID playerOrRun) {
        return bySubject.getOrDefault(playerOrRun, Set.of());
    }

    private Stream<OpenStream> of(PlayerId player) {
        return about(player.value()).stream()
                .filter(stream -> stream.viewer.player().equals(player));
    }

    private void forget(Viewer viewer, OpenStream stream) {
        all.remove(stream);
        byAddress.computeIfPresent(viewer.address(), (_, streams) -> streams == 1 ? null : streams - 1);
        viewer.dependsOn()
                .forEach(id -> bySubject.computeIfPresent(id, (_, streams) -> {
                    streams.remove(stream);
                    return streams.isEmpty() ? null : streams;
                }));
        stream.close();
    }
}
