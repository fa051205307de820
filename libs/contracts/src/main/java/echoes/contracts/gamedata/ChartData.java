package echoes.contracts.gamedata;

import java.util.List;
import java.util.Set;

/**
 * How sea charts are made. Lengths are in px.
 *
 * @param emptyZones how many have no island
 * @param spacing the least distance between two zones
 * @param clearance the least distance from a link to any zone that it passes
 * @param drafts how many layouts are tried for one with enough links, before the best of them is taken
 * @param belts from the volcano outward
 */
public record ChartData(
        Range zones,
        Range emptyZones,
        int width,
        int height,
        int spacing,
        int clearance,
        double leastLinksPerZone,
        int leastLinksPerAxis,
        int drafts,
        Landmark haven,
        Landmark volcano,
        List<Belt> belts,
        List<String> islandNames,
        List<String> seaNames)
        implements Checked {

    @Override
    public void check() {
        Check.atLeast("zones.min", zones.min(), emptyZones.max() + 3);
        Check.atLeast("spacing", spacing, 1);
        Check.that(
                (double) width * height >= Math.PI * spacing * spacing * zones.max() / 2,
                "width and height must have room for the zones at this spacing");
        Check.atLeast("least_links_per_axis", leastLinksPerAxis, 1);
        Check.that(leastLinksPerZone > 0, "least_links_per_zone must be more than 0");
        Check.atLeast("drafts", drafts, 1);
        Belt.checkCover(belts);
        Check.atLeast(
                "the number of different island_names", Set.copyOf(islandNames).size(), zones.max());
        Check.atLeast("the number of different sea_names", Set.copyOf(seaNames).size(), emptyZones.max());
    }

    public record Landmark(String name, String kind) {}
}
