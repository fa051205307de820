package echoes.contracts.event;

import echoes.contracts.map.Chart;
import echoes.contracts.map.ExpeditionMap;
import echoes.contracts.map.Town;

/** Written by the mapgen service. */
public sealed interface MapEvent extends FoldedBy.Player, FoldedBy.World {
    record ChartGenerated(Chart chart) implements MapEvent {}

    record TownGenerated(Town town) implements MapEvent {}

    record ExpeditionGenerated(ExpeditionMap expedition) implements MapEvent {}
}
