package echoes.view.fold;

import static java.util.Objects.requireNonNull;

import echoes.contracts.command.Command;
import echoes.contracts.event.Event;
import echoes.contracts.event.GameCatalogue;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.contracts.gamedata.Library;
import echoes.eventsourcing.EventEnvelope;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Folds a run's merged history into turns. Events may come twice or early: only the gapless prefix is folded. */
public final class TurnFolder {
    private record Early(EventEnvelope envelope, Event event) {}

    private static final int MAX_EARLY_EVENTS = 1024;

    private final Library library;
    private final Consumer<Turn> onTurn;
    private final Map<Integer, Early> early = new HashMap<>();
    private final List<Fact> facts = new ArrayList<>();
    private @Nullable Command command;
    private @Nullable RunView settled;
    private @Nullable RunView view;

    public TurnFolder(Library library, Consumer<Turn> onTurn) {
        this.library = library;
        this.onTurn = onTurn;
    }

    /** Goes on from a turn that is folded already. */
    public TurnFolder(Library library, Turn last, Consumer<Turn> onTurn) {
        this(library, onTurn);
        this.settled = last.after();
        this.view = last.after();
    }

    public void add(EventEnvelope envelope) {
        if (envelope.seq() <= seq()) {
            return;
        }
        if (early.size() >= MAX_EARLY_EVENTS && envelope.seq() > seq() + 1) {
            throw new IllegalStateException("Seq " + (seq() + 1) + " of run " + envelope.run() + " is missing");
        }
        // Decoded first, so that a record that is no event cannot take the place of one.
        early.putIfAbsent(envelope.seq(), new Early(envelope, GameCatalogue.INSTANCE.decode(envelope)));
        for (Early next = early.remove(seq() + 1); next != null; next = early.remove(seq() + 1)) {
            fold(next.envelope, next.event);
        }
    }

    /** The end of the gapless prefix. */
    public int seq() {
        return view == null ? 0 : view.seq();
    }

    private void fold(EventEnvelope envelope, Event event) {
        view = view == null
                ? RunView.begin(envelope.run(), (RunStarted) event, library)
                : view.evolve(event, envelope.time());
        facts.add(new Fact(envelope.seq(), event));
        if (envelope.command() != null) {
            command = GameCatalogue.INSTANCE.decodeCommand(envelope.command());
        }
        if (envelope.next() != null && !envelope.next().isHandover()) {
            Turn turn = new Turn(
                    settled, requireNonNull(command), envelope.time(), List.copyOf(facts), view, envelope.source());
            settled = view;
            facts.clear();
            onTurn.accept(turn);
        }
    }
}
