package echoes.player;

import static echoes.contracts.Scenario.DATA;
import static echoes.player.Isles.ARCHIVE;
import static echoes.player.Isles.BAY;
import static echoes.player.Isles.CALDERA;
import static echoes.player.Isles.HAVEN;
import static echoes.player.Isles.HOUSES;
import static echoes.player.Isles.QUAY;
import static echoes.player.Isles.STORE;
import static echoes.player.Isles.ashoreAt;
import static echoes.player.Isles.atSea;
import static echoes.player.Isles.clockAt;
import static echoes.player.Isles.complete;
import static echoes.player.Isles.leftWith;
import static echoes.player.Isles.won;
import static org.assertj.core.api.Assertions.assertThat;

import echoes.contracts.Scenario;
import echoes.contracts.command.Command.Buy;
import echoes.contracts.command.Command.Convalesce;
import echoes.contracts.command.Command.DoErrand;
import echoes.contracts.command.Command.Embark;
import echoes.contracts.command.Command.Gather;
import echoes.contracts.command.Command.Land;
import echoes.contracts.command.Command.Move;
import echoes.contracts.command.Command.Research;
import echoes.contracts.command.Command.Rest;
import echoes.contracts.command.Command.Sell;
import echoes.contracts.command.Command.SellSalvage;
import echoes.contracts.event.Market;
import echoes.contracts.event.PlayerEvent.ErrandDone;
import echoes.contracts.event.PlayerEvent.ItemBought;
import echoes.contracts.event.PlayerEvent.LoreFound;
import echoes.contracts.event.PlayerEvent.PlayerRested;
import echoes.contracts.event.PlayerEvent.RestStarted;
import echoes.contracts.event.PlayerEvent.SalvageGathered;
import echoes.contracts.event.PlayerEvent.SalvageSold;
import echoes.contracts.event.PlayerEvent.TownOpened;
import echoes.contracts.gear.Topic;
import echoes.contracts.gear.Trait;
import echoes.contracts.map.Hex;
import echoes.contracts.map.PlaceId;
import echoes.contracts.unit.Hours;
import echoes.player.pack.Traits;
import echoes.player.sailor.Sailor;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Daylight, the shop, research and errands. */
class TownDayTest {
    private static final int DAY = DATA.player().daylightMinutes();

    private static Scenario<Sailor> atDusk(PlaceId node) {
        return ashoreAt(node).and(new SalvageSold(HAVEN, 0, 0, DAY - 1));
    }

    private static Scenario<Sailor> atTheShopWith(int coins) {
        return ashoreAt(STORE)
                .and(new SalvageSold(HAVEN, 0, coins - DATA.player().coins(), 0));
    }

    @Test
    void walkingGatheringTradingAndResearchAllNeedDaylight() {
        atDusk(QUAY).when(new Move(HOUSES)).thenRefused("no_daylight");
        atDusk(HOUSES).when(new Gather()).thenRefused("no_daylight");
        atDusk(STORE).when(new Sell("bandage")).thenRefused("no_daylight");
        atDusk(ARCHIVE).when(new Research("forecast")).thenRefused("no_daylight");
    }

    @Test
    void restingBeginsANewDayAndLandingAgainDoesNot() {
        Scenario<Sailor> aboard = atDusk(QUAY).when(new Embark()).afterwards();

        assertThat(atDusk(QUAY).when(new Rest()).only(RestStarted.class).hours())
                .isEqualTo(new Hours(24));
        assertThat(complete(atDusk(QUAY), new Rest()).afterwards().state().daylight())
                .isEqualTo(DAY);
        assertThat(complete(aboard, new Land()).afterwards().state().daylight()).isEqualTo(1);
    }

    @Test
    void convalescingIsForTheHurtAndHealsMoreThanANight() {
        ashoreAt(QUAY).when(new Convalesce()).thenRefused("not_hurt");

        assertThat(complete(ashoreAt(QUAY).and(leftWith(1, 0)), new Convalesce())
                        .only(PlayerRested.class)
                        .relief()
                        .hp())
                .isEqualTo(DATA.player().convalescence().hp())
                .isGreaterThan(DATA.player().restInTown().hp());
    }

    @Test
    void theShopSellsAtItsOwnPriceUntilItRunsOut() {
        Scenario<Sailor> bought = atTheShopWith(130)
                .when(new Buy("cutlass"))
                .then(new ItemBought(HAVEN, "cutlass", 61, 15))
                .afterwards();

        assertThat(bought.state().pack().coins()).isEqualTo(69);
        bought.when(new Buy("cutlass")).thenRefused("sold_out");
        atTheShopWith(60).when(new Buy("cutlass")).thenRefused("too_poor");
        atTheShopWith(130).when(new Buy("moon")).thenRefused("not_on_offer");
        ashoreAt(QUAY).when(new Buy("cutlass")).thenRefused("not_on_offer");
        atSea().when(new Buy("cutlass")).thenRefused("wrong_phase");
    }

    @Test
    void theShopBuysLoot() {
        Scenario<Sailor> laden = atTheShopWith(0).and(won(0, "black_pearl"), new SalvageGathered(HOUSES, 7, 0, 0));

        Sailor paid = laden.when(new Sell("black_pearl"))
                .afterwards()
                .when(new SellSalvage())
                .afterwards()
                .state();

        assertThat(paid.pack().coins()).isEqualTo(33 + 7 * 3);
        assertThat(paid.pack().items()).doesNotContainKey("black_pearl");
        assertThat(paid.hold().salvage()).isZero();
    }

    @Test
    void pricesDifferByIslandButNoneCanBeTradedRoundForAProfit() {
        List<Market> markets = IntStream.range(0, 60)
                .mapToObj(seed -> complete(atSea("m" + seed), new Land())
                        .only(TownOpened.class)
                        .market())
                .toList();
        int bestBid = markets.stream()
                .mapToInt(market -> market.pays().get("bandage"))
                .max()
                .orElseThrow();

        assertThat(markets.stream()
                        .map(market -> market.wares().getFirst().price())
                        .distinct())
                .hasSizeGreaterThan(5)
                .allMatch(price -> price > bestBid);
    }

    @Test
    void researchSpendsLoreOnceAndLasts() {
        Scenario<Sailor> reader = ashoreAt(ARCHIVE);
        reader.when(new Research("relics")).thenRefused("too_little_lore");
        for (int i = 0; i < 10; i++) {
            reader = reader.and(new LoreFound(new Hex(0, 0), "A tally"));
        }

        Scenario<Sailor> wise = reader.when(new Research("relics"))
                .afterwards()
                .when(new Research("weaknesses"))
                .afterwards();

        assertThat(wise.state().learning().relicIslands()).containsExactlyInAnyOrder(BAY, CALDERA);
        assertThat(wise.state().unspentLore())
                .isEqualTo(10
                        - DATA.study(Topic.RELICS).lore()
                        - DATA.study(Topic.WEAKNESSES).lore());
        assertThat(Traits.of(wise.state(), Trait.DAMAGE)).isPositive();
        wise.when(new Research("relics")).thenRefused("already_known");
    }

    @Test
    void anErrandIsOpenOnItsOwnDaysAndIsDoneOnce() {
        Scenario<Sailor>.Result done = ashoreAt(HOUSES).when(new DoErrand());

        assertThat(done.afterwards().state().pack().coins())
                .isEqualTo(DATA.player().coins() + 9);
        done.afterwards().and(clockAt(3.0 / 7)).when(new DoErrand()).thenRefused("no_errand");
        ashoreAt(HOUSES).and(clockAt(1.0 / 7)).when(new DoErrand()).thenRefused("no_errand");
        ashoreAt(HOUSES).and(clockAt(3.0 / 7)).when(new DoErrand()).only(ErrandDone.class);
    }
}
