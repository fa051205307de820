package echoes.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import echoes.contracts.Dice;
import echoes.contracts.command.Command;
import echoes.contracts.command.Command.Escape;
import echoes.contracts.command.Command.Gather;
import echoes.contracts.command.Command.Move;
import echoes.contracts.command.Command.StartExpedition;
import echoes.contracts.command.Offer;
import echoes.contracts.command.Phase;
import echoes.contracts.event.CombatEvent.EnemyActed;
import echoes.contracts.event.CombatEvent.PlayerAttacked;
import echoes.contracts.event.Event;
import echoes.contracts.map.PlaceId;
import echoes.contracts.unit.Hours;
import echoes.settings.Settings;
import echoes.simulator.bot.Bot;
import echoes.simulator.bot.BotKind;
import echoes.view.Screen;
import echoes.view.api.Action;
import echoes.view.api.Exit;
import echoes.view.api.GameState;
import echoes.view.api.KnownMap;
import echoes.view.api.Route;
import echoes.view.map.MapView;
import echoes.view.map.RouteFinder;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Over seeded games, what the player is quoted is what their state then changes by. */
class QuotesTest {
    private static final Settings SETTINGS = Settings.from(Map.of());
    private static final LocalGame.Rules RULES = LocalGame.Rules.builtIn(SETTINGS.forRuns());
    private static final Screen SCREEN = new Screen(SETTINGS);
    private static final List<String> SHIPS = List.of("sloop", "brig", "xebec");
    /** Their words tell of chances or of lasting bonuses, and not of a price. */
    private static final Set<String> UNPRICED = Set.of("take_dare", "choose_perk", "equip");

    private final Set<String> covered = new HashSet<>();
    private final List<Event> events = new ArrayList<>();
    private LocalGame game;
    private GameState state;
    private Instant now = Instant.EPOCH;

    @Test
    void everyActionAndExitCostsAndGivesWhatItSays() {
        for (int i = 0; i < 16; i++) {
            Bot bot = start("quotes-" + i, SHIPS.get(i % 3), i % 2 == 0 ? BotKind.PLANNER : BotKind.RANDOM);
            while (state.phase() != Phase.ENDED) {
                ViewSenses senses = new ViewSenses(game.view());
                // The bots seldom gather or run to safety by themselves.
                Command rare = covered.contains("gather") ? new Escape() : new Gather();
                play(senses.tryTo(rare)
                        .filter(_ -> !covered.contains(rare.type()))
                        .or(() -> bot.choose(senses))
                        .orElseThrow());
            }
        }

        assertThat(covered)
                .contains("move", "land", "wait", "rest", "convalesce", "return_to_harbour", "gather", "do_errand")
                .contains("buy", "sell", "sell_salvage", "research", "use_item", "start_expedition", "escape")
                .contains("attack", "heavy_strike", "guard", "critical hit");
    }

    @Test
    void everyRouteCostsWhatItSaysAndWarnsIfItCannotBeFinished() {
        for (int i = 0; i < 12; i++) {
            Bot bot = start("routes-" + i, SHIPS.get(i % 3), BotKind.RANDOM);
            Dice dice = Dice.of("routes", "goals", i);
            for (int turn = 0; turn < 150 && state.phase() != Phase.ENDED; turn++) {
                ViewSenses senses = new ViewSenses(game.view());
                if (senses.actions().contains(new StartExpedition())) {
                    play(new StartExpedition());
                } else if (state.phase() == Phase.COMBAT || dice.chance(0.4)) {
                    play(bot.choose(senses).orElseThrow());
                } else {
                    RouteFinder.route(game.view(), new PlaceId(dice.pick(goals())))
                            .ifPresent(this::follow);
                }
            }
        }

        assertThat(covered)
                .contains("route SEA", "route TOWN", "route EXPEDITION", "smoke ahead")
                .contains("stopped short TOWN", "stopped short EXPEDITION", "estimate");
    }

    private Bot start(String seed, String ship, BotKind bot) {
        game = new LocalGame(RULES, new Simulation(RULES, bot, ship).start(seed), events::add);
        state = SCREEN.state(game.view(), now);
        return bot.create(seed);
    }

    private List<String> goals() {
        KnownMap map = MapView.draw(game.view());
        return state.phase() == Phase.EXPEDITION
                ? map.ground().cells().stream().map(KnownMap.GroundCell::id).toList()
                : map.places().stream().map(KnownMap.KnownPlace::id).toList();
    }

    private void follow(Route route) {
        GameState start = state;
        if (route.estimate()) {
            covered.add("estimate");
            return;
        }
        for (Exit step : route.steps()) {
            if (state.phase() != start.phase()) {
                return;
            }
            if (state.unavailable().stream().anyMatch(action -> step.to().equals(action.to()))) {
                int taken = route.steps().indexOf(step);
                assertThat(route.warning()).isNotNull();
                assertThat(amount(route.warning(), "after (\\d+) of")).isEqualTo(taken);
                covered.add("stopped short " + start.phase());
                return;
            }
            GameState before = state;
            play(new Move(new PlaceId(step.to())));
            expectCharged(step, before);
            if (before.seq() > start.seq()
                    && step.modifiers() != null
                    && step.modifiers().contains("smoke")) {
                covered.add("smoke ahead");
            }
        }
        if (state.phase() == start.phase() && route.steps().size() > 1) {
            assertThat(route.warning()).isNull();
            assertThat(hours(state) - hours(start))
                    .isEqualTo(Hours.ofWeeks(route.travelWeeks()).count());
            assertThat(start.player().stamina() - state.player().stamina()).isEqualTo(route.staminaCost());
            assertThat(metres(state) - metres(start)).isEqualTo(route.distance());
            if (start.phase() == Phase.TOWN) {
                assertThat(start.player().daylight() - state.player().daylight())
                        .isEqualTo(route.minutes());
            }
            covered.add("route " + start.phase());
        }
    }

    private void play(Command command) {
        GameState before = state;
        Action action = before.actions()
                .get(game.view().legalOffers().stream()
                        .map(Offer::command)
                        .toList()
                        .indexOf(command));
        events.clear();
        now = now.plusSeconds(60);
        game.play(command, now);
        state = SCREEN.state(game.view(), now);
        if (state.phase() == Phase.ENDED || UNPRICED.contains(command.type())) {
            return;
        }
        before.exits().stream()
                .filter(exit -> exit.to().equals(action.body().to()))
                .forEach(exit -> expectCharged(exit, before));
        String detail = Objects.requireNonNullElse(action.detail(), "");
        expectTerms(detail, before);
        expectBlows(detail);
        covered.add(command.type());
    }

    private void expectCharged(Exit exit, GameState before) {
        if (state.phase() == Phase.ENDED) {
            return;
        }
        assertThat(hours(state) - hours(before))
                .as("%s", exit)
                .isEqualTo(Hours.ofWeeks(Objects.requireNonNullElse(exit.travelWeeks(), 0.0))
                        .count());
        assertThat(before.player().stamina() - state.player().stamina())
                .as("%s", exit)
                .isEqualTo(Objects.requireNonNullElse(exit.staminaCost(), 0));
        assertThat(metres(state) - metres(before))
                .as("%s", exit)
                .isEqualTo(Objects.requireNonNullElse(exit.distance(), 0));
        if (exit.minutes() != null) {
            assertThat(before.player().daylight() - state.player().daylight())
                    .as("%s", exit)
                    .isEqualTo(exit.minutes());
        }
    }

    /** Reads the words as a player would: what they cost comes first, and then what they give. */
    private void expectTerms(String detail, GameState before) {
        String[] parts = (detail.replaceFirst("First beat.*", "") + " pays").split("restores|pays|\\+", 2);
        String costs = parts[0];
        ToIntFunction<String> net = unit -> amount(parts[1], "(\\d+) " + unit) - amount(costs, "(\\d+) " + unit);
        int hours =
                Hours.ofWeeks(number(costs, "([\\d.]+) week")).count() + Hours.PER_DAY * amount(costs, "(\\d+) day");

        assertThat(hours(state) - hours(before)).as(detail).isEqualTo(hours);
        assertThat(metres(state) - metres(before)).as(detail).isEqualTo(amount(costs, "(\\d+) m\\b"));
        assertThat(state.player().stamina() - before.player().stamina())
                .as(detail)
                .isEqualTo(net.applyAsInt("stamina"));
        assertThat(state.player().coins() - before.player().coins()).as(detail).isEqualTo(net.applyAsInt("coin"));
        if (before.phase() == Phase.TOWN) {
            assertThat(state.player().lore() - before.player().lore())
                    .as(detail)
                    .isEqualTo(net.applyAsInt("lore"));
        }
        if (before.phase() != Phase.COMBAT) {
            assertThat(state.player().hp() - before.player().hp()).as(detail).isEqualTo(net.applyAsInt("health"));
        }
        if (hours == 0) {
            assertThat(before.player().daylight() - state.player().daylight())
                    .as(detail)
                    .isEqualTo(amount(costs, "(\\d+) min") + 60 * amount(costs, "(\\d+) hour"));
        }
    }

    private void expectBlows(String detail) {
        for (Event event : events) {
            if (event instanceof PlayerAttacked blow) {
                String range = blow.critical() ? detail.replaceFirst(".*critical for ", "") : detail;
                assertThat(blow.damage())
                        .as(detail)
                        .isBetween(amount(range, "^(\\d+) to"), amount(range, "^\\d+ to (\\d+)"));
                covered.add(blow.critical() ? "critical hit" : "hit");
            } else if (event instanceof EnemyActed blow) {
                assertThat(blow.blocked()).as(detail).isEqualTo(amount(detail, "Stops (\\d+)"));
            }
        }
    }

    private static int hours(GameState state) {
        return Hours.ofWeeks(state.week()).count();
    }

    private static int metres(GameState state) {
        return state.statistics().distanceWalked();
    }

    private static int amount(String words, String pattern) {
        return (int) number(words, pattern);
    }

    private static double number(String words, String pattern) {
        Matcher found = Pattern.compile(pattern).matcher(words);
        return found.find() ? Double.parseDouble(found.group(1)) : 0;
    }
}
