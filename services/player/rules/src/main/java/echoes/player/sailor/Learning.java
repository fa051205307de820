package echoes.player.sailor;

import echoes.contracts.Copies;
import echoes.contracts.event.PlayerEvent.ResearchDone;
import echoes.contracts.gear.Topic;
import echoes.contracts.map.PlaceId;
import java.util.List;
import java.util.Set;

/**
 * What research has taught.
 *
 * @param relicIslands empty until that topic is known
 */
public record Learning(Set<Topic> topics, int loreSpent, List<PlaceId> relicIslands) {
    static final Learning NONE = new Learning(Set.of(), 0, List.of());

    Learning after(ResearchDone study) {
        List<PlaceId> islands = study.topic() == Topic.RELICS ? study.islands() : relicIslands;
        return new Learning(Copies.with(topics, study.topic()), loreSpent + study.lore(), islands);
    }

    public boolean knows(Topic topic) {
        return topics.contains(topic);
    }
}
