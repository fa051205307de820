package echoes.analysis.verify;

import echoes.analysis.Watcher;
import echoes.analysis.replay.LocalRun;
import echoes.analysis.store.Consumers;
import echoes.analysis.store.JournalPool;
import echoes.analysis.store.Journals;
import echoes.analysis.stream.History;
import echoes.analysis.stream.InOrder;
import echoes.analysis.stream.KafkaSource;
import echoes.analysis.stream.Repeats;
import echoes.analysis.stream.Shelf;
import echoes.analysis.stream.Source;
import echoes.analysis.stream.Stack;
import echoes.analysis.stream.WholeRuns;
import echoes.contracts.gamedata.Library;
import echoes.eventsourcing.Envelope;
import echoes.eventsourcing.Position;
import echoes.eventsourcing.RunId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Checks every run's order, decides it again, and compares it with the database if there is one. */
public final class Verifier {
    private record Checked(List<Envelope> run, Optional<Finding> damage, Optional<Finding> otherRules) {}

    private final Shelf shelf = new Shelf();
    private final InOrder order = new InOrder(Map.of());
    private final Repeats repeats = new Repeats();
    private final Map<String, Finding> damaged = new TreeMap<>();
    private final Map<String, Finding> otherRules = new TreeMap<>();
    private final @Nullable JournalPool database;
    private long events;

    private Verifier(@Nullable JournalPool database) {
        this.database = database;
    }

    public static Verdict verify(Source source, Set<RunId> only) {
        return new Verifier(null).run(source, only);
    }

    /** The stack may be in play. Each step looks at it no earlier than the one before, so none finds it behind. */
    public static Verdict verify(Stack stack, Set<RunId> only, Watcher watcher) throws InterruptedException {
        try (JournalPool database = new JournalPool(stack)) {
            Verifier verifier = new Verifier(database);
            verifier.order.expect(database.read(journals -> journals.heads(only)), only);
            try (KafkaSource source = new KafkaSource(stack, watcher)) {
                Consumers.awaitCaughtUp(stack.kafka(), watcher);
                return verifier.run(source, only);
            }
        }
    }

    private Verdict run(Source source, Set<RunId> only) {
        if (database == null && only.isEmpty()) {
            order.expect(source.expected(), only);
        }
        WholeRuns.forEach(
                source.read(only).map(repeats::observe).map(order::add).map(shelf::keep),
                run -> compared(check(run, shelf)),
                this::record);
        repeats.forks().forEach((run, seq) -> add(new Finding(run.toString(), seq, "two different events have it")));
        List<Position> gaps = order.gaps(source.isLive());
        gaps.forEach(gap -> add(new Finding(gap.run().toString(), gap.seq(), "it is missing from the stream")));
        if (database != null && only.isEmpty() && damaged.isEmpty()) {
            database.read(Journals::miscountedScores).stream()
                    .map(Summaries::miscount)
                    .forEach(this::add);
        }
        if (damaged.isEmpty()) {
            History.requireRuns(only, order);
        }
        otherRules.keySet().removeAll(damaged.keySet());
        return new Verdict(
                order.heads().size()
                        + gaps.stream()
                                .filter(gap -> !order.heads().containsKey(gap.run()))
                                .count(),
                events,
                database != null,
                List.copyOf(otherRules.values()),
                List.copyOf(damaged.values()));
    }

    /** Empty if this build decides the run just as it is recorded. */
    public static Optional<Finding> whyNotRepeatable(List<Envelope> run, Library library) {
        Checked checked = check(run, library);
        return checked.damage().or(checked::otherRules);
    }

    private static Checked check(List<Envelope> run, Library library) {
        Optional<Finding> disorder = Protocol.check(run);
        if (disorder.filter(finding -> finding.seq() == run.getFirst().seq()).isPresent()) {
            return new Checked(run, disorder, Optional.empty());
        }
        LocalRun again = LocalRun.like(run.getFirst(), library);
        Optional<Envelope> other = again.firstUnderOtherRules(run);
        Optional<Finding> damage =
                other.isPresent() ? disorder : Redecision.check(run, again).or(() -> disorder);
        return new Checked(
                run,
                damage,
                other.map(event -> Finding.at(
                        event, "decided by version " + event.rulesVersion() + " of " + event.source() + "'s rules")));
    }

    private Checked compared(Checked checked) {
        return database == null || checked.damage().isPresent()
                ? checked
                : new Checked(
                        checked.run(),
                        database.read(journals -> Projections.check(checked.run(), journals)),
                        checked.otherRules());
    }

    private void record(Checked checked) {
        events += checked.run().size();
        checked.otherRules().ifPresent(finding -> otherRules.put(finding.runId(), finding));
        checked.damage().ifPresent(this::add);
    }

    private void add(Finding finding) {
        damaged.merge(finding.runId(), finding, (one, other) -> other.seq() < one.seq() ? other : one);
    }
}
