package echoes.view.actions;

import echoes.contracts.command.Choice;
import echoes.contracts.command.Command;
import echoes.contracts.command.Command.*;
import echoes.contracts.command.Offer;
import echoes.contracts.command.Phase;
import echoes.contracts.gamedata.GameData;
import echoes.contracts.map.ExpeditionMap;
import echoes.eventsourcing.Refusal;
import echoes.player.PlayerRules;
import echoes.player.expedition.Stepping;
import echoes.player.sailor.Sailor;
import echoes.view.api.Action;
import echoes.view.api.UnavailableAction;
import echoes.view.fold.RunView;
import echoes.view.text.Words;
import echoes.view.town.TownWords;
import java.util.ArrayList;
import java.util.List;

/** Names the rules' offers: the legal ones ready to send, and the others with what stands in their way. */
public final class ActionsView {
    private ActionsView() {}

    public static List<Action> actions(RunView view, List<Offer> offers) {
        return offers.stream()
                .filter(Offer::legal)
                .map(offer -> action(view, offer))
                .toList();
    }

    public static List<UnavailableAction> unavailable(RunView view, List<Offer> offers) {
        List<UnavailableAction> unavailable = new ArrayList<>();
        for (Offer offer : offers) {
            Refusal obstacle = offer.obstacle();
            if (obstacle != null) {
                Action.ActionBody body = body(view, offer.command());
                String label = label(view, offer.command());
                unavailable.add(new UnavailableAction(
                        label, body.type(), body.to(), body.id(), obstacle.code(), obstacle.detail()));
            }
        }
        return unavailable;
    }

    private static Action action(RunView view, Offer offer) {
        Command command = offer.command();
        return new Action(
                label(view, command),
                command instanceof Move ? "/api/game/move" : "/api/game/act",
                body(view, command),
                PlayerRules.hasCooldown(view.sailor(), command),
                ActionTerms.of(view, offer),
                Warnings.of(view.sailor(), offer));
    }

    private static Action.ActionBody body(RunView view, Command command) {
        String to = command instanceof Move move ? move.to().value() : null;
        return new Action.ActionBody(
                to == null ? command.type() : null,
                to,
                command instanceof Choice choice ? choice.id() : null,
                view.run().toString(),
                view.seq());
    }

    private static String label(RunView view, Command command) {
        Sailor sailor = view.sailor();
        GameData data = sailor.data();
        return switch (command) {
            case Move move
            when sailor.phase() == Phase.EXPEDITION ->
                "Step " + Words.compass(sailor.delve().at().directionTo(Stepping.neighbour(sailor, move.to())));
            case Move move ->
                (sailor.whereabouts().ashore() ? "Walk to " : "Sail to ")
                        + view.map().get(move.to()).name();
            case ReturnToHarbour _ -> "Return to the harbour";
            case Land _ -> "Land";
            case Embark _ -> "Embark";
            case Wait _ -> "Wait at anchor";
            case Rest _ -> "Rest";
            case Convalesce _ -> "Convalesce";

            case StartExpedition _ -> "Start the expedition";
            case TakeDare _ ->
                sailor.delve().dareHere().map(ExpeditionMap.Dare::name).orElse("Take a dare");
            case TakeRelic _ -> "Take the relic";
            case LeaveExpedition _ -> "Leave by the exit";
            case Escape _ -> "Run to safety";
            case Retire _ -> "Retire";
            case Abandon _ -> "Abandon the run";
            case TownTask task -> TownWords.label(task, sailor);
            case UseItem(String id) -> "Use: " + data.item(id).name();
            case Equip(String id) -> "Equip: " + data.item(id).name();
            case Drop(String id) -> "Drop: " + data.item(id).name();
            case ChoosePerk(String id) -> "Learn: " + data.levels().perk(id).name();
            case Attack _ -> "Attack";
            case HeavyStrike _ -> "Heavy strike";
            case Guard _ -> "Guard";
            case Flee _ -> "Flee";
            case StartRun _ -> throw new IllegalStateException("Starting a run is never an offer");
        };
    }
}
