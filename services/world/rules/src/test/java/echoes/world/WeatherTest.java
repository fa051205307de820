package echoes.world;

import static echoes.contracts.Scenario.DATA;
import static echoes.contracts.Scenario.LIBRARY;
import static echoes.contracts.Scenario.given;
import static echoes.contracts.Scenario.runStarted;
import static echoes.contracts.unit.Hours.ofWeeks;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import echoes.contracts.Scenario;
import echoes.contracts.event.MapEvent.ChartGenerated;
import echoes.contracts.event.PlayerEvent.RestStarted;
import echoes.contracts.event.WorldEvent.WeatherDrifted;
import echoes.contracts.event.WorldEvent.WindChanged;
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
import echoes.contracts.wind.Sky;
import echoes.contracts.wind.Tariff;
import echoes.contracts.wind.Weather;
import echoes.contracts.wind.WindEffect;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The chart is a row of zones running east, with the Haven at its west end. */
class WeatherTest {
    private static final int ZONES = 12;
    private static final Chart ROW = new Chart(
            IntStream.range(0, ZONES)
                    .mapToObj(i -> new Zone(
                            id(i),
                            "",
                            "open_water",
                            new Point(i * 2000, 0),
                            true,
                            IntStream.of(i - 1, i + 1)
                                    .filter(link -> link >= 0 && link < ZONES)
                                    .mapToObj(WeatherTest::id)
                                    .toList()))
                    .toList(),
            id(0),
            id(ZONES - 1),
            id(1));
    private static final WorldData WORLD = DATA.world();

    private static PlaceId id(int zone) {
        return new PlaceId("z" + zone);
    }

    private static Scenario<World>.Result creation(String seed) {
        return given(new WorldRules(LIBRARY), runStarted(seed), new ChartGenerated(ROW))
                .whenHandedOver();
    }

    private static Scenario<World>.Result spend(Scenario<World> world, Hours hours) {
        return world.and(new RestStarted(id(0), hours, Relief.NONE)).whenHandedOver();
    }

    private static Stream<WorldCreated> worlds() {
        return IntStream.range(0, 100).mapToObj(seed -> creation("w" + seed).only(WorldCreated.class));
    }

    @Test
    void aStormAddsTimeAndACalmTakesAwayTheWindsHelp() {
        WorldData.Ship sloop = WORLD.ship("sloop");

        assertThat(Tariffs.passage(WORLD, "sloop", Weather.STORM, 0))
                .isEqualTo(new Passage(WindEffect.WITH, ofWeeks(0.5).plus(sloop.stormHours()), List.of("storm")));
        assertThat(Tariffs.passage(WORLD, "sloop", Weather.CALM, 0))
                .isEqualTo(new Passage(WindEffect.WITH, sloop.calmHours(), List.of("calm")));
    }

    @Test
    void anotherShipIsNamedWhereItLeavesTheBaseTable() {
        assertThat(Tariffs.passage(WORLD, "brig", Weather.FAIR, 0).modifiers()).isEmpty();
        assertThat(Tariffs.passage(WORLD, "brig", Weather.FAIR, 1))
                .isEqualTo(new Passage(
                        WindEffect.CROSS, WORLD.ship("brig").passageHours().get(1), List.of("brig")));
    }

    @Test
    void aStraitIsWithItsOwnWindOneWayAndAgainstItTheOther() {
        Tariff tariff = creation("a").only(WorldCreated.class).tariff();
        Zone from = ROW.get(tariff.straits().getFirst().from());
        Zone to = ROW.get(tariff.straits().getFirst().to());

        assertThat(Direction.ALL).allSatisfy(wind -> {
            assertThat(tariff.quote(from, to, wind, Weather.FAIR))
                    .isEqualTo(new Passage(WindEffect.WITH, ofWeeks(0.5), List.of("strait")));
            assertThat(tariff.quote(to, from, wind, Weather.FAIR))
                    .isEqualTo(new Passage(WindEffect.AGAINST, ofWeeks(2), List.of("strait")));
        });
    }

    @Test
    void weatherAndStraitsLeaveTheHavenAlone() {
        assertThat(worlds()).allSatisfy(world -> {
            assertThat(Stream.concat(world.sky().storms().stream(), world.sky().calms().stream()))
                    .hasSize(WORLD.storms() + WORLD.calms())
                    .doesNotHaveDuplicates()
                    .doesNotContain(id(0));
            assertThat(world.tariff().straits())
                    .hasSize(WORLD.straits())
                    .noneMatch(strait -> List.of(strait.from(), strait.to()).contains(id(0)));
        });
    }

    @Test
    void weatherDriftsAZoneDownwindWhenItIsDueAndFormsAgainWhenItBlowsOut() {
        Scenario<World> world = creation("a")
                .afterwards()
                .and(
                        new WindChanged(Direction.N, Direction.E, Direction.N),
                        new WeatherDrifted(new Sky(List.of(id(3), id(ZONES - 1)), List.of(), new Hours(100))));

        Sky moved = spend(world, new Hours(100)).only(WeatherDrifted.class).sky();

        assertThat(spend(world, new Hours(99)).all(WeatherDrifted.class)).isEmpty();
        assertThat(moved.storms()).startsWith(id(4)).hasSize(WORLD.storms());
        assertThat(moved.driftsAt()).isEqualTo(new Hours(100).plus(WORLD.driftHours()));
    }

    @Test
    void theNextDrawIsKnownAheadAndComesTrue() {
        IntStream.range(0, 50).forEach(seed -> {
            Scenario<World>.Result created = creation("f" + seed);

            assertThat(spend(created.afterwards(), ofWeeks(4)).events().get(1))
                    .hasFieldOrPropertyWithValue(
                            "wind", created.only(WorldCreated.class).next());
        });
    }

    @Test
    void aSeasonFavoursItsDirections() {
        WorldData.Season trades = WORLD.seasons().get(1);
        int weight = trades.favours().get(Direction.W);
        int total = Direction.ALL.stream()
                .mapToInt(direction -> trades.favours().getOrDefault(direction, 1))
                .sum();

        long westerly = IntStream.range(0, 1000)
                .filter(seed ->
                        Winds.following(creation("s" + seed).afterwards().state(), trades.fromHours()) == Direction.W)
                .count();

        assertThat(westerly / 1000.0).isGreaterThan(0.2).isCloseTo((double) weight / total, within(0.05));
    }
}
