package echoes.simulator.bot;

import echoes.contracts.command.Command;
import echoes.contracts.command.Command.Land;
import echoes.contracts.command.Command.Move;
import echoes.contracts.command.Command.Retire;
import echoes.contracts.command.Command.Wait;
import echoes.contracts.gear.Topic;
import echoes.contracts.map.PlaceId;
import echoes.view.api.GameState;
import echoes.view.api.KnownMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Chooses the next island and the way there, and knows when to turn for home. */
final class Helm {
    private static final double WEEKS_ASHORE = 1.5;
    private static final double SAFETY_WEEKS = 1.5;
    private static final double WEEKS_A_LINK = 1.1;

    private final boolean readsWind;
    private final Set<String> finished = new HashSet<>();
    private double weeksHome;

    Helm(boolean readsWind) {
        this.readsWind = readsWind;
    }

    /** The weeks that can still be spent on this island. */
    double slack(GameState state) {
        return state.eruptionWeek() - state.week() - weeksHome - SAFETY_WEEKS;
    }

    void finishWith(String island) {
        finished.add(island);
    }

    Optional<Command> choose(Senses senses) {
        GameState state = senses.state();
        PlaceGraph chart = new PlaceGraph(senses.map());
        String here = state.location().id();
        String haven = chart.marked("haven").getFirst().id();
        weeksHome = chart.between(here, haven) * WEEKS_A_LINK;
        int missing = state.relicsNeeded() - state.player().relics();
        Map<String, Double> weeks = new TreeMap<>();
        for (KnownMap.KnownPlace island : missing > 0 ? prospects(state, chart) : List.<KnownMap.KnownPlace>of()) {
            double there = readsWind
                    ? senses.route(island.id()).orElseThrow().travelWeeks()
                    : chart.between(here, island.id()) * WEEKS_A_LINK;
            double back = chart.between(island.id(), haven) * WEEKS_A_LINK;
            if (state.week() + there + WEEKS_ASHORE + back + SAFETY_WEEKS <= state.eruptionWeek()) {
                weeks.put(island.id(), island.id().equals(here) ? 0 : there + back / (missing + 1));
            }
        }
        String goal = weeks.entrySet().stream()
                .min(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(haven);
        if (goal.equals(here)) {
            return senses.tryTo(here.equals(haven) ? new Retire() : new Land());
        }
        if (Condition.health(state) < 0.5 && state.location().dangerLevel() <= 1 && slack(state) > 1) {
            return senses.tryTo(new Wait());
        }
        String next =
                readsWind ? senses.route(goal).orElseThrow().steps().getFirst().to() : chart.next(here, goal);
        return senses.tryTo(new Move(new PlaceId(next)));
    }

    private List<KnownMap.KnownPlace> prospects(GameState state, PlaceGraph chart) {
        return chart.marked(Condition.knows(state, Topic.RELICS) ? "relic" : "island").stream()
                .filter(zone -> !finished.contains(zone.id())
                        && !zone.marks().contains("haven")
                        && !zone.marks().contains("plundered"))
                .toList();
    }
}
