package echoes.combat;

import echoes.contracts.Decisions;
import echoes.contracts.Services;
import echoes.contracts.command.Command;
import echoes.contracts.command.Command.Abandon;
import echoes.contracts.command.Command.Attack;
import echoes.contracts.command.Command.Flee;
import echoes.contracts.command.Command.Guard;
import echoes.contracts.command.Command.HeavyStrike;
import echoes.contracts.command.Cost;
import echoes.contracts.command.Offer;
import echoes.contracts.command.Phase;
import echoes.contracts.event.CombatEvent.CombatStarted;
import echoes.contracts.event.Event;
import echoes.contracts.event.FightResult;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.contracts.gamedata.Library;
import echoes.eventsourcing.Decider;
import echoes.eventsourcing.Decision;
import java.time.Instant;
import java.util.List;

/** Fights. Combat owns the player's health and stamina from {@code CombatStarted} to {@code CombatEnded}. */
public final class CombatRules implements Decider<Arena, Command, Event> {
    private final Library library;

    public CombatRules(Library library) {
        this.library = library;
    }

    public static List<Offer> offers(Arena arena) {
        Cost heavyStrike = Cost.ofStamina(arena.data().combat().heavyStrikeStamina());
        return List.of(
                Offer.of(new Attack(), Cost.FREE),
                Offer.of(new HeavyStrike(), heavyStrike)
                        .onlyIfAffordable(arena.fight().stamina()),
                Offer.of(new Guard(), Cost.FREE),
                Offer.of(new Flee(), Cost.FREE),
                Offer.of(new Abandon(), Cost.FREE));
    }

    @Override
    public String name() {
        return Services.COMBAT;
    }

    @Override
    public int rulesVersion() {
        return 1;
    }

    @Override
    public Arena begin(Event first) {
        RunStarted run = (RunStarted) first;
        return Arena.begin(run, library.get(run.gamedata()));
    }

    @Override
    public Arena evolve(Arena arena, Event event, Instant at) {
        return arena.evolve(event);
    }

    @Override
    public Decision.Accepted<Event> takeTurn(Arena arena) {
        Fight fight = arena.fight();
        return Decisions.askForInput(new CombatStarted(
                fight.enemy(), arena.enemy().hp(), fight.hp(), fight.stamina(), Round.nextIntent(arena)));
    }

    @Override
    public Decision<Event> decide(Arena arena, Command command, Instant at) {
        return Offer.accept(offers(arena), command, Phase.COMBAT, offer -> switch (command) {
            case Attack _ -> Round.strike(arena, false, offer.cost().stamina());
            case HeavyStrike _ -> Round.strike(arena, true, offer.cost().stamina());
            case Guard _ -> Round.guard(arena);
            case Flee _ -> Round.flee(arena);
            case Abandon _ -> Round.end(arena, FightResult.ABANDONED);
            default -> throw new IllegalStateException("Offered, but has no rule: " + command);
        });
    }
}
