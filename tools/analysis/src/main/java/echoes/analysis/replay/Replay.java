package echoes.analysis.replay;

import static java.util.Objects.requireNonNull;

import echoes.analysis.stream.BundleCache;
import echoes.analysis.stream.EventHistory;
import echoes.analysis.stream.Selection;
import echoes.analysis.stream.Source;
import echoes.contracts.gamedata.Library;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.RunId;
import echoes.settings.Settings;
import echoes.view.Screen;
import echoes.view.api.GameState;
import echoes.view.fold.Turn;
import echoes.view.fold.TurnFolder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One recorded run, as its player saw it. It is a fold of the events, and needs no dice. */
public final class Replay {
    private static final Screen SCREEN = new Screen(Settings.from(Map.of()));

    private final BundleCache bundles = new BundleCache();
    private final List<EventEnvelope> events = new ArrayList<>();

    public Replay(Source source, RunId run) {
        EventHistory.whole(source, Selection.ofRuns(Set.of(run)))
                .forEachOrdered(batch -> bundles.keep(batch).forEach(row -> events.add(row.envelope())));
    }

    /** An event that does not fit is an {@link IllegalArgumentException} that names it. */
    public static void fold(List<EventEnvelope> run, Library library, Consumer<Turn> onTurn) {
        TurnFolder turnFolder = new TurnFolder(library, onTurn);
        for (EventEnvelope event : run) {
            try {
                turnFolder.add(event);
            } catch (RuntimeException unfit) {
                throw new IllegalArgumentException(
                        "run %s, seq %d: %s cannot be replayed: %s"
                                .formatted(event.run(), event.seq(), event.type(), unfit.getMessage()),
                        unfit);
            }
        }
    }

    /** As the API gives it: the state when the player was last asked, at or before that seq. */
    public GameState stateAt(@Nullable Integer seq) {
        AtomicReference<@Nullable Turn> last = new AtomicReference<>();
        turnsUpTo(seq, last::set);
        Turn turn = requireNonNull(last.get());
        return SCREEN.state(turn.after(), turn.time());
    }

    public void tell(@Nullable Integer seq, Consumer<String> lines) {
        Story story = new Story(SCREEN, lines);
        turnsUpTo(seq, story::tell);
    }

    private void turnsUpTo(@Nullable Integer seq, Consumer<Turn> onTurn) {
        if (seq != null && (seq < 1 || seq > events.size())) {
            throw new IllegalArgumentException("--at must be from 1 to " + events.size() + " for this run, not " + seq);
        }
        if (events.stream()
                .allMatch(event -> event.next() == null || event.next().isHandover())) {
            throw new IllegalArgumentException("the run's world is still being made");
        }
        fold(events, bundles, turn -> {
            if (seq == null || turn.seq() <= seq || turn.before() == null) {
                onTurn.accept(turn);
            }
        });
    }
}
