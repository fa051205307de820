package echoes.view;

import echoes.contracts.DisplaySettings;
import echoes.contracts.command.Offer;
import echoes.contracts.command.Phase;
import echoes.contracts.event.CombatEvent.CombatStarted;
import echoes.contracts.event.PlayerEvent.RunEnded;
import echoes.contracts.gamedata.Enemy;
import echoes.player.sailor.Horizon;
import echoes.player.sailor.Sailor;
import echoes.view.actions.ActionsView;
import echoes.view.api.GameState;
import echoes.view.api.Happening;
import echoes.view.api.Outcome;
import echoes.view.combat.CombatView;
import echoes.view.ending.EndingView;
import echoes.view.expedition.ExpeditionView;
import echoes.view.fold.RunView;
import echoes.view.fold.Turn;
import echoes.view.log.Narrator;
import echoes.view.map.MapView;
import echoes.view.place.PlaceView;
import echoes.view.player.PlayerView;
import echoes.view.sea.PassageForecast;
import echoes.view.town.TownView;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** Shows a run as its player may see it. */
public record Screen(DisplaySettings settings) {

    /** The outcome depends on the turn alone, so a repeated request gets the same one. */
    public Outcome outcome(Turn turn) {
        return outcome(turn.after(), turn.time(), List.of(turn));
    }

    /** The state now, with what happened in those turns. */
    public Outcome outcome(RunView view, Instant now, List<Turn> turns) {
        List<Happening> events = new ArrayList<>();
        turns.forEach(turn -> events.addAll(Narrator.tell(turn.facts(), turn.after())));
        boolean ambushed = view.phase() == Phase.COMBAT
                && turns.stream()
                        .flatMap(turn -> turn.facts().stream())
                        .anyMatch(fact -> fact.event() instanceof CombatStarted);
        return new Outcome(
                state(view, now), events, ambushed ? ambush(view.arena().enemy()) : Outcome.Encounter.NONE);
    }

    public GameState state(RunView view, Instant now) {
        Sailor sailor = view.sailor();

        Horizon horizon = sailor.horizon();
        RunEnded end = view.logbook().end();
        long cooldownMillis = sailor.cooldownMillisLeft(now);
        List<Offer> offers = view.offers();
        return new GameState(
                view.run().toString(),
                view.seq(),
                view.phase(),
                sailor.run().origin(),
                view.seedAt(now),
                (end == null ? horizon.clock() : end.clock()).weeks(),
                horizon.eruption().weeks(),
                sailor.data().player().relicsNeeded(),
                (int) Math.ceilDiv(cooldownMillis, 1000),
                cooldownMillis,
                settings.enemyTurnDelay().toMillis(),
                view.mapVersion(),
                view.logbook().shipsLog().lines(),
                PassageForecast.wind(sailor),
                PlayerView.of(view),
                view.logbook().statistics().totals(),
                location(view),
                MapView.exits(view, settings.debug()),
                ActionsView.actions(view, offers),
                ActionsView.unavailable(view, offers),
                sailor.phase() == Phase.TOWN ? TownView.of(sailor) : null,
                view.phase() == Phase.COMBAT
                        ? CombatView.of(view, Narrator.tell(view.logbook().fightLog(), view))
                        : null,
                ExpeditionView.of(view).map(ExpeditionView::state).orElse(null),
                end == null ? null : EndingView.of(view, end));
    }

    private static Outcome.Encounter ambush(Enemy enemy) {
        return new Outcome.Encounter(true, new Outcome.Ambusher(enemy.name(), enemy.image()), enemy.ambush());
    }

    private static GameState.Location location(RunView view) {
        Sailor sailor = view.sailor();
        PlaceView here =
                ExpeditionView.of(view).map(ExpeditionView::here).orElseGet(() -> PlaceView.of(sailor, sailor.here()));
        return new GameState.Location(
                here.id(),
                here.name(),
                here.description(),
                sailor.whereabouts().zone().value(),
                here.x(),
                here.y(),
                here.dangerLevel(),
                here.badge(),
                here.encounterRate());
    }
}
