package echoes.player;

import static echoes.contracts.unit.Hours.ofWeeks;
import static echoes.player.Isles.HOUSES;
import static echoes.player.Isles.VAULT;
import static echoes.player.Isles.ashoreAt;
import static echoes.player.Isles.atSea;
import static echoes.player.Isles.clockAt;
import static echoes.player.Isles.complete;
import static echoes.player.Isles.leftWith;
import static org.assertj.core.api.Assertions.assertThat;

import echoes.contracts.Scenario;
import echoes.contracts.command.Command.Escape;
import echoes.contracts.command.Command.LeaveExpedition;
import echoes.contracts.command.Command.Move;
import echoes.contracts.command.Command.Retire;
import echoes.contracts.command.Command.StartExpedition;
import echoes.contracts.command.Command.TakeDare;
import echoes.contracts.command.Command.TakeRelic;
import echoes.contracts.command.Phase;
import echoes.contracts.event.CombatEvent.CombatEnded;
import echoes.contracts.event.Ending;
import echoes.contracts.event.FightResult;
import echoes.contracts.event.MapEvent.ExpeditionGenerated;
import echoes.contracts.event.PlayerEvent.DareTaken;
import echoes.contracts.event.PlayerEvent.EncounterTriggered;
import echoes.contracts.event.PlayerEvent.ExpeditionStarted;
import echoes.contracts.event.PlayerEvent.JourneyResumed;
import echoes.contracts.event.PlayerEvent.LootTaken;
import echoes.contracts.event.PlayerEvent.LoreFound;
import echoes.contracts.event.PlayerEvent.PlayerStepped;
import echoes.contracts.event.PlayerEvent.RanToSafety;
import echoes.contracts.event.PlayerEvent.RelicTaken;
import echoes.contracts.event.PlayerEvent.RunEnded;
import echoes.contracts.event.WorldEvent.WindChanged;
import echoes.contracts.gamedata.Occasion;
import echoes.contracts.map.Bounds;
import echoes.contracts.map.Direction;
import echoes.contracts.map.ExpeditionMap;
import echoes.contracts.map.GridDraft;
import echoes.contracts.map.Hex;
import echoes.contracts.map.HexGrid;
import echoes.contracts.map.Obstacles;
import echoes.contracts.map.Terrain;
import echoes.player.expedition.Draught;
import echoes.player.sailor.Hold;
import echoes.player.sailor.Sailor;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The vault is a corridor running south: exit, cache, lore, dare, rubble, relic. A rat paces far to the east. */
class ExpeditionTest {
    private static final HexGrid GRID = new GridDraft(
                    new Bounds(-1, 6, -1, 8),
                    new Obstacles(Map.of(Terrain.GROUND, 1, Terrain.RUBBLE, 3, Terrain.WALL, -1)))
            .paint(south(-1), Terrain.WALL)
            .paint(south(4), Terrain.RUBBLE)
            .bar(south(0), new Hex(-1, 0), Obstacles.IMPASSABLE)
            .finish();

    private static final ExpeditionMap MAP = new ExpeditionMap(
            VAULT,
            List.of(),
            List.of(),
            GRID,
            List.of(),
            List.of(),
            south(0),
            List.of(new ExpeditionMap.Cache(south(1), 7)),
            List.of(new ExpeditionMap.Lore(south(2), "A tally")),
            List.of(new ExpeditionMap.Dare(south(3), "Leap", 0.7, 5, 12)),
            List.of(new ExpeditionMap.Patrol("ash_rat", List.of(new Hex(4, 0), new Hex(3, 0)))),
            List.of(new Hex(1, 7)),
            new ExpeditionMap.RelicSite(south(5), "the Bell", "basalt_golem"));

    private static Hex south(int steps) {
        return new Hex(0, steps);
    }

    private static Move to(Hex hex) {
        return new Move(hex.placeId());
    }

    private static Scenario<Sailor> inside(String seed) {
        return complete(ashoreAt(VAULT, seed), new StartExpedition(), new ExpeditionGenerated(MAP))
                .afterwards();
    }

    private static Scenario<Sailor> after(Scenario<Sailor> start, Hex... steps) {
        Scenario<Sailor> scenario = start;
        for (Hex step : steps) {
            scenario = scenario.when(to(step)).afterwards();
        }
        return scenario;
    }

    private static Scenario<Sailor> southTo(int steps, String seed) {
        return after(
                inside(seed),
                IntStream.rangeClosed(1, steps).mapToObj(ExpeditionTest::south).toArray(Hex[]::new));
    }

    private static CombatEnded fight(FightResult result) {
        return new CombatEnded(result, "any", 50, 50, 0, result == FightResult.WON ? 2 : 0, 0, List.of());
    }

    private static Scenario<Sailor> withRelic() {
        return complete(southTo(5, "a"), new TakeRelic(), fight(FightResult.WON))
                .then(new RelicTaken(south(5), "the Bell"))
                .afterwards();
    }

    @Test
    void itTakesHalfAWeekAndMapgenIsAskedOnlyTheFirstTime() {
        assertThat(ashoreAt(VAULT)
                        .when(new StartExpedition())
                        .thenNextWriterIs("mapgen")
                        .only(ExpeditionStarted.class)
                        .hours())
                .isEqualTo(ofWeeks(0.5));
        inside("a")
                .when(new LeaveExpedition())
                .afterwards()
                .when(new StartExpedition())
                .thenNextWriterIs("world");
        ashoreAt(HOUSES).when(new StartExpedition()).thenRefused("no_expedition");
    }

    @Test
    void aStepCostsItsGroundAndHasNoCooldown() {
        southTo(3, "a").when(to(south(4))).then(new PlayerStepped(south(3), south(4), 3));
    }

    @Test
    void wallsBarriersAndFarHexesAreNoExits() {
        Stream.of(south(-1), new Hex(-1, 0), south(2))
                .forEach(hex -> inside("a").when(to(hex)).thenRefused("no_such_exit"));
    }

    @Test
    void lootAndLoreAreTakenOnce() {
        inside("a").when(to(south(1))).then(new PlayerStepped(south(0), south(1), 1), new LootTaken(south(1), 7));
        assertThat(southTo(1, "a").when(to(south(2))).events()).endsWith(new LoreFound(south(2), "A tally"));
        southTo(2, "a").when(to(south(1))).then(new PlayerStepped(south(2), south(1), 1));
    }

    @Test
    void aDarePaysAtItsShownOddsAndOtherwiseHurts() {
        List<DareTaken> dares = IntStream.range(0, 400)
                .mapToObj(seed -> southTo(3, "s" + seed).when(new TakeDare()).only(DareTaken.class))
                .toList();

        assertThat(dares).map(dare -> dare.salvage() + "/" + dare.damage()).containsOnly("5/0", "0/12");
        assertThat(dares).filteredOn(dare -> dare.damage() == 0).hasSizeBetween(250, 310);
        southTo(3, "a").when(new TakeDare()).afterwards().when(new TakeDare()).thenRefused("no_dare");
    }

    @Test
    void aFailedDareCanKill() {
        assertThat(IntStream.range(0, 20)
                        .mapToObj(seed -> southTo(3, "s" + seed)
                                .and(leftWith(12, 9))
                                .when(new TakeDare())
                                .events()))
                .anyMatch(events -> events.getLast() instanceof RunEnded end && end.ending() == Ending.DIED)
                .allMatch(events ->
                        (((DareTaken) events.getFirst()).damage() > 0) == (events.getLast() instanceof RunEnded));
    }

    @Test
    void aPatrolCatchesAPlayerWhoEndsAStepBesideIt() {
        Scenario<Sailor> near = after(inside("a"), new Hex(1, 0), new Hex(2, 0));
        Scenario<Sailor>.Result caught = near.when(to(new Hex(2, 1))).thenNextWriterIs("combat");

        near.when(to(new Hex(1, 0))).thenNextWriterIs("input");
        assertThat(caught.only(EncounterTriggered.class))
                .returns("ash_rat", EncounterTriggered::enemy)
                .returns(Occasion.PATROL, EncounterTriggered::occasion);
    }

    @Test
    void aBeatenPatrolIsGoneAndOneThatWasFledFromGivesAHeadStart() {
        Scenario<Sailor> caught = after(inside("a"), new Hex(1, 0), new Hex(2, 0), new Hex(2, 1));
        Hex[] loiter = {new Hex(3, 1), new Hex(3, 0), new Hex(3, 1)};
        Scenario<Sailor> won = caught.and(fight(FightResult.WON))
                .whenHandedOver()
                .then(new JourneyResumed(VAULT))
                .afterwards();

        after(won, loiter).when(to(new Hex(3, 0))).thenNextWriterIs("input");
        caught.and(fight(FightResult.FLED)).when(to(loiter[0])).thenNextWriterIs("input");
        after(caught.and(fight(FightResult.FLED)), loiter)
                .when(to(new Hex(3, 0)))
                .thenNextWriterIs("combat");
    }

    @Test
    void theRelicIsHadOnlyByBeatingItsGuardian() {
        Scenario<Sailor> fled = complete(southTo(5, "a"), new TakeRelic(), fight(FightResult.FLED))
                .then(new JourneyResumed(VAULT))
                .afterwards();

        assertThat(fled.when(new TakeRelic())
                        .thenNextWriterIs("combat")
                        .only(EncounterTriggered.class)
                        .enemy())
                .isEqualTo("basalt_golem");
        withRelic().when(new TakeRelic()).thenRefused("no_relic");
    }

    @Test
    void leavingByTheExitKeepsEverything() {
        withRelic().when(new LeaveExpedition()).thenRefused("not_at_exit");

        Sailor out = after(withRelic(), south(4), south(3), south(2), south(1), south(0))
                .when(new LeaveExpedition())
                .afterwards()
                .state();

        assertThat(out.phase()).isEqualTo(Phase.TOWN);
        assertThat(out.hold()).isEqualTo(new Hold(9, 1, List.of("the Bell")));
    }

    @Test
    void runningToSafetyCostsHealthPartOfTheHaulAndTheRelicAndTheMapStaysAsItWasLeft() {
        Scenario<Sailor> out = withRelic()
                .when(new Escape())
                .then(new RanToSafety(VAULT, 15, 5, 1))
                .afterwards();
        Scenario<Sailor> again = complete(out, new StartExpedition()).afterwards();

        assertThat(out.state().here().id()).isEqualTo(VAULT);
        assertThat(out.state().hold()).isEqualTo(new Hold(4, 1, List.of()));
        again.when(to(south(1))).then(new PlayerStepped(south(0), south(1), 1));
        again.when(new Escape()).then(new RanToSafety(VAULT, 15, 0, 0));
    }

    @Test
    void aPlayerWithNothingLeftCanStillRunToSafety() {
        Scenario<Sailor> spent = southTo(1, "a").and(leftWith(1, 0));

        spent.when(to(south(0))).thenRefused("too_tired");
        spent.when(new Escape()).then(new RanToSafety(VAULT, 0, 4, 0));
    }

    @Test
    void anExpeditionWithNothingLeftInItIsClosed() {
        after(withRelic(), south(4), south(3))
                .when(new TakeDare())
                .afterwards()
                .when(new Escape())
                .afterwards()
                .when(new StartExpedition())
                .thenRefused("no_expedition");
    }

    @Test
    void threeRelicsBroughtHomeWin() {
        Scenario<Sailor> two =
                atSea().and(new RelicTaken(south(0), "the Bell"), new RelicTaken(south(0), "the Bell"), clockAt(29));

        two.when(new Retire()).then(new RunEnded(Ending.ESCAPED, ofWeeks(29), 1000));
        two.and(new RelicTaken(south(0), "the Bell"))
                .when(new Retire())
                .then(new RunEnded(Ending.WON, ofWeeks(29), 1520));
    }

    @ParameterizedTest
    @CsvSource({"N, 2", "NE, 1", "NW, 1", "E, 1", "S, 1"})
    void aStepSouthIsDearerOnlyWithin30DegreesOfUpwind(Direction wind, int stamina) {
        assertThat(inside("a")
                        .and(new WindChanged(Direction.E, wind, wind))
                        .when(to(south(1)))
                        .only(PlayerStepped.class)
                        .staminaCost())
                .isEqualTo(stamina);
        assertThat(south(0).neighbours())
                .filteredOn(hex -> south(0).stepsUpwind(hex, Direction.E))
                .containsExactly(new Hex(-1, 1), new Hex(-1, 0));
    }

    @Test
    void smokeDriftsDownwindWithEachStep() {
        Scenario<Sailor> northerly = inside("a").and(new WindChanged(Direction.E, Direction.N, Direction.N));

        assertThat(Draught.smoke(northerly.state())).extracting(Hex::r).containsExactly(7, 6, 5, 3);
        assertThat(Draught.smoke(after(northerly, south(1)).state()))
                .extracting(Hex::r)
                .containsExactly(7, 5, 4);
    }

    @Test
    void smokeChokesButHidesThePlayerFromAPatrol() {
        ExpeditionMap smoky = new ExpeditionMap(
                VAULT,
                List.of(),
                List.of(),
                GRID,
                List.of(),
                List.of(),
                south(0),
                MAP.caches(),
                List.of(),
                List.of(),
                MAP.patrols(),
                List.of(new Hex(2, 1)),
                null);
        Scenario<Sailor> entered = complete(ashoreAt(VAULT), new StartExpedition(), new ExpeditionGenerated(smoky))
                .afterwards();

        after(entered, new Hex(1, 0), new Hex(2, 0))
                .when(to(new Hex(2, 1)))
                .then(new PlayerStepped(new Hex(2, 0), new Hex(2, 1), 2));
    }
}
