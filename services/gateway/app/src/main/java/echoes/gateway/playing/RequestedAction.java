package echoes.gateway.playing;

import static java.util.Objects.requireNonNull;

import echoes.contracts.command.Command;
import echoes.contracts.command.Command.Move;
import echoes.contracts.command.CommandTypes;
import echoes.contracts.command.Offer;
import echoes.contracts.map.Direction;
import echoes.contracts.map.PlaceId;
import echoes.eventsourcing.Refusal;
import echoes.eventsourcing.RunId;
import echoes.gateway.http.Problem;
import echoes.view.fold.RunView;
import echoes.view.map.MapView;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The body of a move or of another action. With {@code runId} and {@code seq}, it names the state that it answers. */
public sealed interface RequestedAction {
    @Nullable
    RunId runId();

    @Nullable
    Integer seq();

    String type();

    /** A compass direction becomes a command only once the state that it answers is known, and may have no exit there. */
    Optional<Command> in(RunView view);

    default Refusal whyNot(RunView view) {
        return view.phase().refuse(type());
    }

    record MoveBody(
            @Nullable String to,
            @Nullable Direction direction,
            @Nullable RunId runId,
            @Nullable Integer seq) implements RequestedAction {
        public MoveBody {
            if ((to == null) == (direction == null)) {
                throw new Problem(400, "invalid_field", "A move has either 'to' or 'direction'.");
            }
        }

        @Override
        public String type() {
            return "move";
        }

        @Override
        public Optional<Command> in(RunView view) {
            return (direction == null ? Optional.ofNullable(to).map(PlaceId::new) : MapView.exitToward(view, direction))
                    .map(Move::new);
        }

        @Override
        public Refusal whyNot(RunView view) {
            return view.phase().hasExits()
                    ? Offer.noSuchExit(String.valueOf(direction))
                    : RequestedAction.super.whyNot(view);
        }
    }

    /** The types come from the {@link Command} records, so a new action needs nothing here. */
    record ActBody(
            String type,
            @Nullable String id,
            @Nullable RunId runId,
            @Nullable Integer seq) implements RequestedAction {
        private static final Map<String, Command> ACTIONS = CommandTypes.withoutArguments();
        private static final Map<String, Function<String, Command>> CHOICES = CommandTypes.choices();

        public ActBody {
            if (!ACTIONS.containsKey(type) && !CHOICES.containsKey(type)) {
                String types = Stream.concat(ACTIONS.keySet().stream(), CHOICES.keySet().stream())
                        .sorted()
                        .collect(Collectors.joining(", "));
                throw new Problem(
                        400, "unknown_action", "There is no action type '" + type + "'. The types are: " + types + ".");
            }
            if (CHOICES.containsKey(type) == (id == null)) {
                throw Problem.invalidField("id", (id == null ? "given" : "left out") + " for " + type);
            }
        }

        @Override
        public Optional<Command> in(RunView view) {
            return id == null
                    ? Optional.ofNullable(ACTIONS.get(type))
                    : Optional.of(requireNonNull(CHOICES.get(type)).apply(id));
        }
    }
}
