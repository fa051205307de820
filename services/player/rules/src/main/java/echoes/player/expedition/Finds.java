package echoes.player.expedition;

import echoes.contracts.command.Command.TakeDare;
import echoes.contracts.command.Command.TakeRelic;
import echoes.contracts.command.Cost;
import echoes.contracts.command.Offer;
import echoes.contracts.command.Phase;
import echoes.contracts.event.Decisions;
import echoes.contracts.event.Ending;
import echoes.contracts.event.Event;
import echoes.contracts.event.PlayerEvent.DareTaken;
import echoes.contracts.event.PlayerEvent.RelicTaken;
import echoes.contracts.gamedata.Enemy;
import echoes.contracts.gamedata.Occasion;
import echoes.contracts.map.ExpeditionMap;
import echoes.eventsourcing.Decision;
import echoes.player.encounter.Encounters;
import echoes.player.run.Endings;
import echoes.player.sailor.Delve;
import echoes.player.sailor.Sailor;
import java.util.List;

/** The goals that take a choice: dares, and the relic with its guardian. */
public final class Finds {
    private Finds() {}

    public static List<Offer> offers(Sailor sailor) {
        Delve delve = sailor.delve();
        return List.of(
                Offer.of(new TakeDare(), Cost.FREE)
                        .onlyIf(delve.dareHere().isPresent(), "no_dare", "There is no dare to take here."),
                Offer.of(new TakeRelic(), Cost.FREE)
                        .onlyIf(delve.relicHere().isPresent(), "no_relic", "There is no relic here."));
    }

    public static Decision.Accepted<Event> dare(Sailor sailor) {
        ExpeditionMap.Dare dare = sailor.delve().dareHere().orElseThrow();
        String purpose =
                "dare at " + sailor.whereabouts().place() + " " + dare.at().placeId();
        double roll = sailor.dice(purpose, 0).fraction();
        boolean paid = roll < dare.chance();
        int hp = sailor.vitals().hp();
        DareTaken taken = new DareTaken(
                dare.at(), dare.chance(), roll, paid ? dare.salvage() : 0, paid ? 0 : Math.min(hp, dare.damage()));
        return taken.damage() == hp
                ? Endings.end(sailor, Ending.DIED).after(List.of(taken))
                : Decisions.askForInput(taken);
    }

    /** Each challenge is a new fight, so a guardian that was fled from has healed. */
    public static Decision.Accepted<Event> challengeGuardian(Sailor sailor) {
        String guardian = sailor.delve().relicHere().orElseThrow().guardian();
        return Encounters.certain(sailor, Occasion.GUARDIAN, guardian);
    }

    public static Enemy guardian(Sailor sailor) {
        return sailor.data().enemy(sailor.delve().relics().getFirst().guardian());
    }

    /** Inside an expedition, a fight that is not with a patrol is with the guardian. */
    public static boolean facesGuardian(Sailor sailor) {
        return sailor.phase() == Phase.EXPEDITION && sailor.delve().patrols().fighting() == null;
    }

    public static Decision.Accepted<Event> takeRelic(Sailor sailor) {
        ExpeditionMap.RelicSite relic = sailor.delve().relicHere().orElseThrow();
        return Decisions.askForInput(new RelicTaken(relic.at(), relic.name()));
    }
}
