package echoes.gateway.access;

import echoes.contracts.PlayerId;
import echoes.eventsourcing.RunId;
import echoes.gateway.database.Database;
import echoes.gateway.http.Problem;
import echoes.gateway.runs.Notices;
import echoes.view.fold.Turn;
import jakarta.inject.Singleton;
import java.time.Clock;

/** Who may watch a run: its owner, and anyone once it is shared or ranked, unless it is today's daily voyage. */
@Singleton
public final class RunAccess {
    private final Database database;
    private final RunFinder runs;
    private final Notices notices;
    private final Clock clock;

    RunAccess(Database database, RunFinder runs, Notices notices, Clock clock) {
        this.database = database;
        this.clock = clock;
        this.runs = runs;
        this.notices = notices;
    }

    /** Returns the run's latest turn. Another player's private run is refused as if it did not exist. */
    public Turn admit(PlayerId caller, RunId id) {
        if (!isShared(id) && !isRanked(id)) {
            return runs.latest(caller, id);
        }
        Turn latest = runs.latestOfAnyPlayer(id);
        if (!latest.after().player().equals(caller)) {
            refuseIfSecret(latest);
        }
        return latest;
    }

    public void refuseIfSecret(Turn latest) {
        if (latest.after().sailor().run().secretAt(clock.instant())) {
            throw new Problem(
                    403, "daily_secret", "This is today's daily voyage. It opens when the day (UTC) has ended.");
        }
    }

    public boolean isShared(RunId run) {
        return database.find(Share.class, run.value()).isPresent();
    }

    public boolean isRanked(RunId run) {
        return database.exists("from Ranking where run = ?1", run.value());
    }

    public void share(PlayerId owner, RunId run) {
        database.update(
                "insert Share (run, account) values (?1, ?2) on conflict do nothing", run.value(), owner.value());
    }

    public void unshare(RunId run) {
        if (database.update("delete Share where run = ?1", run.value()) > 0) {
            endStreams(run);
        }
    }

    /** Ends the run's streams on every replica. Whoever may still watch reconnects. */
    public void endStreams(RunId run) {
        notices.announceRevoked(run.value());
    }
}
