package echoes.view.map;

import echoes.view.api.KnownMap;
import echoes.view.expedition.ExpeditionMapView;
import echoes.view.fold.RunView;
import echoes.view.sea.ChartView;
import echoes.view.town.TownMapView;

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
}
