package echoes.simulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import echoes.contracts.PlayerId;
import echoes.contracts.command.Command;
import echoes.contracts.command.Command.Abandon;
import echoes.contracts.command.Command.Attack;
import echoes.contracts.command.Command.Flee;
import echoes.contracts.command.Command.Move;
import echoes.contracts.command.Command.StartRun;
import echoes.contracts.command.Command.Wait;
import echoes.contracts.command.CommandTypes;
import echoes.contracts.command.Origin;
import echoes.contracts.command.Phase;
import echoes.contracts.event.CombatEvent.CombatEnded;
import echoes.contracts.event.Ending;
import echoes.contracts.event.Event;
import echoes.contracts.event.WorldEvent.WindChanged;
import echoes.contracts.event.WorldEvent.WindHeld;
import echoes.contracts.gear.Topic;
import echoes.contracts.map.PlaceId;
import echoes.settings.Settings;
import echoes.simulator.bot.BotKind;
import echoes.view.Screen;
import echoes.view.api.Action;
import echoes.view.api.Exit;
import echoes.view.api.GameState;
import echoes.view.fold.RunView;
import echoes.view.map.MapView;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Properties of whole games, through all four services' rules and the view. */
class WholeGameTest {
    private static final Settings SETTINGS = Settings.from(Map.of("ECHOES_DEBUG", "true"));
    private static final LocalGame.Rules RULES = LocalGame.Rules.builtIn(SETTINGS.forRuns());
    private static final Screen SCREEN = new Screen(SETTINGS);

    @Test
    void aBotGivesUpAfterTheActionsThatItIsAllowed() {
        GameResult played = new Simulation(RULES, BotKind.PLANNER, null, 3).play("short", new Simulation.Watcher() {});

        assertThat(played.ending()).isEqualTo(Ending.ABANDONED);
        assertThat(played.actions()).isEqualTo(4);
    }

    private static void eachState(int runs, Consumer<RunView> check) {
        IntStream.range(0, runs)
                .forEach(seed -> new Simulation(RULES, seed % 4 == 0 ? BotKind.PLANNER : BotKind.RANDOM, null)
                        .play("whole-" + seed, new Simulation.Watcher() {
                            @Override
                            public void asked(RunView view) {
                                check.accept(view);
                            }
                        }));
    }

    private static LocalGame game(String seed, boolean chosen, Consumer<Event> listener) {
        return new LocalGame(
                RULES,
                new StartRun(new PlayerId(new UUID(0, 0)), Origin.BOT, seed, chosen, null, null, null),
                listener);
    }

    @Test
    void everyRunEndsAndTheSameSeedGivesTheSameRuns() {
        Tally tally = new Simulation(RULES, BotKind.RANDOM, null).play("ends", 60, () -> {});

        assertThat(tally.stuck()).isZero();
        assertThat(tally.endings()).containsKeys(Ending.BURIED);
        assertThat(new Simulation(RULES, BotKind.RANDOM, null).play("ends", 60, () -> {}))
                .isEqualTo(tally);
    }

    @Test
    void everyStateCanBeShownAndMakesSense() {
        Set<Phase> seen = EnumSet.noneOf(Phase.class);
        eachState(20, view -> {
            GameState state = SCREEN.state(view, Instant.EPOCH);
            seen.add(state.phase());
            assertThat(state.actions().isEmpty()).isEqualTo(state.phase() == Phase.ENDED);
            assertThat(state.combat() != null).isEqualTo(state.phase() == Phase.COMBAT);
            assertThat(state.exits()).extracting(Exit::direction).doesNotHaveDuplicates();
            assertThat(state.player().hp()).isBetween(0, state.player().maxHp());
            assertThat(state.player().stamina()).isBetween(0, state.player().maxStamina());
            assertThat(List.of(
                            state.player().coins(),
                            state.player().lore(),
                            state.player().daylight()))
                    .allMatch(count -> count >= 0);
            assertThat(state.wind().changeTimer()).isLessThan(4);
            assertThat(state.week()).isLessThanOrEqualTo(30);
        });
        assertThat(seen).containsExactlyInAnyOrder(Phase.values());
    }

    @Test
    void everyCommandIsOfferedSomewhere() {
        Set<String> offered = new HashSet<>(Set.of("start_run"));

        eachState(
                13,
                view -> view.offers()
                        .forEach(offer -> offered.add(offer.command().type())));

        assertThat(offered).as("Add the new action to its rules' offers").containsAll(CommandTypes.BY_NAME.keySet());
    }

    @Test
    void theForecastAndTheRelicsAreShownOnlyOnceEarned() {
        Set<String> shown = new HashSet<>();
        eachState(13, view -> {
            boolean forecast = SCREEN.state(view, Instant.EPOCH).wind().forecast() != null;
            assertThat(forecast).isEqualTo(view.sailor().learning().knows(Topic.FORECAST));
            if (view.phase() == Phase.SEA || view.phase() == Phase.TOWN) {
                MapView.draw(view).places().stream()
                        .filter(place -> place.marks().contains("relic")
                                && !place.marks().contains("entered")
                                && !place.marks().contains("visited"))
                        .forEach(_ -> {
                            assertThat(view.sailor().learning().knows(Topic.RELICS))
                                    .isTrue();
                            shown.add("relic");
                        });
            }
            shown.add(forecast ? "forecast" : "none");
        });

        assertThat(shown).containsExactlyInAnyOrder("relic", "forecast", "none");
    }

    @Test
    void skillWins() {
        List<Balance.Finding> findings = Balance.measure(RULES, "skill", 12, () -> {});
        Map<String, Double> values =
                findings.stream().collect(Collectors.toMap(Balance.Finding::measure, Balance.Finding::value));

        assertThat(values).containsEntry("stuck runs", 0.0).containsEntry("random bot wins, %", 0.0);
        assertThat(values.get("planner wins in the sloop, %")).isGreaterThan(values.get("greedy bot wins, %"));
    }

    @Test
    void theDebugSettingExplainsAPassage() {
        GameState state = SCREEN.state(game("debug", true, _ -> {}).view(), Instant.EPOCH);

        assertThat(state.exits()).isNotEmpty().allSatisfy(exit -> {
            Exit.PassageDebug debug = exit.debug();
            assertThat(debug.vectorX()).isCloseTo(exit.x() - state.location().x(), within(1e-9));
            assertThat(debug.angle())
                    .isCloseTo(Math.toDegrees(Math.atan2(debug.vectorY(), debug.vectorX())), within(1e-9));
            assertThat(List.<Object>of(debug.wind(), debug.heading(), debug.modifier(), debug.finalWeeks()))
                    .isEqualTo(
                            List.of(state.wind().direction(), exit.direction(), exit.windEffect(), exit.travelWeeks()));
        });
    }

    @Test
    void aSeedThatTheServerChoseIsHiddenUntilTheRunEnds() {
        LocalGame game = game("secret", false, _ -> {});
        assertThat(SCREEN.state(game.view(), Instant.EPOCH).seed()).isNull();

        game.play(new Abandon(), Instant.EPOCH);
        assertThat(SCREEN.state(game.view(), Instant.EPOCH).seed()).isEqualTo("secret");
    }

    @Test
    void aPassageThatWouldEndAfterTheEruptionSaysSoFirst() {
        LocalGame game = game("late", true, _ -> {});
        IntStream.range(0, 58).forEach(_ -> game.play(new Wait(), Instant.EPOCH));
        Set<Double> weeksWarnedOf = new HashSet<>();
        for (int halfWeeksLeft = 2; halfWeeksLeft > 0; halfWeeksLeft--) {
            GameState state = SCREEN.state(game.view(), Instant.EPOCH);
            for (Exit exit : state.exits()) {
                Action sail = state.actions().stream()
                        .filter(action -> exit.to().equals(action.body().to()))
                        .findAny()
                        .orElseThrow();
                boolean warned = String.valueOf(sail.warning()).contains("after the eruption");
                assertThat(warned).isEqualTo(state.week() + exit.travelWeeks() > 30);
                if (warned) {
                    weeksWarnedOf.add(exit.travelWeeks());
                }
            }
            game.play(new Wait(), Instant.EPOCH);
        }
        assertThat(weeksWarnedOf).isNotEmpty();
    }

    @Test
    void fightingChangesNoLaterWind() {
        assertThat(windsAfterFighting(new Attack())).isNotEmpty().isEqualTo(windsAfterFighting(new Flee()));
    }

    /** The winds of a run's first 20 weeks, spent waiting where it is not safe. */
    private static List<Event> windsAfterFighting(Command tactic) {
        List<Event> events = new ArrayList<>();
        LocalGame game = game("winds", true, events::add);
        Instant now = Instant.EPOCH;
        while (game.view().sailor().horizon().clock().weeks() < 20) {
            GameState state = SCREEN.state(game.view(), now);
            Exit worst = state.exits().stream()
                    .max(Comparator.comparingInt(Exit::dangerLevel))
                    .orElse(null);
            now = now.plusSeconds(5);
            game.play(
                    worst == null
                            ? tactic
                            : state.location().dangerLevel() == 0 ? new Move(new PlaceId(worst.to())) : new Wait(),
                    now);
        }
        assertThat(events).hasAtLeastOneElementOfType(CombatEnded.class);
        return events.stream()
                .filter(event -> event instanceof WindChanged || event instanceof WindHeld)
                .toList();
    }
}
