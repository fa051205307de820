package echoes.view;

import echoes.combat.Arena;
import echoes.combat.Fight;
import echoes.contracts.Settings;
import echoes.contracts.command.Phase;
import echoes.contracts.event.CombatEvent.CombatStarted;
import echoes.contracts.event.PlayerEvent.RunEnded;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.contracts.gamedata.Enemy;
import echoes.contracts.gamedata.PlayerData;
import echoes.player.sailor.Horizon;
import echoes.player.sailor.Sailor;
import echoes.player.sailor.Vitals;
import echoes.view.api.CombatState;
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
        RunStarted run = sailor.run();
        Horizon horizon = sailor.horizon();
        RunEnded end = view.logbook().end();
        long cooldownMillis = sailor.cooldownMillisLeft(now);
        return new GameState(
                view.run().toString(),
                view.seq(),
                view.phase(),
                run.seedChosen() || end != null ? run.seed() : null,
                (end == null ? horizon.clock() : end.clock()).weeks(),
                horizon.eruption().weeks(),
                sailor.data().player().relicsNeeded(),
                (int) Math.ceilDiv(cooldownMillis, 1000),
                cooldownMillis,
                settings.enemyTurnDelay().toMillis(),
                view.mapVersion(),
                new GameState.WindState(
                        horizon.wind().toward(),
                        view.logbook().changeTimer().weeks(),
                        run.settings().windChangeInterval().weeks()),
                player(view),
                view.logbook().statistics(),
                location(view),
                Exits.from(view, settings.debug()),
                Menu.of(view),
                view.phase() == Phase.COMBAT ? combat(view) : null,
                Survey.of(view).map(Survey::state).orElse(null),
                end == null ? null : new GameState.Result(end.ending(), Narrator.epitaph(end.ending()), end.score()));
    }

    private static Outcome.Encounter ambush(Enemy enemy) {
        return new Outcome.Encounter(true, new Outcome.Ambusher(enemy.name(), enemy.image()), enemy.ambush());
    }

    private static GameState.PlayerState player(RunView view) {
        Sailor sailor = view.sailor();
        Arena arena = view.arena();
        Vitals vitals =
                arena.fighting() ? new Vitals(arena.fight().hp(), arena.fight().stamina()) : sailor.vitals();
        PlayerData limits = sailor.data().player();
        return new GameState.PlayerState(
                vitals.hp(),
                limits.maxHp(),
                vitals.stamina(),
                limits.maxStamina(),
                sailor.hold().salvage(),
                sailor.hold().lore(),
                sailor.hold().relics(),
                sailor.run().ship());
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

    private static CombatState combat(RunView view) {
        Fight fight = view.arena().fight();
        Enemy enemy = view.arena().enemy();
        return new CombatState(
                new CombatState.EnemyState(
                        fight.enemy(), enemy.name(), enemy.image(), fight.enemyHp(), enemy.hp(), enemy.armour()),
                fight.intent(),
                fight.round(),
                enemy.fleeChance(),
                Narrator.tell(view.logbook().fightLog(), view));
    }
}
