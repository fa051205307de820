package echoes.view.map;

import static java.util.Objects.requireNonNullElse;

import echoes.contracts.command.Cost;
import echoes.contracts.command.Phase;
import echoes.contracts.map.PlaceId;
import echoes.contracts.map.Routes;
import echoes.contracts.map.TownNode;
import echoes.contracts.map.Zone;
import echoes.contracts.unit.Hours;
import echoes.contracts.unit.Metres;
import echoes.contracts.wind.Passage;
import echoes.player.sailor.Atlas;
import echoes.player.sailor.Sailor;
import echoes.view.actions.Warnings;
import echoes.view.api.Exit;
import echoes.view.api.Route;
import echoes.view.expedition.ExpeditionView;
import echoes.view.fold.RunView;
import echoes.view.sea.PassageForecast;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds routes over the map that the player knows. */
public final class RouteFinder {
    private RouteFinder() {}

    /** Empty if the place is not on that map. */
    public static Optional<Route> route(RunView view, PlaceId goal) {
        Sailor sailor = view.sailor();
        Optional<List<Exit>> steps = switch (sailor.phase()) {
            case EXPEDITION -> ExpeditionView.of(view).orElseThrow().stepsTo(goal);
            case TOWN -> walk(sailor, goal);
            default -> voyage(sailor, goal);
        };
        return steps.map(found -> total(sailor, goal, found));
    }

    private static Optional<List<Exit>> walk(Sailor sailor, PlaceId goal) {
        List<TownNode> way = Atlas.walksFrom(sailor.town(), sailor.node()).to(goal);
        return way.isEmpty()
                ? Optional.empty()
                : Optional.of(IntStream.range(1, way.size())
                        .mapToObj(i -> Exits.walk(sailor, way.get(i - 1), way.get(i)))
                        .toList());
    }

    private static Optional<List<Exit>> voyage(Sailor sailor, PlaceId goal) {
        List<Zone> way = new Routes<>(
                        sailor.atlas().chart(),
                        sailor.zone(),
                        (from, to, soFar) -> PassageForecast.passage(sailor, from, to, new Hours(soFar))
                                .hours()
                                .count())
                .to(goal);
        List<Exit> legs = new ArrayList<>();
        Hours ahead = Hours.ZERO;
        for (int i = 1; i < way.size(); i++) {
            Passage passage = PassageForecast.passage(sailor, way.get(i - 1), way.get(i), ahead);
            legs.add(Exits.sail(sailor, way.get(i - 1), way.get(i), passage, false));
            ahead = ahead.plus(passage.hours());
        }
        return way.isEmpty() ? Optional.empty() : Optional.of(legs);
    }

    private static Route total(Sailor sailor, PlaceId goal, List<Exit> steps) {
        Cost cost = costOf(steps);
        boolean atSea = sailor.phase() == Phase.SEA;
        return new Route(
                goal.value(),
                steps,
                cost.hours().weeks(),
                cost.metres().count(),
                cost.stamina(),
                cost.minutes(),
                steps.stream().mapToInt(Exit::dangerLevel).max().orElse(0),
                atSea
                        && !steps.isEmpty()
                        && !PassageForecast.isKnown(
                                sailor,
                                costOf(steps.subList(0, steps.size() - 1)).hours()),
                atSea ? Warnings.ofVoyage(sailor, goal, cost) : Warnings.ofWalk(sailor, steps));
    }

    public static Cost costOf(List<Exit> steps) {
        return steps.stream().map(RouteFinder::costOf).reduce(Cost.FREE, Cost::plus);
    }

    public static Cost costOf(Exit step) {
        return Cost.of(Hours.ofWeeks(requireNonNullElse(step.travelWeeks(), 0.0)))
                .plus(Cost.ofWalk(
                        new Metres(requireNonNullElse(step.distance(), 0)),
                        requireNonNullElse(step.staminaCost(), 0),
                        requireNonNullElse(step.minutes(), 0)));
    }
}
