package echoes.simulator.bot;

import echoes.contracts.command.Command;
import echoes.contracts.command.Command.Buy;
import echoes.contracts.command.Command.ChoosePerk;
import echoes.contracts.command.Command.Drop;
import echoes.contracts.command.Command.Equip;
import echoes.contracts.command.Command.Sell;
import echoes.contracts.command.Command.SellSalvage;
import echoes.contracts.gear.Effect;
import echoes.contracts.gear.ItemKind;
import echoes.contracts.gear.Trait;
import echoes.view.api.ItemCard;
import echoes.view.api.PlayerState;
import echoes.view.api.TownState;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** Chooses perks and gear, and trades. */
final class Quartermaster {
    private static final int HEALING_TO_CARRY = 100;
    private static final int HARM_TO_CARRY = 40;

    private Quartermaster() {}

    /** Picks a free action that is worth taking now: a perk, better gear, or dropping a load that is too heavy. */
    static Optional<Command> tidy(Senses senses) {
        PlayerState player = senses.state().player();
        if (!player.perkChoice().isEmpty()) {
            return senses.tryTo(new ChoosePerk(
                    Collections.max(player.perkChoice(), Comparator.comparingDouble(perk -> worth(perk.bonus())))
                            .id()));
        }
        for (PlayerState.Carried carried : player.inventory()) {
            if (gain(carried.item(), player) > 0) {
                return senses.tryTo(new Equip(carried.item().id()));
            }
        }
        return player.load() <= player.maxLoad()
                ? Optional.empty()
                : player.inventory().stream()
                        .max(Comparator.comparing((PlayerState.Carried carried) -> !carried.worn())
                                .thenComparingInt(carried -> carried.item().weight()))
                        .flatMap(carried -> senses.tryTo(new Drop(carried.item().id())));
    }

    /** A rough guess, in coins, at what a shop would let the player spend. */
    static int wealth(PlayerState player) {
        return player.coins()
                + 3 * player.salvage()
                + player.inventory().stream()
                        .mapToInt(carried -> spare(carried) ? 30 * carried.count() : 0)
                        .sum();
    }

    static Optional<Command> trade(Senses senses, TownState.ShopState shop) {
        PlayerState player = senses.state().player();
        List<TownState.Stall> open =
                shop.wares().stream().filter(stall -> stall.obstacle() == null).toList();
        return senses.tryTo(new SellSalvage())
                .or(() -> player.inventory().stream()
                        .filter(Quartermaster::spare)
                        .findFirst()
                        .flatMap(carried -> senses.tryTo(new Sell(carried.item().id()))))
                .or(() -> buy(open, item -> gain(item, player)))
                .or(() -> stockUp(open, player, Effect.HEAL, HEALING_TO_CARRY))
                .or(() -> stockUp(open, player, Effect.REFRESH, 1))
                .or(() -> stockUp(open, player, Effect.HARM, HARM_TO_CARRY));
    }

    private static Optional<Command> stockUp(
            List<TownState.Stall> open, PlayerState player, Effect effect, int wanted) {
        int held = Condition.carried(player, effect);
        return held < wanted ? buy(open, item -> Condition.strength(item, effect)) : Optional.empty();
    }

    private static Optional<Command> buy(List<TownState.Stall> open, ToDoubleFunction<ItemCard> value) {
        return open.stream()
                .map(TownState.Stall::item)
                .filter(item -> value.applyAsDouble(item) > 0)
                .max(Comparator.comparingDouble(value))
                .map(item -> new Buy(item.id()));
    }

    private static boolean spare(PlayerState.Carried carried) {
        return carried.item().kind() != ItemKind.SUPPLY && (!carried.worn() || carried.count() > 1);
    }

    /** How much better it is than what is worn. */
    private static double gain(ItemCard item, PlayerState player) {
        return worth(item.bonus())
                - player.inventory().stream()
                        .filter(carried -> carried.worn() && carried.item().kind() == item.kind())
                        .mapToDouble(carried -> worth(carried.item().bonus()))
                        .sum();
    }

    /** Values a bonus in points of damage. */
    private static double worth(Map<Trait, Integer> bonus) {
        double total = 0;
        for (Map.Entry<Trait, Integer> part : bonus.entrySet()) {
            total += part.getValue()
                    * switch (part.getKey()) {
                        case DAMAGE -> 1;
                        case ARMOUR -> 1.1;
                        case MAX_HP -> 0.08;
                        case MAX_STAMINA -> 0.03;
                        case CRITICAL -> 0.05;
                        case BLEED -> 0.25;
                        case CARRY, FLEE -> 0;
                    };
        }
        return total;
    }
}
