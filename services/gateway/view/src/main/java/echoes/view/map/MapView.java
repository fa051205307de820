package echoes.view.map;

import echoes.contracts.map.Direction;
import echoes.contracts.map.PlaceId;
import echoes.view.api.Exit;
import echoes.view.api.KnownMap;
import echoes.view.expedition.ExpeditionMapView;
import echoes.view.expedition.ExpeditionView;
import echoes.view.fold.RunView;
import echoes.view.sea.ChartView;
import echoes.view.town.TownMapView;
import java.util.List;
import java.util.Optional;

/** Draws the map that the player is on. */
public final class MapView {
    private MapView() {}

    public static KnownMap draw(RunView view) {
        return switch (view.sailor().phase()) {
            case EXPEDITION -> ExpeditionMapView.draw(view);
            case TOWN -> TownMapView.draw(view);
            default -> ChartView.draw(view);
        };
    }

    /** The move that a compass button stands for, if there is one. */
    public static Optional<PlaceId> exitToward(RunView view, Direction direction) {
        return exits(view, false).stream()
                .filter(exit -> exit.direction() == direction)
                .map(exit -> new PlaceId(exit.to()))
                .findAny();
    }

    public static List<Exit> exits(RunView view, boolean debug) {
        return switch (view.phase()) {
            case SEA -> ChartView.exits(view.sailor(), debug);
            case TOWN -> TownMapView.exits(view.sailor());
            case EXPEDITION -> ExpeditionView.of(view).orElseThrow().exits();
            case COMBAT, ENDED -> List.of();
        };
    }
}
