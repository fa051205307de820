package echoes.player.run;

import echoes.contracts.command.Command.Retire;
import echoes.contracts.command.Cost;
import echoes.contracts.command.Offer;
import echoes.contracts.event.Decisions;
import echoes.contracts.event.Ending;
import echoes.contracts.event.Event;
import echoes.contracts.event.PlayerEvent.RunEnded;
import echoes.contracts.unit.Hours;
import echoes.eventsourcing.Decision;
import echoes.player.sailor.Horizon;
import echoes.player.sailor.Sailor;

/** How a run ends. */
public final class Endings {
    private Endings() {}

    public static Offer retire(Sailor sailor) {
        return Offer.of(new Retire(), Cost.FREE)
                .onlyIf(sailor.inHaven(), "not_in_haven", "You can retire only in the Haven.");
    }

    public static Decision.Accepted<Event> atEruption(Sailor sailor) {
        return sailor.inHaven() ? atHome(sailor) : end(sailor, Ending.BURIED);
    }

    public static Decision.Accepted<Event> atHome(Sailor sailor) {
        return end(sailor, hasEnoughRelics(sailor) ? Ending.WON : Ending.ESCAPED);
    }

    public static boolean hasEnoughRelics(Sailor sailor) {
        return sailor.hold().relics().size() >= sailor.data().player().relicsNeeded();
    }

    public static Decision.Accepted<Event> end(Sailor sailor, Ending ending) {
        Horizon horizon = sailor.horizon();
        Hours clock = horizon.erupted() ? horizon.eruption() : horizon.clock();
        return Decisions.endRun(
                new RunEnded(ending, clock, Score.of(sailor, ending).total()));
    }
}
