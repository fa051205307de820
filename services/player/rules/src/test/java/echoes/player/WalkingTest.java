package echoes.player;

import static echoes.contracts.Scenario.DATA;
import static echoes.contracts.unit.Hours.ofWeeks;
import static echoes.player.Isles.BAY;
import static echoes.player.Isles.HAVEN;
import static echoes.player.Isles.HOUSES;
import static echoes.player.Isles.ORCHARD;
import static echoes.player.Isles.QUAY;
import static echoes.player.Isles.TEMPLE;
import static echoes.player.Isles.ashoreAt;
import static echoes.player.Isles.atSeaIn;
import static echoes.player.Isles.complete;
import static echoes.player.Isles.leftWith;
import static echoes.player.Isles.worldMade;
import static org.assertj.core.api.Assertions.assertThat;

import echoes.contracts.Scenario;
import echoes.contracts.command.Command.Embark;
import echoes.contracts.command.Command.Gather;
import echoes.contracts.command.Command.Land;
import echoes.contracts.command.Command.Move;
import echoes.contracts.command.Command.Rest;
import echoes.contracts.command.Command.ReturnToHarbour;
import echoes.contracts.command.Phase;
import echoes.contracts.event.Event;
import echoes.contracts.event.PlayerEvent.PlayerEmbarked;
import echoes.contracts.event.PlayerEvent.PlayerMoved;
import echoes.contracts.event.PlayerEvent.PlayerRested;
import echoes.contracts.event.RunSettings;
import echoes.contracts.gear.Relief;
import echoes.contracts.unit.Metres;
import echoes.eventsourcing.Refusal;
import echoes.player.sailor.Sailor;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class WalkingTest {
    @Test
    void aWalkIsTheStraightLineTimesAHundred() {
        ashoreAt(QUAY)
                .when(new Move(HOUSES))
                .then(new PlayerMoved(Phase.TOWN, QUAY, HOUSES, List.of(), new Metres(141), 6, 47))
                .thenNextWriterIs("input");
    }

    @Test
    void metresAreTruncatedNotRounded() {
        assertThat(ashoreAt(HOUSES)
                        .when(new Move(TEMPLE))
                        .only(PlayerMoved.class)
                        .metres())
                .isEqualTo(new Metres(199));
    }

    @Test
    void aMoveInsideTheCooldownIsRefusedWithTheTimeLeft() {
        Scenario<Sailor> moved = ashoreAt(QUAY).when(new Move(HOUSES)).afterwards();

        assertThat(moved.later(Duration.ofMillis(2100)).when(new Move(QUAY)).thenRefused("movement_cooldown"))
                .isEqualTo(new Refusal("movement_cooldown", "Wait 3s before moving.", 2900));
        moved.later(Duration.ofMillis(4999)).when(new ReturnToHarbour()).thenRefused("movement_cooldown");
        moved.later(Duration.ofSeconds(5)).when(new Move(QUAY)).thenNextWriterIs("input");
    }

    @Test
    void sailingAndWalkingShareTheCooldownAndOtherActionsHaveNone() {
        Scenario<Sailor> walked = ashoreAt(HOUSES).when(new Move(QUAY)).afterwards();
        Scenario<Sailor> sailed = complete(atSeaIn(BAY), new Move(HAVEN)).afterwards();

        walked.when(new Rest()).thenNextWriterIs("world");
        walked.when(new Embark()).afterwards().when(new Move(BAY)).thenRefused("movement_cooldown");
        complete(sailed, new Land()).afterwards().when(new Move(HOUSES)).thenRefused("movement_cooldown");
    }

    @Test
    void withTheCooldownOffEvenAClockThatRunsBackwardRefusesNothing() {
        Scenario<Sailor> sea = worldMade(Scenario.runStarted("a", new RunSettings(0, 0, ofWeeks(4))))
                .whenHandedOver()
                .afterwards();

        complete(sea, new Move(BAY))
                .afterwards()
                .later(Duration.ofSeconds(-3))
                .when(new Move(HAVEN))
                .thenNextWriterIs("world");
    }

    @Test
    void aPlayerWithNothingLeftCannotWalkButCanRest() {
        Scenario<Sailor> spent = ashoreAt(HOUSES).and(leftWith(1, 0));

        spent.when(new Move(QUAY)).thenRefused("too_tired");
        assertThat(complete(spent, new Rest()).only(PlayerRested.class))
                .isEqualTo(new PlayerRested(
                        HOUSES, new Relief(DATA.player().restInTown().hp(), 100, 0)));
    }

    @Test
    void returningToTheHarbourIsOneMoveWithFullMetresAndOneRollAtTheWorstDanger() {
        ashoreAt(ORCHARD)
                .when(new ReturnToHarbour())
                .afterwards()
                .when(new ReturnToHarbour())
                .thenRefused("already_at_harbour");
        List<Event> events = ashoreAt(ORCHARD).when(new ReturnToHarbour()).events();

        assertThat(events)
                .hasSize(2)
                .startsWith(new PlayerMoved(
                        Phase.TOWN,
                        ORCHARD,
                        QUAY,
                        List.of(TEMPLE, HOUSES),
                        new Metres(100 + 199 + 141),
                        5 + 9 + 6,
                        34 + 67 + 47));
        assertThat(events.getLast())
                .hasFieldOrPropertyWithValue("place", TEMPLE)
                .hasFieldOrPropertyWithValue("rate", 0.25);
    }

    @Test
    void embarkingIsOnlyAtTheHarbour() {
        ashoreAt(HOUSES).when(new Embark()).thenRefused("not_at_harbour");
        ashoreAt(QUAY).when(new Embark()).then(new PlayerEmbarked(HAVEN));
    }

    @Test
    void salvageRunsOut() {
        Scenario<Sailor> twice = ashoreAt(HOUSES)
                .when(new Gather())
                .afterwards()
                .when(new Gather())
                .afterwards();

        assertThat(twice.state().hold().salvage()).isPositive();
        twice.when(new Gather()).thenRefused("nothing_to_gather");
        ashoreAt(QUAY).when(new Gather()).thenRefused("nothing_to_gather");
    }

    @Test
    void theCooldownCanGrowWithTheWalk() {
        Scenario<Sailor> sea = worldMade(Scenario.runStarted("a", new RunSettings(5000, 20_000, ofWeeks(4))))
                .whenHandedOver()
                .afterwards();

        Scenario<Sailor> moved =
                complete(sea, new Land()).afterwards().when(new Move(HOUSES)).afterwards();

        assertThat(moved.when(new Move(QUAY)).thenRefused("movement_cooldown").retryAfterMillis())
                .isEqualTo(5000 + 141 * 20);
    }
}
