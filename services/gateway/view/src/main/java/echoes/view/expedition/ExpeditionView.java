package echoes.view.expedition;

import echoes.contracts.command.Cost;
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
import echoes.view.fold.Fog;
import echoes.view.fold.RunView;
import echoes.view.place.ExitView;
import echoes.view.place.PlaceView;
import echoes.view.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An expedition from where the player stands. Nothing here looks at a hex that has not been seen. */
public record ExpeditionView(Sailor sailor, Delve delve, Fog fog) {
    /** A seen hex at one step of the smoke's cycle. It is a {@link Place} so that {@link Routes} can search over it. */
    private record Spot(Hex hex, int beat, PlaceId id, String name, String kind, Point position, List<PlaceId> links)
            implements Place {}

    public static Optional<ExpeditionView> of(RunView view) {
        Sailor sailor = view.sailor();
        return sailor.phase() == Phase.EXPEDITION
                ? Optional.of(new ExpeditionView(sailor, sailor.delve(), view.fog()))
                : Optional.empty();
    }

    public ExpeditionState state() {
        List<ExpeditionState.Goal> goals = Stream.of(
                        relicGoal(),
                        goal("loot", "Find the caches", delve.map().caches(), ExpeditionMap.Cache::at),
                        goal("lore", "Recover the lore", delve.map().lore(), ExpeditionMap.Lore::at),
                        goal("dare", "Take the dares", delve.map().dares(), ExpeditionMap.Dare::at))
                .filter(goal -> goal.total() > 0)
                .toList();
        return new ExpeditionState(
                sailor.node().id().value(),
                sailor.node().name(),
                goals,
                sailor.haul().salvage(),
                fog.inView().stream().map(hex -> hex.placeId().value()).toList(),
                Draught.smoke(sailor).stream()
                        .filter(fog.inView()::contains)
                        .distinct()
                        .map(hex -> hex.placeId().value())
                        .toList(),
                patrolsInView().mapToObj(this::patrol).toList());
    }

    public PlaceView here() {
        return placeAt(delve.at(), sailor.node().name(), false);
    }

    public List<Exit> exits() {
        List<Hex> smoke = Draught.smoke(sailor);
        return open(delve.at()).map(next -> exit(delve.at(), next, smoke, true)).toList();
    }

    /** The least tiring way over seen hexes, if there is one. Each step is priced with the smoke as it will lie by then. */
    public Optional<List<Exit>> stepsTo(PlaceId goal) {
        List<List<Hex>> smoke =
                beats().mapToObj(beat -> Draught.smokeAfter(sailor, beat)).toList();
        List<Spot> spots = fog.seenIn(delve).stream().flatMap(this::spotsOn).toList();
        PlaceMap<Spot> known = () -> spots;
        Routes<Spot> routes = new Routes<>(
                known,
                known.get(spotId(delve.at().placeId(), 0)),
                (from, to, _) -> cost(from.hex(), to.hex(), smoke.get(from.beat())));
        return beats().mapToObj(beat -> routes.to(spotId(goal, beat)))
                .filter(way -> !way.isEmpty())
                .map(way -> exitsAlong(way, smoke))
                .min(Comparator.<List<Exit>>comparingInt(
                                steps -> ExitView.costOf(steps).stamina())
                        .thenComparingInt(List::size));
    }

    private List<Exit> exitsAlong(List<Spot> way, List<List<Hex>> smoke) {
        List<Exit> steps = new ArrayList<>();
        for (int i = 1; i < way.size(); i++) {
            Spot from = way.get(i - 1);
            steps.add(exit(from.hex(), way.get(i).hex(), smoke.get(from.beat()), i == 1));
        }
        return steps;
    }

    private Stream<Spot> spotsOn(Hex hex) {
        List<PlaceId> neighbours = open(hex).map(Hex::placeId).toList();
        return beats().mapToObj(beat -> {
            List<PlaceId> links = neighbours.stream()
                    .map(next -> spotId(next, (beat + 1) % Draught.PUFF))
                    .toList();
            return new Spot(hex, beat, spotId(hex.placeId(), beat), "", "", hex.position(), links);
        });
    }

    private static IntStream beats() {
        return IntStream.range(0, Draught.PUFF);
    }

    private static PlaceId spotId(PlaceId hex, int beat) {
        return new PlaceId(hex.value() + "@" + beat);
    }

    private Stream<Hex> open(Hex from) {
        return from.neighbours().stream()
                .filter(next -> fog.seenIn(delve).contains(next)
                        && delve.map().grid().stepCost(from, next).isPresent());
    }

    private int cost(Hex from, Hex to, List<Hex> smoke) {
        return Draught.stepCost(sailor, from, to, smoke).orElseThrow();
    }

    private Exit exit(Hex from, Hex to, List<Hex> smoke, boolean next) {
        boolean caught = next && patrolsInView().anyMatch(patrol -> Stepping.wouldMeet(sailor, patrol, to));
        PlaceView there =
                placeAt(to, Words.nameOf(delve.map().grid().at(to).orElseThrow().type()), caught);
        List<String> modifiers = new ArrayList<>();
        if (Draught.upwind(sailor, from, to)) {
            modifiers.add("upwind");
        }
        if (smoke.contains(to)) {
            modifiers.add("smoke");
        }
        return ExitView.onFoot(there, from.directionTo(to), Cost.ofStamina(cost(from, to, smoke)), modifiers);
    }

    /** Nothing is rolled for on a hex: it is safe, unless a patrol in sight is sure to catch the player there. */
    private PlaceView placeAt(Hex hex, String name, boolean caught) {
        LocationData locations = sailor.data().locations();
        Danger danger = caught ? new Danger(locations.levels().size() - 1, 1) : new Danger(0, 0);
        return PlaceView.of(
                hex.placeId(), name, locations.kindOf(sailor.node()).description(), hex.position(), danger, locations);
    }

    private IntStream patrolsInView() {
        return delve.patrolling().filter(patrol -> fog.inView().contains(delve.patrolAt(patrol, 0)));
    }

    private ExpeditionState.SeenPatrol patrol(int index) {
        Enemy enemy = sailor.data().enemy(delve.map().patrols().get(index).enemy());
        Hex next = delve.patrolAt(index, 1);
        String at = delve.patrolAt(index, 0).placeId().value();
        String heading = fog.inView().contains(next) ? next.placeId().value() : null;
        return new ExpeditionState.SeenPatrol(index, enemy.name(), enemy.image(), at, heading);
    }

    private ExpeditionState.Goal relicGoal() {
        boolean lost = delve.relics().stream()
                .anyMatch(relic -> delve.taken().contains(relic.at())
                        && !sailor.hold().relics().contains(relic.name()));
        return lost
                ? new ExpeditionState.Goal("relic", "The relic is lost", 0, 1, true)
                : goal("relic", "Take the relic", delve.relics(), ExpeditionMap.RelicSite::at);
    }

    private <G> ExpeditionState.Goal goal(String kind, String label, List<G> goals, Function<G, Hex> place) {
        int done =
                (int) goals.stream().map(place).filter(delve.taken()::contains).count();
        return new ExpeditionState.Goal(kind, label, done, goals.size(), false);
    }
}
