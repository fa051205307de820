package echoes.world;

import static echoes.contracts.Scenario.DATA;
import static echoes.contracts.Scenario.LIBRARY;
import static echoes.contracts.Scenario.given;
import static echoes.contracts.Scenario.runStarted;
import static echoes.contracts.unit.Hours.ofWeeks;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import echoes.contracts.Json;
import echoes.contracts.Scenario;
import echoes.contracts.event.Event;
import echoes.contracts.event.MapEvent.ChartGenerated;
import echoes.contracts.event.PlayerEvent.RestStarted;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.contracts.event.PlayerEvent.VoyageStarted;
import echoes.contracts.event.RunSettings;
import echoes.contracts.event.WorldEvent.AshFall;
import echoes.contracts.event.WorldEvent.AshFell;
import echoes.contracts.event.WorldEvent.TimeAdvanced;
import echoes.contracts.event.WorldEvent.VolcanoErupted;
import echoes.contracts.event.WorldEvent.WeatherDrifted;
import echoes.contracts.event.WorldEvent.WindChanged;
import echoes.contracts.event.WorldEvent.WindHeld;
import echoes.contracts.event.WorldEvent.WorldCreated;
import echoes.contracts.gamedata.WorldData;
import echoes.contracts.gear.Relief;
import echoes.contracts.map.Chart;
import echoes.contracts.map.Direction;
import echoes.contracts.map.PlaceId;
import echoes.contracts.map.Point;
import echoes.contracts.map.Zone;
import echoes.contracts.unit.Hours;
import echoes.contracts.wind.Passage;
import echoes.contracts.wind.Weather;
import echoes.contracts.wind.WindEffect;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class WorldRulesTest {
    private static final PlaceId HAVEN = new PlaceId("haven");
    private static final PlaceId MIDWAY = new PlaceId("midway");
    private static final PlaceId FAR = new PlaceId("far");
    private static final PlaceId VOLCANO = new PlaceId("volcano");
    private static final ChartGenerated CHART = new ChartGenerated(new Chart(
            List.of(zone(HAVEN, 1000), zone(MIDWAY, 2000), zone(FAR, 4000), zone(VOLCANO, 0)), HAVEN, VOLCANO, FAR));

    /** A row for each wind and a column for each heading, from N clockwise: weeks that a passage takes. */
    private static final double[][] WEEKS = {
        {0.5, 1, 1, 1, 2, 1, 1, 1},
        {1, 0.5, 1, 1, 1, 2, 1, 1},
        {1, 1, 0.5, 1, 1, 1, 2, 1},
        {1, 1, 1, 0.5, 1, 1, 1, 2},
        {2, 1, 1, 1, 0.5, 1, 1, 1},
        {1, 2, 1, 1, 1, 0.5, 1, 1},
        {1, 1, 2, 1, 1, 1, 0.5, 1},
        {1, 1, 1, 2, 1, 1, 1, 0.5}
    };

    private static final Map<Double, WindEffect> EFFECTS =
            Map.of(0.5, WindEffect.WITH, 1.0, WindEffect.CROSS, 2.0, WindEffect.AGAINST);

    private static Zone zone(PlaceId id, int x) {
        return new Zone(id, id.value(), "open_water", new Point(x, 0), true, List.of());
    }

    private static Scenario<World>.Result creation(RunStarted run) {
        return given(new WorldRules(LIBRARY), run, CHART).whenHandedOver();
    }

    private static Scenario<World>.Result creation(String seed) {
        return creation(runStarted(seed));
    }

    private static Stream<String> seeds(int count) {
        return IntStream.range(0, count).mapToObj(Integer::toString);
    }

    private static Scenario<World>.Result spend(Scenario<World> world, double weeks) {
        return world.and(new RestStarted(HAVEN, ofWeeks(weeks), Relief.NONE)).whenHandedOver();
    }

    static Stream<Arguments> everyWindAndHeading() {
        return IntStream.range(0, 64)
                .mapToObj(i -> Arguments.of(Direction.ALL.get(i / 8), Direction.ALL.get(i % 8), WEEKS[i / 8][i % 8]));
    }

    @ParameterizedTest(name = "wind toward {0}, heading {1}: {2} weeks")
    @MethodSource("everyWindAndHeading")
    void aPassageIsPricedByHeadingAndWind(Direction toward, Direction heading, double weeks) {
        Scenario<World>.Result created = seeds(200)
                .map(WorldRulesTest::creation)
                .filter(world -> world.only(WorldCreated.class).wind() == toward)
                .findFirst()
                .orElseThrow();

        Zone there = new Zone(
                FAR,
                "",
                "",
                new Point((int) (9000 * Math.cos(Math.toRadians(heading.degrees()))), (int)
                        (9000 * Math.sin(Math.toRadians(heading.degrees())))),
                true,
                List.of());
        Passage quote = created.only(WorldCreated.class).tariff().quote(zone(HAVEN, 0), there, toward, Weather.FAIR);

        assertThat(quote).isEqualTo(new Passage(EFFECTS.get(weeks), ofWeeks(weeks), List.of()));
        created.afterwards()
                .and(new VoyageStarted(HAVEN, FAR, heading, quote.effect(), quote.hours(), List.of()))
                .whenHandedOver()
                .then(new TimeAdvanced(ofWeeks(weeks), ofWeeks(weeks), ofWeeks(weeks)))
                .thenNextWriterIs("player");
    }

    @Test
    void nothingTakesAPassageBelowHalfAWeek() {
        ObjectNode world = Json.MAPPER.valueToTree(DATA.world());
        world.withArray("/ships/sloop/passage_hours").set(0, 10);

        assertThat(Tariffs.passage(Json.MAPPER.convertValue(world, WorldData.class), "sloop", Weather.FAIR, 0)
                        .hours())
                .isEqualTo(ofWeeks(0.5));
    }

    @Test
    void theFirstWindIsUniformlyRandom() {
        Map<Direction, Long> counts = seeds(4000)
                .collect(Collectors.groupingBy(
                        seed -> creation(seed).only(WorldCreated.class).wind(), Collectors.counting()));

        assertThat(counts).hasSize(8).allSatisfy((_, count) -> assertThat(count).isBetween(430L, 570L));
    }

    @Test
    void theWindHoldsUntilTheTimerReachesTheInterval() {
        assertThat(spend(creation("a").afterwards(), 3.5).events())
                .filteredOn(event -> !(event instanceof WeatherDrifted))
                .containsExactly(new TimeAdvanced(ofWeeks(3.5), ofWeeks(3.5), ofWeeks(3.5)));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 2})
    void atTheIntervalTheTimerReturnsToZeroAndAnyExcessIsDropped(double weeks) {
        Scenario<World>.Result passed =
                spend(spend(creation("a").afterwards(), 3.5).afterwards(), weeks);

        assertThat(passed.only(TimeAdvanced.class))
                .isEqualTo(new TimeAdvanced(ofWeeks(weeks), ofWeeks(3.5 + weeks), Hours.ZERO));
        assertThat(passed.events().get(1)).isInstanceOfAny(WindChanged.class, WindHeld.class);
    }

    @Test
    void theIntervalIsTheRunsOwnSetting() {
        Scenario<World> world =
                creation(runStarted("a", new RunSettings(0, 0, ofWeeks(1)))).afterwards();

        assertThat(spend(world, 1).only(TimeAdvanced.class).changeTimer()).isEqualTo(Hours.ZERO);
    }

    @Test
    void aDrawMayGiveTheOldDirectionAndOnlyARealChangeIsAnnounced() {
        List<Event> draws = seeds(800)
                .map(seed -> spend(creation(seed).afterwards(), 4).events().get(1))
                .toList();

        assertThat(draws).filteredOn(WindHeld.class::isInstance).hasSizeBetween(70, 130);
        assertThat(draws)
                .filteredOn(WindChanged.class::isInstance)
                .map(WindChanged.class::cast)
                .hasSizeBetween(670, 730)
                .allSatisfy(change -> assertThat(change.wind()).isNotEqualTo(change.was()));
    }

    @Test
    void theAshSpreadsFromTheVolcanoAndNeverCoversTheHaven() {
        Scenario<World>.Result created = creation("a");
        Scenario<World>.Result early = spend(created.afterwards(), 4);

        assertThat(created.only(WorldCreated.class).ash())
                .containsExactly(
                        new AshFall(MIDWAY, ofWeeks(16)),
                        new AshFall(FAR, ofWeeks(28)),
                        new AshFall(VOLCANO, ofWeeks(4)));
        assertThat(early.only(AshFell.class).zones()).containsExactly(VOLCANO);
        assertThat(spend(early.afterwards(), 40).only(AshFell.class).zones()).containsExactly(MIDWAY, FAR);
    }

    @Test
    void theVolcanoEruptsAtWeekThirty() {
        Scenario<World>.Result almost = spend(creation("a").afterwards(), 29.5);

        assertThat(almost.all(VolcanoErupted.class)).isEmpty();
        assertThat(spend(almost.afterwards(), 0.5).events()).endsWith(new VolcanoErupted());
    }
}
