package echoes.view;

import echoes.contracts.map.Place;
import echoes.contracts.map.PlaceId;
import echoes.contracts.map.Routes;
import echoes.player.sailing.Sailing;
import echoes.player.sailor.Atlas;
import echoes.player.sailor.Sailor;
import echoes.view.api.Exit;
import echoes.view.api.Route;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds routes over the map that the player knows. */
public final class Navigator {
    private Navigator() {}

    /** Empty if the place is not on that map. */
    public static Optional<Route> route(RunView view, PlaceId goal) {
        return Survey.of(view)
                .map(survey -> survey.stepsTo(goal))
                .orElseGet(() -> stepsTo(view.sailor(), goal))
                .map(steps -> total(goal, steps));
    }

    private static Optional<List<Exit>> stepsTo(Sailor sailor, PlaceId goal) {
        List<? extends Place> way = sailor.whereabouts().ashore()
                ? Atlas.walksFrom(sailor.town(), sailor.node()).to(goal)
                : new Routes<>(
                                sailor.atlas().chart(),
                                sailor.zone(),
                                (from, to) ->
                                        Sailing.quote(sailor, from, to).hours().count())
                        .to(goal);
        if (way.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(IntStream.range(1, way.size())
                .mapToObj(i -> Exits.between(sailor, way.get(i - 1), way.get(i), false))
                .toList());
    }

    private static Route total(PlaceId goal, List<Exit> steps) {
        return new Route(
                goal.value(),
                steps,
                steps.stream()
                        .mapToDouble(step -> Objects.requireNonNullElse(step.travelWeeks(), 0.0))
                        .sum(),
                steps.stream()
                        .mapToInt(step -> Objects.requireNonNullElse(step.distance(), 0))
                        .sum(),
                steps.stream()
                        .mapToInt(step -> Objects.requireNonNullElse(step.staminaCost(), 0))
                        .sum(),
                steps.stream().mapToInt(Exit::dangerLevel).max().orElse(0));
    }
}
