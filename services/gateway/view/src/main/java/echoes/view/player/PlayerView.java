package echoes.view.player;

import echoes.combat.Fight;
import echoes.contracts.gamedata.GameData;
import echoes.contracts.gamedata.LevelData;
import echoes.contracts.gamedata.Study;
import echoes.contracts.gear.Kit;
import echoes.contracts.gear.Status;
import echoes.contracts.gear.Topic;
import echoes.contracts.gear.Trait;
import echoes.player.level.Levels;
import echoes.player.pack.Burden;
import echoes.player.pack.Traits;
import echoes.player.sailor.Pack;
import echoes.player.sailor.Sailor;
import echoes.player.sailor.Training;
import echoes.view.api.PlayerState;
import echoes.view.fold.RunView;
import echoes.view.text.ItemText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** Shows the player. In a fight, health, stamina and statuses are combat's. */
public final class PlayerView {
    private PlayerView() {}

    public static PlayerState of(RunView view) {
        Sailor sailor = view.sailor();
        GameData data = sailor.data();
        Fight fight = view.arena().fighting() ? view.arena().fight() : null;
        Kit kit = Traits.kit(sailor);
        Training training = sailor.training();
        OptionalInt nextLevel = Levels.next(sailor);
        return new PlayerState(
                fight == null ? sailor.vitals().hp() : fight.player().hp(),
                kit.of(Trait.MAX_HP),
                fight == null ? sailor.vitals().stamina() : fight.stamina(),
                kit.of(Trait.MAX_STAMINA),
                sailor.hold().salvage(),
                sailor.pack().coins(),
                sailor.unspentLore(),
                sailor.hold().relics().size(),
                sailor.hold().relics(),
                data.player().relicWeight(),
                sailor.run().ship(),
                training.level(),
                training.experience(),
                nextLevel.isPresent() ? nextLevel.getAsInt() : null,
                sailor.daylight(),
                data.player().daylightMinutes(),
                Burden.load(sailor),
                kit.of(Trait.CARRY),
                kit.traits(),
                ItemText.afflictions(
                        fight == null
                                ? Map.of(Status.ASH_SICKNESS, kit.sickness())
                                : fight.player().statuses(),
                        data),
                inventory(sailor),
                training.perks().keySet().stream().map(id -> perk(sailor, id)).toList(),
                training.choice().stream().map(id -> perk(sailor, id)).toList(),
                Stream.of(Topic.values()).map(topic -> research(sailor, topic)).toList());
    }

    private static List<PlayerState.Carried> inventory(Sailor sailor) {
        Pack pack = sailor.pack();
        List<PlayerState.Carried> carried = new ArrayList<>();
        pack.items()
                .forEach((id, count) ->
                        carried.add(new PlayerState.Carried(ItemText.item(id, sailor.data()), count, pack.wears(id))));
        return carried;
    }

    private static PlayerState.PerkCard perk(Sailor sailor, String id) {
        LevelData.Perk perk = sailor.data().levels().perk(id);
        int count = sailor.training().perks().getOrDefault(id, 0);
        Map<Trait, Integer> bonus = perk.bonus();
        return new PlayerState.PerkCard(
                id, perk.name(), ItemText.bonus(bonus), bonus, count, ItemText.bonus(bonus, count));
    }

    private static PlayerState.ResearchCard research(Sailor sailor, Topic topic) {
        Study study = sailor.data().study(topic);
        boolean known = sailor.learning().knows(topic);
        return new PlayerState.ResearchCard(topic.id(), study.name(), ItemText.study(study), study.lore(), known);
    }
}
