package echoes.operations;

import static org.assertj.core.api.Assertions.assertThat;

import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.PreviousSeqs;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.postgres.MergedJournals;
import echoes.eventsourcing.postgres.MergedJournals.Extent;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunDeliveryTest {
    private static final RunId RUN = new RunId(new UUID(0, 1));

    private final List<EventEnvelope> events = new ArrayList<>();
    private final Map<String, List<EventEnvelope>> journals = new HashMap<>();

    /** Combat folds only the first event, so its journal is whole although it ends long before the run does. */
    @BeforeEach
    void storeEverywhere() {
        append("player", "player", "world", "combat");
        append("player", "player");
        append("player", "player", "world");
        append("world", "world", "player");
        append("player", "player");
        for (String schema : List.of(MergedJournals.HISTORY, "player", "world", "combat")) {
            journals.put(
                    schema,
                    new ArrayList<>(events.stream()
                            .filter(event -> MergedJournals.belongsIn(schema, event))
                            .toList()));
        }
    }

    private void append(String writer, String... readers) {
        PreviousSeqs links =
                events.isEmpty() ? PreviousSeqs.NONE : events.getLast().linksAfter();
        events.add(new EventEnvelope(
                RUN,
                events.size() + 1,
                writer,
                "Any",
                1,
                1,
                Instant.EPOCH,
                0,
                null,
                null,
                List.of(readers),
                links,
                "",
                new byte[0]));
    }

    private boolean isEverywhere() {
        Map<String, Map<RunId, Extent>> extents = new HashMap<>();
        journals.forEach((schema, held) -> extents.put(
                schema,
                held.isEmpty()
                        ? Map.of()
                        : Map.of(RUN, new Extent(held.size(), held.getLast().seq()))));
        return RunDelivery.isEverywhere(events.getLast(), extents);
    }

    @Test
    void aJournalThatSkipsWhatItDoesNotFoldIsWhole() {
        assertThat(isEverywhere()).isTrue();
        assertThat(RunDelivery.deliveredUpTo(journals)).isEqualTo(5);
    }

    @ParameterizedTest
    @CsvSource({"gateway, 5, 5, 4", "gateway, 2, 2, 1", "combat, 1, 5, 0"})
    void deliveryEndsBeforeTheFirstEventThatAJournalLacks(String schema, int firstLost, int lastLost, int delivered) {
        journals.get(schema).removeIf(event -> event.seq() >= firstLost && event.seq() <= lastLost);

        assertThat(isEverywhere()).isFalse();
        assertThat(RunDelivery.deliveredUpTo(journals)).isEqualTo(delivered);
    }

    @Test
    void aHandoverThatItsNextWriterHasNotTakenIsAwaited() {
        events.subList(3, 5).clear();
        journals.values().forEach(held -> held.removeIf(event -> event.seq() > 3));
        journals.get("world").removeLast();

        assertThat(isEverywhere()).isFalse();
        assertThat(RunDelivery.deliveredUpTo(journals)).isEqualTo(2);
    }
}
