package echoes.eventsourcing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One pass over a batch of inputs. It decides in memory, and collects what there is to append and send. */
final class Batch<S, C, E> {
    record Refused(CommandEnvelope command, Refusal refusal) {}

    final List<EventEnvelope> toAppend = new ArrayList<>();
    final List<EventEnvelope> decided = new ArrayList<>();
    final List<Input> repeats = new ArrayList<>();
    final List<Refused> refused = new ArrayList<>();
    final List<Parked> parked = new ArrayList<>();

    /** The runs with an input that did not fit their state. The caller checks the journal, since the state may be stale. */
    final Set<RunId> suspects = new HashSet<>();

    /** Each run as this batch leaves it. A run with no events is absent. */
    final Map<RunId, FoldedRun<S>> runs;

    private final DeciderAdapter<S, C, E> rules;
    private final Map<RunId, String> unreadable;

    Batch(DeciderAdapter<S, C, E> rules, Map<RunId, FoldedRun<S>> runs, Map<RunId, String> unreadable) {
        this.rules = rules;
        this.runs = new HashMap<>(runs);
        this.unreadable = unreadable;
    }

    void take(Input input) {
        String damage = unreadable.get(input.run());
        if (damage != null) {
            parked.add(new Parked(input, "The run's journal cannot be folded: " + damage));
            return;
        }
        try {
            switch (input) {
                case CommandEnvelope command -> takeCommand(command, runs.get(input.run()));
                case EventEnvelope event -> takeEvent(event, runs.get(input.run()));
                case Fork _ -> throw new IllegalArgumentException("A fork is copied, never decided");
            }
        } catch (Unavailable outage) {
            throw outage;
        } catch (RuntimeException | Error failure) {
            parked.add(new Parked(input, failure.toString()));
        }
    }

    private void takeCommand(CommandEnvelope command, @Nullable FoldedRun<S> run) {
        int known = seqOf(run);
        if (command.seq() < known) {
            repeats.add(command);
        } else if (command.seq() > known || (run != null && !asksForInput(run.head()))) {
            suspects.add(command.run());
            refused.add(new Refused(command, Refusal.staleState(command.seq())));
        } else {
            switch (rules.decide(run, command)) {
                case Decision.Accepted<E> accepted -> record(rules.seal(run, command, accepted));
                case Decision.Refused<E> no -> refused.add(new Refused(command, no.refusal()));
            }
        }
    }

    private void takeEvent(EventEnvelope event, @Nullable FoldedRun<S> run) {
        boolean handedToUs = event.handsOverTo(rules.service());
        int previous = event.previous().of(rules.service());
        if (event.seq() <= seqOf(run)) {
            if (handedToUs) {
                repeats.add(event);
            }
        } else if (previous != seqOf(run)) {
            suspects.add(event.run());
            parked.add(new Parked(event, "It follows seq " + previous + ", but the journal ends at " + seqOf(run)));
        } else if (handedToUs) {
            // Deciding comes first: a handover is journaled with its decision or not at all.
            DeciderAdapter.Sealed<S> decision = rules.onHandover(rules.fold(run, event));
            toAppend.add(event);
            record(decision);
        } else {
            runs.put(event.run(), rules.fold(run, event));
            toAppend.add(event);
        }
    }

    private void record(DeciderAdapter.Sealed<S> decision) {
        toAppend.addAll(decision.events());
        decided.addAll(decision.events());
        runs.put(decision.run().head().run(), decision.run());
    }

    private boolean asksForInput(EventEnvelope head) {
        return head.source().equals(rules.service()) && NextWriter.INPUT.equals(head.next());
    }

    private int seqOf(@Nullable FoldedRun<S> run) {
        return run == null ? 0 : run.head().seq();
    }
}
