package echoes.analysis.stream;

import echoes.eventsourcing.RunId;
import echoes.eventsourcing.postgres.SessionPool;
import echoes.tools.StackConnection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Gatherers;
import java.util.stream.Stream;

/** Named runs, from their writers' journals. Kafka would have to be read past every other run of the partition. */
public final class JournalSource implements Source {
    private final StackConnection stack;
    private final SessionPool database;

    public JournalSource(StackConnection stack) {
        this.stack = stack;
        this.database = stack.pool();
    }

    @Override
    public Stream<List<Row>> read(Set<RunId> only) {
        return Stream.concat(
                Stream.of(KafkaSource.gamedataOf(stack)),
                only.stream()
                        .sorted(Comparator.comparing(RunId::toString))
                        .flatMap(run -> StackConnection.journals(database).read(run).stream())
                        .map(Row::of)
                        .gather(Gatherers.windowFixed(BATCH_ROWS)));
    }

    @Override
    public boolean isLive() {
        return true;
    }

    @Override
    public String remedy() {
        return "the journals lack them, and ./echoes verify tells more";
    }

    @Override
    public void close() {
        database.close();
    }
}
