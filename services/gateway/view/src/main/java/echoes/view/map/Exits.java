package echoes.view.map;

import echoes.contracts.map.Direction;
import echoes.contracts.map.PlaceId;
import echoes.view.api.Exit;
import echoes.view.expedition.ExpeditionView;
import echoes.view.fold.RunView;
import echoes.view.sea.ChartView;
import echoes.view.town.TownMapView;
import java.util.List;
import java.util.Optional;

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
        return switch (view.phase()) {
            case SEA -> ChartView.exits(view.sailor(), debug);
            case TOWN -> TownMapView.exits(view.sailor());
            case EXPEDITION -> ExpeditionView.of(view).orElseThrow().exits();
            case COMBAT, ENDED -> List.of();
        };
    }
}
