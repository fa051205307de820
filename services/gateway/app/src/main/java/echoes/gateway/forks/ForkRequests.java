package echoes.gateway.forks;

import echoes.contracts.PlayerId;
import echoes.contracts.command.ForkPoint;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.Unavailable;
import echoes.gateway.access.RunFinder;
import echoes.gateway.allowances.Allowances;
import echoes.gateway.forks.PendingForks.PendingFork;
import echoes.gateway.http.Caller;
import echoes.gateway.http.Problem;
import echoes.gateway.http.RateLimit;
import echoes.gateway.replays.Replays;
import echoes.gateway.runs.LiveRun;
import echoes.settings.Settings;
import echoes.view.fold.Turn;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.UUID;

/** Makes one fork of each request, however often it is sent. Only the first sending counts against the limits. */
@Singleton
final class ForkRequests {
    private final ForkCoordinator forkCoordinator;
    private final PendingForks pending;
    private final RunFinder runs;
    private final Replays replays;
    private final Allowances allowances;
    private final Clock clock;
    private final RateLimit<PlayerId> forks;

    ForkRequests(
            ForkCoordinator forkCoordinator,
            PendingForks pending,
            RunFinder runs,
            Replays replays,
            Allowances allowances,
            Clock clock,
            Settings settings) {
        this.forkCoordinator = forkCoordinator;
        this.pending = pending;
        this.runs = runs;
        this.replays = replays;
        this.allowances = allowances;
        this.clock = clock;
        this.forks = new RateLimit<>(settings, "forks", 0.1, 10);
    }

    /** Returns the new run at the turn where it leaves its parent. */
    Turn fork(Caller caller, UUID request, ForkPoint from) {
        // The prefix keeps this id apart from a new game's, or two requests with one request_id could race to write one
        // run.
        RunId id = RunFinder.idFor(caller.player(), "fork " + request);
        // Holding the run from here on lets it be fed from the topic as it is published, so it need not be loaded
        // again.
        LiveRun run = runs.caughtUp(id);
        if (run.latest() == null && !pending.has(id)) {
            begin(
                    caller,
                    new PendingFork(
                            id.value(), from.run(), from.seq(), caller.player().value(), clock.instant()));
        }
        if (pending.has(id)) {
            throw new Unavailable("The fork is still being made", null);
        }
        Turn latest = runs.latestOfAnyPlayer(run.id());
        if (!from.equals(latest.after().sailor().run().parent())) {
            throw new Problem(
                    409, "request_id_used", "That request_id has started run " + id + ", with other choices.");
        }
        if (latest.seq() == from.seq()) {
            runs.makeCurrent(caller.player(), id);
        }
        return replays.at(latest, from.seq());
    }

    private void begin(Caller caller, PendingFork fork) {
        forks.take(caller.player());
        List<EventEnvelope> prefix = forkCoordinator.prefixOf(fork);
        long cost = prefix.stream().mapToLong(Allowances::costOf).sum();
        allowances.take(caller, cost);
        if (pending.add(fork)) {
            forkCoordinator.finish(fork, prefix);
        } else {
            allowances.charge(caller, -cost);
        }
    }
}
