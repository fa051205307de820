package echoes.system.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import echoes.contracts.Json;
import echoes.contracts.command.Command;
import echoes.contracts.event.Ending;
import echoes.contracts.event.Event;
import echoes.contracts.event.GameCatalogue;
import echoes.contracts.event.MapEvent.ExpeditionGenerated;
import echoes.harness.Player;
import echoes.settings.Settings;
import echoes.simulator.LocalGame;
import echoes.simulator.Simulation;
import echoes.simulator.bot.BotKind;
import echoes.system.TestStack;
import io.restassured.response.Response;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The stack and the simulator are one game: the same seed and actions give the same events. */
class WholeRunTest {
    private static final LocalGame.Rules RULES =
            LocalGame.Rules.builtIn(Settings.from(TestStack.UNHURRIED).forRuns());

    @ParameterizedTest
    @CsvSource({"PLANNER, WON, won", "GREEDY, DIED, died"})
    void aWholeRunThroughHttpHasTheSimulatorsEvents(BotKind bot, Ending ending, String shown) throws IOException {
        Simulation simulation = new Simulation(RULES, bot, "brig");
        String seed = IntStream.range(0, 100)
                .mapToObj(i -> "whole-" + i)
                .filter(candidate ->
                        simulation.play(candidate, Simulation.Watcher.NOBODY).ending() == ending)
                .findFirst()
                .orElseThrow();
        List<Command> commands = new ArrayList<>();
        List<Event> simulated = new ArrayList<>();
        simulation.play(seed, new Simulation.Watcher() {
            @Override
            public void chose(Command command, Instant at) {
                commands.add(command);
            }

            @Override
            public void happened(Event event) {
                simulated.add(event);
            }
        });

        Player player = new Player(TestStack.shared());
        JsonNode state = Json.MAPPER.valueToTree(player.start(Map.of("seed", seed, "ship", "brig", "origin", "bot"))
                .state(""));
        for (Command command : commands) {
            JsonNode action = offered(state, command);
            state = post(player, action.get("path").asText(), action.get("body"));
        }

        List<Event> stored = exported(state.get("run_id").asText());
        assertThat(state.at("/result/ending").asText()).isEqualTo(shown);
        assertThat(stored.getFirst())
                .usingRecursiveComparison()
                .ignoringFields("player")
                .isEqualTo(simulated.getFirst());
        assertThat(stored.subList(1, stored.size())).isEqualTo(simulated.subList(1, simulated.size()));
        assertThat(stored).hasAtLeastOneElementOfType(ExpeditionGenerated.class);
    }

    private static JsonNode post(Player player, String path, Object body) throws IOException {
        Response response = player.post(path, Json.MAPPER.writeValueAsString(body));
        if (response.statusCode() == 202) {
            return post(player, path, body);
        }
        assertThat(response.statusCode()).as(response.asString()).isEqualTo(200);
        return Json.MAPPER.readTree(response.asByteArray()).get("state");
    }

    /** The ready-made action, so that all that a bot does is shown to be in {@code actions}. */
    private static JsonNode offered(JsonNode state, Command command) {
        JsonNode wanted = Json.MAPPER.valueToTree(command);
        return state.get("actions")
                .valueStream()
                .filter(action -> Stream.of("to", "id")
                                .allMatch(key -> action.get("body").path(key).equals(wanted.path(key)))
                        && action.at("/body/type").asText("move").equals(command.type()))
                .findAny()
                .orElseThrow(() -> new AssertionError(command + " is not in " + state.get("actions")));
    }

    private static List<Event> exported(String run) throws IOException {
        List<Event> events = new ArrayList<>();
        for (String line : TestStack.shared()
                .cli("events", "export", "--run", run)
                .data()
                .lines()
                .toList()) {
            JsonNode event = Json.MAPPER.readTree(line);
            if (event.has("seq")) {
                events.add(GameCatalogue.INSTANCE.decode(
                        event.get("type").asText(), event.get("schemaversion").asInt(), Json.write(event.get("data"))));
            }
        }
        return events;
    }
}
