package echoes.simulator.bot;

import static java.util.Objects.requireNonNull;

import echoes.view.api.KnownMap;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** A chart or a town by its links alone. */
final class PlaceGraph {
    private final KnownMap map;
    private final Map<String, KnownMap.KnownPlace> places = new HashMap<>();
    private final Map<String, Map<String, Integer>> hops = new HashMap<>();

    PlaceGraph(KnownMap map) {
        this.map = map;
        map.places().forEach(place -> places.put(place.id(), place));
    }

    List<KnownMap.KnownPlace> marked(String mark) {
        return where(place -> place.marks().contains(mark));
    }

    List<KnownMap.KnownPlace> where(Predicate<KnownMap.KnownPlace> test) {
        return map.places().stream().filter(test).toList();
    }

    Optional<String> nearest(String from, List<KnownMap.KnownPlace> candidates) {
        return candidates.stream().map(KnownMap.KnownPlace::id).min(Comparator.comparingInt(id -> between(id, from)));
    }

    /** The fewest links from one to the other. */
    int between(String from, String to) {
        return requireNonNull(hops.computeIfAbsent(to, this::spread).get(from));
    }

    String next(String from, String to) {
        return Collections.min(links(from), Comparator.comparingInt(link -> between(link, to)));
    }

    private Map<String, Integer> spread(String start) {
        Map<String, Integer> reached = new HashMap<>(Map.of(start, 0));
        Deque<String> frontier = new ArrayDeque<>(List.of(start));
        while (!frontier.isEmpty()) {
            String place = frontier.remove();
            for (String link : links(place)) {
                if (reached.putIfAbsent(link, requireNonNull(reached.get(place)) + 1) == null) {
                    frontier.add(link);
                }
            }
        }
        return reached;
    }

    private List<String> links(String place) {
        return requireNonNull(places.get(place)).links();
    }
}
