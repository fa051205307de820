package echoes.gateway.history;

import echoes.contracts.gamedata.Library;
import echoes.eventsourcing.Envelope;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.quarkus.PostgresJournal;
import echoes.gateway.live.Offsets;
import echoes.view.Chronicle;
import echoes.view.Step;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;

/** The stored history, read only once the projector has stored all that was published before the call. */
@Singleton
public final class History {
    private final PostgresJournal journal;
    private final Offsets offsets;
    private final Library library;

    History(PostgresJournal journal, Offsets offsets, Library library) {
        this.journal = journal;
        this.offsets = offsets;
        this.library = library;
    }

    public List<Envelope> eventsOf(RunId run) {
        offsets.awaitProjector(List.of(offsets.partitionOf(run)));
        return journal.load(List.of(run)).getOrDefault(run, List.of());
    }

    /** The steps that end after one seq, and at or before another. */
    public List<Step> steps(RunId run, int after, int upTo) {
        List<Step> steps = new ArrayList<>();
        Chronicle chronicle = new Chronicle(library, step -> {
            if (step.seq() > after && step.seq() <= upTo) {
                steps.add(step);
            }
        });
        eventsOf(run).forEach(chronicle::add);
        return steps;
    }
}
