package echoes.player.camp;

import echoes.contracts.Decisions;
import echoes.contracts.Services;
import echoes.contracts.command.Command.Rest;
import echoes.contracts.command.Command.Wait;
import echoes.contracts.command.Cost;
import echoes.contracts.command.Offer;
import echoes.contracts.event.Event;
import echoes.contracts.event.Occasion;
import echoes.contracts.event.PlayerEvent.PlayerRested;
import echoes.contracts.event.PlayerEvent.RestStarted;
import echoes.contracts.gamedata.PlayerData;
import echoes.eventsourcing.Decision;
import echoes.player.encounter.Encounters;
import echoes.player.sailor.Sailor;

/** Resting in town, and waiting at anchor. One of them is always on offer, so no state is a dead end. */
public final class Camp {
    private Camp() {}

    public static Offer offer(Sailor sailor) {
        return Offer.of(
                sailor.whereabouts().ashore() ? new Rest() : new Wait(),
                Cost.of(recovery(sailor).hours()));
    }

    public static PlayerData.Recovery recovery(Sailor sailor) {
        PlayerData player = sailor.data().player();
        return sailor.whereabouts().ashore() ? player.restInTown() : player.waitAtAnchor();
    }

    public static Decision.Accepted<Event> begin(Sailor sailor, Cost cost) {
        return Decisions.handTo(
                Services.WORLD, new RestStarted(sailor.whereabouts().place(), cost.hours()));
    }

    public static Decision.Accepted<Event> finish(Sailor sailor) {
        PlayerData player = sailor.data().player();
        PlayerData.Recovery recovery = recovery(sailor);
        PlayerRested rest = new PlayerRested(
                sailor.whereabouts().place(),
                Math.min(recovery.hp(), player.maxHp() - sailor.vitals().hp()),
                Math.min(
                        recovery.stamina(),
                        player.maxStamina() - sailor.vitals().stamina()));
        return Encounters.after(rest, sailor, sailor.here(), Occasion.RESTING);
    }
}
