package echoes.view;

import echoes.combat.Arena;
import echoes.combat.Odds;
import echoes.contracts.command.Choice;
import echoes.contracts.command.Command;
import echoes.contracts.command.Command.Abandon;
import echoes.contracts.command.Command.Attack;
import echoes.contracts.command.Command.Buy;
import echoes.contracts.command.Command.ChoosePerk;
import echoes.contracts.command.Command.Convalesce;
import echoes.contracts.command.Command.DoErrand;
import echoes.contracts.command.Command.Drop;
import echoes.contracts.command.Command.Embark;
import echoes.contracts.command.Command.Equip;
import echoes.contracts.command.Command.Escape;
import echoes.contracts.command.Command.Flee;
import echoes.contracts.command.Command.Gather;
import echoes.contracts.command.Command.Guard;
import echoes.contracts.command.Command.HeavyStrike;
import echoes.contracts.command.Command.Land;
import echoes.contracts.command.Command.LeaveExpedition;
import echoes.contracts.command.Command.Move;
import echoes.contracts.command.Command.Research;
import echoes.contracts.command.Command.Rest;
import echoes.contracts.command.Command.Retire;
import echoes.contracts.command.Command.ReturnToHarbour;
import echoes.contracts.command.Command.Sell;
import echoes.contracts.command.Command.SellSalvage;
import echoes.contracts.command.Command.StartExpedition;
import echoes.contracts.command.Command.StartRun;
import echoes.contracts.command.Command.TakeDare;
import echoes.contracts.command.Command.TakeRelic;
import echoes.contracts.command.Command.UseItem;
import echoes.contracts.command.Command.Wait;
import echoes.contracts.command.Cost;
import echoes.contracts.command.Offer;
import echoes.contracts.command.Phase;
import echoes.contracts.event.Errand;
import echoes.contracts.gamedata.GameData;
import echoes.contracts.gamedata.Range;
import echoes.contracts.gear.Topic;
import echoes.contracts.map.ExpeditionMap;
import echoes.player.PlayerRules;
import echoes.player.camp.Camp;
import echoes.player.expedition.Entrance;
import echoes.player.expedition.Finds;
import echoes.player.expedition.Stepping;
import echoes.player.run.Endings;
import echoes.player.sailor.Sailor;
import echoes.player.town.Errands;
import echoes.player.town.Shop;
import echoes.view.api.Action;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts the rules' offers into words, each ready to send. */
final class Menu {
    private record Wording(String label, @Nullable String detail) {}

    private Menu() {}

    static List<Action> of(RunView view) {
        return view.legalOffers().stream().map(offer -> action(view, offer)).toList();
    }

    private static Action action(RunView view, Offer offer) {
        Command command = offer.command();
        String to = command instanceof Move move ? move.to().value() : null;
        Wording wording = word(view, command, offer.cost());
        return new Action(
                wording.label(),
                to == null ? "/api/game/act" : "/api/game/move",
                new Action.ActionBody(
                        to == null ? command.type() : null,
                        to,
                        command instanceof Choice choice ? choice.id() : null,
                        view.run().toString(),
                        view.seq()),
                PlayerRules.hasCooldown(view.sailor(), command),
                wording.detail(),
                Warnings.of(view.sailor(), offer));
    }

    private static Wording word(RunView view, Command command, Cost cost) {
        Sailor sailor = view.sailor();
        GameData data = sailor.data();
        Arena arena = view.arena();
        return switch (command) {
            case Move move
            when sailor.phase() == Phase.EXPEDITION ->
                new Wording(
                        "Step "
                                + Words.compass(sailor.ruins()
                                        .current()
                                        .at()
                                        .position()
                                        .directionTo(Stepping.neighbour(sailor, move.to())
                                                .position())),
                        Words.cost(cost));
            case Move move ->
                new Wording(
                        (sailor.whereabouts().ashore() ? "Walk to " : "Sail to ")
                                + view.map().get(move.to()).name(),
                        Words.cost(cost));
            case ReturnToHarbour _ -> new Wording("Return to the harbour", Words.cost(cost));
            case Land _ -> new Wording("Land", Words.cost(cost));
            case Embark _ -> new Wording("Embark", null);
            case Wait _ -> new Wording("Wait at anchor", recovery(sailor, command, cost));
            case Rest _ -> new Wording("Rest", recovery(sailor, command, cost));
            case Convalesce _ -> new Wording("Convalesce", recovery(sailor, command, cost));
            case Gather _ -> new Wording("Gather salvage", Words.cost(cost));
            case StartExpedition _ -> new Wording("Start the expedition", Words.cost(cost));
            case TakeDare _ -> {
                ExpeditionMap.Dare dare = sailor.ruins().current().dareHere().orElseThrow();
                yield new Wording(dare.name(), Words.odds(dare));
            }
            case TakeRelic _ ->
                new Wording("Take the relic", "First you must beat the " + Words.menace(Finds.guardian(sailor)));
            case LeaveExpedition _ -> new Wording("Leave by the exit", "Keeps everything");
            case Escape _ -> new Wording("Run to safety", "Costs " + Words.losses(Entrance.flight(sailor)));
            case Retire _ ->
                new Wording(
                        "Retire",
                        Endings.hasEnoughRelics(sailor) ? "Win the run" : "Escape with your life, but too few relics");
            case Abandon _ -> new Wording("Abandon the run", null);
            case DoErrand _ -> {
                Errand errand = Errands.at(sailor, sailor.whereabouts().place()).orElseThrow();
                yield new Wording(errand.name(), Noticeboard.terms(sailor, errand));
            }
            case Buy(String id) -> new Wording("Buy: " + data.item(id).name(), Words.cost(cost));
            case Sell(String id) ->
                new Wording(
                        "Sell: " + data.item(id).name(),
                        Words.cost(cost) + "; pays " + Words.counted(Shop.pays(sailor, id), "coin"));
            case SellSalvage _ ->
                new Wording(
                        "Sell " + sailor.hold().salvage() + " salvage",
                        Words.cost(cost) + "; pays " + Words.counted(Shop.paysForSalvage(sailor), "coin"));
            case Research(String id) ->
                new Wording("Research: " + data.study(Topic.of(id)).name(), Words.cost(cost));
            case UseItem(String id) -> new Wording("Use: " + data.item(id).name(), Cards.effect(data.item(id)));
            case Equip(String id) -> new Wording("Equip: " + data.item(id).name(), Cards.effect(data.item(id)));
            case Drop(String id) -> new Wording("Drop: " + data.item(id).name(), "It is lost for good");
            case ChoosePerk(String id) ->
                new Wording(
                        "Learn: " + data.levels().perk(id).name(),
                        Cards.bonus(data.levels().perk(id).bonus()));
            case Attack _ -> new Wording("Attack", strike(arena, false));
            case HeavyStrike _ ->
                new Wording(
                        "Heavy strike",
                        strike(arena, true)
                                + (arena.fight().intent().interruptible() ? " and stuns, " : ", ")
                                + Words.cost(cost));
            case Guard _ ->
                new Wording(
                        "Guard",
                        "Stops " + Odds.stoppedByGuard(arena) + " damage and any status, restores "
                                + data.combat().guardStamina() + " stamina");
            case Flee _ -> new Wording("Flee", Words.percent(Odds.flee(arena)) + " chance; failing costs the turn");
            case StartRun _ -> throw new IllegalStateException("Starting a run is never an offer");
        };
    }

    private static String recovery(Sailor sailor, Command command, Cost cost) {
        return Words.cost(cost) + "; restores daylight, stamina and "
                + Camp.recovery(sailor, command).hp() + " health";
    }

    private static String strike(Arena arena, boolean heavy) {
        Range damage = Odds.damage(arena, heavy);
        return (damage.max() == 0 ? "No" : Words.range(damage)) + " damage";
    }
}
