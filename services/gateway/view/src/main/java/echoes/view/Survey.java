package echoes.view;

import echoes.contracts.command.Phase;
import echoes.contracts.gamedata.Danger;
import echoes.contracts.gamedata.Enemy;
import echoes.contracts.gamedata.LocationData;
import echoes.contracts.map.ExpeditionMap;
import echoes.contracts.map.Hex;
import echoes.contracts.map.Place;
import echoes.contracts.map.PlaceId;
import echoes.contracts.map.PlaceMap;
import echoes.contracts.map.Point;
import echoes.contracts.map.Routes;
import echoes.player.expedition.Draught;
import echoes.player.expedition.Stepping;
import echoes.player.sailor.Delve;
import echoes.player.sailor.Sailor;
import echoes.view.api.Exit;
import echoes.view.api.ExpeditionState;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An expedition from where the player stands. Nothing here looks at a hex that has not been seen. */
record Survey(Sailor sailor, Delve delve, Fog fog, List<Hex> smoke) {
    /** A seen hex as a place, so that routes over hexes are found like any other. */
    private record Spot(Hex hex, PlaceId id, String name, String kind, Point position, List<PlaceId> links)
            implements Place {}

    static Optional<Survey> of(RunView view) {
        Sailor sailor = view.sailor();
        return sailor.phase() == Phase.EXPEDITION
                ? Optional.of(new Survey(sailor, sailor.ruins().current(), view.fog(), Draught.smoke(sailor)))
                : Optional.empty();
    }

    ExpeditionState state() {
        List<ExpeditionState.Goal> goals = Stream.of(
                        goal("relic", "Take the relic", delve.relics(), ExpeditionMap.RelicSite::at),
                        goal("loot", "Find the caches", delve.map().caches(), ExpeditionMap.Cache::at),
                        goal("lore", "Recover the lore", delve.map().lore(), ExpeditionMap.Lore::at),
                        goal("dare", "Take the dares", delve.map().dares(), ExpeditionMap.Dare::at))
                .filter(goal -> goal.total() > 0)
                .toList();
        return new ExpeditionState(
                sailor.node().id().value(),
                sailor.node().name(),
                goals,
                delve.haul().salvage(),
                fog.inView().stream().map(hex -> hex.placeId().value()).toList(),
                smoke.stream()
                        .filter(fog.inView()::contains)
                        .distinct()
                        .map(hex -> hex.placeId().value())
                        .toList(),
                patrolsInView().mapToObj(this::patrol).toList());
    }

    Sight here() {
        return sight(delve.at(), sailor.node().name(), false);
    }

    List<Exit> exits() {
        return open(delve.at()).map(next -> exit(delve.at(), next)).toList();
    }

    /** The least tiring way over seen hexes, if there is one. */
    Optional<List<Exit>> stepsTo(PlaceId goal) {
        List<Spot> spots = fog.seenIn(delve).stream()
                .map(hex -> new Spot(
                        hex,
                        hex.placeId(),
                        "",
                        "",
                        hex.position(),
                        open(hex).map(Hex::placeId).toList()))
                .toList();
        PlaceMap<Spot> known = () -> spots;
        List<Spot> way = new Routes<>(
                        known, known.get(delve.at().placeId()), (from, to, _) -> cost(from.hex(), to.hex()))
                .to(goal);
        return way.isEmpty()
                ? Optional.empty()
                : Optional.of(IntStream.range(1, way.size())
                        .mapToObj(i -> exit(way.get(i - 1).hex(), way.get(i).hex()))
                        .toList());
    }

    private Stream<Hex> open(Hex from) {
        return from.neighbours().stream()
                .filter(next -> fog.seenIn(delve).contains(next)
                        && delve.map().grid().stepCost(from, next).isPresent());
    }

    /** Smoke drifts with every step, so it is counted only for the next one. */
    private int cost(Hex from, Hex to) {
        return Draught.stepCost(sailor, from, to, from.equals(delve.at()) ? smoke : List.of())
                .orElseThrow();
    }

    private Exit exit(Hex from, Hex to) {
        boolean caught =
                from.equals(delve.at()) && patrolsInView().anyMatch(patrol -> Stepping.wouldMeet(sailor, patrol, to));
        Sight there =
                sight(to, Words.terrain(delve.map().grid().at(to).orElseThrow().type()), caught);
        List<String> modifiers = new ArrayList<>();
        if (Draught.upwind(sailor, from, to)) {
            modifiers.add("upwind");
        }
        if (from.equals(delve.at()) && smoke.contains(to)) {
            modifiers.add("smoke");
        }
        return Exits.step(there, from.position().directionTo(to.position()), cost(from, to), modifiers);
    }

    /** Nothing is rolled for on a hex: it is safe, unless a patrol in sight is sure to catch the player there. */
    private Sight sight(Hex hex, String name, boolean caught) {
        LocationData locations = sailor.data().locations();
        Danger danger = caught ? new Danger(locations.levels().size() - 1, 1) : new Danger(0, 0);
        return Sight.of(
                hex.placeId(), name, locations.kindOf(sailor.node()).description(), hex.position(), danger, locations);
    }

    private IntStream patrolsInView() {
        return delve.patrolling().filter(patrol -> fog.inView().contains(delve.patrolAt(patrol, 0)));
    }

    private ExpeditionState.SeenPatrol patrol(int index) {
        Enemy enemy = sailor.data().enemy(delve.map().patrols().get(index).enemy());
        Hex next = delve.patrolAt(index, 1);
        return new ExpeditionState.SeenPatrol(
                index,
                enemy.name(),
                enemy.image(),
                delve.patrolAt(index, 0).placeId().value(),
                fog.inView().contains(next) ? next.placeId().value() : null);
    }

    private <G> ExpeditionState.Goal goal(String kind, String label, List<G> goals, Function<G, Hex> place) {
        return new ExpeditionState.Goal(
                kind,
                label,
                (int) goals.stream().map(place).filter(delve.taken()::contains).count(),
                goals.size());
    }
}
