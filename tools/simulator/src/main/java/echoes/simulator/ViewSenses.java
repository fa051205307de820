package echoes.simulator;

import echoes.contracts.command.Command;
import echoes.contracts.command.Offer;
import echoes.contracts.map.PlaceId;
import echoes.settings.Settings;
import echoes.simulator.bot.Senses;
import echoes.view.Screen;
import echoes.view.api.GameState;
import echoes.view.api.KnownMap;
import echoes.view.api.Route;
import echoes.view.fold.RunView;
import echoes.view.map.MapView;
import echoes.view.map.RouteFinder;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives a bot the same answers as the gateway would. Each is built only when the bot asks for it. */
public final class ViewSenses implements Senses {
    private static final Screen SCREEN = new Screen(Settings.from(Map.of()));

    private RunView view;
    private @Nullable List<Command> actions;
    private @Nullable GameState state;
    private @Nullable KnownMap map;

    public ViewSenses(RunView view) {
        this.view = view;
    }

    /** Moves on to a later turn of the same run. */
    public ViewSenses at(RunView later) {
        view = later;
        actions = null;
        state = null;
        return this;
    }

    @Override
    public List<Command> actions() {
        if (actions == null) {
            actions = view.legalOffers().stream().map(Offer::command).toList();
        }
        return actions;
    }

    @Override
    public GameState state() {
        if (state == null) {
            state = SCREEN.state(view, Instant.EPOCH);
        }
        return state;
    }

    @Override
    public KnownMap map() {
        if (map == null || !map.version().equals(view.mapVersion())) {
            map = MapView.draw(view);
        }
        return map;
    }

    @Override
    public Optional<Route> route(String to) {
        return RouteFinder.route(view, new PlaceId(to));
    }
}
