package echoes.simulator.bot;

import echoes.contracts.command.Command;
import echoes.contracts.command.Command.UseItem;
import echoes.contracts.gear.Effect;
import echoes.contracts.gear.Topic;
import echoes.view.api.GameState;
import echoes.view.api.ItemCard;
import echoes.view.api.PlayerState;
import java.util.Comparator;
import java.util.Optional;

/** Answers a bot's questions about its player's health, research and supplies. */
final class Condition {
    private Condition() {}

    /** The player's health, as a share of their maximum. */
    static double health(GameState state) {
        return (double) state.player().hp() / state.player().maxHp();
    }

    static boolean knows(GameState state, Topic topic) {
        return state.player().research().stream()
                .anyMatch(card -> card.known() && card.id().equals(topic.id()));
    }

    static int strength(ItemCard item, Effect effect) {
        return item.use().getOrDefault(effect, 0);
    }

    /** The strength of that effect in all the player's supplies together. */
    static int carried(PlayerState player, Effect effect) {
        return player.inventory().stream()
                .mapToInt(carried -> carried.count() * strength(carried.item(), effect))
                .sum();
    }

    /** Uses the supply that is strongest in that effect, if it is at least that strong. */
    static Optional<Command> use(Senses senses, Effect effect, int least) {
        return senses.state().player().inventory().stream()
                .map(PlayerState.Carried::item)
                .filter(item -> strength(item, effect) >= Math.max(1, least))
                .max(Comparator.comparingInt(item -> strength(item, effect)))
                .flatMap(item -> senses.tryTo(new UseItem(item.id())));
    }
}
