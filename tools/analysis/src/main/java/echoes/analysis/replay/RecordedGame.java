package echoes.analysis.replay;

import static java.util.Objects.requireNonNull;

import echoes.contracts.command.Command;
import echoes.contracts.event.Event;
import echoes.contracts.event.GameCatalogue;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.contracts.event.RunSettings;
import echoes.contracts.gamedata.Library;
import echoes.eventsourcing.CommandEnvelope;
import echoes.eventsourcing.Decider;
import echoes.eventsourcing.Decision;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.Input;
import echoes.eventsourcing.Refusal;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.Sealer;
import echoes.simulator.LocalGame;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Records a {@link LocalGame} in envelopes, with the services' own {@link Sealer}, so that its events are as a stack's would be. */
public final class RecordedGame {
    private static final UUID ANY_COMMAND_ID = new UUID(0, 0);

    private final RunId run;
    private final LocalGame game;
    private final List<EventEnvelope> events = new ArrayList<>();
    private @Nullable CommandEnvelope undecided;

    /** A new run pins this game data and these settings. */
    public RecordedGame(RunId run, Library library, String gamedata, RunSettings settings) {
        this.run = run;
        this.game = new LocalGame(new LocalGame.Rules(gamedata, library, settings));
        game.listen(this::record);
    }

    /** With the data and settings that a recorded run pinned. */
    public static RecordedGame like(EventEnvelope first, Library library) {
        RunStarted start = (RunStarted) GameCatalogue.INSTANCE.decode(first);
        return new RecordedGame(first.run(), library, start.gamedata(), start.settings());
    }

    /** The first event that a rule code other than this build's decided. */
    public Optional<EventEnvelope> firstUnderOtherRules(List<EventEnvelope> recorded) {
        return recorded.stream()
                .filter(event -> game.deciders()
                        .anyMatch(rules ->
                                rules.name().equals(event.source()) && rules.rulesVersion() != event.rulesVersion()))
                .findFirst();
    }

    public List<EventEnvelope> events() {
        return Collections.unmodifiableList(events);
    }

    /** Plays a command until input is asked for again. Throws {@link IllegalStateException} if the rules fail. */
    public Optional<Refusal> play(String command, Instant time, String traceparent) {
        announce(command, time, traceparent);
        try {
            return game.tryToPlay(GameCatalogue.INSTANCE.decodeCommand(command), time);
        } catch (RuntimeException | Error failure) {
            throw new IllegalStateException(failure.toString(), failure);
        }
    }

    /** For a caller that plays the game itself. It must {@link #announce} each command first. */
    LocalGame game() {
        return game;
    }

    void announce(String command, Instant time, String traceparent) {
        undecided = new CommandEnvelope(ANY_COMMAND_ID, run, events.size(), "", time, traceparent, command);
    }

    private void record(Decider<?, Command, Event> writer, Decision.Accepted<Event> decision) {
        EventEnvelope head = events.isEmpty() ? null : events.getLast();
        Input cause = undecided == null ? requireNonNull(head) : undecided;
        undecided = null;
        events.addAll(new Sealer<>(writer, GameCatalogue.INSTANCE).seal(head, cause, decision));
    }
}
