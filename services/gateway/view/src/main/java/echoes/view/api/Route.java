package echoes.view.api;

import java.util.List;

/**
 * The best known way to a place: the quickest at sea, the shortest in a town and the least tiring on hexes. The first
 * step is a quote. At sea the others are estimates, from the wind, weather and forecast that the player knows.
 */
public record Route(
        String to, List<Exit> steps, double travelWeeks, int distance, int staminaCost, int minutes, int dangerLevel) {}
