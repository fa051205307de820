package echoes.view.fold;

import echoes.contracts.event.Change;
import echoes.contracts.event.CombatEvent.*;
import echoes.contracts.event.Combatant;
import echoes.contracts.event.Event;
import echoes.contracts.event.FightResult;
import echoes.contracts.event.MapEvent;
import echoes.contracts.event.PlayerEvent.*;
import echoes.contracts.event.WorldEvent.*;
import echoes.contracts.unit.Hours;
import echoes.contracts.wind.WindEffect;
import echoes.view.api.Statistics;
import java.util.List;

/** Counts what a player has done. */
public final class StatisticsView {
    private enum Count {
        METRES,
        PASSAGES,
        HOURS_SAILED,
        /** The hours until the eruption, which cuts a passage short. */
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
            case VoyageStarted passage ->
                plus(Count.PASSAGES, 1)
                        .plus(Count.HOURS_SAILED, Math.min(passage.hours().count(), of(Count.HOURS_LEFT)))
                        .oneIf(Count.WITH_WIND, passage.windEffect() == WindEffect.WITH)
                        .oneIf(Count.AGAINST_WIND, passage.windEffect() == WindEffect.AGAINST);
            case PlayerLanded _ -> plus(Count.LANDINGS, 1);
            case PlayerRested _ -> plus(Count.RESTS, 1);
            case TownTaskDone task -> counting(task.changes()).oneIf(Count.ERRANDS, task instanceof ErrandDone);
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

            case LootTaken loot -> plus(Count.SALVAGE, loot.salvage());
            case DareTaken dare -> plus(Count.SALVAGE, dare.salvage());
            case LoreFound _ -> plus(Count.LORE, 1);
            case WindChanged _, WindHeld _, WeatherDrifted _, AshFell _, VolcanoErupted _ -> this;
            case MapEvent _, RunStarted _, ShipLaunched _, RunEnded _, TownOpened _, PlayerEmbarked _ -> this;
            case LandingStarted _, RestStarted _, ExpeditionStarted _, ExpeditionLeft _, RanToSafety _ -> this;
            case ResearchDone _, ItemEquipped _, ItemDropped _, LevelReached _, PerkChosen _, RelicTaken _ -> this;
            case PatrolMet _, EncounterAvoided _, EncounterTriggered _, JourneyResumed _ -> this;
            case PlayerGuarded _, FleeAttempted _, EnemyStunned _, StatusInflicted _, IntentShown _ -> this;
        };
    }

    private StatisticsView counting(List<Change> changes) {
        StatisticsView counted = this;
        for (Change change : changes) {
            counted = switch (change) {
                case Change.Coins(int amount) ->
                    counted.plus(amount < 0 ? Count.SPENT : Count.EARNED, Math.abs(amount));
                case Change.Salvage(int amount) -> counted.plus(Count.SALVAGE, Math.max(amount, 0));
                case Change.Effort _, Change.Experience _, Change.Items _, Change.UsedUp _ -> counted;
            };
        }
        return counted;
    }

    public Statistics totals() {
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
