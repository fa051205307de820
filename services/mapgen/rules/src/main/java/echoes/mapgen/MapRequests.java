package echoes.mapgen;

import static java.util.Objects.requireNonNull;

import echoes.contracts.event.Event;
import echoes.contracts.gamedata.GameData;
import echoes.contracts.gamedata.TownData;
import echoes.contracts.map.Chart;
import echoes.contracts.map.PlaceId;
import echoes.contracts.map.Town;
import echoes.mapgen.town.Towns;
import org.jspecify.annotations.Nullable;

/**
 * What mapgen knows of a run. It keeps no towns, since any of them can be made again from this.
 *
 * @param request the latest event that asked for a map
 */
public record MapRequests(
        String seed,
        String townPreset,
        String gamedata,
        @Nullable Chart chart,
        Event request) {

    MapRequests with(Chart made) {
        return new MapRequests(seed, townPreset, gamedata, made, request);
    }

    MapRequests askedBy(Event event) {
        return new MapRequests(seed, townPreset, gamedata, chart, event);
    }

    Town townOf(PlaceId zone, GameData data) {
        TownData towns = data.towns();
        String preset = zone.equals(requireNonNull(chart).capital()) ? towns.capitalPreset() : townPreset;
        return Towns.generate(seed, zone, preset, towns.preset(preset), towns);
    }
}
