package echoes.player.sailor;

import echoes.contracts.Copies;
import echoes.contracts.event.PlayerEvent.LevelReached;
import echoes.contracts.gear.Counts;
import java.util.List;
import java.util.Map;

/**
 * Experience, levels and perks.
 *
 * @param choices the perks on offer for each level that has not had its choice, oldest first
 */
public record Training(int experience, int level, Map<String, Integer> perks, List<List<String>> choices) {
    static final Training NONE = new Training(0, 1, Map.of(), List.of());

    Training gain(int more) {
        return new Training(experience + more, level, perks, choices);
    }

    Training after(LevelReached reached) {
        return new Training(experience, reached.level(), perks, Copies.with(choices, reached.perks()));
    }

    Training learn(String perk) {
        return new Training(experience, level, Counts.plus(perks, perk, 1), choices.subList(1, choices.size()));
    }

    /** The perks to choose from now. */
    public List<String> choice() {
        return choices.isEmpty() ? List.of() : choices.getFirst();
    }
}
