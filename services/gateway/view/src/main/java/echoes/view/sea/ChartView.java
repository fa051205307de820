package echoes.view.sea;

import static java.util.Map.entry;

import echoes.contracts.command.Phase;
import echoes.contracts.event.WorldEvent.AshFall;
import echoes.contracts.map.Chart;
import echoes.contracts.map.PlaceId;
import echoes.contracts.map.Point;
import echoes.contracts.map.Routes;
import echoes.contracts.map.Zone;
import echoes.contracts.unit.Hours;
import echoes.contracts.wind.Passage;
import echoes.contracts.wind.Weather;
import echoes.player.sailing.Sailing;
import echoes.player.sailor.Horizon;
import echoes.player.sailor.Sailor;
import echoes.view.api.Exit;
import echoes.view.api.KnownMap;
import echoes.view.fold.RunView;
import echoes.view.place.ExitView;
import echoes.view.place.MapParts;
import echoes.view.place.PlaceView;
import echoes.view.place.Rumours;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The sea: its chart, and the passages across it. */
public final class ChartView {
    private ChartView() {}

    public static KnownMap draw(RunView view) {
        Sailor sailor = view.sailor();
        Horizon.Air air = sailor.horizon().air();
        Chart chart = sailor.chart();
        Map<PlaceId, Double> ashWeeks = new HashMap<>();
        for (AshFall fall : view.logbook().ashSchedule()) {
            ashWeeks.put(fall.zone(), fall.at().weeks());
        }
        List<KnownMap.KnownPlace> zones = chart.zones().stream()
                .map(zone -> MapParts.place(view, zone, ashWeeks.get(zone.id()), null, marks(view, zone)))
                .toList();
        List<KnownMap.KnownStrait> straits = air.tariff().straits().stream()
                .map(strait -> new KnownMap.KnownStrait(
                        strait.from().value(), strait.to().value()))
                .toList();
        return new KnownMap(view.mapVersion(), Phase.SEA, "The Archipelago", zones, List.of(), straits, null);
    }

    private static Map<String, Boolean> marks(RunView view, Zone zone) {
        Sailor sailor = view.sailor();
        PlaceId id = zone.id();
        Weather weather = sailor.horizon().air().sky().over(id);
        return Map.ofEntries(
                entry("haven", id.equals(sailor.chart().haven())),
                entry("volcano", id.equals(sailor.chart().volcano())),
                entry("capital", id.equals(sailor.chart().capital())),
                entry("island", zone.island()),
                entry("storm", weather == Weather.STORM),
                entry("calm", weather == Weather.CALM),
                entry("relic", Rumours.relicOn(sailor, id)),
                entry("plundered", Rumours.plundered(sailor, id)),
                entry("visited", view.logbook().visited().contains(id)));
    }

    public static List<Exit> exits(Sailor sailor, boolean debug) {
        Zone from = sailor.zone();
        return from.links().stream()
                .map(sailor.chart()::get)
                .map(to -> sail(sailor, from, to, Sailing.quote(sailor, from, to), debug))
                .toList();
    }

    public static Optional<List<Exit>> passagesTo(Sailor sailor, PlaceId goal) {
        Routes.Toll<Zone> hours = (from, to, soFar) -> PassageForecast.passage(sailor, from, to, new Hours(soFar))
                .hours()
                .count();
        List<Zone> way = new Routes<>(sailor.chart(), sailor.zone(), hours).to(goal);
        List<Exit> legs = new ArrayList<>();
        Hours ahead = Hours.ZERO;
        for (int i = 1; i < way.size(); i++) {
            Passage passage = PassageForecast.passage(sailor, way.get(i - 1), way.get(i), ahead);
            legs.add(sail(sailor, way.get(i - 1), way.get(i), passage, false));
            ahead = ahead.plus(passage.hours());
        }
        return way.isEmpty() ? Optional.empty() : Optional.of(legs);
    }

    private static Exit sail(Sailor sailor, Zone from, Zone to, Passage passage, boolean debug) {
        Exit.PassageDebug explanation = debug ? explain(sailor, from.position(), to.position(), passage) : null;
        return ExitView.bySea(PlaceView.of(sailor, to), from.directionTo(to), passage, explanation);
    }

    private static Exit.PassageDebug explain(Sailor sailor, Point from, Point to, Passage passage) {
        return new Exit.PassageDebug(
                sailor.horizon().air().wind(),
                PlaceView.coordinate(to.x() - from.x()),
                PlaceView.coordinate(to.y() - from.y()),
                from.degreesTo(to),
                from.directionTo(to),
                passage.effect(),
                passage.hours().weeks());
    }
}
