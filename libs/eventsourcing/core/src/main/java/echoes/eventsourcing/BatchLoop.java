package echoes.eventsourcing;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The write path of a deciding service: load, decide, append once, publish. The caller commits its offsets only after
 * {@link #process} returns, and gives it the same inputs again if it throws. One thread at a time may call it.
 */
public final class BatchLoop<S, C, E> {

    private static final int MAX_CONFLICTS = 8;

    private final DeciderAdapter<S, C, E> rules;
    private final Journal journal;
    private final EventLog log;
    private final RunCache<FoldedRun<S>> cache;

    public BatchLoop(
            Decider<S, C, E> decider, Catalogue<C, E> catalogue, Journal journal, EventLog log, long cacheBytes) {
        this.rules = new DeciderAdapter<>(decider, catalogue);
        this.journal = journal;
        this.log = log;
        this.cache = new RunCache<>(cacheBytes);
    }

    /** Returns the inputs that the caller must park. */
    public List<Parked> process(List<Input> inputs) {
        Batch<S, C, E> batch = decideAndAppend(inputs);
        List<EventEnvelope> outgoing = storedDecisions(batch);
        outgoing.addAll(batch.decided);
        log.publish(outgoing);
        batch.refused.forEach(refused -> log.refuse(refused.command(), refused.refusal()));
        return batch.parked;
    }

    /** Brings runs into the cache before they are needed. */
    public void preload(Collection<RunId> ids) {
        new KnownRuns<>(rules, journal, cache, ids).runs.forEach(this::remember);
    }

    private Batch<S, C, E> decideAndAppend(List<Input> inputs) {
        Set<RunId> ids = HashSet.newHashSet(inputs.size());
        inputs.forEach(input -> ids.add(input.run()));
        KnownRuns<S> known = new KnownRuns<>(rules, journal, cache, ids);
        for (int conflicts = 0; conflicts < MAX_CONFLICTS; conflicts++) {
            Batch<S, C, E> batch = decide(inputs, known);
            if (batch.toAppend.isEmpty() || journal.append(batch.toAppend)) {
                batch.runs.forEach(this::remember);
                return batch;
            }
            known.catchUp(ids);
        }
        throw new Unavailable("Another replica keeps writing to the same runs", null);
    }

    private void remember(RunId id, FoldedRun<S> run) {
        if (NextWriter.NOBODY.equals(run.head().next())) {
            cache.remove(id);
        } else {
            cache.put(id, run, run.bytes());
        }
    }

    private Batch<S, C, E> decide(List<Input> inputs, KnownRuns<S> known) {
        Batch<S, C, E> batch;
        do {
            batch = new Batch<>(rules, known.runs, known.unreadable);
            inputs.forEach(batch::take);
        } while (known.reload(batch.suspects));
        return batch;
    }

    /** Finds the stored decisions on repeated inputs, to be published again, since a crash may have kept them from Kafka. */
    private List<EventEnvelope> storedDecisions(Batch<S, C, E> batch) {
        List<EventEnvelope> again = new ArrayList<>();
        if (batch.repeats.isEmpty()) {
            return again;
        }
        Map<Position, List<EventEnvelope>> stored =
                journal.decisionsAfter(batch.repeats.stream().map(Position::of).collect(Collectors.toSet()));
        Set<Position> goingOut = new HashSet<>();
        batch.decided.forEach(event -> goingOut.add(new Position(event.run(), event.cause())));
        for (Input repeat : batch.repeats) {
            List<EventEnvelope> decision = stored.getOrDefault(Position.of(repeat), List.of());
            if (isDecisionOn(repeat, decision, batch) && goingOut.add(Position.of(repeat))) {
                again.addAll(decision);
            }
        }
        return again;
    }

    /** Whether this service made that decision on this input. If a rival command won the seq, this one is refused here. */
    private boolean isDecisionOn(Input repeat, List<EventEnvelope> decision, Batch<S, C, E> batch) {
        boolean ours = !decision.isEmpty() && decision.getFirst().source().equals(rules.service());
        if (!(repeat instanceof CommandEnvelope envelope)) {
            return ours;
        }
        try {
            if (ours && rules.answers(decision.getFirst(), envelope)) {
                return true;
            }
            batch.refused.add(new Batch.Refused(envelope, Refusal.staleState(envelope.seq())));
        } catch (RuntimeException unreadable) {
            batch.parked.add(new Parked(envelope, unreadable.toString()));
        }
        return false;
    }
}
