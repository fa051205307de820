package echoes.player.sailor;

import echoes.contracts.event.Change;
import echoes.contracts.event.CombatEvent.CombatEnded;
import echoes.contracts.event.CombatEvent.ItemUsedInFight;
import echoes.contracts.event.Event;
import echoes.contracts.event.FoldedBy;
import echoes.contracts.event.MapEvent.ChartGenerated;
import echoes.contracts.event.MapEvent.ExpeditionGenerated;
import echoes.contracts.event.MapEvent.TownGenerated;
import echoes.contracts.event.PlayerEvent.*;
import echoes.contracts.event.WorldEvent;
import echoes.contracts.gamedata.GameData;
import echoes.contracts.gamedata.Occasion;
import echoes.contracts.unit.Metres;
import java.time.Instant;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** What each event does to a {@link Sailor}. The switch has no default, so a new event does not compile until it is here. */
final class SailorFold {
    private final RunStarted run;
    private final GameData data;
    private Atlas atlas;
    private Horizon horizon;
    private Whereabouts whereabouts;
    private Vitals vitals;
    private Hold hold;
    private Pack pack;
    private Training training;
    private Learning learning;
    private Ledger ledger;
    private Ruins ruins;
    private int encounterRolls;
    private Event awaiting;

    SailorFold(Sailor before) {
        run = before.run();
        data = before.data();
        atlas = before.atlas();
        horizon = before.horizon();
        whereabouts = before.whereabouts();
        vitals = before.vitals();
        hold = before.hold();
        pack = before.pack();
        training = before.training();
        learning = before.learning();
        ledger = before.ledger();
        ruins = before.ruins();
        encounterRolls = before.encounterRolls();
        awaiting = before.awaiting();
    }

    Sailor after(FoldedBy.Player event, Instant at) {
        switch (event) {
            case RunStarted _, JourneyResumed _, RunEnded _ -> {}
            case WorldEvent news -> horizon = horizon.evolve(news);
            case ChartGenerated made -> atlas = atlas.with(made.chart());
            case TownGenerated made -> atlas = atlas.with(made.town());
            case ExpeditionGenerated made -> ruins = ruins.keep(Delve.untouched(made.expedition()));
            case ShipLaunched launch -> launch(launch);

            case VoyageStarted passage -> {
                awaiting = passage;
                vitals = vitals.newDay();
            }
            case LandingStarted _, RestStarted _, ExpeditionStarted _ -> awaiting = event;
            case PlayerMoved move -> {
                whereabouts = whereabouts.after(move, at);
                vitals = vitals.spend(move.staminaCost(), move.minutes());
            }
            case PlayerLanded landing -> whereabouts = whereabouts.at(landing.harbour());
            case PlayerEmbarked _ -> whereabouts = whereabouts.at(whereabouts.zone());
            case PlayerRested rest -> vitals = vitals.relieved(rest.relief()).newDay();

            case TownOpened town -> ledger = ledger.with(town);
            case TownTaskDone task -> task.changes().forEach(this::apply);
            case ResearchDone study -> {
                learning = learning.after(study);
                vitals = vitals.spend(0, study.minutes());
            }

            case ItemUsed used -> {
                pack = pack.add(used.item(), -1, data);
                vitals = vitals.relieved(used.relief());
            }
            case ItemUsedInFight used -> pack = pack.add(used.item(), -1, data);
            case ItemDropped dropped -> pack = pack.add(dropped.item(), -1, data);
            case ItemEquipped gear -> pack = pack.wear(gear.item(), data);
            case LevelReached reached -> training = training.after(reached);
            case PerkChosen chosen -> {
                training = training.learn(chosen.perk());
                vitals = vitals.heal(chosen.hpGained());
            }

            case ExpeditionEntered entry -> ruins = ruins.enter(entry.node(), hold);
            case PlayerStepped step -> {
                ruins = ruins.within(delve -> delve.stepTo(step.to()));
                vitals = vitals.spend(step.staminaCost(), 0);
            }
            case LootTaken loot -> takeGoal(hold.plus(loot.salvage()));
            case LoreFound _ -> takeGoal(hold.withLore());
            case RelicTaken relic -> takeGoal(hold.withRelic(relic.name()));
            case DareTaken dare -> {
                takeGoal(hold.plus(dare.salvage()));
                vitals = vitals.heal(-dare.damage());
            }
            case PatrolMet met -> changePatrols(patrols -> patrols.fighting(met.patrol()));
            case ExpeditionLeft _ -> ruins = ruins.keep(ruins.current());
            case RanToSafety flight -> {
                ruins = ruins.keep(ruins.current());
                hold = hold.after(flight);
                vitals = vitals.heal(-flight.hpLost());
            }

            case EncounterAvoided _ -> encounterRolls++;
            case EncounterTriggered fight -> {
                encounterRolls++;
                changePatrols(patrols -> fight.occasion() == Occasion.GUARDIAN ? patrols.fighting(null) : patrols);
            }
            case CombatEnded fight -> endFight(fight);
        }
        return new Sailor(
                run,
                data,
                atlas,
                horizon,
                whereabouts,
                vitals,
                hold,
                pack,
                training,
                learning,
                ledger,
                ruins,
                encounterRolls,
                awaiting);
    }

    private void apply(Change change) {
        switch (change) {
            case Change.Effort effort -> vitals = vitals.spend(effort.stamina(), effort.minutes());
            case Change.Coins(int amount) -> pack = pack.earn(amount);
            case Change.Salvage(int amount) -> hold = hold.plus(amount);
            case Change.Experience(int amount) -> training = training.gain(amount);
            case Change.Items(String item, int amount) -> pack = pack.add(item, amount, data);
            case Change.UsedUp use -> ledger = ledger.with(use);
        }
    }

    private void launch(ShipLaunched launch) {
        whereabouts = new Whereabouts(launch.zone(), launch.zone(), null, Metres.ZERO);
        vitals = new Vitals(launch.hp(), launch.stamina(), 0, 0);
        pack = pack.earn(launch.coins());
        // The items are sorted, since the player puts on the first gear of each kind.
        new TreeMap<>(launch.items()).forEach((item, count) -> pack = pack.add(item, count, data));
    }

    private void takeGoal(Hold fuller) {
        hold = fuller;
        ruins = ruins.within(Delve::takeGoal);
    }

    private void endFight(CombatEnded fight) {
        awaiting = fight;
        vitals = new Vitals(fight.hp(), fight.stamina(), fight.sickness(), vitals.minutesSpent());
        hold = hold.plus(fight.salvage());
        training = training.gain(fight.experience());
        fight.loot().forEach(item -> pack = pack.add(item, 1, data));
        changePatrols(patrols -> patrols.after(fight));
    }

    private void changePatrols(UnaryOperator<Patrols> change) {
        ruins = ruins.within(delve -> delve.with(change.apply(delve.patrols())));
    }
}
