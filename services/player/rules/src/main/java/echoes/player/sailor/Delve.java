package echoes.player.sailor;

import echoes.contracts.event.Event;
import echoes.contracts.event.PlayerEvent.DareTaken;
import echoes.contracts.event.PlayerEvent.LootTaken;
import echoes.contracts.event.PlayerEvent.LoreFound;
import echoes.contracts.event.PlayerEvent.PlayerStepped;
import echoes.contracts.event.PlayerEvent.RelicTaken;
import echoes.contracts.map.ExpeditionMap;
import echoes.contracts.map.Hex;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One expedition.
 *
 * @param taken the goals that are done with
 * @param haul what this visit has brought so far
 */
public record Delve(ExpeditionMap map, Hex at, Set<Hex> taken, Patrols patrols, Hold haul) {
    static Delve untouched(ExpeditionMap map) {
        return new Delve(map, map.entry(), Set.of(), Patrols.SETTING_OUT, Hold.EMPTY);
    }

    Delve entered() {
        return new Delve(map, map.entry(), taken, patrols, Hold.EMPTY);
    }

    Delve evolve(Event event) {
        Set<Hex> nowTaken = switch (event) {
            case LootTaken _, LoreFound _, DareTaken _, RelicTaken _ ->
                Stream.concat(taken.stream(), Stream.of(at)).collect(Collectors.toSet());
            default -> taken;
        };
        return new Delve(
                map,
                event instanceof PlayerStepped step ? step.to() : at,
                nowTaken,
                patrols.evolve(event),
                haul.evolve(event));
    }

    public boolean exhausted() {
        return taken.size() == map.goals().size();
    }

    /** The one of those goals that lies here and is not taken. */
    public <G> Optional<G> here(List<G> goals, Function<G, Hex> place) {
        return goals.stream()
                .filter(goal -> place.apply(goal).equals(at) && !taken.contains(at))
                .findAny();
    }

    public Optional<ExpeditionMap.Dare> dareHere() {
        return here(map.dares(), ExpeditionMap.Dare::at);
    }

    public Optional<ExpeditionMap.RelicSite> relicHere() {
        return here(relics(), ExpeditionMap.RelicSite::at);
    }

    /** The map's relic, if it has one. */
    public List<ExpeditionMap.RelicSite> relics() {
        return map.relic() == null ? List.of() : List.of(map.relic());
    }

    /** The indexes of the patrols that have not been beaten. */
    public IntStream patrolling() {
        return IntStream.range(0, map.patrols().size())
                .filter(patrol -> !patrols.beaten().contains(patrol));
    }

    /** Where a patrol is once the player has taken that many more steps. */
    public Hex patrolAt(int patrol, int stepsAhead) {
        return map.patrols().get(patrol).after(patrols.steps() + stepsAhead);
    }
}
