package echoes.eventsourcing;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class GaplessPrefixesTest {
    private static final RunId RUN = new RunId(new UUID(0, 1));

    private final NavigableMap<Integer, EventEnvelope> history = new TreeMap<>();
    private int loads;
    private GaplessPrefixes prefixes = restarted();

    private GaplessPrefixes restarted() {
        return new GaplessPrefixes(_ -> {
            loads++;
            return Map.of(RUN, List.copyOf(history.values()));
        });
    }

    private List<Integer> project(int... seqs) {
        List<EventEnvelope> batch = Arrays.stream(seqs)
                .mapToObj(seq -> new EventEnvelope(
                        RUN,
                        seq,
                        "player",
                        "Any",
                        1,
                        1,
                        Instant.EPOCH,
                        0,
                        null,
                        null,
                        List.of(),
                        PreviousSeqs.NONE,
                        "",
                        new byte[0]))
                .toList();
        batch.forEach(event -> history.put(event.seq(), event));
        GaplessPrefixes.Advance advance = prefixes.advance(batch);
        prefixes.commit(advance);
        return advance.events().stream().map(EventEnvelope::seq).toList();
    }

    @Test
    void eventsInOrderNeedNoQueryAndRepeatsAreDropped() {
        assertThat(project(1, 2)).containsExactly(1, 2);
        assertThat(project(2, 3)).containsExactly(3);
        assertThat(loads).isZero();
    }

    @Test
    void eventsBehindAGapWaitUntilItCloses() {
        project(1, 2);

        assertThat(project(4, 5)).doesNotContain(4, 5);
        assertThat(project(3)).endsWith(3, 4, 5);
    }

    @Test
    void aGapThatClosesAfterARestartStillReleasesThem() {
        project(1, 3);
        prefixes = restarted();

        assertThat(project(2)).containsExactly(1, 2, 3);
    }
}
