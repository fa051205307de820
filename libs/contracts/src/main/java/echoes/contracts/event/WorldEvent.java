package echoes.contracts.event;

import static echoes.contracts.Services.PLAYER;

import echoes.contracts.map.Direction;
import echoes.contracts.map.PlaceId;
import echoes.contracts.unit.Hours;
import echoes.contracts.wind.Wind;
import java.util.List;

/** Written by the world service. */
public sealed interface WorldEvent extends Event {
    record AshFall(PlaceId zone, Hours at) {}

    /** The first wind, and when the ash and the eruption will come. */
    @FoldedBy(PLAYER)
    record WorldCreated(Wind wind, Hours eruption, List<AshFall> ash) implements WorldEvent {}

    /** The clock and the wind's change timer are as they stand afterwards. */
    @FoldedBy(PLAYER)
    record TimeAdvanced(Hours hours, Hours clock, Hours changeTimer) implements WorldEvent {}

    @FoldedBy(PLAYER)
    record WindChanged(Direction was, Wind wind) implements WorldEvent {}

    /** A new direction was drawn, and it is the old one. Players are not told. */
    record WindHeld(Direction toward) implements WorldEvent {}

    @FoldedBy(PLAYER)
    record AshFell(List<PlaceId> zones) implements WorldEvent {}

    @FoldedBy(PLAYER)
    record VolcanoErupted() implements WorldEvent {}
}
