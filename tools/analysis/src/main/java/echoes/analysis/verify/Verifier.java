package echoes.analysis.verify;

import echoes.analysis.stream.BundleCache;
import echoes.analysis.stream.ConsumerLag;
import echoes.analysis.stream.DuplicateDetector;
import echoes.analysis.stream.EventHistory;
import echoes.analysis.stream.InOrder;
import echoes.analysis.stream.KafkaSource;
import echoes.analysis.stream.Source;
import echoes.analysis.stream.WholeRuns;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.Position;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.postgres.SessionPool;
import echoes.eventsourcing.postgres.Sql;
import echoes.projections.Projection;
import echoes.projections.ProjectionCheck;
import echoes.tools.ProgressListener;
import echoes.tools.StackConnection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Checks every run's order, decides it again, and compares it with the database if there is one. */
public final class Verifier {
    private record Checked(int events, Optional<Finding> damage, Optional<Finding> otherRules) {}

    private final BundleCache bundles = new BundleCache();
    private final InOrder order = new InOrder(Map.of());
    private final DuplicateDetector repeats = new DuplicateDetector();
    private final Map<String, Finding> damaged = new TreeMap<>();
    private final Map<String, Finding> otherRules = new TreeMap<>();
    private final @Nullable Sql database;
    private final List<ProjectionCheck> projections = new ArrayList<>();
    private long events;

    private Verifier(@Nullable Sql database) {
        this.database = database;
    }

    public static Verdict verify(Source source, Set<RunId> only) {
        return new Verifier(null).run(source, only);
    }

    /** The stack may be in play. Each step looks at it no earlier than the one before, so none finds it behind. */
    public static Verdict verify(StackConnection stack, Set<RunId> only, ProgressListener progress)
            throws InterruptedException {
        try (SessionPool database = stack.pool()) {
            Verifier verifier = new Verifier(database);
            Map<RunId, Integer> heads =
                    new HashMap<>(StackConnection.journals(database).publishedHeads(only));
            for (Projection projection : Projection.all()) {
                ProjectionCheck check = new ProjectionCheck(projection, database);
                if (check.isComparable()) {
                    verifier.projections.add(check);
                    check.storedRuns(only).forEach(run -> heads.putIfAbsent(run, 1));
                } else {
                    progress.note("Not comparing %s, since its version %d is not live."
                            .formatted(projection.name(), projection.version()));
                }
            }
            verifier.order.expect(heads, only);
            try (KafkaSource source = new KafkaSource(stack, progress)) {
                ConsumerLag.awaitCaughtUp(stack.kafka(), progress);
                return verifier.run(source, only);
            }
        }
    }

    private Verdict run(Source source, Set<RunId> only) {
        if (database == null && only.isEmpty()) {
            order.expect(source.expected(), only);
        }
        WholeRuns.forEach(
                source.read(only).map(repeats::observe).map(order::add).map(bundles::keep), this::check, this::record);
        repeats.forks().forEach((run, seq) -> add(new Finding(run.toString(), seq, "two different events have it")));
        List<Position> gaps = order.gaps(source.isLive());
        gaps.forEach(gap -> add(new Finding(gap.run().toString(), gap.seq(), "it is missing from the stream")));
        if (only.isEmpty() && damaged.isEmpty()) {
            projections.stream()
                    .flatMap(projection -> projection.miscounts().stream())
                    .forEach(miscount -> add(new Finding(miscount.run(), 0, miscount.problem())));
        }
        if (damaged.isEmpty()) {
            EventHistory.requireRuns(only, order);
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

    private Checked check(List<EventEnvelope> run) {
        RunCheck own = RunCheck.of(run, bundles);
        Optional<Finding> damage = own.damage()
                .or(() -> database == null ? Optional.empty() : DatabaseCheck.check(run, database, projections));
        return new Checked(run.size(), damage, own.otherRules());
    }

    private void record(Checked checked) {
        events += checked.events();
        checked.otherRules().ifPresent(finding -> otherRules.put(finding.runId(), finding));
        checked.damage().ifPresent(this::add);
    }

    private void add(Finding finding) {
        damaged.merge(finding.runId(), finding, (one, other) -> other.seq() < one.seq() ? other : one);
    }
}
