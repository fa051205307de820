package echoes.eventsourcing;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;

/**
 * The write path of a deciding service: load, decide, append once, publish. The caller commits its offsets only after
 * {@link #process} returns, and gives it the same inputs again if it throws. One thread at a time may call it.
 */
public final class BatchLoop<S, C, E> {
    /** Bounds the events in memory when a replica takes over many runs at once. */
    private static final int RUNS_LOADED_AT_ONCE = 32;

    private static final int MAX_CONFLICTS = 8;

    private final Rulebook<S, C, E> rules;
    private final Journal journal;
    private final Log log;
    private final RunCache<Run<S>> cache;

    public BatchLoop(Decider<S, C, E> decider, Catalogue<C, E> catalogue, Journal journal, Log log, long cacheBytes) {
        this.rules = new Rulebook<>(decider, catalogue);
        this.journal = journal;
        this.log = log;
        this.cache = new RunCache<>(cacheBytes);
    }

    /** Returns the inputs that the caller must park. */
    public List<Parked> process(List<Input> inputs) {
        Batch<S, C, E> batch = decideAndAppend(inputs);
        List<Envelope> outgoing = storedDecisions(batch);
        outgoing.addAll(batch.decided);
        log.publish(outgoing);
        batch.refused.forEach(refused -> log.refuse(refused.attempt(), refused.refusal()));
        return batch.parked;
    }

    private Batch<S, C, E> decideAndAppend(List<Input> inputs) {
        Set<RunId> ids = HashSet.newHashSet(inputs.size());
        inputs.forEach(input -> ids.add(input.run()));
        for (int conflicts = 0; conflicts < MAX_CONFLICTS; conflicts++) {
            Batch<S, C, E> batch = decide(inputs, ids);
            if (batch.toAppend.isEmpty() || journal.append(batch.toAppend)) {
                batch.runs.forEach(this::remember);
                return batch;
            }
            ids.forEach(cache::remove);
        }
        throw new Unavailable("Another replica keeps writing to the same runs", null);
    }

    private void remember(RunId id, Run<S> run) {
        if (Turn.NOBODY.equals(run.head().next())) {
            cache.remove(id);
        } else {
            cache.put(id, run, run.bytes());
        }
    }

    private Batch<S, C, E> decide(List<Input> inputs, Set<RunId> ids) {
        Map<RunId, Run<S>> runs = HashMap.newHashMap(ids.size());
        Map<RunId, String> unreadable = new HashMap<>();
        Set<RunId> toLoad = new HashSet<>();
        for (RunId id : ids) {
            Run<S> cached = cache.get(id);
            if (cached == null) {
                toLoad.add(id);
            } else {
                runs.put(id, cached);
            }
        }
        Set<RunId> loaded = new HashSet<>();
        while (true) {
            toLoad.stream()
                    .gather(Gatherers.windowFixed(RUNS_LOADED_AT_ONCE))
                    .forEach(some -> load(some, runs, unreadable));
            loaded.addAll(toLoad);
            Batch<S, C, E> batch = new Batch<>(rules, runs, unreadable);
            inputs.forEach(batch::take);
            toLoad = new HashSet<>(batch.suspects);
            toLoad.removeAll(loaded);
            if (toLoad.isEmpty()) {
                return batch;
            }
        }
    }

    private void load(List<RunId> ids, Map<RunId, Run<S>> runs, Map<RunId, String> unreadable) {
        ids.forEach(runs::remove);
        ids.forEach(cache::remove);
        journal.load(ids).forEach((id, events) -> {
            try {
                Run<S> run = null;
                for (Envelope event : events) {
                    run = rules.fold(run, event);
                }
                runs.put(id, requireNonNull(run));
            } catch (Unavailable outage) {
                throw outage;
            } catch (RuntimeException damage) {
                unreadable.put(id, damage.toString());
            }
        });
    }

    /** A repeat may mean that its decision was appended and never published, so that decision goes out again. */
    private List<Envelope> storedDecisions(Batch<S, C, E> batch) {
        List<Envelope> again = new ArrayList<>();
        if (batch.repeats.isEmpty()) {
            return again;
        }
        Map<Position, List<Envelope>> stored =
                journal.decisionsAfter(batch.repeats.stream().map(Position::of).collect(Collectors.toSet()));
        Set<Position> goingOut = new HashSet<>();
        batch.decided.forEach(event -> goingOut.add(new Position(event.run(), event.cause())));
        for (Input repeat : batch.repeats) {
            List<Envelope> decision = stored.getOrDefault(Position.of(repeat), List.of());
            if (isDecisionOn(repeat, decision, batch) && goingOut.add(Position.of(repeat))) {
                again.addAll(decision);
            }
        }
        return again;
    }

    /** A command that lost the race for its seq is refused here. */
    private boolean isDecisionOn(Input repeat, List<Envelope> decision, Batch<S, C, E> batch) {
        boolean ours = !decision.isEmpty() && decision.getFirst().source().equals(rules.service());
        if (!(repeat instanceof Attempt attempt)) {
            return ours;
        }
        try {
            if (ours && rules.answers(decision.getFirst(), attempt)) {
                return true;
            }
            batch.refused.add(new Batch.Refused(attempt, Refusal.staleState(attempt.seq())));
        } catch (RuntimeException unreadable) {
            batch.parked.add(new Parked(attempt, unreadable.toString()));
        }
        return false;
    }
}
