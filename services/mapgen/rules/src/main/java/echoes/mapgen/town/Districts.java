package echoes.mapgen.town;

import static java.util.Objects.requireNonNull;

import echoes.contracts.Dice;
import echoes.contracts.gamedata.Belt;
import echoes.contracts.gamedata.TownData;
import echoes.contracts.gamedata.TownData.Siting;
import echoes.contracts.map.Feature;
import echoes.contracts.map.PlaceId;
import echoes.contracts.map.Point;
import echoes.contracts.map.Region;
import echoes.contracts.map.TownNode;
import echoes.mapgen.layout.Draws;
import echoes.mapgen.layout.Network;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Turns squares into places: their kinds, and so their danger, their features and their names. */
final class Districts {
    private final List<Plot> plots;
    private final Network network;
    private final int harbour;
    private final TownData data;
    private final List<Region> regions;
    private final int[] hops;

    Districts(List<Plot> plots, Network network, int harbour, Zoning zoning, TownData data) {
        this.plots = plots;
        this.network = network;
        this.harbour = harbour;
        this.data = data;
        regions =
                plots.stream().map(plot -> zoning.at(plot.position()).region()).toList();
        hops = network.hopsFrom(harbour);
    }

    List<TownNode> settle(PlaceId zone, Dice dice) {
        String[] kinds = kinds(dice);
        Map<Integer, Feature> features = features(kinds, dice);
        List<String> epithets = Draws.shuffled(data.epithets(), dice);
        List<PlaceId> ids = IntStream.range(0, plots.size())
                .mapToObj(node -> new PlaceId(zone.value() + "n" + node))
                .toList();
        List<TownNode> nodes = new ArrayList<>();
        for (int node = 0; node < plots.size(); node++) {
            Plot plot = plots.get(node);
            nodes.add(new TownNode(
                    ids.get(node),
                    name(node, epithets, data.kind(kinds[node]).nouns()),
                    kinds[node],
                    regions.get(node),
                    plot.size(),
                    features.get(node),
                    plot.coords(),
                    plot.position(),
                    network.neighboursOf(node).stream().map(ids::get).toList()));
        }
        return List.copyOf(nodes);
    }

    private String[] kinds(Dice dice) {
        Point quay = plots.get(harbour).position();
        List<Integer> outward = IntStream.range(0, plots.size())
                .boxed()
                .sorted(Comparator.<Integer>comparingInt(node -> hops[node])
                        .thenComparingDouble(node -> plots.get(node).position().distanceTo(quay)))
                .toList();
        String[] kinds = new String[plots.size()];
        kinds[harbour] = data.harbourKind();
        for (int rank = 1; rank < outward.size(); rank++) {
            int node = outward.get(rank);
            kinds[node] = dice.pick(
                    Belt.of(data.belts(), rank, outward.size()).kinds(),
                    kind -> requireNonNull(data.kind(kind).regions().get(regions.get(node))));
        }
        return kinds;
    }

    private Map<Integer, Feature> features(String[] kinds, Dice dice) {
        Map<Integer, Feature> features = new HashMap<>(Map.of(harbour, Feature.HARBOUR));
        for (Siting siting : data.features()) {
            List<Integer> free = IntStream.range(0, plots.size())
                    .filter(node -> hops[node] <= siting.links().max() && !features.containsKey(node))
                    .boxed()
                    .toList();
            Draws.byWeight(free, node -> appeal(siting, node, kinds[node]), dice).stream()
                    .sorted(Comparator.comparing(
                            node -> hops[node] < siting.links().min()))
                    .limit(Math.max(siting.least(), Math.round(siting.share() * plots.size())))
                    .forEach(node -> features.put(node, siting.feature()));
        }
        return features;
    }

    private double appeal(Siting siting, int node, String kind) {
        return StrictMath.pow(plots.get(node).size(), siting.sizePower())
                * requireNonNull(siting.regions().get(regions.get(node)))
                * siting.kinds().getOrDefault(kind, 1);
    }

    /** Names are unique: an epithet that is used again takes the next noun, and a number once the nouns run out. */
    private static String name(int node, List<String> epithets, List<String> nouns) {
        int epithet = node % epithets.size();
        int lap = node / epithets.size();
        String name = epithets.get(epithet) + " " + nouns.get((epithet + lap) % nouns.size());
        return lap < nouns.size() ? name : name + " " + (lap / nouns.size() + 1);
    }
}
