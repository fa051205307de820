package echoes.contracts.event;

import static echoes.contracts.Services.PLAYER;
import static echoes.contracts.Services.WORLD;

import echoes.contracts.map.Chart;
import echoes.contracts.map.ExpeditionMap;
import echoes.contracts.map.Town;

/** Written by the mapgen service. */
public sealed interface MapEvent extends Event {
    @FoldedBy({PLAYER, WORLD})
    record ChartGenerated(Chart chart) implements MapEvent {}

    @FoldedBy(PLAYER)
    record TownGenerated(Town town) implements MapEvent {}

    @FoldedBy(PLAYER)
    record ExpeditionGenerated(ExpeditionMap expedition) implements MapEvent {}
}
