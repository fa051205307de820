package echoes.mapgen;

import static echoes.contracts.Scenario.DATA;

import echoes.contracts.gamedata.TownConfig;
import echoes.contracts.map.Chart;
import echoes.contracts.map.ExpeditionMap;
import echoes.contracts.map.Feature;
import echoes.contracts.map.Place;
import echoes.contracts.map.PlaceId;
import echoes.contracts.map.Town;
import echoes.contracts.map.TownNode;
import echoes.mapgen.chart.Charts;
import echoes.mapgen.expedition.Expeditions;
import echoes.mapgen.town.Towns;
import java.util.List;

/** Maps made from the game's own data. */
final class Maps {
    static final List<String> PRESETS = List.of("v1-big", "v1-small", "v2-big", "v2-small");

    private Maps() {}

    static Chart chart(int seed) {
        return Charts.generate("" + seed, DATA.charts());
    }

    static Town town(int seed, String preset) {
        return town(seed, DATA.towns().preset(preset));
    }

    static Town town(int seed, TownConfig config) {
        return Towns.generate("" + seed, new PlaceId("z3"), "test", config, DATA.towns());
    }

    static List<TownNode> nodesWith(Feature feature, Town town) {
        return town.nodes().stream().filter(node -> node.feature() == feature).toList();
    }

    static ExpeditionMap expedition(int seed, TownNode node, boolean relic) {
        return Expeditions.generate(
                "" + seed, node, danger(node), relic ? DATA.relics().getFirst() : null, DATA);
    }

    static int danger(Place place) {
        return DATA.locations().kindOf(place).dangerConfig().level();
    }
}
