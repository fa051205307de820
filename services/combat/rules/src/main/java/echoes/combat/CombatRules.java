package echoes.combat;

import echoes.contracts.Services;
import echoes.contracts.command.Command;
import echoes.contracts.command.Command.Abandon;
import echoes.contracts.command.Command.Attack;
import echoes.contracts.command.Command.Flee;
import echoes.contracts.command.Command.Guard;
import echoes.contracts.command.Command.HeavyStrike;
import echoes.contracts.command.Command.UseItem;
import echoes.contracts.command.Cost;
import echoes.contracts.command.Offer;
import echoes.contracts.command.Phase;
import echoes.contracts.event.CombatEvent.CombatStarted;
import echoes.contracts.event.Decisions;
import echoes.contracts.event.Event;
import echoes.contracts.event.FightResult;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.contracts.gamedata.Item;
import echoes.contracts.gamedata.Library;
import echoes.contracts.gear.Effect;
import echoes.contracts.gear.Relief;
import echoes.eventsourcing.Decider;
import echoes.eventsourcing.Decision;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** Fights. Combat owns the player's health and stamina from {@code CombatStarted} to {@code CombatEnded}. */
public record CombatRules(Library library) implements Decider<Arena, Command, Event> {

    public static List<Offer> offers(Arena arena) {
        Cost heavyStrike = Cost.ofStamina(arena.data().combat().heavyStrikeStamina());
        Fight fight = arena.fight();
        List<Offer> offers = new ArrayList<>();
        offers.add(Offer.of(new Attack(), Cost.FREE));
        offers.add(Offer.of(new HeavyStrike(), heavyStrike).onlyIfAffordable(fight.stamina()));
        offers.add(Offer.of(new Guard(), Cost.FREE));
        for (String id : arena.supplyKinds()) {
            Item supply = arena.data().item(id);
            boolean useful = supply.strength(Effect.HARM) + supply.strength(Effect.STUN) > 0
                    || !supply.relief(fight.missing()).equals(Relief.NONE);
            offers.add(Offer.of(new UseItem(id), Cost.FREE)
                    .onlyIf(fight.supplies().containsKey(id), "not_on_offer", "You have none.")
                    .onlyIf(useful, "no_effect", "That would do nothing for you now."));
        }
        offers.add(Offer.of(new Flee(), Cost.FREE));
        offers.add(Offer.of(new Abandon(), Cost.FREE));
        return offers;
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
    public Decision.Accepted<Event> onHandover(Arena arena) {
        Fight fight = arena.fight();
        return Decisions.askForInput(new CombatStarted(
                fight.enemy(), arena.enemy().hp(), fight.player().hp(), fight.stamina(), arena.nextIntent()));
    }

    @Override
    public Decision<Event> decide(Arena arena, Command command, Instant at) {
        Round round = new Round(arena);
        return Offer.accept(offers(arena), command, Phase.COMBAT, offer -> switch (command) {
            case Attack _ -> round.strike(false, offer.cost().stamina());
            case HeavyStrike _ -> round.strike(true, offer.cost().stamina());
            case Guard _ -> round.guard();
            case UseItem use -> round.use(use.id());
            case Flee _ -> round.flee();
            case Abandon _ -> round.end(FightResult.ABANDONED);
            default -> throw new IllegalStateException("Offered, but has no rule: " + command);
        });
    }
}
