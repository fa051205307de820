package echoes.view;

import echoes.contracts.Settings;
import echoes.contracts.command.Offer;
import echoes.contracts.command.Phase;
import echoes.contracts.event.CombatEvent.CombatStarted;
import echoes.contracts.event.PlayerEvent.RunEnded;
import echoes.contracts.gamedata.Enemy;
import echoes.player.sailor.Horizon;
import echoes.player.sailor.Sailor;
import echoes.view.api.GameState;
import echoes.view.api.Happening;
import echoes.view.api.Outcome;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** Shows a run as its player may see it. */
public final class Screen {
    private final Settings settings;

    public Screen(Settings settings) {
        this.settings = settings;
    }

    /** It depends on the step alone, so a repeated request gets the same outcome. */
    public Outcome outcome(Step step) {
        return outcome(step.after(), step.time(), List.of(step));
    }

    /** The state now, with what happened in those steps. */
    public Outcome outcome(RunView view, Instant now, List<Step> steps) {
        List<Happening> events = new ArrayList<>();
        steps.forEach(step -> events.addAll(Narrator.tell(step.facts(), step.after())));
        boolean ambushed = view.phase() == Phase.COMBAT
                && steps.stream()
                        .flatMap(step -> step.facts().stream())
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
                Outlook.wind(sailor),
                Sheet.of(view),
                view.logbook().counters().statistics(),
                location(view),
                Exits.from(view, settings.debug()),
                Menu.actions(view, offers),
                Menu.unavailable(view, offers),
                sailor.phase() == Phase.TOWN ? Noticeboard.of(sailor) : null,
                view.phase() == Phase.COMBAT ? Ringside.of(view) : null,
                Survey.of(view).map(Survey::state).orElse(null),
                end == null ? null : Epilogue.of(view, end));
    }

    private static Outcome.Encounter ambush(Enemy enemy) {
        return new Outcome.Encounter(true, new Outcome.Ambusher(enemy.name(), enemy.image()), enemy.ambush());
    }

    private static GameState.Location location(RunView view) {
        Sailor sailor = view.sailor();
        Sight here = Survey.of(view).map(Survey::here).orElseGet(() -> Sight.of(sailor, sailor.here()));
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
