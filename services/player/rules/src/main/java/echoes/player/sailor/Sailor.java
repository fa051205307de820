package echoes.player.sailor;

import static java.util.Objects.requireNonNull;

import echoes.contracts.Dice;
import echoes.contracts.command.Phase;
import echoes.contracts.event.Event;
import echoes.contracts.event.FoldedBy;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.contracts.event.PlayerEvent.TownOpened;
import echoes.contracts.gamedata.GameData;
import echoes.contracts.map.Chart;
import echoes.contracts.map.Place;
import echoes.contracts.map.Relics;
import echoes.contracts.map.Town;
import echoes.contracts.map.TownNode;
import echoes.contracts.map.Zone;
import java.time.Instant;

/**
 * What the player service knows of a run. {@link SailorFold} says what each event does to it.
 *
 * @param awaiting the event that this service acts on when the run is handed back to it
 */
public record Sailor(
        RunStarted run,
        GameData data,
        Atlas atlas,
        Horizon horizon,
        Whereabouts whereabouts,
        Vitals vitals,
        Hold hold,
        Pack pack,
        Training training,
        Learning learning,
        Ledger ledger,
        Ruins ruins,
        int encounterRolls,
        Event awaiting) {

    public static Sailor begin(RunStarted run, GameData data) {
        return new Sailor(
                run,
                data,
                Atlas.BLANK,
                Horizon.UNKNOWN,
                Whereabouts.NOWHERE,
                Vitals.NONE,
                Hold.EMPTY,
                Pack.EMPTY,
                Training.NONE,
                Learning.NONE,
                Ledger.BLANK,
                Ruins.NONE,
                0,
                run);
    }

    public Sailor evolve(Event event, Instant at) {
        return event instanceof FoldedBy.Player own ? new SailorFold(this).after(own, at) : this;
    }

    /** Previews an event in the middle of a decision. It has no time yet, which only the cooldown would need. */
    public Sailor after(Event event) {
        return evolve(event, Instant.EPOCH);
    }

    /** What the player is doing when not in a fight. */
    public Phase phase() {
        if (ruins.inside() != null) {
            return Phase.EXPEDITION;
        }
        return whereabouts.ashore() ? Phase.TOWN : Phase.SEA;
    }

    public Chart chart() {
        return atlas.chart();
    }

    /** The expedition that the player is in. */
    public Delve delve() {
        return ruins.current();
    }

    public Zone zone() {
        return atlas.chart().get(whereabouts.zone());
    }

    public Town town() {
        return atlas.port(whereabouts.zone()).town();
    }

    public TownNode node() {
        return town().get(whereabouts.place());
    }

    /** The town node when ashore, and otherwise the zone. */
    public Place here() {
        return whereabouts.ashore() ? node() : zone();
    }

    public boolean inHaven() {
        return whereabouts.zone().equals(atlas.chart().haven());
    }

    /** What the first landing found in the town where the player is. */
    public TownOpened island() {
        return requireNonNull(ledger.towns().get(whereabouts.zone()), "The player has not landed here");
    }

    /** Says where the relics lie. Only the rules may call it, since the player may not know that yet. */
    public Relics relics() {
        return Relics.of(run.seed(), atlas.chart(), data.relics().size());
    }

    /** The minutes of daylight that are left today. */
    public int daylight() {
        return data.player().daylightMinutes() - vitals.minutesSpent();
    }

    /** What this visit to an expedition has brought so far. */
    public Hold haul() {
        return hold.since(ruins.current().onEntry());
    }

    public int unspentLore() {
        return hold.lore() - learning.loreSpent();
    }

    public long cooldownMillisLeft(Instant now) {
        return whereabouts.cooldownMillisLeft(run.settings(), now);
    }

    public Dice dice(String purpose, long count) {
        return Dice.of(run.seed(), purpose, count);
    }
}
