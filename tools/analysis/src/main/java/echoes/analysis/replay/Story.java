package echoes.analysis.replay;

import com.fasterxml.jackson.databind.node.ObjectNode;
import echoes.analysis.stream.EventDataCheck;
import echoes.contracts.Json;
import echoes.contracts.command.Command;
import echoes.contracts.command.Command.Move;
import echoes.contracts.command.Command.StartRun;
import echoes.view.Screen;
import echoes.view.api.Action;
import echoes.view.api.GameState;
import echoes.view.api.Outcome;
import echoes.view.api.Result;
import echoes.view.fold.Turn;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** Tells a run turn by turn, in the words that its player read. */
final class Story {
    private final Screen screen;
    private final Consumer<String> lines;
    private List<Action> offered = List.of();
    private int number;

    Story(Screen screen, Consumer<String> lines) {
        this.screen = screen;
        this.lines = lines;
    }

    void tell(Turn turn) {
        Outcome outcome = screen.outcome(turn);
        GameState state = outcome.state();
        String choice = turn.command() instanceof StartRun start
                ? "A new voyage, on the seed " + EventDataCheck.quoted(start.seed())
                : labelOf(turn.command());
        lines.accept("Turn " + number++ + ": " + choice);
        outcome.events().forEach(event -> lines.accept("  " + event.message()));
        lines.accept(String.format(
                Locale.ROOT,
                "  [seq %d, week %.2f, %s: health %d, stamina %d, relics %d]",
                state.seq(),
                state.week(),
                state.location().name(),
                state.player().hp(),
                state.player().stamina(),
                state.player().relics()));
        Result result = state.result();
        if (result != null) {
            lines.accept("The end: " + result.ending().name().toLowerCase(Locale.ROOT) + ", with a score of "
                    + result.score() + ".");
        }
        offered = state.actions();
    }

    /** The label of the button that was pressed. A move's body has no type. */
    private String labelOf(Command command) {
        ObjectNode sent = Json.MAPPER.valueToTree(command);
        if (command instanceof Move) {
            sent.remove("type");
        }
        return offered.stream()
                .filter(action -> Json.MAPPER
                        .<ObjectNode>valueToTree(action.body())
                        .remove(List.of("run_id", "seq"))
                        .equals(sent))
                .map(Action::label)
                .findFirst()
                .orElse(command.type());
    }
}
