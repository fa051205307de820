package echoes.contracts.wind;

import echoes.contracts.map.PlaceId;
import echoes.contracts.unit.Hours;
import java.util.List;

/**
 * Where the storms and calms lie.
 *
 * @param driftsAt the time on the clock at which they next move
 */
public record Sky(List<PlaceId> storms, List<PlaceId> calms, Hours driftsAt) {
    public Weather over(PlaceId zone) {
        if (storms.contains(zone)) {
            return Weather.STORM;
        }
        return calms.contains(zone) ? Weather.CALM : Weather.FAIR;
    }
}
