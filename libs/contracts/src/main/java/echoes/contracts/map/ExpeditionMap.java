package echoes.contracts.map;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What lies inside an expedition node. No two goals share a hex, and each can be reached without passing the relic.
 *
 * @param road the chambers on the main way, from the entrance inward
 * @param roadHexes that way as it is laid
 * @param paths the other passages, each from one chamber's centre to another's
 * @param entry where the player comes in, which is also the exit
 * @param vents where smoke rises
 */
public record ExpeditionMap(
        PlaceId node,
        List<Chamber> chambers,
        List<Integer> road,
        HexGrid grid,
        List<Hex> roadHexes,
        List<List<Hex>> paths,
        Hex entry,
        List<Cache> caches,
        List<Lore> lore,
        List<Dare> dares,
        List<Patrol> patrols,
        List<Hex> vents,
        @Nullable RelicSite relic) {

    public record Cache(Hex at, int salvage) {}

    public record Lore(Hex at, String title) {}

    /** It gives {@code salvage} with the probability {@code chance}, and otherwise deals {@code damage}. */
    public record Dare(Hex at, String name, double chance, int salvage, int damage) {}

    /** @param loop each hex is one open step from the one before, and the first from the last; never entry or relic */
    public record Patrol(String enemy, List<Hex> loop) {
        public Hex after(int steps) {
            return loop.get(steps % loop.size());
        }
    }

    public record RelicSite(Hex at, String name, String guardian) {}

    /** Where the caches, the lore, the dares and any relic lie. */
    public List<Hex> goals() {
        List<Hex> goals = new ArrayList<>();
        caches.forEach(cache -> goals.add(cache.at));
        lore.forEach(found -> goals.add(found.at));
        dares.forEach(dare -> goals.add(dare.at));
        if (relic != null) {
            goals.add(relic.at);
        }
        return goals;
    }
}
