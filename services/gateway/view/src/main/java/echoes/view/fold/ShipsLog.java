package echoes.view.fold;

import echoes.contracts.event.CombatEvent.CombatEnded;
import echoes.contracts.event.CombatEvent.FleeAttempted;
import echoes.contracts.event.CombatEvent.ItemUsedInFight;
import echoes.contracts.event.Event;
import echoes.contracts.event.FightResult;
import echoes.contracts.event.PlayerEvent.DareTaken;
import echoes.contracts.event.PlayerEvent.EncounterTriggered;
import echoes.contracts.event.PlayerEvent.ErrandDone;
import echoes.contracts.event.PlayerEvent.ExpeditionEntered;
import echoes.contracts.event.PlayerEvent.ExpeditionLeft;
import echoes.contracts.event.PlayerEvent.ItemBought;
import echoes.contracts.event.PlayerEvent.ItemDropped;
import echoes.contracts.event.PlayerEvent.ItemEquipped;
import echoes.contracts.event.PlayerEvent.ItemSold;
import echoes.contracts.event.PlayerEvent.ItemUsed;
import echoes.contracts.event.PlayerEvent.LevelReached;
import echoes.contracts.event.PlayerEvent.LootTaken;
import echoes.contracts.event.PlayerEvent.LoreFound;
import echoes.contracts.event.PlayerEvent.PerkChosen;
import echoes.contracts.event.PlayerEvent.PlayerEmbarked;
import echoes.contracts.event.PlayerEvent.PlayerLanded;
import echoes.contracts.event.PlayerEvent.PlayerMoved;
import echoes.contracts.event.PlayerEvent.PlayerRested;
import echoes.contracts.event.PlayerEvent.RanToSafety;
import echoes.contracts.event.PlayerEvent.RelicTaken;
import echoes.contracts.event.PlayerEvent.ResearchDone;
import echoes.contracts.event.PlayerEvent.RunEnded;
import echoes.contracts.event.PlayerEvent.SalvageGathered;
import echoes.contracts.event.PlayerEvent.SalvageSold;
import echoes.contracts.event.PlayerEvent.ShipLaunched;
import echoes.contracts.event.PlayerEvent.VoyageStarted;
import echoes.contracts.event.WorldEvent.AshFell;
import echoes.contracts.event.WorldEvent.VolcanoErupted;
import echoes.contracts.event.WorldEvent.WindChanged;
import echoes.view.api.LogPage;
import echoes.view.log.Narrator;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The events that have a line in the ship's log. It is a linked list, newest first, so that every view of a run shares
 * the lines of the one before. They are put into words only when a page is read.
 */
public final class ShipsLog {
    static final ShipsLog EMPTY = new ShipsLog(0, null, null);

    private static final int PAGE_LINES = 100;
    private static final long BYTES_PER_LINE = 200;

    private final int lines;
    private final @Nullable Fact latest;
    private final @Nullable ShipsLog earlier;

    private ShipsLog(int lines, @Nullable Fact latest, @Nullable ShipsLog earlier) {
        this.lines = lines;
        this.latest = latest;
        this.earlier = earlier;
    }

    /** The page that begins with that line. The first is line 1. */
    public static LogPage page(RunView view, int from) {
        ShipsLog whole = view.logbook().shipsLog();
        List<Fact> facts = new ArrayList<>();
        for (ShipsLog log = whole; log != null && log.lines >= from; log = log.earlier) {
            if (log.latest != null && log.lines - from < PAGE_LINES) {
                facts.add(log.latest);
            }
        }
        return new LogPage(Narrator.tell(facts.reversed(), view), whole.lines);
    }

    /** Roughly the memory that it holds on to. */
    public long bytes() {
        return lines * BYTES_PER_LINE;
    }

    public int lines() {
        return lines;
    }

    ShipsLog evolve(Fact fact) {
        return hasLine(fact.event()) ? new ShipsLog(lines + 1, fact, this) : this;
    }

    /** Single steps and a fight's rounds would crowd out the voyage. */
    private static boolean hasLine(Event event) {
        return switch (event) {
            case ShipLaunched _, VoyageStarted _, PlayerMoved _, PlayerLanded _, PlayerEmbarked _, RunEnded _ -> true;
            case WindChanged _, AshFell _, VolcanoErupted _ -> true;
            case PlayerRested _, ErrandDone _, SalvageGathered _, ResearchDone _, LevelReached _, PerkChosen _ -> true;
            case ItemBought _, ItemSold _, SalvageSold _, ItemUsed _, ItemEquipped _, ItemDropped _ -> true;
            case ExpeditionEntered _, ExpeditionLeft _, RanToSafety _ -> true;
            case LootTaken _, LoreFound _, DareTaken _, RelicTaken _ -> true;
            case EncounterTriggered _, ItemUsedInFight _, FleeAttempted _ -> true;
            case CombatEnded fight -> fight.result() != FightResult.ABANDONED;
            default -> false;
        };
    }
}
