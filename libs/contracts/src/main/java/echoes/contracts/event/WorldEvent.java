package echoes.contracts.event;

import echoes.contracts.map.Direction;
import echoes.contracts.map.PlaceId;
import echoes.contracts.unit.Hours;
import echoes.contracts.wind.Sky;
import echoes.contracts.wind.Tariff;
import java.util.List;

/** Written by the world service. A wind is named for where it blows to, and {@code next} is the draw after it. */
public sealed interface WorldEvent extends FoldedBy.Player, FoldedBy.World {
    record AshFall(PlaceId zone, Hours at) {}

    /** The first wind and weather, the price of passages, and when the ash and the eruption will come. */
    record WorldCreated(Direction wind, Direction next, Sky sky, Tariff tariff, Hours eruption, List<AshFall> ash)
            implements WorldEvent {}

    /** The clock and the wind's change timer are as they stand afterwards. */
    record TimeAdvanced(Hours hours, Hours clock, Hours changeTimer) implements WorldEvent {}

    record WindChanged(Direction was, Direction wind, Direction next) implements WorldEvent {}

    /** The wind was drawn again and came out the same. Players are not told. */
    record WindHeld(Direction wind, Direction next) implements WorldEvent {}

    record WeatherDrifted(Sky sky) implements WorldEvent {}

    record AshFell(List<PlaceId> zones) implements WorldEvent {}

    record VolcanoErupted() implements WorldEvent {}
}
