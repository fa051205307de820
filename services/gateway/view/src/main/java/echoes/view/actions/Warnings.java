package echoes.view.actions;

import echoes.contracts.command.Command;
import echoes.contracts.command.Command.Abandon;
import echoes.contracts.command.Command.Move;
import echoes.contracts.command.Command.Retire;
import echoes.contracts.command.Command.TakeDare;
import echoes.contracts.command.Cost;
import echoes.contracts.command.Offer;
import echoes.contracts.map.PlaceId;
import echoes.contracts.unit.Hours;
import echoes.eventsourcing.Refusal;
import echoes.player.pack.Burden;
import echoes.player.sailor.Horizon;
import echoes.player.sailor.Sailor;
import echoes.view.api.Exit;
import echoes.view.place.ExitView;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a player should confirm first. */
public final class Warnings {
    private Warnings() {}

    static @Nullable String of(Sailor sailor, Offer offer) {
        Horizon horizon = sailor.horizon();
        Hours hours = offer.cost().hours();
        boolean eruptsMeanwhile = horizon.clock().plus(hours).reaches(horizon.eruption());
        return switch (offer.command()) {
            case Abandon _ -> "This ends the run with no score.";
            case Retire _ -> "This ends the run with what you have now." + publicity(sailor);
            case TakeDare _
            when sailor.delve().dareHere().orElseThrow().damage()
                    >= sailor.vitals().hp() -> "Failing would kill you.";
            case Command _ when !eruptsMeanwhile -> null;
            case Move _ when horizon.endsAfterEruption(hours) -> "This passage would end after the eruption.";
            case Move move -> move.to().equals(sailor.chart().haven()) ? null : "The volcano will erupt as you arrive.";
            default ->
                sailor.inHaven()
                        ? "The volcano will erupt meanwhile, and the run will end with you safe in the Haven."
                                + publicity(sailor)
                        : "The volcano will erupt meanwhile, and you are not in the Haven.";
        };
    }

    /** Tells the player who will see the run if it ends safely in the Haven. */
    private static String publicity(Sailor sailor) {
        return switch (sailor.run().origin()) {
            case HUMAN ->
                " It goes on the leaderboards under your name, if you have one, where anyone can replay it."
                        + " You can take it off afterwards.";
            case FORK -> " A fork is not ranked.";
            case BOT -> "";
        };
    }

    public static @Nullable String ofPassages(Sailor sailor, PlaceId goal, Cost cost) {
        return sailor.horizon().endsAfterEruption(cost.hours())
                ? "This route would end after the eruption."
                : of(sailor, Offer.of(new Move(goal), cost));
    }

    /** What would stop the player short, in a town or on hexes. */
    public static @Nullable String ofWalk(Sailor sailor, List<Exit> steps) {
        Cost cost = Cost.FREE;
        for (int taken = 0; taken < steps.size(); taken++) {
            Exit step = steps.get(taken);
            cost = cost.plus(ExitView.costOf(step));
            Refusal obstacle = Burden.onFoot(sailor, Offer.of(new Move(new PlaceId(step.to())), cost))
                    .obstacle();
            if (obstacle != null) {
                return obstacle.detail()
                        + (taken == 0 ? "" : " You would stop after " + taken + " of " + steps.size() + " moves.");
            }
        }
        return null;
    }
}
