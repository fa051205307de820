package echoes.player.sailor;

import echoes.contracts.Copies;
import echoes.contracts.map.ExpeditionMap;
import echoes.contracts.map.Hex;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * One expedition.
 *
 * @param taken the goals that are done with
 * @param onEntry what the player held when this visit began
 */
public record Delve(ExpeditionMap map, Hex at, Set<Hex> taken, Patrols patrols, Hold onEntry) {
    static Delve untouched(ExpeditionMap map) {
        return new Delve(map, map.entry(), Set.of(), Patrols.SETTING_OUT, Hold.EMPTY);
    }

    Delve entered(Hold holding) {
        return new Delve(map, map.entry(), taken, patrols, holding);
    }

    Delve stepTo(Hex next) {
        return new Delve(map, next, taken, patrols.stepped(), onEntry);
    }

    Delve takeGoal() {
        return new Delve(map, at, Copies.with(taken, at), patrols, onEntry);
    }

    Delve with(Patrols now) {
        return new Delve(map, at, taken, now, onEntry);
    }

    public boolean exhausted() {
        return taken.size() == map.goals().size();
    }

    /** Finds the goal that lies on the player's hex and has not been taken yet. */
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
