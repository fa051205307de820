package echoes.view.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The expedition that the player is in. Hexes are named by their ids in the map.
 *
 * @param node the town node that it lies in
 * @param haulSalvage found on this visit; running to safety drops part of it
 * @param inView the hexes in sight now; the map has all that were ever seen
 * @param smoke the hexes in sight that smoke lies on
 * @param patrols those in sight
 */
public record ExpeditionState(
        String node,
        String name,
        List<Goal> goals,
        int haulSalvage,
        List<String> inView,
        List<String> smoke,
        List<SeenPatrol> patrols) {
    /**
     * @param kind "loot", "lore", "dare" or "relic"
     * @param lost whether it is a relic that was dropped in running to safety, and so can never be done
     */
    public record Goal(String kind, String label, int done, int total, boolean lost) {}

    /** @param next where it goes with the player's next step, if that hex is in sight */
    public record SeenPatrol(
            int id,
            String name,
            String image,
            String hex,
            @Nullable String next) {}
}
