package echoes.contracts.gamedata;

import static java.util.Objects.requireNonNull;

import echoes.contracts.map.Feature;
import echoes.contracts.map.Hex;
import echoes.contracts.map.Obstacles;
import echoes.contracts.map.Region;
import echoes.contracts.map.Terrain;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * How towns are made.
 *
 * @param belts from the harbour outward
 * @param kinds by their names in {@code locations.json}
 * @param epithets the first halves of nodes' names
 * @param features in the order in which they choose their nodes
 */
public record TownData(
        String defaultPreset,
        String capitalPreset,
        Map<String, TownConfig> presets,
        Layout layout,
        Landscape landscape,
        String harbourKind,
        List<Belt> belts,
        Map<String, Kind> kinds,
        List<String> epithets,
        List<Siting> features)
        implements Checked {

    private static final int MOST_PLAYABLE_NODES = 1000;

    @Override
    public void check() {
        // A town travels as one event, of about 500 bytes a node.
        presets.forEach((name, config) -> Check.that(
                config.nodes() <= MOST_PLAYABLE_NODES,
                "presets." + name + ".nodes must be at most " + MOST_PLAYABLE_NODES + " to be played"));
        Check.that(presets.containsKey(defaultPreset), "default_preset must be one of presets");
        Check.that(presets.containsKey(capitalPreset), "capital_preset must be one of presets");
        Check.that(kinds.containsKey(harbourKind), "harbour_kind must be one of kinds");
        Belt.checkCover(belts);
        for (Belt belt : belts) {
            Check.that(kinds.keySet().containsAll(belt.kinds()), "belts must name only kinds, not " + belt.kinds());
        }
        Check.that(!epithets.isEmpty(), "epithets must not be empty");
        Check.that(
                !features.isEmpty() && features.getFirst().feature == Feature.EXPEDITION,
                "features must begin with expedition, so that any town can hold a relic");
    }

    /**
     * @param halfWidths the sizes of square, in px
     * @param gap the least space between two squares, in px
     * @param pushes how many ways a square tries out of an overlap; more make a tighter town
     * @param loopChance for each short link that the spanning tree does not need
     * @param longestLoop in px
     */
    public record Layout(
            List<Integer> halfWidths, int gap, int pushes, Culling culling, double loopChance, int longestLoop)
            implements Checked {
        @Override
        public void check() {
            Check.that(!halfWidths.isEmpty(), "half_widths must not be empty");
            halfWidths.forEach(width -> Check.atLeast("half_widths", width, Hex.RADIUS_PX));
            Check.atLeast("gap", gap, 0);
            Check.atLeast("pushes", pushes, 1);
            Check.fraction("loop_chance", loopChance);
        }
    }

    /** The multiples of a config's {@code culler}. A strip is the part of a ring that lies along the east-west axis. */
    public record Culling(double centre, double centreStrip, double outskirts, double outskirtsStrip, double country) {}

    /**
     * @param obstacles what a step costs a walker
     * @param layingCosts what a step costs the builders of the road and paths, whom nothing stops
     * @param margin land and sea beyond the outermost nodes, in hexes
     * @param patchWidth of woods, ash and bends in the shore, in hexes
     * @param woodsAbove the noise, from 0 to 1, above which the country is wooded
     * @param ashBelow the noise below which it lies under ash
     * @param inletRadius the width of the water from the harbour's basin to its mouth, in hexes
     * @param harbourPull how much being central counts for the harbour, against being near the shore
     * @param breachedWall the share of the wall round the centre that can be climbed
     */
    public record Landscape(
            Obstacles obstacles,
            Obstacles layingCosts,
            int margin,
            int patchWidth,
            double woodsAbove,
            double ashBelow,
            Range inletRadius,
            double harbourPull,
            double breachedWall,
            int breachCost)
            implements Checked {
        @Override
        public void check() {
            Check.that(!layingCosts.costs().containsValue(Obstacles.IMPASSABLE), "laying_costs must all be passable");
            Check.atLeast("margin", margin, 8);
            Check.atLeast("patch_width", patchWidth, 1);
            Check.fraction("woods_above", woodsAbove);
            Check.fraction("ash_below", ashBelow);
            Check.fraction("harbour_pull", harbourPull);
            Check.fraction("breached_wall", breachedWall);
            Obstacles.check("breach_cost", breachCost);
        }
    }

    /**
     * @param cover what stands on the share {@code density} of its square
     * @param floor what lies on the rest
     * @param regions its weight in each
     * @param nouns the second halves of its names
     */
    public record Kind(Terrain cover, double density, Terrain floor, Map<Region, Integer> regions, List<String> nouns)
            implements Checked {
        @Override
        public void check() {
            Check.fraction("density", density);
            checkWeights(regions);
            Check.that(!nouns.isEmpty(), "nouns must not be empty");
        }
    }

    /**
     * Where a feature goes.
     *
     * @param share of the nodes, if that is more than {@code least}
     * @param links from the harbour; it goes nearer only when there is no room, and never farther
     * @param sizePower a node's weight is multiplied by its size to this power
     * @param kinds multiply the weight of nodes of these kinds
     */
    public record Siting(
            Feature feature,
            int least,
            double share,
            Range links,
            Map<Region, Integer> regions,
            double sizePower,
            Map<String, Integer> kinds)
            implements Checked {
        @Override
        public void check() {
            Check.that(feature != Feature.HARBOUR, "feature must not be harbour, which is chosen with the road");
            Check.atLeast("least", least, 1);
            Check.fraction("share", share);
            Check.atLeast("links.max", links.max(), 1);
            checkWeights(regions);
            kinds.forEach((kind, weight) -> Check.atLeast("kinds." + kind, weight, 1));
        }
    }

    public TownConfig preset(String name) {
        TownConfig config = presets.get(name);
        if (config == null) {
            throw new IllegalArgumentException("There is no preset " + name + ". Choose from "
                    + String.join(", ", new TreeSet<>(presets.keySet())));
        }
        return config;
    }

    public Kind kind(String name) {
        return requireNonNull(kinds.get(name), name);
    }

    private static void checkWeights(Map<Region, Integer> regions) {
        Check.that(regions.keySet().equals(Set.of(Region.values())), "regions must have a weight for each region");
        regions.values().forEach(weight -> Check.atLeast("regions", weight, 1));
    }
}
