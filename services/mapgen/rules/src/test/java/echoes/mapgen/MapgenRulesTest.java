package echoes.mapgen;

import static echoes.contracts.Scenario.given;
import static echoes.contracts.Scenario.runStarted;
import static org.assertj.core.api.Assertions.assertThat;

import echoes.contracts.Scenario;
import echoes.contracts.Services;
import echoes.contracts.event.MapEvent.ChartGenerated;
import echoes.contracts.event.MapEvent.ExpeditionGenerated;
import echoes.contracts.event.MapEvent.TownGenerated;
import echoes.contracts.event.PlayerEvent.ExpeditionStarted;
import echoes.contracts.event.PlayerEvent.LandingStarted;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.contracts.map.Chart;
import echoes.contracts.map.ExpeditionMap;
import echoes.contracts.map.Feature;
import echoes.contracts.map.PlaceId;
import echoes.contracts.map.Town;
import echoes.contracts.map.TownNode;
import echoes.contracts.map.Zone;
import echoes.contracts.unit.Hours;
import org.junit.jupiter.api.Test;

class MapgenRulesTest {
    private static final MapgenRules RULES = new MapgenRules(Scenario.LIBRARY);

    private final Scenario<MapRequests>.Result start =
            given(RULES, runStarted("ash")).whenHandedOver();
    private final Chart chart = start.only(ChartGenerated.class).chart();
    private final PlaceId island = chart.zones().stream()
            .filter(Zone::island)
            .map(Zone::id)
            .filter(zone -> !zone.equals(chart.haven()) && !zone.equals(chart.capital()))
            .findFirst()
            .orElseThrow();

    @Test
    void aNewRunGetsItsChartAndThenTheHavensTown() {
        Town town = start.only(TownGenerated.class).town();
        start.then(new ChartGenerated(chart), new TownGenerated(town)).thenNextWriterIs(Services.WORLD);
        assertThat(town.zone()).isEqualTo(chart.haven());
    }

    @Test
    void aFirstLandingMakesThatIslandsTown() {
        Town town = townOf(landing(start.afterwards(), island).thenNextWriterIs(Services.WORLD));
        assertThat(town.zone()).isEqualTo(island);
        assertThat(town.preset()).isEqualTo("v2-small");
    }

    @Test
    void aRunChoosesThePresetOfEveryTownButTheCapital() {
        RunStarted usual = runStarted("ash");
        RunStarted chosen = new RunStarted(
                usual.player(),
                usual.origin(),
                "ash",
                true,
                "sloop",
                "v1-small",
                null,
                usual.settings(),
                usual.gamedata(),
                1,
                null);
        Scenario<MapRequests>.Result begun = given(RULES, chosen).whenHandedOver();
        assertThat(townOf(begun).preset()).isEqualTo("v1-small");
        assertThat(townOf(landing(begun.afterwards(), island)).preset()).isEqualTo("v1-small");
        assertThat(townOf(landing(begun.afterwards(), chart.capital())).preset())
                .isEqualTo("v2-big");
    }

    @Test
    void aTownDoesNotDependOnTheOrderOfLandings() {
        Scenario<MapRequests> afterTheCapital =
                landing(start.afterwards(), chart.capital()).afterwards();
        assertThat(townOf(landing(afterTheCapital, island))).isEqualTo(townOf(landing(start.afterwards(), island)));
    }

    @Test
    void anExpeditionsMapIsMadeWhenItStarts() {
        TownNode site = townOf(start).nodes().stream()
                .filter(node -> node.feature() == Feature.EXPEDITION)
                .findFirst()
                .orElseThrow();

        ExpeditionMap map = start.afterwards()
                .and(new ExpeditionStarted(site, Scenario.DATA.relics().getFirst(), new Hours(84)))
                .whenHandedOver()
                .thenNextWriterIs(Services.WORLD)
                .only(ExpeditionGenerated.class)
                .expedition();

        assertThat(map.node()).isEqualTo(site.id());
        assertThat(map.relic()).isNotNull();
    }

    private static Scenario<MapRequests>.Result landing(Scenario<MapRequests> scenario, PlaceId zone) {
        return scenario.and(new LandingStarted(zone, new Hours(24))).whenHandedOver();
    }

    private static Town townOf(Scenario<MapRequests>.Result result) {
        return result.only(TownGenerated.class).town();
    }
}
