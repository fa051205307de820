package echoes.analysis.stream;

import echoes.analysis.store.JournalReader;
import echoes.eventsourcing.RunId;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Gatherers;
import java.util.stream.Stream;

/** Named runs, from their writers' journals. Kafka would have to be read past every other run of the partition. */
public final class JournalSource implements Source {
    private final StackConnection stack;
    private final JournalReader journals;

    public JournalSource(StackConnection stack) {
        this.stack = stack;
        this.journals = new JournalReader(stack.connect());
    }

    @Override
    public Stream<List<Row>> read(Set<RunId> only) {
        return Stream.concat(
                Stream.of(KafkaSource.gamedataOf(stack)),
                only.stream()
                        .sorted(Comparator.comparing(RunId::toString))
                        .flatMap(run -> journals.written(run).stream())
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
        journals.close();
    }
}
