package echoes.simulator.bot;

import static java.util.Objects.requireNonNull;

import echoes.contracts.command.Command;
import echoes.contracts.command.Command.Escape;
import echoes.contracts.command.Command.LeaveExpedition;
import echoes.contracts.command.Command.Move;
import echoes.contracts.command.Command.TakeDare;
import echoes.contracts.command.Command.TakeRelic;
import echoes.contracts.gear.Effect;
import echoes.contracts.map.Hex;
import echoes.view.api.ExpeditionState;
import echoes.view.api.GameState;
import echoes.view.api.KnownMap;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Explores an expedition for its relic or its loot, and keeps back the stamina to walk out. */
final class Scout {
    private static final int MARGIN = 8;
    private static final int STEPS_BETWEEN_LOOKS = 4;
    private static final int SHORT_DETOUR = 6;
    private static final double TOO_HURT = 0.35;
    private static final double FIT_FOR_GUARDIAN = 0.6;

    private final Deque<Hex> way = new ArrayDeque<>();
    private int staminaToLeave;
    private int lookedAfter;
    private boolean leaving;

    /** The stamina that a fight must not spend. */
    int reserve(GameState state) {
        return state.expedition() == null ? 0 : staminaToLeave + MARGIN;
    }

    Optional<Command> choose(Senses senses) {
        GameState state = senses.state();
        if (state.statistics().ambushes() != lookedAfter) {
            lookedAfter = state.statistics().ambushes();
            way.clear();
        }
        Optional<Command> deed = way.isEmpty() ? look(senses) : Optional.empty();
        if (deed.isPresent()) {
            return deed;
        }
        Optional<Command> step = Optional.ofNullable(way.peek()).flatMap(hex -> senses.tryTo(new Move(hex.placeId())));
        if (step.isPresent()) {
            way.remove();
            return step;
        }
        way.clear();
        return Condition.use(senses, Effect.REFRESH, 1).or(() -> out(senses, new Escape()));
    }

    /** Returns an action to take on this hex, or else plans the next few steps and returns nothing. */
    private Optional<Command> look(Senses senses) {
        GameState state = senses.state();
        KnownMap.Ground seen = requireNonNull(senses.map().ground());
        Ground ground = new Ground(seen, state.wind().direction());
        Hex here = ground.hex(state.location().id());
        Map<Hex, String> sites = new HashMap<>();
        seen.sites().forEach(site -> sites.put(ground.hex(site.hex()), site.kind()));
        Hex exit = sites.keySet().stream()
                .filter(hex -> "exit".equals(sites.get(hex)))
                .findAny()
                .orElseThrow();
        Map<Hex, Ground.Reached> out = ground.search(exit, false);
        staminaToLeave = requireNonNull(out.get(here)).cost();

        if ("relic".equals(sites.get(here)) && !leaving) {
            leaving = Condition.health(state) < FIT_FOR_GUARDIAN;
            Optional<Command> bandage =
                    Condition.health(state) < 0.75 ? Condition.use(senses, Effect.HEAL, 1) : Optional.empty();
            leaving &= bandage.isEmpty();
            if (!leaving) {
                return bandage.or(() -> senses.tryTo(new TakeRelic()));
            }
        }
        if ("dare".equals(sites.get(here)) && daring(state)) {
            return senses.tryTo(new TakeDare());
        }
        Optional<Ground.Reached> goal =
                leaving ? Optional.empty() : goal(state, ground, sites, ground.search(here, true), out);
        if (goal.isPresent()) {
            for (Ground.Reached step = goal.get(); step.via() != null; step = step.via()) {
                way.addFirst(step.hex());
            }
            while (way.size() > STEPS_BETWEEN_LOOKS) {
                way.removeLast();
            }
            staminaToLeave = requireNonNull(out.get(way.getLast())).cost();
            return Optional.empty();
        }
        leaving = true;
        for (Ground.Reached step = requireNonNull(out.get(here)).via(); step != null; step = step.via()) {
            way.addLast(step.hex());
        }
        return way.isEmpty() ? out(senses, new LeaveExpedition()) : Optional.empty();
    }

    private static Optional<Ground.Reached> goal(
            GameState state,
            Ground ground,
            Map<Hex, String> sites,
            Map<Hex, Ground.Reached> reach,
            Map<Hex, Ground.Reached> out) {
        List<ExpeditionState.Goal> goals = requireNonNull(state.expedition()).goals();
        boolean relicHere = goals.stream().anyMatch(goal -> goal.kind().equals("relic"));
        boolean done = goals.stream()
                .filter(goal ->
                        relicHere ? goal.kind().equals("relic") : !goal.kind().equals("dare"))
                .allMatch(goal -> goal.done() == goal.total() || goal.lost());
        if (done || Condition.health(state) < TOO_HURT) {
            return Optional.empty();
        }
        int stamina =
                state.player().stamina() - MARGIN + (relicHere ? Condition.carried(state.player(), Effect.REFRESH) : 0);
        List<Ground.Reached> near = reach.values().stream()
                .filter(spot -> spot.cost() > 0
                        && spot.cost() + requireNonNull(out.get(spot.hex())).cost() <= stamina)
                .toList();
        Predicate<Ground.Reached> find = spot -> switch (sites.getOrDefault(spot.hex(), "")) {
            case "loot", "lore" -> !relicHere || spot.cost() <= SHORT_DETOUR;
            case "dare" -> daring(state);
            default -> "relic".equals(sites.get(spot.hex()));
        };
        boolean relicSeen = sites.containsValue("relic");
        return near.stream()
                .filter(find)
                .findFirst()
                .or(() -> near.stream()
                        .filter(spot -> !relicSeen && ground.bordersFog(spot.hex()))
                        .findFirst());
    }

    private static boolean daring(GameState state) {
        return Condition.health(state) > 0.8
                && requireNonNull(state.expedition()).goals().stream()
                        .noneMatch(goal -> goal.kind().equals("relic"));
    }

    private Optional<Command> out(Senses senses, Command wayOut) {
        leaving = false;
        return senses.tryTo(wayOut);
    }
}
