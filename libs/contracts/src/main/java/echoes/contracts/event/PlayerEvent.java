package echoes.contracts.event;

import com.fasterxml.jackson.databind.node.ObjectNode;
import echoes.contracts.PlayerId;
import echoes.contracts.command.Command.StartRun;
import echoes.contracts.command.ForkPoint;
import echoes.contracts.command.Origin;
import echoes.contracts.command.Phase;
import echoes.contracts.event.Change.*;
import echoes.contracts.gamedata.Occasion;
import echoes.contracts.gamedata.Relic;
import echoes.contracts.gear.Kit;
import echoes.contracts.gear.Relief;
import echoes.contracts.gear.Topic;
import echoes.contracts.map.Direction;
import echoes.contracts.map.Hex;
import echoes.contracts.map.PlaceId;
import echoes.contracts.map.TownNode;
import echoes.contracts.unit.Hours;
import echoes.contracts.unit.Metres;
import echoes.contracts.wind.WindEffect;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Written by the player service. */
public sealed interface PlayerEvent extends FoldedBy.Player {
    /**
     * @param daily the date, for a try at the daily voyage
     * @param gamedata the hash of the bundle that the run is played with
     * @param edition the edition of the game that the run began under
     * @param parent set for a fork, unless the first release stored it
     */
    record RunStarted(
            PlayerId player,
            Origin origin,
            String seed,
            boolean seedChosen,
            String ship,
            String townPreset,
            @Nullable String daily,
            RunSettings settings,
            String gamedata,
            int edition,
            @Nullable ForkPoint parent)
            implements PlayerEvent {

        /** Raise it with a change of rules after which scores cannot be compared with earlier ones. */
        public static final int CURRENT_EDITION = 1;

        /** Upcasts version 1 to 2. Every run that was stored without an edition belongs to the first. */
        static void addEdition(ObjectNode data) {
            data.put("edition", 1);
        }

        /** The start of another player's fork of this run. They may know the seed, so it counts as chosen. */
        public RunStarted forkedBy(PlayerId other, @Nullable ForkPoint at) {
            return new RunStarted(
                    other, Origin.FORK, seed, true, ship, townPreset, null, settings, gamedata, edition, at);
        }

        /** A command that would start this run. */
        public StartRun asCommand() {
            return new StartRun(player, origin, seed, seedChosen, ship, townPreset, daily, parent);
        }

        /** A seed predicts every roll, so one that the server chose is withheld until the run ends, and a daily one until its day does. */
        public @Nullable String seedToShow(boolean ended, Instant now) {
            return (seedChosen || ended) && !secretAt(now) ? seed : null;
        }

        /** Whether it is a daily voyage whose day (UTC) has not ended. */
        public boolean secretAt(Instant now) {
            return daily != null
                    && LocalDate.ofInstant(now, ZoneOffset.UTC).toString().compareTo(daily) <= 0;
        }
    }

    /** The world is made, and play begins. */
    record ShipLaunched(PlaceId zone, int hp, int stamina, int coins, Map<String, Integer> items)
            implements PlayerEvent {}

    /** A passage between two zones begins. Stored events carry this name, so it still says "voyage". */
    record VoyageStarted(
            PlaceId from, PlaceId to, Direction heading, WindEffect windEffect, Hours hours, List<String> modifiers)
            implements PlayerEvent, TakesTime {}

    /**
     * An arrival, by sail or on foot.
     *
     * @param via the places passed on the way back to the harbour
     */
    record PlayerMoved(
            Phase phase, PlaceId from, PlaceId to, List<PlaceId> via, Metres metres, int staminaCost, int minutes)
            implements PlayerEvent {}

    /** The player begins to go ashore. On a first landing it hands the run to mapgen, which makes the town. */
    record LandingStarted(PlaceId zone, Hours hours) implements PlayerEvent, TakesTime {}

    /** What an island has, settled at the first landing. Players are told of the relic's node only after research. */
    record TownOpened(
            PlaceId zone,
            Market market,
            List<Errand> errands,
            @Nullable PlaceId relicNode) implements PlayerEvent {}

    record PlayerLanded(PlaceId zone, PlaceId harbour) implements PlayerEvent {}

    record PlayerEmbarked(PlaceId zone) implements PlayerEvent {}

    /**
     * A night or a convalescence in town, or a wait at anchor.
     *
     * @param most what the rest gives back to a player who lacks at least that much
     */
    record RestStarted(PlaceId place, Hours hours, Relief most) implements PlayerEvent, TakesTime {}

    record PlayerRested(PlaceId place, Relief relief) implements PlayerEvent {}

    /** A task whose whole effect is its changes. The folds apply those, so a new task needs no case in any of them. */
    sealed interface TownTaskDone extends PlayerEvent {
        List<Change> changes();
    }

    record SalvageGathered(PlaceId place, int salvage, int staminaCost, int minutes) implements TownTaskDone {
        @Override
        public List<Change> changes() {
            return List.of(new Effort(staminaCost, minutes), new Salvage(salvage), new UsedUp(getClass(), place));
        }
    }

    record ErrandDone(PlaceId place, String name, int coins, int experience, int staminaCost, int minutes)
            implements TownTaskDone {
        @Override
        public List<Change> changes() {
            return List.of(
                    new Effort(staminaCost, minutes),
                    new Coins(coins),
                    new Experience(experience),
                    new UsedUp(getClass(), place));
        }
    }

    record ItemBought(PlaceId zone, String item, int coins, int minutes) implements TownTaskDone {
        @Override
        public List<Change> changes() {
            return List.of(
                    new Effort(0, minutes), new Coins(-coins), new Items(item, 1), new UsedUp(getClass(), zone, item));
        }
    }

    record ItemSold(PlaceId zone, String item, int coins, int minutes) implements TownTaskDone {
        @Override
        public List<Change> changes() {
            return List.of(new Effort(0, minutes), new Coins(coins), new Items(item, -1));
        }
    }

    record SalvageSold(PlaceId zone, int salvage, int coins, int minutes) implements TownTaskDone {
        @Override
        public List<Change> changes() {
            return List.of(new Effort(0, minutes), new Coins(coins), new Salvage(-salvage));
        }
    }

    /** @param islands the islands that have a relic, if that was the topic */
    record ResearchDone(Topic topic, int lore, int minutes, List<PlaceId> islands) implements PlayerEvent {}

    record ItemUsed(String item, Relief relief) implements PlayerEvent {}

    record ItemEquipped(String item) implements PlayerEvent {}

    record ItemDropped(String item) implements PlayerEvent {}

    /** @param perks the perks from which the player may choose one */
    record LevelReached(int level, List<String> perks) implements PlayerEvent {}

    record PerkChosen(String perk, int hpGained) implements PlayerEvent {}

    /** The player sets out on an expedition. On a first visit it hands the run to mapgen, which makes the map. */
    record ExpeditionStarted(TownNode site, @Nullable Relic relic, Hours hours) implements PlayerEvent, TakesTime {}

    record ExpeditionEntered(PlaceId node) implements PlayerEvent {}

    /** The player steps to a neighbouring hex, and every patrol moves one hex too. */
    record PlayerStepped(Hex from, Hex to, int staminaCost) implements PlayerEvent {}

    record LootTaken(Hex at, int salvage) implements PlayerEvent {}

    record LoreFound(Hex at, String title) implements PlayerEvent {}

    record DareTaken(Hex at, double chance, double roll, int salvage, int damage) implements PlayerEvent {}

    /** @param patrol its index in the expedition's map */
    record PatrolMet(int patrol) implements PlayerEvent {}

    record RelicTaken(Hex at, String name) implements PlayerEvent {}

    record ExpeditionLeft(PlaceId node) implements PlayerEvent {}

    record RanToSafety(PlaceId node, int hpLost, int salvageLost, int relicsLost) implements PlayerEvent {}

    record EncounterAvoided(PlaceId place, Occasion occasion, int dangerLevel, double rate, double roll)
            implements PlayerEvent {}

    /** A fight begins. The combat service owns the player's health and stamina until {@code CombatEnded}. */
    record EncounterTriggered(
            PlaceId place,
            Occasion occasion,
            int dangerLevel,
            double rate,
            double roll,
            String enemy,
            int hp,
            int stamina,
            Kit kit)
            implements PlayerEvent, FoldedBy.Combat {}

    /** The player service writes again after a fight. */
    record JourneyResumed(PlaceId place) implements PlayerEvent {}

    record RunEnded(Ending ending, Hours clock, int score) implements PlayerEvent {}
}
