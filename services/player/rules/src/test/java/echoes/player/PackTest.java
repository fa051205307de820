package echoes.player;

import static echoes.contracts.Scenario.DATA;
import static echoes.player.Isles.HOUSES;
import static echoes.player.Isles.QUAY;
import static echoes.player.Isles.STORE;
import static echoes.player.Isles.ashoreAt;
import static echoes.player.Isles.atSea;
import static echoes.player.Isles.leftWith;
import static echoes.player.Isles.won;
import static org.assertj.core.api.Assertions.assertThat;

import echoes.contracts.Scenario;
import echoes.contracts.command.Command.Buy;
import echoes.contracts.command.Command.ChoosePerk;
import echoes.contracts.command.Command.Drop;
import echoes.contracts.command.Command.Equip;
import echoes.contracts.command.Command.Move;
import echoes.contracts.command.Command.Retire;
import echoes.contracts.command.Command.UseItem;
import echoes.contracts.command.Command.Wait;
import echoes.contracts.event.PlayerEvent.ItemUsed;
import echoes.contracts.event.PlayerEvent.LevelReached;
import echoes.contracts.event.PlayerEvent.PlayerMoved;
import echoes.contracts.event.PlayerEvent.RunEnded;
import echoes.contracts.gear.Relief;
import echoes.contracts.gear.Trait;
import echoes.player.pack.Traits;
import echoes.player.sailor.Sailor;
import java.util.List;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;

/** Items, weight and levels. */
class PackTest {
    @Test
    void gearGoesOnByItselfOnlyWhereNothingIsWorn() {
        Scenario<Sailor> armed = atSea().and(won(0, "cutlass"), won(0, "boarding_axe"));
        Scenario<Sailor> swapped = armed.when(new Equip("boarding_axe")).afterwards();

        assertThat(Traits.of(armed.state(), Trait.DAMAGE))
                .isEqualTo(DATA.item("cutlass").bonus().get(Trait.DAMAGE));
        assertThat(Traits.of(swapped.state(), Trait.DAMAGE))
                .isEqualTo(DATA.item("boarding_axe").bonus().get(Trait.DAMAGE));
        assertThat(Traits.of(swapped.when(new Drop("boarding_axe")).afterwards().state(), Trait.DAMAGE))
                .isZero();
        armed.when(new Equip("cutlass")).thenRefused("already_worn");
    }

    @Test
    void aSupplyIsNotWastedOnSomeoneWhoDoesNotNeedIt() {
        atSea().when(new UseItem("bandage")).thenRefused("no_effect");
        atSea().and(leftWith(90, 50)).when(new UseItem("bandage")).then(new ItemUsed("bandage", new Relief(10, 0, 0)));
    }

    @Test
    void aLoadMakesAWalkDearerAndTooMuchStopsItUntilSomethingIsDropped() {
        Scenario<Sailor> laden = ashoreAt(QUAY).and(won(0, "watch_cuirass", "watch_cuirass"));
        Scenario<Sailor> over = laden.and(won(0, "boarding_axe"));

        assertThat(laden.when(new Move(HOUSES)).only(PlayerMoved.class).staminaCost())
                .isEqualTo(9);
        over.when(new Move(HOUSES)).thenRefused("overloaded");
        over.when(new Drop("boarding_axe")).afterwards().when(new Move(HOUSES)).thenNextWriterIs("input");
        ashoreAt(STORE)
                .and(won(0, "watch_cuirass", "watch_cuirass", "silver_plate"))
                .when(new Buy("cutlass"))
                .thenRefused("too_heavy");
    }

    @Test
    void eachLevelOffersAChoiceThatCanWait() {
        Scenario<Sailor>.Result promoted =
                atSea().and(won(DATA.levels().experience().get(1))).whenHandedOver();
        List<LevelReached> levels = promoted.all(LevelReached.class);
        String first = levels.getFirst().perks().getFirst();

        Scenario<Sailor> chosen =
                promoted.afterwards().when(new ChoosePerk(first)).afterwards();

        assertThat(levels).extracting(LevelReached::level).containsExactly(2, 3);
        assertThat(levels.getFirst().perks()).hasSize(3).doesNotHaveDuplicates();
        promoted.afterwards().when(new Wait()).thenNextWriterIs("world");
        assertThat(chosen.state().training().choice())
                .isEqualTo(levels.getLast().perks());
        DATA.levels()
                .perk(first)
                .bonus()
                .forEach((trait, more) -> assertThat(Traits.of(chosen.state(), trait))
                        .isEqualTo(Traits.of(atSea().state(), trait) + more));
        atSea().when(new ChoosePerk(first)).thenRefused("not_on_offer");
    }

    @Test
    void treasureBroughtHomeScores() {
        ToIntFunction<Scenario<Sailor>> score =
                run -> run.when(new Retire()).only(RunEnded.class).score();

        assertThat(score.applyAsInt(atSea().and(won(0, "fire_opal"))) - score.applyAsInt(atSea()))
                .isEqualTo(
                        DATA.item("fire_opal").price() * DATA.player().score().perTreasureCoin());
    }
}
