package echoes.gateway.playing;

import echoes.contracts.command.Command;
import echoes.contracts.command.Command.Move;
import echoes.contracts.command.CommandTypes;
import echoes.contracts.map.Direction;
import echoes.contracts.map.PlaceId;
import echoes.eventsourcing.RunId;
import echoes.gateway.http.Problem;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The body of a move or of another action. With {@code runId} and {@code seq}, it names the state that it answers. */
public sealed interface ActionRequest {
    @Nullable
    RunId runId();

    @Nullable
    Integer seq();

    record MoveBody(
            @Nullable String to,
            @Nullable Direction direction,
            @Nullable RunId runId,
            @Nullable Integer seq) implements ActionRequest {
        RequestedAction action() {
            if (to != null && direction == null) {
                return new RequestedAction.Exactly(new Move(new PlaceId(to)));
            }
            if (to == null && direction != null) {
                return new RequestedAction.Toward(direction);
            }
            throw new Problem(400, "invalid_field", "A move has either 'to' or 'direction'.");
        }
    }

    /** The types come from the {@link Command} records, so a new action needs nothing here. */
    record ActBody(
            String type,
            @Nullable String id,
            @Nullable RunId runId,
            @Nullable Integer seq) implements ActionRequest {
        private static final Map<String, Command> ACTIONS = CommandTypes.withoutArguments();
        private static final Map<String, Function<String, Command>> CHOICES = CommandTypes.choices();

        RequestedAction action() {
            Command plain = ACTIONS.get(type);
            Function<String, Command> choice = CHOICES.get(type);
            if (plain != null && id == null) {
                return new RequestedAction.Exactly(plain);
            }
            if (choice != null && id != null) {
                return new RequestedAction.Exactly(choice.apply(id));
            }
            if (plain != null || choice != null) {
                throw Problem.invalidField("id", (id == null ? "given" : "left out") + " for " + type);
            }
            String types = Stream.concat(ACTIONS.keySet().stream(), CHOICES.keySet().stream())
                    .sorted()
                    .collect(Collectors.joining(", "));
            throw new Problem(
                    400, "unknown_action", "There is no action type '" + type + "'. The types are: " + types + ".");
        }
    }
}
