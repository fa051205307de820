package echoes.view;

import echoes.contracts.command.Cost;
import echoes.contracts.command.Phase;
import echoes.contracts.map.Direction;
import echoes.contracts.map.Place;
import echoes.contracts.map.PlaceId;
import echoes.contracts.map.Point;
import echoes.contracts.map.Zone;
import echoes.contracts.wind.Passage;
import echoes.player.sailing.Sailing;
import echoes.player.sailor.Sailor;
import echoes.player.town.Walking;
import echoes.view.api.Exit;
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

    static List<Exit> from(RunView view, boolean debug) {
        if (!view.phase().hasExits()) {
            return List.of();
        }
        if (view.phase() == Phase.EXPEDITION) {
            return Survey.of(view).orElseThrow().exits();
        }
        Place here = view.sailor().here();
        return here.links().stream()
                .map(link -> between(view.sailor(), here, view.map().get(link), debug))
                .toList();
    }

    static Exit between(Sailor sailor, Place from, Place to, boolean debug) {
        Sight there = Sight.of(sailor, to);
        Direction direction = from.position().directionTo(to.position());
        if (from instanceof Zone origin && to instanceof Zone goal) {
            Passage passage = Sailing.quote(sailor, origin, goal);
            return exit(
                    there,
                    direction,
                    passage,
                    null,
                    null,
                    debug ? explain(sailor, from.position(), to.position(), passage) : null);
        }
        Cost walk = Walking.quote(sailor, from, to);
        return exit(there, direction, null, walk.metres().count(), walk.stamina(), null);
    }

    static Exit exit(
            Sight there,
            Direction direction,
            @Nullable Passage passage,
            @Nullable Integer metres,
            @Nullable Integer stamina,
            Exit.@Nullable PassageDebug debug) {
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
                passage == null ? null : passage.modifiers(),
                metres,
                stamina,
                debug);
    }

    private static Exit.PassageDebug explain(Sailor sailor, Point from, Point to, Passage passage) {
        return new Exit.PassageDebug(
                sailor.horizon().wind().toward(),
                Sight.coordinate(to.x() - from.x()),
                Sight.coordinate(to.y() - from.y()),
                from.degreesTo(to),
                from.directionTo(to),
                passage.effect(),
                passage.hours().weeks());
    }
}
