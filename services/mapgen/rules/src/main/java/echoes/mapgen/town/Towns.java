package echoes.mapgen.town;

import echoes.contracts.Dice;
import echoes.contracts.gamedata.TownConfig;
import echoes.contracts.gamedata.TownData;
import echoes.contracts.map.Hex;
import echoes.contracts.map.PlaceId;
import echoes.contracts.map.Town;
import echoes.contracts.map.TownNode;
import echoes.mapgen.layout.Network;
import java.util.List;

/** Makes an island's town. */
public final class Towns {
    private Towns() {}

    /** @param preset what the town records as the name of its config */
    public static Town generate(String seed, PlaceId zone, String preset, TownConfig config, TownData data) {
        Dice dice = Dice.of(seed, "town " + zone, 0);
        TownData.Layout layout = data.layout();
        Zoning zoning = new Zoning(config, layout.culling());
        List<Plot> plots = zoning.cull(Packing.scatter(config, layout, dice), dice);

        Network network = new Network(plots.stream().map(Plot::position).toList());
        List<Integer> road = network.westToEast();
        network.addLoops(link -> link.length() <= layout.longestLoop() && dice.chance(layout.loopChance()));

        // The ground has dice of its own, so that a bigger grid does not change what stands on it.
        Dice groundDice = Dice.of(seed, "town " + zone, 1);
        Site site = Site.survey(plots, config, data.landscape(), groundDice);
        Coast coast = new Coast(site, plots, data.landscape(), dice);
        int harbour = coast.harbourOn(road);
        List<TownNode> nodes = new Districts(plots, network, harbour, zoning, data).settle(zone, dice);

        TownGround ground = new TownGround(site.bounds(), data, groundDice);
        ground.build(nodes);
        coast.flood(ground.draft(), plots.get(harbour));
        ground.growWilds(config.outer());
        List<Hex> centres = plots.stream().map(Plot::coords).toList();
        List<Hex> roadHexes =
                ground.layRoad(site.westGate(), road.stream().map(centres::get).toList(), site.eastGate());
        List<List<Hex>> paths = network.linksOff(road).stream()
                .map(link -> ground.layPath(centres.get(link.from()), centres.get(link.to())))
                .toList();
        ground.raiseWall(config.center());

        List<PlaceId> roadIds = road.stream().map(node -> nodes.get(node).id()).toList();
        PlaceId harbourId = nodes.get(harbour).id();
        return new Town(zone, preset, config.zoom(), harbourId, nodes, roadIds, ground.finish(), roadHexes, paths);
    }
}
