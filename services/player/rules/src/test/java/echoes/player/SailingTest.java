package echoes.player;

import static echoes.contracts.unit.Hours.ofWeeks;
import static echoes.player.Isles.BAY;
import static echoes.player.Isles.HAVEN;
import static echoes.player.Isles.OPEN_WATER;
import static echoes.player.Isles.QUAY;
import static echoes.player.Isles.REEF;
import static echoes.player.Isles.ashoreAt;
import static echoes.player.Isles.atSea;
import static echoes.player.Isles.atSeaIn;
import static echoes.player.Isles.clockAt;
import static echoes.player.Isles.complete;
import static echoes.player.Isles.leftWith;
import static echoes.player.Isles.stormOver;
import static org.assertj.core.api.Assertions.assertThat;

import echoes.contracts.Scenario;
import echoes.contracts.command.Command.Attack;
import echoes.contracts.command.Command.Embark;
import echoes.contracts.command.Command.Land;
import echoes.contracts.command.Command.Move;
import echoes.contracts.command.Command.Rest;
import echoes.contracts.command.Command.Wait;
import echoes.contracts.command.Cost;
import echoes.contracts.command.Offer;
import echoes.contracts.command.Phase;
import echoes.contracts.event.PlayerEvent.LandingStarted;
import echoes.contracts.event.PlayerEvent.PlayerLanded;
import echoes.contracts.event.PlayerEvent.PlayerMoved;
import echoes.contracts.event.PlayerEvent.PlayerRested;
import echoes.contracts.event.PlayerEvent.RestStarted;
import echoes.contracts.event.PlayerEvent.TownOpened;
import echoes.contracts.event.PlayerEvent.VoyageStarted;
import echoes.contracts.event.WorldEvent.WeatherDrifted;
import echoes.contracts.event.WorldEvent.WindChanged;
import echoes.contracts.gamedata.Danger;
import echoes.contracts.gear.Relief;
import echoes.contracts.map.Direction;
import echoes.contracts.unit.Hours;
import echoes.contracts.unit.Metres;
import echoes.contracts.wind.WindEffect;
import echoes.player.encounter.Encounters;
import echoes.player.sailor.Sailor;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SailingTest {
    @Test
    void aPassageCostsItsQuoteAndGoesToWorldForTheTime() {
        assertThat(PlayerRules.offers(atSea().state())).contains(Offer.of(new Move(BAY), Cost.of(ofWeeks(0.5))));
        atSea().when(new Move(BAY))
                .then(new VoyageStarted(HAVEN, BAY, Direction.E, WindEffect.WITH, ofWeeks(0.5), List.of()))
                .thenNextWriterIs("world");
    }

    @Test
    void theLengthOfTheLinkPlaysNoPart() {
        atSea().when(new Move(REEF))
                .then(new VoyageStarted(HAVEN, REEF, Direction.W, WindEffect.AGAINST, ofWeeks(2), List.of()));
    }

    @Test
    void aChangeOfWindOnTheWayPricesOnlyTheNextPassage() {
        Scenario<Sailor> arrived = complete(
                        atSea(), new Move(BAY), clockAt(0.5), new WindChanged(Direction.E, Direction.W, Direction.N))
                .then(new PlayerMoved(Phase.SEA, HAVEN, BAY, List.of(), Metres.ZERO, 0, 0))
                .afterwards();

        assertThat(arrived.later(Duration.ofSeconds(5))
                        .when(new Move(HAVEN))
                        .only(VoyageStarted.class)
                        .hours())
                .isEqualTo(ofWeeks(0.5));
    }

    @Test
    void onlyALinkedZoneCanBeSailedTo() {
        atSeaIn(BAY).when(new Move(REEF)).thenRefused("no_such_exit");
    }

    @Test
    void waitingLetsHalfAWeekPassAndCountsAsResting() {
        Scenario<Sailor> worn = atSea().and(leftWith(95, 10));

        assertThat(worn.when(new Wait())
                        .thenNextWriterIs("world")
                        .only(RestStarted.class)
                        .hours())
                .isEqualTo(ofWeeks(0.5));
        complete(worn, new Wait()).then(new PlayerRested(HAVEN, new Relief(5, 90, 0)));
    }

    @Test
    void theFirstLandingOnAnIslandGoesByWayOfMapgen() {
        atSeaIn(BAY)
                .when(new Land())
                .then(new LandingStarted(BAY, new Hours(24)))
                .thenNextWriterIs("mapgen");
        atSea().when(new Land()).thenNextWriterIs("world");
        assertThat(complete(atSea(), new Land()).thenNextWriterIs("input").events())
                .hasExactlyElementsOfTypes(TownOpened.class, PlayerLanded.class);
        complete(ashoreAt(QUAY).when(new Embark()).afterwards(), new Land()).then(new PlayerLanded(HAVEN, QUAY));
    }

    @Test
    void thereIsNoLandingWithoutAnIsland() {
        atSeaIn(OPEN_WATER).when(new Land()).thenRefused("no_island");
    }

    @Test
    void actionsOfOtherPhasesAreRefused() {
        Stream.of(new Attack(), new Rest(), new Embark())
                .forEach(command -> atSea().when(command).thenRefused("wrong_phase"));
    }

    @Test
    void aStormAheadSlowsThePassageAndRaisesTheDanger() {
        Scenario<Sailor> stormy = atSea().and(new WeatherDrifted(stormOver(BAY)));

        assertThat(stormy.when(new Move(BAY)).only(VoyageStarted.class).hours()).isEqualTo(ofWeeks(3.5));
        assertThat(Encounters.dangerOf(
                        stormy.state(), stormy.state().atlas().chart().get(BAY)))
                .isEqualTo(new Danger(1, 0.1));
    }
}
