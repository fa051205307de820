package echoes.analysis.imports;

import static java.util.Objects.requireNonNull;

import echoes.analysis.Parallel;
import echoes.analysis.Plural;
import echoes.analysis.stream.BundleCache;
import echoes.analysis.stream.ConsumerLag;
import echoes.analysis.stream.EventHistory;
import echoes.analysis.stream.ExportFile;
import echoes.analysis.stream.ExportFiles;
import echoes.analysis.stream.InOrder;
import echoes.analysis.stream.KafkaSource;
import echoes.analysis.stream.Row;
import echoes.analysis.stream.Selection;
import echoes.analysis.stream.WholeRuns;
import echoes.analysis.verify.Finding;
import echoes.contracts.Services;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.NextWriter;
import echoes.eventsourcing.Position;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.kafka.BundleTopic;
import echoes.eventsourcing.kafka.KafkaLog;
import echoes.eventsourcing.kafka.WireFormat;
import echoes.eventsourcing.postgres.BundleTable;
import echoes.eventsourcing.postgres.JournalImport;
import echoes.eventsourcing.postgres.OperatorsLock;
import echoes.eventsourcing.postgres.SqlSession;
import echoes.tools.ProgressListener;
import echoes.tools.StackConnection;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.kafka.clients.producer.Producer;

/** Loads exports into a stack: all of them into the journals first, and then into Kafka. Every run is verified first. */
public final class Importer {
    /** @param added the events that the stack did not have */
    public record Imported(long runs, long events, long added) {}

    private record Judged(List<EventEnvelope> run, Optional<Finding> objection) {}

    private final StackConnection stack;
    private final List<Path> files;
    private final boolean trustsOtherRules;
    private final ProgressListener progress;
    private final BundleCache bundles = new BundleCache();

    /** The handovers at which runs stop. Their next writers have yet to decide on them. */
    private final Set<Position> openHandovers = new HashSet<>();

    private long runs;
    private long events;

    private Importer(StackConnection stack, List<Path> files, boolean trustsOtherRules, ProgressListener progress) {
        this.trustsOtherRules = trustsOtherRules;
        this.stack = stack;
        this.files = files;
        this.progress = progress;
    }

    /** If it is stopped between its two steps, the next import of the same files finishes the second. */
    public static Imported load(
            StackConnection stack, List<Path> paths, boolean trustsOtherRules, ProgressListener progress)
            throws InterruptedException {
        // Listed once, so that a file which arrives meanwhile is not published unverified.
        Importer importer = new Importer(stack, ExportFile.pathsAt(paths, progress), trustsOtherRules, progress);
        try (SqlSession sql = stack.connect()) {
            OperatorsLock.take(sql);
            JournalImport journals = new JournalImport(sql, Services.DECIDING, Services.PLAYER);
            AtomicReference<JournalImport.Added> stored = new AtomicReference<>();
            sql.inTransaction(() -> {
                journals.begin();
                importer.verifyAndStage(journals);
                importer.bundles.all().forEach(new BundleTable(sql, Services.PLAYER)::add);
                stored.set(journals.store());
            });
            JournalImport.Added added = requireNonNull(stored.get());
            InOrder published = importer.published(added);
            importer.publish(published);
            journals.markPublished(published.heads().entrySet().stream()
                    .map(head -> new Position(head.getKey(), head.getValue().seq()))
                    .toList());
            ConsumerLag.awaitCaughtUp(stack.kafka(), progress);
            return new Imported(importer.runs, importer.events, added.events());
        }
    }

    /** How far each run is on Kafka already. That is as far as the journals had it, unless an earlier import was stopped. Kafka has no index by run, so it is searched only for those runs. */
    private InOrder published(JournalImport.Added added) {
        InOrder found = new InOrder(Map.of());
        if (!added.inDoubt().isEmpty()) {
            try (KafkaSource source = new KafkaSource(stack, progress)) {
                source.read(added.inDoubt()).forEachOrdered(found::add);
            }
        }
        Map<RunId, InOrder.Head> heads = new HashMap<>();
        added.had().forEach((run, seq) -> heads.put(run, InOrder.Head.at(seq)));
        heads.keySet().removeAll(added.inDoubt());
        heads.putAll(found.heads());
        return new InOrder(heads);
    }

    private void verifyAndStage(JournalImport journals) {
        try (ExportFiles source = new ExportFiles(files, progress)) {
            List<String> refused = new ArrayList<>();
            WholeRuns.forEach(
                    EventHistory.whole(source, Selection.ALL).map(bundles::keep),
                    run -> new Judged(run, ImportCheck.objection(run, bundles, trustsOtherRules)),
                    judged -> {
                        judged.objection().ifPresent(finding -> {
                            progress.note("Refused " + finding);
                            refused.add(finding.runId());
                        });
                        if (refused.isEmpty()) {
                            stage(judged.run(), journals);
                        }
                    });
            if (!refused.isEmpty()) {
                throw new IllegalArgumentException(
                        "nothing was loaded, because of " + Plural.listed(refused, "refused run"));
            }
            if (runs == 0 && bundles.all().isEmpty()) {
                throw new IllegalArgumentException("there is nothing to import in " + files.getFirst());
            }
        }
    }

    private void stage(List<EventEnvelope> run, JournalImport journals) {
        journals.stage(run);
        NextWriter next = run.getLast().next();
        if (next != null && next.isHandover()) {
            openHandovers.add(Position.of(run.getLast()));
        }
        runs++;
        events += run.size();
    }

    private void publish(InOrder published) {
        Set<String> gamedata = new BundleTopic(stack.kafka()).all().keySet();
        try (ExportFiles source = new ExportFiles(files, progress);
                Producer<byte[], byte[]> producer = stack.kafka().producer()) {
            KafkaLog log = new KafkaLog(producer);
            log.send(bundles.all().entrySet().stream()
                    .filter(bundle -> !gamedata.contains(bundle.getKey()))
                    .map(bundle -> BundleTopic.record(bundle.getValue()))
                    .toList());
            source.read(Set.of())
                    .map(published::add)
                    .gather(Parallel.map((List<Row> rows) -> rows.stream()
                            .filter(row -> !row.isGamedata())
                            .map(Row::envelope)
                            .map(event -> openHandovers.contains(Position.of(event))
                                    ? WireFormat.write(event)
                                    : WireFormat.writeJournaled(event))
                            .toList()))
                    .forEachOrdered(log::send);
        }
    }
}
