package echoes.view.expedition;

import echoes.contracts.command.Phase;
import echoes.contracts.map.ExpeditionMap;
import echoes.contracts.map.Hex;
import echoes.contracts.map.Obstacles;
import echoes.player.expedition.Finds;
import echoes.player.sailor.Delve;
import echoes.player.sailor.Sailor;
import echoes.view.api.KnownMap;
import echoes.view.fold.RunView;
import echoes.view.place.MapParts;
import echoes.view.place.PlaceView;
import echoes.view.text.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Draws the seen part of an expedition. */
public final class ExpeditionMapView {
    private static final int ZOOM = 4;

    private ExpeditionMapView() {}

    public static KnownMap draw(RunView view) {
        Sailor sailor = view.sailor();
        Delve delve = sailor.delve();
        ExpeditionMap map = delve.map();
        Set<Hex> seen = view.fog().seenIn(delve);
        List<KnownMap.GroundCell> cells = map.grid().bounds().hexes().stream()
                .filter(seen::contains)
                .map(hex -> MapParts.cell(map.grid().at(hex).orElseThrow()))
                .toList();
        List<KnownMap.GroundBarrier> barriers = map.grid().barriers().stream()
                .filter(barrier -> seen.contains(barrier.from()) && seen.contains(barrier.to()))
                .map(barrier -> new KnownMap.GroundBarrier(
                        barrier.from().placeId().value(),
                        barrier.to().placeId().value(),
                        barrier.cost() != Obstacles.IMPASSABLE))
                .toList();

        Map<Hex, KnownMap.Site> sites = new LinkedHashMap<>();
        put(sites, map.entry(), "exit", "The exit", "Leaving here keeps everything");
        map.caches().forEach(cache -> put(sites, cache.at(), "loot", "A cache", "Step on it to take its salvage"));
        map.lore().forEach(lore -> put(sites, lore.at(), "lore", "Lore", "Step on it to read it"));
        map.dares().forEach(dare -> put(sites, dare.at(), "dare", dare.name(), Words.odds(dare)));
        for (ExpeditionMap.RelicSite relic : delve.relics()) {
            put(sites, relic.at(), "relic", relic.name(), "Guarded by the " + Words.menace(Finds.guardian(sailor)));
        }
        sites.keySet().removeIf(hex -> !seen.contains(hex) || delve.taken().contains(hex));

        KnownMap.Ground ground = new KnownMap.Ground(
                ZOOM, PlaceView.coordinate(Hex.RADIUS_PX), cells, barriers, List.copyOf(sites.values()));
        String name = sailor.node().name();
        return new KnownMap(view.mapVersion(), Phase.EXPEDITION, name, List.of(), List.of(), List.of(), ground);
    }

    private static void put(Map<Hex, KnownMap.Site> sites, Hex hex, String kind, String name, String detail) {
        sites.put(hex, new KnownMap.Site(hex.placeId().value(), kind, name, detail));
    }
}
