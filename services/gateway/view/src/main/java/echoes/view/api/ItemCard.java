package echoes.view.api;

import echoes.contracts.gear.Effect;
import echoes.contracts.gear.ItemKind;
import echoes.contracts.gear.Trait;
import java.util.Map;

/** @param effect its {@code bonus} or {@code use}, in words */
public record ItemCard(
        String id,
        String name,
        String description,
        String image,
        ItemKind kind,
        int weight,
        String effect,
        Map<Trait, Integer> bonus,
        Map<Effect, Integer> use) {}
