package echoes.world;

import echoes.contracts.event.WorldEvent.AshFall;
import echoes.contracts.gamedata.WorldData;
import echoes.contracts.map.Chart;
import echoes.contracts.map.PlaceId;
import echoes.contracts.map.Point;
import echoes.contracts.map.Zone;
import echoes.contracts.unit.Hours;
import java.util.List;

/** The ash spreads from the volcano at a steady pace, and never covers the Haven. */
final class Ash {
    private Ash() {}

    static List<AshFall> schedule(Chart chart, WorldData data) {
        Point volcano = chart.get(chart.volcano()).position();
        List<Zone> exposed = chart.zones().stream()
                .filter(zone -> !zone.id().equals(chart.haven()))
                .toList();
        double farthest = exposed.stream()
                .mapToDouble(zone -> volcano.distanceTo(zone.position()))
                .reduce(1, Math::max);
        int spreadHours = data.lastAshHours().count() - data.firstAshHours().count();
        return exposed.stream()
                .map(zone -> {
                    Hours drift = new Hours((int) (spreadHours * volcano.distanceTo(zone.position()) / farthest));
                    return new AshFall(zone.id(), data.firstAshHours().plus(drift));
                })
                .toList();
    }

    static List<PlaceId> fallenBy(Hours clock, List<AshFall> toCome) {
        return toCome.stream()
                .filter(fall -> clock.reaches(fall.at()))
                .map(AshFall::zone)
                .toList();
    }
}
