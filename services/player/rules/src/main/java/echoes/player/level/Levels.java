package echoes.player.level;

import static echoes.contracts.event.Decisions.askForInput;

import echoes.contracts.command.Command.ChoosePerk;
import echoes.contracts.command.Cost;
import echoes.contracts.command.Offer;
import echoes.contracts.event.Event;
import echoes.contracts.event.PlayerEvent.LevelReached;
import echoes.contracts.event.PlayerEvent.PerkChosen;
import echoes.contracts.gamedata.LevelData;
import echoes.contracts.gear.Trait;
import echoes.eventsourcing.Decision;
import echoes.eventsourcing.NextWriter;
import echoes.player.sailor.Sailor;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.TreeSet;

/** Each level offers a few perks, and the choice can wait. */
public final class Levels {
    private Levels() {}

    /** The total experience that the next level takes, if there is one. */
    public static OptionalInt next(Sailor sailor) {
        List<Integer> totals = sailor.data().levels().experience();
        int level = sailor.training().level();
        return level <= totals.size() ? OptionalInt.of(totals.get(level - 1)) : OptionalInt.empty();
    }

    /** The levels that the experience so far has earned, and that have yet to be recorded. */
    public static List<Event> earned(Sailor before) {
        List<Event> levels = new ArrayList<>();
        LevelData data = before.data().levels();
        Sailor sailor = before;
        while (sailor.training().experience() >= next(sailor).orElse(Integer.MAX_VALUE)) {
            int level = sailor.training().level() + 1;
            levels.add(new LevelReached(
                    level,
                    sailor.dice("perks", level).draw(new TreeSet<>(data.perks().keySet()), data.choices())));
            sailor = sailor.after(levels.getLast());
        }
        return levels;
    }

    /** Records the deed, and then any levels that its experience earns. */
    public static Decision.Accepted<Event> after(Event deed, Sailor before) {
        List<Event> events = new ArrayList<>(List.of(deed));
        events.addAll(earned(before.after(deed)));
        return new Decision.Accepted<>(events, NextWriter.INPUT);
    }

    public static List<Offer> offers(Sailor sailor) {
        return sailor.training().choice().stream()
                .map(perk -> Offer.of(new ChoosePerk(perk), Cost.FREE))
                .toList();
    }

    public static Decision.Accepted<Event> choose(Sailor sailor, String perk) {
        return askForInput(
                new PerkChosen(perk, sailor.data().levels().perk(perk).bonus().getOrDefault(Trait.MAX_HP, 0)));
    }
}
