package echoes.player.camp;

import echoes.contracts.Services;
import echoes.contracts.command.Command;
import echoes.contracts.command.Command.Convalesce;
import echoes.contracts.command.Command.Rest;
import echoes.contracts.command.Command.Wait;
import echoes.contracts.command.Cost;
import echoes.contracts.command.Offer;
import echoes.contracts.event.Decisions;
import echoes.contracts.event.Event;
import echoes.contracts.event.PlayerEvent.PlayerRested;
import echoes.contracts.event.PlayerEvent.RestStarted;
import echoes.contracts.gamedata.Occasion;
import echoes.contracts.gamedata.PlayerData;
import echoes.contracts.gear.Relief;
import echoes.eventsourcing.Decision;
import echoes.player.encounter.Encounters;
import echoes.player.pack.Belongings;
import echoes.player.sailor.Sailor;
import java.util.List;

/** Resting in town, and waiting at anchor. One of them is always on offer, so no state is a dead end. */
public final class Camp {
    private Camp() {}

    public static List<Offer> offers(Sailor sailor) {
        Offer usual = offer(sailor, sailor.whereabouts().ashore() ? new Rest() : new Wait());
        if (!sailor.whereabouts().ashore()) {
            return List.of(usual);
        }
        boolean hurt = Belongings.missing(sailor).hp() > 0;
        return List.of(usual, offer(sailor, new Convalesce()).onlyIf(hurt, "not_hurt", "You have no wounds to nurse."));
    }

    private static PlayerData.Recovery recovery(Sailor sailor, Command command) {
        PlayerData player = sailor.data().player();
        return switch (command) {
            case Rest _ -> player.restInTown();
            case Convalesce _ -> player.convalescence();
            default -> player.waitAtAnchor();
        };
    }

    /** What the rest or wait would give back to a player who lacks at least that much. */
    public static Relief most(Sailor sailor, Command command) {
        PlayerData.Recovery recovery = recovery(sailor, command);
        return new Relief(recovery.hp(), recovery.stamina(), recovery.sickness());
    }

    public static Decision.Accepted<Event> begin(Sailor sailor, Command command, Cost cost) {
        return Decisions.handTo(
                Services.WORLD, new RestStarted(sailor.whereabouts().place(), cost.hours(), most(sailor, command)));
    }

    public static Decision.Accepted<Event> finish(Sailor sailor, RestStarted begun) {
        PlayerRested rest = new PlayerRested(begun.place(), begun.most().upTo(Belongings.missing(sailor)));
        return Encounters.after(rest, sailor, sailor.here(), Occasion.RESTING);
    }

    private static Offer offer(Sailor sailor, Command command) {
        return Offer.of(command, Cost.of(recovery(sailor, command).hours()));
    }
}
