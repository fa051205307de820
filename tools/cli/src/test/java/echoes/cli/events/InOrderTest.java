package echoes.cli.events;

import static org.assertj.core.api.Assertions.assertThat;

import echoes.eventsourcing.Envelope;
import echoes.eventsourcing.Links;
import echoes.eventsourcing.RunId;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class InOrderTest {
    private static final RunId RUN = new RunId(new UUID(0, 1));

    private final List<Integer> out = new ArrayList<>();
    private final InOrder events = new InOrder(event -> out.add(event.seq()));

    private void add(int... seqs) {
        for (int seq : seqs) {
            events.add(new Envelope(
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
                    Links.NONE,
                    "",
                    new byte[0]));
        }
    }

    @Test
    void repeatedAndLateEventsComeOutOnceAndInOrder() {
        add(1, 3, 4, 1, 3, 2, 3, 4, 5);

        assertThat(out).containsExactly(1, 2, 3, 4, 5);
        assertThat(events.runsWithGaps()).isEmpty();
    }

    @Test
    void aRunWithAGapIsNamed() {
        add(1, 3);

        assertThat(out).containsExactly(1);
        assertThat(events.runsWithGaps()).containsExactly(RUN.toString());
    }
}
