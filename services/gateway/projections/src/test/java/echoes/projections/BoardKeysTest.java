package echoes.projections;

import static org.assertj.core.api.Assertions.assertThat;

import echoes.contracts.PlayerId;
import echoes.contracts.command.Origin;
import echoes.contracts.event.Ending;
import echoes.contracts.event.PlayerEvent.RunEnded;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.contracts.unit.Hours;
import echoes.settings.Settings;
import echoes.view.fold.RunDigest;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class BoardKeysTest {
    private static final RunStarted DAILY = new RunStarted(
            new PlayerId(new UUID(0, 1)),
            Origin.HUMAN,
            "s",
            false,
            "sloop",
            "v2-small",
            "2027-01-04",
            Settings.from(Map.of()).forRuns(),
            "hash",
            1,
            null);
    private static final Instant LAST_MOMENT = Instant.parse("2027-01-04T23:59:59.999Z");
    private static final Instant MIDNIGHT = LAST_MOMENT.plusMillis(1);

    private static List<String> boards(Ending ending, Instant at) {
        return BoardKeys.rankedOn(
                new RunDigest(DAILY, false, new RunEnded(ending, Hours.ZERO, 0), at, 0, null, List.of()));
    }

    @Test
    void aDailyVoyageIsSecretAndRankedUntilItsDayEnds() {
        assertThat(DAILY.secretAt(LAST_MOMENT)).isTrue();
        assertThat(DAILY.secretAt(MIDNIGHT)).isFalse();
        assertThat(boards(Ending.WON, LAST_MOMENT))
                .contains(BoardKeys.ALL_TIME, BoardKeys.daily(LocalDate.parse("2027-01-04")));
        assertThat(boards(Ending.WON, MIDNIGHT)).containsExactly(BoardKeys.ofSeed("s"));
    }

    @Test
    void aRunThatWasLostIsOnNoBoard() {
        assertThat(List.of(Ending.DIED, Ending.BURIED, Ending.ABANDONED))
                .allMatch(ending -> boards(ending, LAST_MOMENT).isEmpty());
    }
}
