package echoes.view.town;

import static java.util.Map.entry;

import echoes.contracts.command.Phase;
import echoes.contracts.gamedata.PlayerData;
import echoes.contracts.map.Feature;
import echoes.contracts.map.Hex;
import echoes.contracts.map.PlaceId;
import echoes.contracts.map.Town;
import echoes.contracts.map.TownNode;
import echoes.player.expedition.Entrance;
import echoes.player.sailor.Atlas;
import echoes.player.sailor.Sailor;
import echoes.player.town.Gathering;
import echoes.player.town.Walking;
import echoes.view.api.Exit;
import echoes.view.api.KnownMap;
import echoes.view.fold.RunView;
import echoes.view.place.ExitView;
import echoes.view.place.MapParts;
import echoes.view.place.PlaceView;
import echoes.view.place.Rumours;
import echoes.view.text.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A town's map, and the walks through it. */
public final class TownMapView {
    private TownMapView() {}

    public static KnownMap draw(RunView view) {
        Sailor sailor = view.sailor();
        Town town = sailor.town();
        List<KnownMap.KnownPlace> nodes = town.nodes().stream()
                .map(node -> MapParts.place(view, node, null, detail(sailor, node), marks(sailor, node)))
                .toList();
        List<KnownMap.GroundCell> cells =
                town.grid().cells().stream().map(MapParts::cell).toList();
        KnownMap.Ground ground =
                new KnownMap.Ground(town.zoom(), PlaceView.coordinate(Hex.RADIUS_PX), cells, List.of(), List.of());
        String name = sailor.zone().name();
        return new KnownMap(view.mapVersion(), Phase.TOWN, name, nodes, MapParts.ids(town.road()), List.of(), ground);
    }

    private static Map<String, Boolean> marks(Sailor sailor, TownNode node) {
        return Map.ofEntries(
                entry("harbour", node.id().equals(sailor.town().harbour())),
                entry("shop", node.feature() == Feature.SHOP),
                entry("research", node.feature() == Feature.RESEARCH),
                entry("relic", Rumours.relicAt(sailor, sailor.island(), node.id())),
                entry("entered", sailor.ruins().delves().containsKey(node.id())),
                entry("expedition", Entrance.isOpen(sailor, node)),
                entry("explored", node.feature() == Feature.EXPEDITION && !Entrance.isOpen(sailor, node)),
                entry("resources", Gathering.hasSalvage(sailor, node)),
                entry("bare", node.feature() == Feature.RESOURCES && !Gathering.hasSalvage(sailor, node)));
    }

    public static List<Exit> exits(Sailor sailor) {
        TownNode from = sailor.node();
        return from.links().stream()
                .map(link -> walk(sailor, from, sailor.town().get(link)))
                .toList();
    }

    public static Optional<List<Exit>> walksTo(Sailor sailor, PlaceId goal) {
        List<TownNode> way = Atlas.walksFrom(sailor.town(), sailor.node()).to(goal);
        return way.isEmpty()
                ? Optional.empty()
                : Optional.of(IntStream.range(1, way.size())
                        .mapToObj(i -> walk(sailor, way.get(i - 1), way.get(i)))
                        .toList());
    }

    private static Exit walk(Sailor sailor, TownNode from, TownNode to) {
        return ExitView.onFoot(PlaceView.of(sailor, to), from.directionTo(to), Walking.quote(sailor, from, to), null);
    }

    private static @Nullable String detail(Sailor sailor, TownNode node) {
        PlayerData player = sailor.data().player();
        if (Entrance.isOpen(sailor, node)) {
            return "An expedition takes " + Words.duration(player.exploring().hours())
                    + ". Every step inside costs stamina, and there is no resting.";
        }
        if (Gathering.hasSalvage(sailor, node)) {
            return "Gathering salvage takes " + Words.cost(Gathering.cost(sailor)) + ".";
        }
        if (node.feature() == Feature.SHOP) {
            return "The shop buys salvage and treasure, and sells supplies and gear.";
        }
        return node.feature() == Feature.RESEARCH
                ? "An archive, where lore from expeditions becomes lasting help."
                : null;
    }
}
