package echoes.view.fold;

import echoes.combat.Arena;
import echoes.combat.CombatRules;
import echoes.contracts.PlayerId;
import echoes.contracts.command.Offer;
import echoes.contracts.command.Phase;
import echoes.contracts.event.Event;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.contracts.gamedata.GameData;
import echoes.contracts.gamedata.Library;
import echoes.contracts.map.Place;
import echoes.contracts.map.PlaceMap;
import echoes.eventsourcing.RunId;
import echoes.player.PlayerRules;
import echoes.player.sailor.Sailor;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A whole run at one seq: the services' own folds side by side, and what only the screen needs. */
public record RunView(RunId run, int seq, Sailor sailor, Arena arena, Logbook logbook, Fog fog) {
    public static RunView begin(RunId run, RunStarted start, Library library) {
        GameData data = library.get(start.gamedata());
        return new RunView(run, 1, Sailor.begin(start, data), Arena.begin(start, data), Logbook.BLANK, Fog.UNBROKEN);
    }

    public RunView evolve(Event event, Instant at) {
        Sailor next = sailor.evolve(event, at);
        Fog cleared = fog.evolve(event, next);
        Logbook logged = logbook.evolve(new Fact(seq + 1, event), next, cleared.hexesSeen() > fog.hexesSeen());
        return new RunView(run, seq + 1, next, arena.evolve(event), logged, cleared);
    }

    public PlayerId player() {
        return sailor.run().player();
    }

    public Phase phase() {
        if (logbook.end() != null) {
            return Phase.ENDED;
        }
        return arena.fighting() ? Phase.COMBAT : sailor.phase();
    }

    /** The actions of this phase, legal or not. */
    public List<Offer> offers() {
        return switch (phase()) {
            case SEA, TOWN, EXPEDITION -> PlayerRules.offers(sailor);
            case COMBAT -> CombatRules.offers(arena);
            case ENDED -> List.of();
        };
    }

    /** What can be done now, or when the cooldown ends. */
    public List<Offer> legalOffers() {
        return offers().stream().filter(Offer::legal).toList();
    }

    /** The town when ashore, and otherwise the chart. */
    public PlaceMap<? extends Place> map() {
        return sailor.whereabouts().ashore() ? sailor.town() : sailor.chart();
    }

    public String mapVersion() {
        return run + ":" + logbook.mapChangedAt();
    }

    public @Nullable String seedAt(Instant now) {
        return sailor.run().seedToShow(phase() == Phase.ENDED, now);
    }
}
