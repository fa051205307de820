package echoes.contracts.map;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** The cheapest ways from one place to all others. */
public final class Routes<P extends Place> {
    private record Reached<P>(P place, int cost, @Nullable Reached<P> from) {}

    private final Map<PlaceId, Reached<P>> best = new HashMap<>();

    /** Gives the cost of a link for a traveller who has spent {@code soFar} in getting to it. */
    public interface Toll<P> {
        int of(P from, P to, int soFar);
    }

    /** Dijkstra's search. Ties go to the place with the lesser id, so every JVM finds the same routes. */
    public Routes(PlaceMap<P> map, P start, Toll<P> cost) {
        Map<PlaceId, P> places = new HashMap<>();
        map.places().forEach(place -> places.put(place.id(), place));
        PriorityQueue<Reached<P>> frontier = new PriorityQueue<>(Comparator.<Reached<P>>comparingInt(Reached::cost)
                .thenComparing(reached -> reached.place().id().value())
                .thenComparing(reached -> reached.from() == null
                        ? ""
                        : reached.from().place().id().value()));
        frontier.add(new Reached<>(start, 0, null));
        while (!frontier.isEmpty()) {
            Reached<P> here = frontier.remove();
            if (best.putIfAbsent(here.place().id(), here) == null) {
                for (PlaceId link : here.place().links()) {
                    if (!best.containsKey(link)) {
                        P next = requireNonNull(places.get(link));
                        frontier.add(new Reached<>(next, here.cost() + cost.of(here.place(), next, here.cost()), here));
                    }
                }
            }
        }
    }

    /** The places from the start to the goal, both included; none if there is no way. */
    public List<P> to(PlaceId goal) {
        List<P> places = new ArrayList<>();
        for (Reached<P> step = best.get(goal); step != null; step = step.from()) {
            places.add(step.place());
        }
        return places.reversed();
    }
}
