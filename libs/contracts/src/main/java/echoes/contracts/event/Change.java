package echoes.contracts.event;

import echoes.contracts.map.PlaceId;
import org.jspecify.annotations.Nullable;

/** One thing that a task in town does to the player. A negative amount is a loss. */
public sealed interface Change {
    /** Stamina and minutes of daylight, both spent. */
    record Effort(int stamina, int minutes) implements Change {}

    record Coins(int amount) implements Change {}

    record Salvage(int amount) implements Change {}

    record Experience(int amount) implements Change {}

    record Items(String item, int amount) implements Change {}

    /** Counts one use of something that runs out, such as a node's salvage or a shop's stock of an item. */
    record UsedUp(
            Class<? extends Event> task,
            PlaceId place,
            @Nullable String item) implements Change {
        public UsedUp(Class<? extends Event> task, PlaceId place) {
            this(task, place, null);
        }
    }
}
