package echoes.view;

import echoes.contracts.command.Command;
import echoes.contracts.command.Command.Abandon;
import echoes.contracts.command.Command.Attack;
import echoes.contracts.command.Command.Embark;
import echoes.contracts.command.Command.Escape;
import echoes.contracts.command.Command.Flee;
import echoes.contracts.command.Command.Gather;
import echoes.contracts.command.Command.Guard;
import echoes.contracts.command.Command.HeavyStrike;
import echoes.contracts.command.Command.Land;
import echoes.contracts.command.Command.LeaveExpedition;
import echoes.contracts.command.Command.Move;
import echoes.contracts.command.Command.Rest;
import echoes.contracts.command.Command.Retire;
import echoes.contracts.command.Command.ReturnToHarbour;
import echoes.contracts.command.Command.StartExpedition;
import echoes.contracts.command.Command.StartRun;
import echoes.contracts.command.Command.TakeDare;
import echoes.contracts.command.Command.TakeRelic;
import echoes.contracts.command.Command.Wait;
import echoes.contracts.command.Cost;
import echoes.contracts.command.Offer;
import echoes.contracts.command.Phase;
import echoes.contracts.gamedata.CombatData;
import echoes.contracts.map.ExpeditionMap;
import echoes.contracts.unit.Hours;
import echoes.player.PlayerRules;
import echoes.player.camp.Camp;
import echoes.player.expedition.Entrance;
import echoes.player.expedition.Finds;
import echoes.player.expedition.Stepping;
import echoes.player.run.Endings;
import echoes.player.sailor.Horizon;
import echoes.player.sailor.Sailor;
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
                        to == null ? command.type() : null, to, view.run().toString(), view.seq()),
                PlayerRules.hasCooldown(view.sailor(), command),
                wording.detail(),
                warning(view.sailor(), offer));
    }

    private static Wording word(RunView view, Command command, Cost cost) {
        Sailor sailor = view.sailor();
        CombatData combat = sailor.data().combat();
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
            case Wait _ -> new Wording("Wait at anchor", recovery(sailor, cost));
            case Rest _ -> new Wording("Rest", recovery(sailor, cost));
            case Gather _ -> new Wording("Gather salvage", Words.cost(cost));
            case StartExpedition _ -> new Wording("Start the expedition", Words.cost(cost));
            case TakeDare _ -> {
                ExpeditionMap.Dare dare = sailor.ruins().current().dareHere().orElseThrow();
                yield new Wording(dare.name(), Words.odds(dare));
            }
            case TakeRelic _ ->
                new Wording(
                        "Take the relic",
                        "You must beat the " + Finds.guardian(sailor).name() + " first");
            case LeaveExpedition _ -> new Wording("Leave by the exit", "Keeps everything");
            case Escape _ -> new Wording("Run to safety", "Costs " + Words.losses(Entrance.flight(sailor)));
            case Retire _ ->
                new Wording(
                        "Retire",
                        Endings.hasEnoughRelics(sailor) ? "Win the run" : "Escape with your life, but too few relics");
            case Abandon _ -> new Wording("Abandon the run", null);
            case Attack _ -> new Wording("Attack", Words.range(combat.attackDamage()) + " damage");
            case HeavyStrike _ ->
                new Wording(
                        "Heavy strike",
                        Words.range(combat.heavyStrikeDamage()) + " damage through armour, " + Words.cost(cost));
            case Guard _ ->
                new Wording(
                        "Guard",
                        "Stops " + Words.percent(combat.guardShare()) + " of the blow, restores "
                                + combat.guardStamina() + " stamina");
            case Flee _ ->
                new Wording(
                        "Flee", Words.percent(view.arena().enemy().fleeChance()) + " chance; failing costs the turn");
            case StartRun _ -> throw new IllegalStateException("Starting a run is never an offer");
        };
    }

    private static String recovery(Sailor sailor, Cost cost) {
        return Words.cost(cost) + "; restores stamina and "
                + Camp.recovery(sailor).hp() + " health";
    }

    private static @Nullable String warning(Sailor sailor, Offer offer) {
        Horizon horizon = sailor.horizon();
        Hours hours = offer.cost().hours();
        boolean eruptsMeanwhile = horizon.clock().plus(hours).reaches(horizon.eruption());
        return switch (offer.command()) {
            case Abandon _ -> "This ends the run with no score.";
            case Retire _ -> "This ends the run with what you have now.";
            case TakeDare _
            when sailor.ruins().current().dareHere().orElseThrow().damage()
                    >= sailor.vitals().hp() -> "Failing would kill you.";
            case Command _ when !eruptsMeanwhile -> null;
            case Move _ when horizon.endsAfterEruption(hours) -> "This passage would end after the eruption.";
            case Move move ->
                move.to().equals(sailor.atlas().chart().haven()) ? null : "The volcano will erupt as you arrive.";
            default ->
                sailor.inHaven()
                        ? "The volcano will erupt meanwhile, and the run will end with you safe in the Haven."
                        : "The volcano will erupt meanwhile, and you are not in the Haven.";
        };
    }
}
