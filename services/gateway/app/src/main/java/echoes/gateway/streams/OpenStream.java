package echoes.gateway.streams;

import echoes.contracts.UnknownVersion;
import echoes.eventsourcing.Position;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.Unavailable;
import echoes.gateway.accounts.Accounts;
import echoes.gateway.http.Problem;
import echoes.gateway.runs.LiveRuns;
import echoes.gateway.runs.OutcomeJson;
import echoes.gateway.runs.RunHistory;
import echoes.gateway.runs.TopicTail;
import echoes.view.fold.Turn;
import jakarta.inject.Singleton;
import java.util.List;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** One viewer's stream. It follows one run, or its player's current run, whichever replica changes that. */
final class OpenStream {
    /** The beans that every stream needs. */
    @Singleton
    record Sources(Accounts accounts, LiveRuns runs, TopicTail tail, RunHistory history, OutcomeJson outcomes) {}

    private static final Logger LOG = Logger.getLogger(OpenStream.class);
    private static final int HEARTBEAT_SECONDS = 15;
    private static final int RECHECK_SECONDS = 60;

    final Viewer viewer;
    private final SseWriter sseWriter;
    private final Sources sources;
    private volatile @Nullable RunFeed feed;
    private boolean closed;
    private int secondsOpen;

    OpenStream(Viewer viewer, SseWriter sseWriter, Sources sources) {
        this.viewer = viewer;
        this.sseWriter = sseWriter;
        this.sources = sources;
    }

    void secondPassed() {
        secondsOpen++;
        if (secondsOpen % HEARTBEAT_SECONDS == 0) {
            sseWriter.heartbeat();
        }
        RunFeed current = feed;
        if (current != null && current.isBehind()) {
            // No request may come to reload the run. If a newer build wrote its event, the reload ends the stream.
            inBackground(() -> sources.runs.get(current.run()));
        }
        if (secondsOpen % RECHECK_SECONDS == 0) {
            inBackground(() -> {
                if (!viewer.stillAllowed().getAsBoolean()) {
                    end();
                }
            });
        }
    }

    void end() {
        sseWriter.end();
    }

    void followCurrentRun(@Nullable Position lastSeen) {
        inBackground(() -> follow(lastSeen));
    }

    void close() {
        inBackground(() -> {
            synchronized (this) {
                closed = true;
                stopFeed();
            }
        });
    }

    /** The caller may be an event loop, which must not wait for a run that is being loaded. */
    private void inBackground(Runnable work) {
        Thread.startVirtualThread(() -> {
            try {
                work.run();
            } catch (Problem | UnknownVersion refused) {
                end();
            } catch (Unavailable outage) {
                LOG.warnf("A stream was ended: %s (%s)", outage.getMessage(), outage.getCause());
                end();
            } catch (RuntimeException failure) {
                LOG.error("A stream failed", failure);
                end();
            }
        });
    }

    private synchronized void follow(@Nullable Position lastSeen) {
        RunId current = viewer.watched() == null
                ? sources.accounts.currentRun(viewer.player()).orElse(null)
                : viewer.watched();
        if (closed || current == null || (feed != null && feed.run().equals(current))) {
            return;
        }
        stopFeed();
        feed = new RunFeed(sources.runs.get(current), sources.outcomes, sseWriter);
        sources.tail.catchUp(current);
        feed.open(latest -> lastSeen == null || !lastSeen.run().equals(current) ? List.of() : missed(lastSeen, latest));
    }

    private List<Turn> missed(Position lastSeen, Turn latest) {
        if (lastSeen.seq() >= latest.seq()) {
            return List.of();
        }
        return lastSeen.seq() >= latest.answered()
                ? List.of(latest)
                : sources.history.turns(lastSeen.run(), lastSeen.seq(), latest.seq());
    }

    private void stopFeed() {
        if (feed != null) {
            feed.close();
        }
    }
}
