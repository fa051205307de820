package echoes.view.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import echoes.contracts.command.Phase;
import echoes.contracts.map.Region;
import echoes.contracts.map.Terrain;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The known part of the map that the player is on. Lengths are in coordinates, with y growing downward.
 *
 * @param kind {@code sea}, {@code town}, or {@code expedition}, which has only ground
 * @param road in a town, the nodes on the road from west to east
 * @param straits at sea, the links with a steady wind, which blows from {@code from} to {@code to}
 * @param ground the hex grid of a town or an expedition
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record KnownMap(
        String version,
        Phase kind,
        String name,
        List<KnownPlace> places,
        List<String> road,
        List<KnownStrait> straits,
        @Nullable Ground ground) {

    /**
     * A zone or a town node.
     *
     * @param kind its entry in {@code gamedata/locations.json}
     * @param marks at sea, any of {@code haven}, {@code volcano}, {@code capital}, {@code island}, {@code visited},
     *     {@code storm}, {@code calm} and {@code plundered}; in a town, of {@code harbour}, {@code shop}, {@code research},
     *     {@code resources}, {@code bare}, {@code expedition}, {@code entered} and {@code explored}; and in both,
     *     {@code ash} and {@code relic}, where one is known to lie
     * @param detail at an event node, what can be done there and its cost
     * @param ashWeek when the ash covers this zone, if it ever does
     * @param size half the width of a town node
     */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record KnownPlace(
            String id,
            String name,
            String kind,
            String description,
            double x,
            double y,
            int dangerLevel,
            String dangerBadge,
            double encounterRate,
            List<String> links,
            List<String> marks,
            @Nullable String detail,
            @Nullable Double ashWeek,
            @Nullable Region region,
            @Nullable Double size) {}

    /**
     * @param zoom map px to a screen px in the opening view; a coordinate is 1000 map px
     * @param cells flat-top hexes: in a town those that are not plain ground, and in an expedition all that were seen
     */
    public record Ground(
            int zoom, double hexRadius, List<GroundCell> cells, List<GroundBarrier> barriers, List<Site> sites) {}

    public record KnownStrait(String from, String to) {}

    /** Something on the edge between two hexes, which are named by their ids. */
    public record GroundBarrier(String from, String to, boolean passable) {}

    /** @param kind {@code exit}, {@code loot}, {@code lore}, {@code dare} or {@code relic}; one that is taken is gone */
    public record Site(String hex, String kind, String name, String detail) {}

    /** @param cost in an expedition, the stamina that it takes to enter, before the wind and any barrier */
    public record GroundCell(String id, int q, int r, double x, double y, Terrain type, boolean passable, int cost) {}
}
