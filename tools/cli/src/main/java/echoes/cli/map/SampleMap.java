package echoes.cli.map;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import echoes.contracts.Json;
import echoes.contracts.gamedata.GameData;
import echoes.contracts.gamedata.TownConfig;
import echoes.contracts.map.Chart;
import echoes.contracts.map.ExpeditionMap;
import echoes.contracts.map.Feature;
import echoes.contracts.map.PlaceId;
import echoes.contracts.map.Point;
import echoes.contracts.map.Town;
import echoes.contracts.map.TownNode;
import echoes.mapgen.chart.Charts;
import echoes.mapgen.expedition.Expeditions;
import echoes.mapgen.town.Towns;

/** One kind of map, to be made for any seed: a run's chart, the town of zone z0, or that town's first expedition. */
record SampleMap(Kind kind, String preset, TownConfig config, GameData data) {
    enum Kind {
        TOWN,
        CHART,
        EXPEDITION
    }

    /** The map as its event has it, with the seed, and with each node's coordinates as the API has them. */
    ObjectNode json(String seed) {
        ObjectNode map = Json.MAPPER.valueToTree(
                switch (kind) {
                    case TOWN -> town(seed);
                    case CHART -> chart(seed);
                    case EXPEDITION -> expedition(seed, firstExpedition(town(seed)));
                });
        for (JsonNode node : map.path(
                switch (kind) {
                    case TOWN -> "nodes";
                    case CHART -> "zones";
                    case EXPEDITION -> "chambers";
                })) {
            JsonNode position = node.path("position");
            ((ObjectNode) node)
                    .put("x", position.path("x").asInt() / Point.PX_PER_COORDINATE)
                    .put("y", position.path("y").asInt() / Point.PX_PER_COORDINATE);
        }
        return Json.MAPPER.createObjectNode().put("seed", seed).setAll(map);
    }

    Svg picture(String seed) {
        Svg picture = switch (kind) {
            case TOWN -> Pictures.town(town(seed), data.locations());
            case CHART -> Pictures.chart(chart(seed), data.locations());
            case EXPEDITION -> Pictures.expedition(expedition(seed, firstExpedition(town(seed))));
        };
        return picture.captioned("Seed " + seed);
    }

    Town town(String seed) {
        return Towns.generate(seed, new PlaceId("z0"), preset, config, data.towns());
    }

    ExpeditionMap expedition(String seed, TownNode node) {
        int danger = data.locations().kindOf(node).dangerConfig().level();
        return Expeditions.generate(seed, node, danger, data.relics().getFirst(), data);
    }

    static TownNode firstExpedition(Town town) {
        return town.nodes().stream()
                .filter(node -> node.feature() == Feature.EXPEDITION)
                .findFirst()
                .orElseThrow();
    }

    private Chart chart(String seed) {
        return Charts.generate(seed, data.charts());
    }
}
