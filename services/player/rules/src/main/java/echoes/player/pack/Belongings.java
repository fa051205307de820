package echoes.player.pack;

import static echoes.contracts.event.Decisions.askForInput;

import echoes.contracts.command.Command.Drop;
import echoes.contracts.command.Command.Equip;
import echoes.contracts.command.Command.UseItem;
import echoes.contracts.command.Cost;
import echoes.contracts.command.Offer;
import echoes.contracts.event.Event;
import echoes.contracts.event.PlayerEvent.ItemUsed;
import echoes.contracts.gear.ItemKind;
import echoes.contracts.gear.Relief;
import echoes.contracts.gear.Trait;
import echoes.eventsourcing.Decision;
import echoes.player.sailor.Sailor;
import echoes.player.sailor.Vitals;
import java.util.ArrayList;
import java.util.List;

/** Using, wearing and dropping items outside a fight. None of it takes any time. */
public final class Belongings {
    private Belongings() {}

    public static List<Offer> offers(Sailor sailor) {
        List<Offer> offers = new ArrayList<>();
        for (String id : sailor.pack().items().keySet()) {
            ItemKind kind = sailor.data().item(id).kind();
            if (kind == ItemKind.SUPPLY) {
                boolean useful = !relief(sailor, id).equals(Relief.NONE);
                offers.add(Offer.of(new UseItem(id), Cost.FREE)
                        .onlyIf(useful, "no_effect", "That would do nothing for you now."));
            } else if (kind.worn()) {
                offers.add(Offer.of(new Equip(id), Cost.FREE)
                        .onlyIf(!sailor.pack().wears(id), "already_worn", "You have that on already."));
            }
            offers.add(Offer.of(new Drop(id), Cost.FREE));
        }
        return offers;
    }

    public static Decision.Accepted<Event> use(Sailor sailor, String id) {
        return askForInput(new ItemUsed(id, relief(sailor, id)));
    }

    private static Relief relief(Sailor sailor, String id) {
        return sailor.data().item(id).relief(missing(sailor));
    }

    public static Relief missing(Sailor sailor) {
        Vitals vitals = sailor.vitals();
        return new Relief(
                Traits.of(sailor, Trait.MAX_HP) - vitals.hp(),
                Traits.of(sailor, Trait.MAX_STAMINA) - vitals.stamina(),
                vitals.sickness());
    }
}
