package echoes.view.fold;

import static java.util.Objects.requireNonNull;

import echoes.contracts.command.Command;
import echoes.contracts.event.Event;
import echoes.contracts.event.GameCatalogue;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.contracts.gamedata.Library;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.Sequencer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Folds a run's merged history into turns. Events may come twice or early: only the gapless prefix is folded. */
public final class TurnFolder {
    private record Decoded(EventEnvelope envelope, Event event) {}

    private static final int MAX_EARLY_EVENTS = 1024;

    private final Library library;
    private final Consumer<Turn> onTurn;
    private final Sequencer<Decoded> sequencer = new Sequencer<>(0, MAX_EARLY_EVENTS);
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
        sequencer.resumeAfter(seq());
    }

    public void add(EventEnvelope envelope) {
        if (envelope.seq() <= seq()) {
            return;
        }
        // Decoding comes first, so that an unreadable record cannot take the place of the real event.
        Decoded decoded = new Decoded(envelope, GameCatalogue.INSTANCE.decode(envelope));
        try {
            if (sequencer.add(envelope.seq(), decoded, next -> fold(next.envelope, next.event))
                    == Sequencer.Arrival.DROPPED) {
                throw new IllegalStateException("Seq " + (seq() + 1) + " of run " + envelope.run() + " is missing");
            }
        } catch (RuntimeException | Error failure) {
            // An event that could not be folded leaves its seq open for another.
            sequencer.resumeAfter(seq());
            throw failure;
        }
    }

    /** The end of the gapless prefix. */
    public int seq() {
        return view == null ? 0 : view.seq();
    }

    private void fold(EventEnvelope envelope, Event event) {
        // The command is decoded before any state changes, since this fails for a newer build's command.
        if (envelope.command() != null) {
            command = GameCatalogue.INSTANCE.decodeCommand(envelope.command());
        }
        view = view == null
                ? RunView.begin(envelope.run(), (RunStarted) event, library)
                : view.evolve(event, envelope.time());
        facts.add(new Fact(envelope.seq(), event));
        if (envelope.next() != null && !envelope.next().isHandover()) {
            Turn turn = new Turn(
                    settled, requireNonNull(command), envelope.time(), List.copyOf(facts), view, envelope.source());
            settled = view;
            facts.clear();
            onTurn.accept(turn);
        }
    }
}
