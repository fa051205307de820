package echoes.view.place;

import static java.util.Objects.requireNonNullElse;

import echoes.contracts.command.Cost;
import echoes.contracts.map.Direction;
import echoes.contracts.unit.Hours;
import echoes.contracts.unit.Metres;
import echoes.contracts.wind.Passage;
import echoes.view.api.Exit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One way on from a place, and its price. */
public final class ExitView {
    private ExitView() {}

    public static Exit bySea(PlaceView there, Direction direction, Passage passage, Exit.@Nullable PassageDebug debug) {
        return of(there, direction, passage, passage.modifiers(), null, debug);
    }

    public static Exit onFoot(PlaceView there, Direction direction, Cost cost, @Nullable List<String> modifiers) {
        return of(there, direction, null, modifiers, cost, null);
    }

    private static Exit of(
            PlaceView there,
            Direction direction,
            @Nullable Passage passage,
            @Nullable List<String> modifiers,
            @Nullable Cost onFoot,
            Exit.@Nullable PassageDebug debug) {
        Cost walk = onFoot == null || onFoot.metres().equals(Metres.ZERO) ? null : onFoot;
        return new Exit(
                there.id(),
                there.name(),
                direction,
                there.x(),
                there.y(),
                there.dangerLevel(),
                there.badge(),
                there.encounterRate(),
                passage == null ? null : passage.hours().weeks(),
                passage == null ? null : passage.effect(),
                modifiers,
                walk == null ? null : walk.metres().count(),
                onFoot == null ? null : onFoot.stamina(),
                walk == null ? null : walk.minutes(),
                debug);
    }

    public static Cost costOf(List<Exit> steps) {
        return steps.stream().map(ExitView::costOf).reduce(Cost.FREE, Cost::plus);
    }

    public static Cost costOf(Exit step) {
        return Cost.of(Hours.ofWeeks(requireNonNullElse(step.travelWeeks(), 0.0)))
                .plus(Cost.ofWalk(
                        new Metres(requireNonNullElse(step.distance(), 0)),
                        requireNonNullElse(step.staminaCost(), 0),
                        requireNonNullElse(step.minutes(), 0)));
    }
}
