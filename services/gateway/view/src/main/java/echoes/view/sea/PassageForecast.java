package echoes.view.sea;

import static java.util.Objects.requireNonNullElse;

import echoes.contracts.gamedata.WorldData;
import echoes.contracts.gear.Topic;
import echoes.contracts.map.Direction;
import echoes.contracts.map.Zone;
import echoes.contracts.unit.Hours;
import echoes.contracts.wind.Passage;
import echoes.contracts.wind.Weather;
import echoes.player.sailing.Sailing;
import echoes.player.sailor.Horizon;
import echoes.player.sailor.Sailor;
import echoes.view.api.GameState;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a player can expect a passage to cost, some way into a route. */
public final class PassageForecast {
    private PassageForecast() {}

    public static GameState.WindState wind(Sailor sailor) {
        Horizon horizon = sailor.horizon();
        WorldData.Season season = sailor.data().world().seasonAt(horizon.clock());
        Hours driftsAt = horizon.air().sky().driftsAt();
        return new GameState.WindState(
                horizon.air().wind(),
                horizon.changeTimer().weeks(),
                sailor.run().settings().windChangeInterval().weeks(),
                forecast(sailor),
                season.name(),
                List.copyOf(season.favours().keySet()),
                new Hours(driftsAt.count() - horizon.clock().count()).weeks());
    }

    /**
     * The quote itself for a passage that starts now. Later on, weather counts until it drifts, and a wind that is
     * not known is taken to be abeam.
     */
    public static Passage passage(Sailor sailor, Zone from, Zone to, Hours ahead) {
        if (ahead.equals(Hours.ZERO)) {
            return Sailing.quote(sailor, from, to);
        }
        Horizon.Air air = sailor.horizon().air();

        Direction abeam = from.directionTo(to).turned(2);
        Weather weather = driftsWithin(sailor, ahead) ? Weather.FAIR : air.sky().over(to.id());
        return air.tariff().quote(from, to, requireNonNullElse(windIn(sailor, ahead), abeam), weather);
    }

    /** Whether the player knows the wind and the weather that far ahead, and so at any time before it. */
    public static boolean isKnown(Sailor sailor, Hours ahead) {
        return windIn(sailor, ahead) != null && !driftsWithin(sailor, ahead);
    }

    private static @Nullable Direction windIn(Sailor sailor, Hours ahead) {
        int draws = sailor.horizon().changeTimer().plus(ahead).count()
                / sailor.run().settings().windChangeInterval().count();
        return draws == 0 ? sailor.horizon().air().wind() : draws == 1 ? forecast(sailor) : null;
    }

    private static boolean driftsWithin(Sailor sailor, Hours ahead) {
        Horizon horizon = sailor.horizon();
        return horizon.clock().plus(ahead).reaches(horizon.air().sky().driftsAt());
    }

    private static @Nullable Direction forecast(Sailor sailor) {
        return sailor.learning().knows(Topic.FORECAST) ? sailor.horizon().air().next() : null;
    }
}
