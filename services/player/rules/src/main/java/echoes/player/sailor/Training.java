package echoes.player.sailor;

import echoes.contracts.event.CombatEvent.CombatEnded;
import echoes.contracts.event.Event;
import echoes.contracts.event.PlayerEvent.ErrandDone;
import echoes.contracts.event.PlayerEvent.LevelReached;
import echoes.contracts.event.PlayerEvent.PerkChosen;
import echoes.contracts.gear.Counts;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Experience, levels and perks.
 *
 * @param choices the perks on offer for each level that has not had its choice, oldest first
 */
public record Training(int experience, int level, Map<String, Integer> perks, List<List<String>> choices) {
    static final Training NONE = new Training(0, 1, Map.of(), List.of());

    Training evolve(Event event) {
        return switch (event) {
            case CombatEnded fight -> new Training(experience + fight.experience(), level, perks, choices);
            case ErrandDone errand -> new Training(experience + errand.experience(), level, perks, choices);
            case LevelReached reached ->
                new Training(
                        experience,
                        reached.level(),
                        perks,
                        Stream.concat(choices.stream(), Stream.of(reached.perks()))
                                .toList());
            case PerkChosen chosen ->
                new Training(
                        experience, level, Counts.plus(perks, chosen.perk(), 1), choices.subList(1, choices.size()));
            default -> this;
        };
    }

    /** The perks to choose from now. */
    public List<String> choice() {
        return choices.isEmpty() ? List.of() : choices.getFirst();
    }
}
