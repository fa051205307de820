package echoes.gateway.replays;

import static org.assertj.core.api.Assertions.assertThat;

import echoes.eventsourcing.RunId;
import echoes.view.fold.RunView;
import echoes.view.fold.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class ReplaysTest {
    private static final RunId RUN = new RunId(new UUID(0, 1));

    private final List<Turn> played = new ArrayList<>();
    private final List<Integer> readAfter = new ArrayList<>();
    private final Replays replays = new Replays((_, known) -> {
        int seq = known == null ? 0 : known.seq();
        readAfter.add(seq);
        return played.stream().filter(turn -> turn.seq() > seq).toList();
    });

    /** Each turn has three events. */
    private Turn play(int turns) {
        for (int turn = 0; turn < turns; turn++) {
            RunView before = played.isEmpty() ? null : played.getLast().after();
            RunView after = new RunView(RUN, 3 * played.size() + 3, null, null, null, null);
            played.add(new Turn(before, null, null, List.of(), after, "player"));
        }
        return played.getLast();
    }

    @Test
    void aRunThatIsWatchedTurnByTurnIsReadOnce() {
        replays.upTo(play(10));

        for (int turn = 0; turn < 20; turn++) {
            assertThat(replays.upTo(play(1))).isEqualTo(played);
        }

        assertThat(readAfter).containsExactly(0);
    }

    @Test
    void onlyTheTurnsThatWereMissedAreRead() {
        replays.upTo(play(10));

        assertThat(replays.upTo(play(5))).isEqualTo(played);
        assertThat(readAfter).containsExactly(0, 30);
    }

    @Test
    void theLatestTurnNeedsNoHistory() {
        Turn latest = play(10);

        assertThat(replays.at(latest, 30)).isSameAs(latest);
        assertThat(readAfter).isEmpty();
    }

    @Test
    void aCallerGetsNoTurnPastTheOneThatItKnows() {
        Turn known = play(4);
        play(3);

        assertThat(replays.upTo(known)).map(Turn::seq).containsExactly(3, 6, 9, 12);
        assertThat(List.of(0, 8, 9)).map(seq -> replays.at(known, seq).seq()).containsExactly(3, 6, 9);
    }
}
