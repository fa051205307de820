package echoes.projections;

import static java.nio.charset.StandardCharsets.UTF_8;

import echoes.contracts.command.Origin;
import echoes.contracts.event.Ending;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.eventsourcing.ContentHash;
import echoes.view.fold.RunDigest;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;

/** Which leaderboards a run is on. Seeds are users' text, so keys hold their hashes. */
public final class BoardKeys {
    public static final String ALL_TIME = "all";

    private BoardKeys() {}

    public static String daily(LocalDate day) {
        return "daily " + day;
    }

    public static String ofSeed(String seed) {
        return "seed " + ContentHash.of(seed.getBytes(UTF_8));
    }

    /** Returns a key that is equal for all runs that have the same chart. */
    public static String worldOf(RunStarted run) {
        return ContentHash.of((run.gamedata() + run.seed()).getBytes(UTF_8));
    }

    /** Returns the run's boards. If its seed could be known in advance, as a past daily one can, that is only the seed's own. */
    public static List<String> rankedOn(RunDigest run) {
        RunStarted start = run.start();
        Ending ending = run.end().ending();
        if (start.origin() != Origin.HUMAN || (ending != Ending.WON && ending != Ending.ESCAPED)) {
            return List.of();
        }
        String own = ofSeed(start.seed());
        if (start.secretAt(run.endedAt())) {
            return List.of(own, ALL_TIME, daily(LocalDate.ofInstant(run.endedAt(), ZoneOffset.UTC)));
        }
        // A chosen town preset also keeps a run off the all-time board, since bigger towns offer more to score with.
        return start.seedChosen() || run.presetChosen() || start.daily() != null
                ? List.of(own)
                : List.of(own, ALL_TIME);
    }
}
