package echoes.player.sailor;

import echoes.contracts.event.Change.UsedUp;
import echoes.contracts.event.PlayerEvent.TownOpened;
import echoes.contracts.map.PlaceId;
import java.util.HashMap;
import java.util.Map;

/** What each visited town had, and how often each thing that runs out has been used. */
public record Ledger(Map<PlaceId, TownOpened> towns, Map<UsedUp, Integer> uses) {
    static final Ledger BLANK = new Ledger(Map.of(), Map.of());

    Ledger with(TownOpened town) {
        Map<PlaceId, TownOpened> more = new HashMap<>(towns);
        more.put(town.zone(), town);
        return new Ledger(more, uses);
    }

    Ledger with(UsedUp use) {
        Map<UsedUp, Integer> more = new HashMap<>(uses);
        more.merge(use, 1, Integer::sum);
        return new Ledger(towns, more);
    }

    public int times(UsedUp use) {
        return uses.getOrDefault(use, 0);
    }
}
