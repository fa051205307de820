package echoes.view.api;

import java.util.List;

/** The best known way to a place: the quickest in the present wind at sea, and the shortest in a town. */
public record Route(String to, List<Exit> steps, double travelWeeks, int distance, int staminaCost, int dangerLevel) {}
