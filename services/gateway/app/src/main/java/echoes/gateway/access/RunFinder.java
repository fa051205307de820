package echoes.gateway.access;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import echoes.admin.Secrets;
import echoes.contracts.PlayerId;
import echoes.eventsourcing.RunId;
import echoes.gateway.accounts.Accounts;
import echoes.gateway.http.Problem;
import echoes.gateway.runs.LiveRun;
import echoes.gateway.runs.LiveRuns;
import echoes.gateway.runs.Notices;
import echoes.gateway.runs.TopicTail;
import echoes.view.fold.Turn;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Finds the run that a request means, and refuses everyone but its owner. */
@Singleton
public final class RunFinder {
    /** A run that has not asked for its first input within this time is probably parked, and cannot even be abandoned. */
    private static final Duration OPENS_WITHIN = Duration.ofSeconds(20);

    private final Accounts accounts;
    private final LiveRuns live;
    private final TopicTail tail;
    private final Notices notices;

    RunFinder(Accounts accounts, LiveRuns live, TopicTail tail, Notices notices) {
        this.accounts = accounts;
        this.live = live;
        this.tail = tail;
        this.notices = notices;
    }

    /** Derives a new run's id from the player's and the request's ids, so that a repeated request means the same run. */
    public static RunId idFor(PlayerId player, String request) {
        return new RunId(
                UUID.nameUUIDFromBytes(Secrets.hash(player + " " + request).getBytes(UTF_8)));
    }

    /** Returns the latest turn of the named or current run. It is never older than one that any replica has shown. */
    public Turn latest(PlayerId player, @Nullable RunId runId) {
        return requireNonNull(foldedTo(player, runId, null).latest());
    }

    /** Returns the run, folded at least to {@code seq} if that exists. With no seq, its partition is first read to the end. */
    public LiveRun foldedTo(PlayerId player, @Nullable RunId runId, @Nullable Integer seq) {
        RunId id = runId == null ? current(player) : runId;
        LiveRun run = live.get(id);
        Turn latest = run.latest();
        if (latest == null || seq == null || seq > latest.seq()) {
            latest = caughtUp(id).latest();
        }
        if (latest == null && accounts.currentRun(player).equals(Optional.of(id))) {
            throw accounts.dropCurrentRunAfter(OPENS_WITHIN, player, id)
                    ? new Problem(
                            404, "no_run", "Your run could not be started. Start another with POST /api/game/new.")
                    : new Problem(503, "run_starting", "The run's world is still being made.", 1000);
        }
        if (latest == null || !latest.after().player().equals(player)) {
            throw new Problem(404, "no_such_run", "You have no run " + id + ".");
        }
        return run;
    }

    /** Does not check the owner, so the caller must have checked who may see the run. */
    public Turn latestOfAnyPlayer(RunId id) {
        Turn latest = caughtUp(id).latest();
        if (latest == null) {
            throw new Problem(404, "no_such_run", "There is no run " + id + ".");
        }
        return latest;
    }

    /** Reads the run's partition to its end, and only then gets the run, which reloads if it could not fold an event. */
    public LiveRun caughtUp(RunId id) {
        tail.catchUp(id);
        return live.get(id);
    }

    public void makeCurrent(PlayerId player, RunId run) {
        accounts.setCurrentRun(player, run);
        notices.announceRunSwitched(player, run);
    }

    private RunId current(PlayerId player) {
        return accounts.currentRun(player)
                .orElseThrow(() -> new Problem(404, "no_run", "You have no run. Start one with POST /api/game/new."));
    }
}
