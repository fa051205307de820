package echoes.view.map;

import echoes.contracts.command.Cost;
import echoes.contracts.command.Phase;
import echoes.contracts.map.PlaceId;
import echoes.contracts.unit.Hours;
import echoes.player.sailor.Sailor;
import echoes.view.actions.Warnings;
import echoes.view.api.Exit;
import echoes.view.api.Route;
import echoes.view.expedition.ExpeditionView;
import echoes.view.fold.RunView;
import echoes.view.place.ExitView;
import echoes.view.sea.ChartView;
import echoes.view.sea.PassageForecast;
import echoes.view.town.TownMapView;
import java.util.List;
import java.util.Optional;

/** Finds routes over the map that the player knows. */
public final class RouteFinder {
    private RouteFinder() {}

    /** Empty if the place is not on that map. */
    public static Optional<Route> route(RunView view, PlaceId goal) {
        Sailor sailor = view.sailor();
        Optional<List<Exit>> steps = switch (sailor.phase()) {
            case EXPEDITION -> ExpeditionView.of(view).orElseThrow().stepsTo(goal);
            case TOWN -> TownMapView.walksTo(sailor, goal);
            default -> ChartView.passagesTo(sailor, goal);
        };
        return steps.map(found -> total(sailor, goal, found));
    }

    private static Route total(Sailor sailor, PlaceId goal, List<Exit> steps) {
        Cost cost = ExitView.costOf(steps);
        boolean atSea = sailor.phase() == Phase.SEA;
        return new Route(
                goal.value(),
                steps,
                cost.hours().weeks(),
                cost.metres().count(),
                cost.stamina(),
                cost.minutes(),
                steps.stream().mapToInt(Exit::dangerLevel).max().orElse(0),
                atSea && !steps.isEmpty() && !PassageForecast.isKnown(sailor, beforeLast(steps)),
                atSea ? Warnings.ofPassages(sailor, goal, cost) : Warnings.ofWalk(sailor, steps));
    }

    private static Hours beforeLast(List<Exit> passages) {
        return ExitView.costOf(passages.subList(0, passages.size() - 1)).hours();
    }
}
