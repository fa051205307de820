package echoes.view.fold;

import echoes.contracts.event.CombatEvent.BloodLost;
import echoes.contracts.event.CombatEvent.CombatEnded;
import echoes.contracts.event.CombatEvent.CombatStarted;
import echoes.contracts.event.CombatEvent.EnemyActed;
import echoes.contracts.event.CombatEvent.ItemUsedInFight;
import echoes.contracts.event.CombatEvent.PlayerAttacked;
import echoes.contracts.event.Combatant;
import echoes.contracts.event.Event;
import echoes.contracts.event.FightResult;
import echoes.contracts.event.PlayerEvent.DareTaken;
import echoes.contracts.event.PlayerEvent.ErrandDone;
import echoes.contracts.event.PlayerEvent.ExpeditionEntered;
import echoes.contracts.event.PlayerEvent.ItemBought;
import echoes.contracts.event.PlayerEvent.ItemSold;
import echoes.contracts.event.PlayerEvent.ItemUsed;
import echoes.contracts.event.PlayerEvent.LootTaken;
import echoes.contracts.event.PlayerEvent.LoreFound;
import echoes.contracts.event.PlayerEvent.PlayerLanded;
import echoes.contracts.event.PlayerEvent.PlayerMoved;
import echoes.contracts.event.PlayerEvent.PlayerRested;
import echoes.contracts.event.PlayerEvent.PlayerStepped;
import echoes.contracts.event.PlayerEvent.SalvageGathered;
import echoes.contracts.event.PlayerEvent.SalvageSold;
import echoes.contracts.event.PlayerEvent.VoyageStarted;
import echoes.contracts.event.WorldEvent.TimeAdvanced;
import echoes.contracts.event.WorldEvent.WorldCreated;
import echoes.contracts.unit.Hours;
import echoes.contracts.wind.WindEffect;
import echoes.view.api.Statistics;

/** Counts what a player has done. */
public final class StatisticsView {
    private enum Count {
        METRES,
        PASSAGES,
        HOURS_SAILED,
        /** Until the eruption, which cuts a passage short. */
        HOURS_LEFT,
        WITH_WIND,
        AGAINST_WIND,
        LANDINGS,
        RESTS,
        ERRANDS,
        EXPEDITIONS,
        STEPS,
        AMBUSHES,
        WON,
        FLED,
        DEALT,
        TAKEN,
        CRITICALS,
        ITEMS,
        SALVAGE,
        LORE,
        EARNED,
        SPENT
    }

    static final StatisticsView ZERO = new StatisticsView(new int[Count.values().length]);

    private final int[] counts;

    private StatisticsView(int[] counts) {
        this.counts = counts;
    }

    StatisticsView evolve(Event event) {
        return switch (event) {
            case WorldCreated world -> plus(Count.HOURS_LEFT, world.eruption().count());
            case TimeAdvanced time -> plus(Count.HOURS_LEFT, -time.hours().count());
            case PlayerMoved move -> plus(Count.METRES, move.metres().count());
            case VoyageStarted voyage ->
                plus(Count.PASSAGES, 1)
                        .plus(Count.HOURS_SAILED, Math.min(voyage.hours().count(), of(Count.HOURS_LEFT)))
                        .oneIf(Count.WITH_WIND, voyage.windEffect() == WindEffect.WITH)
                        .oneIf(Count.AGAINST_WIND, voyage.windEffect() == WindEffect.AGAINST);
            case PlayerLanded _ -> plus(Count.LANDINGS, 1);
            case PlayerRested _ -> plus(Count.RESTS, 1);
            case ErrandDone errand -> plus(Count.ERRANDS, 1).plus(Count.EARNED, errand.coins());
            case ExpeditionEntered _ -> plus(Count.EXPEDITIONS, 1);
            case PlayerStepped _ -> plus(Count.STEPS, 1);
            case CombatStarted _ -> plus(Count.AMBUSHES, 1);
            case CombatEnded fight ->
                oneIf(Count.WON, fight.result() == FightResult.WON)
                        .oneIf(Count.FLED, fight.result() == FightResult.FLED)
                        .plus(Count.SALVAGE, fight.salvage());
            case PlayerAttacked blow -> plus(Count.DEALT, blow.damage()).oneIf(Count.CRITICALS, blow.critical());
            case EnemyActed blow -> plus(Count.TAKEN, blow.damage());
            case BloodLost loss -> plus(loss.by() == Combatant.PLAYER ? Count.TAKEN : Count.DEALT, loss.damage());
            case ItemUsed _ -> plus(Count.ITEMS, 1);
            case ItemUsedInFight used -> plus(Count.ITEMS, 1).plus(Count.DEALT, used.damage());
            case SalvageGathered found -> plus(Count.SALVAGE, found.salvage());
            case LootTaken loot -> plus(Count.SALVAGE, loot.salvage());
            case DareTaken dare -> plus(Count.SALVAGE, dare.salvage());
            case LoreFound _ -> plus(Count.LORE, 1);
            case ItemSold trade -> plus(Count.EARNED, trade.coins());
            case SalvageSold trade -> plus(Count.EARNED, trade.coins());
            case ItemBought trade -> plus(Count.SPENT, trade.coins());
            default -> this;
        };
    }

    public Statistics statistics() {
        return new Statistics(
                of(Count.METRES),
                of(Count.PASSAGES),
                new Hours(of(Count.HOURS_SAILED)).weeks(),
                of(Count.WITH_WIND),
                of(Count.AGAINST_WIND),
                of(Count.LANDINGS),
                of(Count.RESTS),
                of(Count.ERRANDS),
                of(Count.EXPEDITIONS),
                of(Count.STEPS),
                of(Count.AMBUSHES),
                of(Count.WON),
                of(Count.FLED),
                of(Count.DEALT),
                of(Count.TAKEN),
                of(Count.CRITICALS),
                of(Count.ITEMS),
                of(Count.SALVAGE),
                of(Count.LORE),
                of(Count.EARNED),
                of(Count.SPENT));
    }

    private StatisticsView oneIf(Count count, boolean happened) {
        return plus(count, happened ? 1 : 0);
    }

    private StatisticsView plus(Count count, int more) {
        if (more == 0) {
            return this;
        }
        int[] next = counts.clone();
        next[slot(count)] += more;
        return new StatisticsView(next);
    }

    private int of(Count count) {
        return counts[slot(count)];
    }

    @SuppressWarnings("EnumOrdinal") // Slots stay in memory.
    private static int slot(Count count) {
        return count.ordinal();
    }
}
