package echoes.view.fold;

import echoes.contracts.Copies;
import echoes.contracts.event.Event;
import echoes.contracts.event.PlayerEvent.ExpeditionEntered;
import echoes.contracts.event.PlayerEvent.PlayerStepped;
import echoes.contracts.map.Hex;
import echoes.contracts.map.PlaceId;
import echoes.player.sailor.Delve;
import echoes.player.sailor.Sailor;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What the player has seen of each expedition.
 *
 * @param inView the hexes in sight from where the player last stood in one
 * @param hexesSeen in all expeditions together
 */
public record Fog(Map<PlaceId, Set<Hex>> seen, List<Hex> inView, int hexesSeen) {
    static final Fog UNBROKEN = new Fog(Map.of(), List.of(), 0);

    Fog evolve(Event event, Sailor after) {
        if (!(event instanceof ExpeditionEntered || event instanceof PlayerStepped)) {
            return this;
        }
        Delve delve = after.delve();
        int sight = after.data().player().exploring().sight();
        List<Hex> visible = delve.map().grid().visibleFrom(delve.at(), sight);
        Set<Hex> before = seenIn(delve);
        if (before.containsAll(visible)) {
            return new Fog(seen, visible, hexesSeen);
        }
        Set<Hex> known = new HashSet<>(before);
        known.addAll(visible);
        return new Fog(Copies.with(seen, delve.map().node(), known), visible, hexesSeen + known.size() - before.size());
    }

    public Set<Hex> seenIn(Delve delve) {
        return seen.getOrDefault(delve.map().node(), Set.of());
    }
}
