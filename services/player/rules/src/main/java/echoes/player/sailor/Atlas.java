package echoes.player.sailor;

import static java.util.Objects.requireNonNull;

import echoes.contracts.Copies;
import echoes.contracts.map.Chart;
import echoes.contracts.map.PlaceId;
import echoes.contracts.map.Routes;
import echoes.contracts.map.Town;
import echoes.contracts.map.TownNode;
import echoes.contracts.unit.Metres;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The maps made so far. */
public record Atlas(@Nullable Chart drawn, Map<PlaceId, Port> ports) {
    static final Atlas BLANK = new Atlas(null, Map.of());

    /** A town, with the shortest ways out from its harbour. */
    public record Port(Town town, Routes<TownNode> fromHarbour) {
        Port(Town town) {
            this(town, walksFrom(town, town.get(town.harbour())));
        }
    }

    public static Routes<TownNode> walksFrom(Town town, TownNode start) {
        return new Routes<>(
                town,
                start,
                (from, to, _) -> Metres.between(from.position(), to.position()).count());
    }

    Atlas with(Chart made) {
        return new Atlas(made, ports);
    }

    Atlas with(Town made) {
        return new Atlas(drawn, Copies.with(ports, made.zone(), new Port(made)));
    }

    public Chart chart() {
        return requireNonNull(drawn, "The chart is not made yet");
    }

    public Port port(PlaceId zone) {
        return requireNonNull(ports.get(zone), "That island's town is not made yet");
    }
}
