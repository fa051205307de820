package echoes.simulator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import echoes.contracts.Json;
import echoes.contracts.PlayerId;
import echoes.contracts.command.Command;
import echoes.contracts.command.Command.Embark;
import echoes.contracts.command.Command.Escape;
import echoes.contracts.command.Command.Land;
import echoes.contracts.command.Command.LeaveExpedition;
import echoes.contracts.command.Command.ReturnToHarbour;
import echoes.contracts.command.Command.StartExpedition;
import echoes.contracts.command.Command.StartRun;
import echoes.contracts.command.Offer;
import echoes.contracts.command.Origin;
import echoes.contracts.command.Phase;
import echoes.contracts.map.HexGrid;
import echoes.player.sailor.Delve;
import echoes.settings.Settings;
import echoes.simulator.bot.RandomBot;
import echoes.view.Screen;
import echoes.view.api.GameState;
import echoes.view.api.KnownMap;
import echoes.view.api.Route;
import echoes.view.fold.RunView;
import echoes.view.map.MapView;
import echoes.view.map.RouteFinder;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Whatever a player is sent in an expedition, it names no hex that has been out of their sight all along. */
class FogTest {
    private static final Settings SETTINGS = Settings.from(Map.of());
    private static final LocalGame.Rules RULES = LocalGame.Rules.builtIn(SETTINGS.forRuns());
    private static final Pattern HEX = Pattern.compile("h-?\\d+_-?\\d+");

    private final Map<String, Set<String>> seen = new HashMap<>();
    private int statesWithFog;
    private int statesWithPatrols;

    @Test
    void noAnswerRevealsAHexThatHasNotBeenSeen() {
        IntStream.range(0, 12).forEach(seed -> explore("fog-" + seed));

        assertThat(statesWithFog).isGreaterThan(100);
        assertThat(statesWithPatrols).isPositive();
    }

    /** Plays at random, but stays in town, takes every expedition and leaves one only when it must. */
    private void explore(String seed) {
        seen.clear();
        LocalGame game = new LocalGame(
                RULES, new StartRun(new PlayerId(new UUID(0, 0)), Origin.BOT, seed, true, null, null, null), _ -> {});
        game.play(new Land(), Instant.EPOCH);
        RandomBot bot = new RandomBot(seed);
        for (int second = 5; second < 2500 && game.view().phase() != Phase.ENDED; second += 5) {
            List<Command> commands = new ArrayList<>(
                    game.view().legalOffers().stream().map(Offer::command).toList());
            commands.removeAll(List.of(new Escape(), new LeaveExpedition(), new Embark(), new ReturnToHarbour()));
            Command next = commands.contains(new StartExpedition())
                    ? new StartExpedition()
                    : bot.choose(commands, Command::type).orElse(new Escape());
            game.play(next, Instant.ofEpochSecond(second));
            if (game.view().sailor().phase() == Phase.EXPEDITION) {
                check(game.view());
            }
        }
    }

    private void check(RunView view) {
        Delve delve = view.sailor().ruins().current();
        HexGrid grid = delve.map().grid();
        Set<String> known = seen.computeIfAbsent(delve.map().node().value(), _ -> new HashSet<>());
        grid.visibleFrom(delve.at(), view.sailor().data().player().exploring().sight())
                .forEach(hex -> known.add(hex.placeId().value()));
        GameState state = new Screen(SETTINGS).state(view, Instant.EPOCH);
        KnownMap map = MapView.draw(view);
        List<Route> routes = delve.map().goals().stream()
                .flatMap(goal -> RouteFinder.route(view, goal.placeId()).stream())
                .toList();

        String sent = new String(Json.write(List.of(state, map, routes)), UTF_8);

        assertThat(HEX.matcher(sent).results().map(match -> match.group()).collect(Collectors.toSet()))
                .isEqualTo(known);
        assertThat(map.ground().cells()).hasSameSizeAs(known);
        assertThat(state.expedition().patrols())
                .allMatch(patrol -> state.expedition().inView().contains(patrol.hex()));
        statesWithFog += known.size() < grid.bounds().hexes().size() ? 1 : 0;
        statesWithPatrols += state.expedition().patrols().size();
    }
}
