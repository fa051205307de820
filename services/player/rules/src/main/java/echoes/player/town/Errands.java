package echoes.player.town;

import echoes.contracts.Dice;
import echoes.contracts.command.Command.DoErrand;
import echoes.contracts.command.Cost;
import echoes.contracts.command.Offer;
import echoes.contracts.event.Change.UsedUp;
import echoes.contracts.event.Errand;
import echoes.contracts.event.Event;
import echoes.contracts.event.PlayerEvent.ErrandDone;
import echoes.contracts.gamedata.ErrandData;
import echoes.contracts.map.PlaceId;
import echoes.contracts.map.Point;
import echoes.contracts.map.Town;
import echoes.contracts.map.TownNode;
import echoes.contracts.unit.Hours;
import echoes.eventsourcing.Decision;
import echoes.player.level.Levels;
import echoes.player.pack.Burden;
import echoes.player.sailor.Sailor;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** Work for coins and experience. Each errand is open on some days, and is done once. */
public final class Errands {
    private Errands() {}

    static List<Errand> post(Sailor sailor) {
        ErrandData data = sailor.data().errands();
        Town town = sailor.town();
        Point quay = town.get(town.harbour()).position();
        List<TownNode> near = town.nodes().stream()
                .filter(node -> !node.id().equals(town.harbour()))
                .sorted(Comparator.comparingDouble(node -> quay.distanceTo(node.position())))
                .limit(data.nearest())
                .toList();
        Dice dice = sailor.dice("errands of " + town.zone(), 0);
        Iterator<String> names = dice.draw(data.names(), data.perTown()).iterator();
        List<Errand> errands = new ArrayList<>();
        for (TownNode node : dice.draw(near, data.perTown())) {
            errands.add(new Errand(node.id(), names.next(), data.coins().roll(dice)));
        }
        return errands;
    }

    public static List<Errand> openToday(Sailor sailor) {
        List<Errand> all = sailor.island().errands();
        int every = sailor.data().errands().everyDays();
        List<Errand> open = new ArrayList<>();
        for (int i = sailor.horizon().clock().count() / Hours.PER_DAY % every; i < all.size(); i += every) {
            if (sailor.ledger().times(new UsedUp(ErrandDone.class, all.get(i).node())) == 0) {
                open.add(all.get(i));
            }
        }
        return open;
    }

    public static Optional<Errand> here(Sailor sailor) {
        PlaceId node = sailor.whereabouts().place();
        return openToday(sailor).stream()
                .filter(errand -> errand.node().equals(node))
                .findAny();
    }

    public static Cost cost(Sailor sailor) {
        return Cost.ofWork(
                sailor.data().errands().stamina(), sailor.data().errands().minutes());
    }

    public static Offer offer(Sailor sailor) {
        boolean open = here(sailor).isPresent();
        Offer errand =
                Offer.of(new DoErrand(), cost(sailor)).onlyIf(open, "no_errand", "There is no errand here today.");
        return Burden.affordable(sailor, errand);
    }

    public static Decision.Accepted<Event> run(Sailor sailor, Cost cost) {
        Errand errand = here(sailor).orElseThrow();
        int experience = sailor.data().errands().experience();
        ErrandDone done = new ErrandDone(
                errand.node(), errand.name(), errand.coins(), experience, cost.stamina(), cost.minutes());
        return Levels.after(done, sailor);
    }
}
