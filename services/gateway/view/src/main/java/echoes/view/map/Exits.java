package echoes.view.map;

import echoes.contracts.command.Cost;
import echoes.contracts.command.Phase;
import echoes.contracts.map.Direction;
import echoes.contracts.map.PlaceId;
import echoes.contracts.map.Point;
import echoes.contracts.map.TownNode;
import echoes.contracts.map.Zone;
import echoes.contracts.unit.Metres;
import echoes.contracts.wind.Passage;
import echoes.player.sailing.Sailing;
import echoes.player.sailor.Sailor;
import echoes.player.town.Walking;
import echoes.view.api.Exit;
import echoes.view.expedition.ExpeditionView;
import echoes.view.fold.RunView;
import echoes.view.place.PlaceView;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The ways on from a place, with the rules' own quotes. */
public final class Exits {
    private Exits() {}

    /** The move that a compass button stands for, if there is one. */
    public static Optional<PlaceId> toward(RunView view, Direction direction) {
        return from(view, false).stream()
                .filter(exit -> exit.direction() == direction)
                .map(exit -> new PlaceId(exit.to()))
                .findAny();
    }

    public static List<Exit> from(RunView view, boolean debug) {
        if (!view.phase().hasExits()) {
            return List.of();
        }
        if (view.phase() == Phase.EXPEDITION) {
            return ExpeditionView.of(view).orElseThrow().exits();
        }
        Sailor sailor = view.sailor();
        return sailor.here().links().stream()
                .map(link -> view.phase() == Phase.TOWN
                        ? walk(sailor, sailor.node(), sailor.town().get(link))
                        : sail(sailor, sailor.atlas().chart().get(link), debug))
                .toList();
    }

    static Exit sail(Sailor sailor, Zone from, Zone to, Passage passage, boolean debug) {
        return exit(
                PlaceView.of(sailor, to),
                from.position().directionTo(to.position()),
                passage,
                passage.modifiers(),
                null,
                debug ? explain(sailor, from.position(), to.position(), passage) : null);
    }

    static Exit walk(Sailor sailor, TownNode from, TownNode to) {
        return exit(
                PlaceView.of(sailor, to),
                from.position().directionTo(to.position()),
                null,
                null,
                Walking.quote(sailor, from, to),
                null);
    }

    public static Exit step(PlaceView there, Direction direction, int stamina, List<String> modifiers) {
        return exit(there, direction, null, modifiers, Cost.ofStamina(stamina), null);
    }

    private static Exit sail(Sailor sailor, Zone to, boolean debug) {
        return sail(sailor, sailor.zone(), to, Sailing.quote(sailor, sailor.zone(), to), debug);
    }

    private static Exit exit(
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

    private static Exit.PassageDebug explain(Sailor sailor, Point from, Point to, Passage passage) {
        return new Exit.PassageDebug(
                sailor.horizon().air().wind(),
                PlaceView.coordinate(to.x() - from.x()),
                PlaceView.coordinate(to.y() - from.y()),
                from.degreesTo(to),
                from.directionTo(to),
                passage.effect(),
                passage.hours().weeks());
    }
}
