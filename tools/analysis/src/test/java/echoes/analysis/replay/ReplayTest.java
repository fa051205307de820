package echoes.analysis.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import echoes.analysis.Samples;
import echoes.analysis.stream.Row;
import echoes.contracts.event.PlayerEvent.RunEnded;
import echoes.contracts.event.PlayerEvent.VoyageStarted;
import echoes.eventsourcing.RunId;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class ReplayTest {
    private static final List<Row> RUN = Samples.run(0);
    private static final Replay REPLAY = new Replay(Samples.source(Samples.ROWS), Samples.RUNS.getFirst());

    @Test
    void theStateIsAsItWasWhenThePlayerWasLastAsked() {
        Row voyage = Samples.first(RUN, "VoyageStarted");
        VoyageStarted sailed = (VoyageStarted) voyage.event();
        Row nextCommand = RUN.stream()
                .filter(row -> row.seq() > voyage.seq() && row.envelope().command() != null)
                .findFirst()
                .orElseThrow();

        assertThat(REPLAY.stateAt(voyage.seq()).seq()).isEqualTo(voyage.seq() - 1);
        assertThat(REPLAY.stateAt(voyage.seq()).location().id())
                .isEqualTo(sailed.from().value());
        assertThat(REPLAY.stateAt(nextCommand.seq() - 1).location().id())
                .isEqualTo(sailed.to().value());
        assertThat(REPLAY.stateAt(null).result().score())
                .isEqualTo(((RunEnded) RUN.getLast().event()).score());
        assertThatThrownBy(() -> REPLAY.stateAt(RUN.size() + 1)).hasMessageContaining("from 1 to " + RUN.size());
    }

    @Test
    void theStoryHasEveryTurnInThePlayersWords() {
        List<String> story = new ArrayList<>();
        REPLAY.tell(null, story::add);

        assertThat(story.stream().filter(line -> line.startsWith("Turn ")))
                .hasSize((int) RUN.stream()
                        .filter(row -> row.envelope().command() != null)
                        .count())
                .allMatch(line -> line.matches("Turn \\d+: [A-Z].*"))
                .anyMatch(line -> line.contains("Sail to "));
        assertThat(story.getLast()).startsWith("The end: ");
    }

    @Test
    void anUnknownRunIsNamed() {
        RunId unknown = new RunId(new UUID(7, 7));

        assertThatThrownBy(() -> new Replay(Samples.source(Samples.ROWS), unknown))
                .hasMessage("there is no run " + unknown);
    }
}
