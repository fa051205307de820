package echoes.player.town;

import static echoes.contracts.event.Decisions.askForInput;

import echoes.contracts.command.Command.Research;
import echoes.contracts.command.Cost;
import echoes.contracts.command.Offer;
import echoes.contracts.event.Event;
import echoes.contracts.event.PlayerEvent.ResearchDone;
import echoes.contracts.gamedata.Study;
import echoes.contracts.gear.Topic;
import echoes.contracts.map.Feature;
import echoes.contracts.map.PlaceId;
import echoes.eventsourcing.Decision;
import echoes.player.pack.Burden;
import echoes.player.sailor.Sailor;
import java.util.ArrayList;
import java.util.List;

/** Research, which turns lore into help for the rest of the run. */
public final class Archive {
    private Archive() {}

    public static boolean isHere(Sailor sailor) {
        return sailor.node().feature() == Feature.RESEARCH;
    }

    public static List<Offer> offers(Sailor sailor) {
        if (!isHere(sailor)) {
            return List.of();
        }
        List<Offer> offers = new ArrayList<>();
        for (Topic topic : Topic.values()) {
            Study study = sailor.data().study(topic);
            offers.add(Burden.affordable(
                    sailor,
                    Offer.of(new Research(topic.id()), Cost.ofStudy(study.minutes(), study.lore()))
                            .onlyIf(!sailor.learning().knows(topic), "already_known", "You know that already.")));
        }
        return offers;
    }

    public static Decision.Accepted<Event> study(Sailor sailor, String id, Cost cost) {
        Topic topic = Topic.of(id);
        List<PlaceId> islands = topic == Topic.RELICS ? sailor.relics().islands() : List.of();
        return askForInput(new ResearchDone(topic, cost.lore(), cost.minutes(), islands));
    }
}
