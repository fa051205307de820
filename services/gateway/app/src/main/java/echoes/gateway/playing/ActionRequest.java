package echoes.gateway.playing;

import echoes.contracts.command.Command;
import echoes.contracts.command.Command.Move;
import echoes.contracts.command.CommandTypes;
import echoes.contracts.map.Direction;
import echoes.contracts.map.PlaceId;
import echoes.gateway.http.JsonBody;
import echoes.gateway.http.Problem;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An action, and the state that it answers if the request names one. */
record ActionRequest(
        RequestedAction requestedAction,
        @Nullable String runId,
        @Nullable Integer seq) {
    private static final Map<String, Command> ACTIONS = CommandTypes.withoutArguments();
    private static final Map<String, Function<String, Command>> CHOICES = CommandTypes.choices();

    static ActionRequest move(InputStream json) {
        JsonBody body = JsonBody.read(json, List.of("to", "direction", "run_id", "seq"));
        String to = body.text("to");
        String direction = body.text("direction");
        if (to != null && direction == null) {
            return of(new RequestedAction.Exactly(new Move(new PlaceId(to))), body);
        }
        if (to == null && direction != null) {
            return of(new RequestedAction.Toward(direction(direction)), body);
        }
        throw new Problem(400, "invalid_field", "A move has either 'to' or 'direction'.");
    }

    static ActionRequest act(InputStream json) {
        JsonBody body = JsonBody.read(json, List.of("type", "id", "run_id", "seq"));
        String type = body.required("type");
        return of(new RequestedAction.Exactly(command(type, body.text("id"))), body);
    }

    private static Command command(String type, @Nullable String id) {
        Command plain = ACTIONS.get(type);
        Function<String, Command> choice = CHOICES.get(type);
        if (plain != null && id == null) {
            return plain;
        }
        if (choice != null && id != null) {
            return choice.apply(id);
        }
        if (plain != null || choice != null) {
            throw JsonBody.invalid("id", (id == null ? "given" : "left out") + " for " + type);
        }
        String types = Stream.concat(ACTIONS.keySet().stream(), CHOICES.keySet().stream())
                .sorted()
                .collect(Collectors.joining(", "));
        throw new Problem(
                400, "unknown_action", "There is no action type '" + type + "'. The types are: " + types + ".");
    }

    private static ActionRequest of(RequestedAction requestedAction, JsonBody body) {
        return new ActionRequest(requestedAction, body.text("run_id"), body.count("seq"));
    }

    private static Direction direction(String name) {
        return Direction.ALL.stream()
                .filter(direction -> direction.name().equalsIgnoreCase(name))
                .findAny()
                .orElseThrow(() -> JsonBody.invalid("direction", "one of " + Direction.ALL));
    }
}
