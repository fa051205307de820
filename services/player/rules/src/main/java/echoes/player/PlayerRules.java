package echoes.player;

import echoes.contracts.Services;
import echoes.contracts.command.Command;
import echoes.contracts.command.Command.*;
import echoes.contracts.command.Cost;
import echoes.contracts.command.Offer;
import echoes.contracts.command.Phase;
import echoes.contracts.event.CombatEvent.CombatEnded;
import echoes.contracts.event.Decisions;
import echoes.contracts.event.Ending;
import echoes.contracts.event.Event;
import echoes.contracts.event.FightResult;
import echoes.contracts.event.PlayerEvent.*;
import echoes.contracts.event.RunSettings;
import echoes.contracts.gamedata.Library;
import echoes.eventsourcing.Decider;
import echoes.eventsourcing.Decision;
import echoes.eventsourcing.Refusal;
import echoes.player.camp.Camp;
import echoes.player.encounter.Encounters;
import echoes.player.expedition.Entrance;
import echoes.player.expedition.Finds;
import echoes.player.expedition.Stepping;
import echoes.player.level.Levels;
import echoes.player.pack.Belongings;
import echoes.player.run.Endings;
import echoes.player.run.Starting;
import echoes.player.sailing.Sailing;
import echoes.player.sailor.Sailor;
import echoes.player.town.Archive;
import echoes.player.town.Errands;
import echoes.player.town.Gathering;
import echoes.player.town.Harbour;
import echoes.player.town.Shop;
import echoes.player.town.Walking;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/**
 * Starts and ends runs, and takes every command outside a fight. It only dispatches.
 *
 * @param gamedataHash the game data that new runs are pinned to; they are pinned to {@code settings} too
 */
public record PlayerRules(Library library, String gamedataHash, RunSettings settings)
        implements Decider<Sailor, Command, Event> {

    public static List<Offer> offers(Sailor sailor) {
        List<Offer> offers = new ArrayList<>();
        if (sailor.phase() == Phase.EXPEDITION) {
            offers.addAll(Stepping.offers(sailor));
            offers.addAll(Finds.offers(sailor));
            offers.addAll(Entrance.offersToLeave(sailor));
        } else {
            if (sailor.phase() == Phase.TOWN) {
                offers.addAll(Walking.offers(sailor));
                offers.add(Entrance.offerToStart(sailor));
                offers.add(Gathering.offer(sailor));
                offers.add(Errands.offer(sailor));
                offers.addAll(Shop.offers(sailor));
                offers.addAll(Archive.offers(sailor));
                offers.add(Harbour.offerToEmbark(sailor));
            } else {
                offers.addAll(Sailing.offers(sailor));
                offers.add(Harbour.offerToLand(sailor));
            }
            offers.addAll(Camp.offers(sailor));
            offers.add(Endings.retire(sailor));
        }
        offers.addAll(Levels.offers(sailor));
        offers.addAll(Belongings.offers(sailor));
        offers.add(Offer.of(new Abandon(), Cost.FREE));
        return offers;
    }

    public static boolean hasCooldown(Sailor sailor, Command command) {
        return command instanceof ReturnToHarbour || (command instanceof Move && sailor.phase() != Phase.EXPEDITION);
    }

    @Override
    public String name() {
        return Services.PLAYER;
    }

    @Override
    public int rulesVersion() {
        return 1;
    }

    @Override
    public Sailor begin(Event first) {
        RunStarted run = (RunStarted) first;
        return Sailor.begin(run, library.get(run.gamedata()));
    }

    @Override
    public Sailor evolve(Sailor sailor, Event event, Instant at) {
        return sailor.evolve(event, at);
    }

    @Override
    public Decision<Event> open(Command command) {
        return command instanceof StartRun start
                ? Starting.open(start, gamedataHash, library.get(gamedataHash), settings)
                : Decider.super.open(command);
    }

    @Override
    public Decision<Event> decide(Sailor sailor, Command command, Instant at) {
        return Offer.accept(offers(sailor), command, sailor.phase(), offer -> {
            long wait = hasCooldown(sailor, command) ? sailor.cooldownMillisLeft(at) : 0;
            return wait == 0
                    ? take(sailor, command, offer.cost())
                    : Decisions.refuse(new Refusal(
                            "movement_cooldown", "Wait " + Math.ceilDiv(wait, 1000) + "s before moving.", wait));
        });
    }

    @Override
    public Decision.Accepted<Event> onHandover(Sailor sailor) {
        return switch (sailor.awaiting()) {
            case RunStarted _ -> Starting.launch(sailor);
            case VoyageStarted passage -> Sailing.arrive(sailor, passage);
            case CombatEnded fight
            when fight.result() == FightResult.WON && Finds.facesGuardian(sailor) ->
                Finds.takeRelic(sailor).after(Levels.earned(sailor));
            case CombatEnded fight -> Encounters.afterFight(sailor, fight);
            case Event _ when sailor.horizon().erupted() -> Endings.atEruption(sailor);
            case LandingStarted _ -> Harbour.finishLanding(sailor);
            case ExpeditionStarted _ -> Entrance.enter(sailor);
            case RestStarted rest -> Camp.finish(sailor, rest);
            default -> throw new IllegalStateException("Nothing follows from " + sailor.awaiting());
        };
    }

    private static Decision<Event> take(Sailor sailor, Command command, Cost cost) {
        return switch (command) {
            case Move move when sailor.phase() == Phase.EXPEDITION -> Stepping.step(sailor, move.to(), cost);
            case Move move when sailor.phase() == Phase.TOWN -> Walking.walk(sailor, move.to(), cost);
            case Move move -> Sailing.depart(sailor, move.to());
            case ReturnToHarbour _ -> Walking.returnToHarbour(sailor, cost);
            case Land _ -> Harbour.beginLanding(sailor, cost);
            case Embark _ -> Harbour.embark(sailor);
            case Wait _, Rest _, Convalesce _ -> Camp.begin(sailor, command, cost);
            case Gather _ -> Gathering.gather(sailor, cost);
            case DoErrand _ -> Errands.run(sailor, cost);
            case Buy buy -> Shop.buy(sailor, buy.id(), cost);
            case Sell sell -> Shop.sell(sailor, sell.id(), cost);
            case SellSalvage _ -> Shop.sellSalvage(sailor, cost);
            case Research research -> Archive.study(sailor, research.id(), cost);
            case UseItem use -> Belongings.use(sailor, use.id());
            case Equip equip -> Decisions.askForInput(new ItemEquipped(equip.id()));
            case Drop drop -> Decisions.askForInput(new ItemDropped(drop.id()));
            case ChoosePerk choice -> Levels.choose(sailor, choice.id());
            case StartExpedition _ -> Entrance.start(sailor, cost);
            case TakeDare _ -> Finds.dare(sailor);
            case TakeRelic _ -> Finds.challengeGuardian(sailor);
            case LeaveExpedition _ -> Entrance.leave(sailor);
            case Escape _ -> Decisions.askForInput(Entrance.flight(sailor));
            case Retire _ -> Endings.atHome(sailor);
            case Abandon _ -> Endings.end(sailor, Ending.ABANDONED);
            case StartRun _, Attack _, HeavyStrike _, Guard _, Flee _ ->
                throw new IllegalStateException("Never offered here: " + command);
        };
    }
}
