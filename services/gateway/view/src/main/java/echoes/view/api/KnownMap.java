package echoes.view.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import echoes.contracts.command.Phase;
import echoes.contracts.map.Region;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The known part of the map that the player is on. Lengths are in coordinates, with y growing downward.
 *
 * @param kind {@code sea} or {@code town}
 * @param road in a town, the nodes on the road from west to east
 * @param ground in a town, its hex grid
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record KnownMap(
        String version,
        Phase kind,
        String name,
        List<KnownPlace> places,
        List<String> road,
        @Nullable Ground ground) {

    /**
     * A zone or a town node.
     *
     * @param kind its entry in {@code gamedata/locations.json}
     * @param marks any of {@code haven}, {@code volcano}, {@code capital}, {@code island}, {@code visited} and
     *     {@code ash} at sea; of {@code harbour}, {@code resources}, {@code bare} and {@code ash} in a town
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
            @Nullable Double ashWeek,
            @Nullable Region region,
            @Nullable Double size) {}

    /**
     * @param zoom map px to a screen px in the opening view; a coordinate is 1000 map px
     * @param cells the flat-top hexes that are not plain ground
     */
    public record Ground(int zoom, double hexRadius, List<GroundCell> cells) {}

    /** @param type such as {@code road}, {@code path}, {@code building}, {@code water}, {@code trees} or {@code rubble} */
    public record GroundCell(int q, int r, double x, double y, String type) {}
}
