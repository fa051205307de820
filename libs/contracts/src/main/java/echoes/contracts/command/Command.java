package echoes.contracts.command;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.annotation.JsonTypeIdResolver;
import echoes.contracts.PlayerId;
import echoes.contracts.map.PlaceId;
import org.jspecify.annotations.Nullable;

/** What a player asks for. Equal commands are the same action. */
@JsonTypeInfo(use = JsonTypeInfo.Id.CUSTOM, property = "type")
@JsonTypeIdResolver(CommandTypes.class)
public sealed interface Command {
    default String type() {
        return CommandTypes.nameOf(getClass());
    }

    /**
     * @param seedChosen whether the player chose the seed; one that the server chose is secret until the run ends
     * @param daily the date, for a try at the daily voyage
     * @param parent set for a fork
     */
    record StartRun(
            PlayerId player,
            Origin origin,
            String seed,
            boolean seedChosen,
            @Nullable String ship,
            @Nullable String townPreset,
            @Nullable String daily,
            @Nullable ForkPoint parent)
            implements Command {
        /** A run that copies no other. */
        public StartRun(
                PlayerId player,
                Origin origin,
                String seed,
                boolean seedChosen,
                @Nullable String ship,
                @Nullable String townPreset,
                @Nullable String daily) {
            this(player, origin, seed, seedChosen, ship, townPreset, daily, null);
        }
    }

    /** Sails to a zone, walks to a town node or steps to a hex, depending on the phase. */
    record Move(PlaceId to) implements Command {}

    record Wait() implements Command {}

    record Land() implements Command {}

    record Retire() implements Command {}

    record Embark() implements Command {}

    record Rest() implements Command {}

    /** A long rest in town. */
    record Convalesce() implements Command {}

    record ReturnToHarbour() implements Command {}

    /** Work or trade at a node of a town, which takes some of the day. */
    sealed interface TownTask extends Command {}

    record Gather() implements TownTask {}

    record DoErrand() implements TownTask {}

    record Buy(String id) implements TownTask, Choice {}

    record Sell(String id) implements TownTask, Choice {}

    record SellSalvage() implements TownTask {}

    record Research(String id) implements TownTask, Choice {}

    record UseItem(String id) implements Command, Choice {
        @Override
        public boolean possibleIn(Phase phase) {
            return phase != Phase.ENDED;
        }
    }

    record Equip(String id) implements Command, Choice {}

    record Drop(String id) implements Command, Choice {}

    record ChoosePerk(String id) implements Command, Choice {}

    record StartExpedition() implements Command {}

    record TakeDare() implements Command {}

    /** Challenges the relic's guardian. */
    record TakeRelic() implements Command {}

    /** Leaves an expedition by its exit, and so keeps everything that was found. */
    record LeaveExpedition() implements Command {}

    /** Runs to safety from anywhere in an expedition. */
    record Escape() implements Command {}

    record Attack() implements Command {}

    record HeavyStrike() implements Command {}

    record Guard() implements Command {}

    record Flee() implements Command {}

    record Abandon() implements Command {}
}
