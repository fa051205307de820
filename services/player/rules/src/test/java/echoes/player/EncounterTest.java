package echoes.player;

import static echoes.player.Isles.BAY;
import static echoes.player.Isles.CALDERA;
import static echoes.player.Isles.HOUSES;
import static echoes.player.Isles.OPEN_WATER;
import static echoes.player.Isles.ORCHARD;
import static echoes.player.Isles.QUAY;
import static echoes.player.Isles.REEF;
import static echoes.player.Isles.TEMPLE;
import static echoes.player.Isles.ashoreAt;
import static echoes.player.Isles.atSea;
import static echoes.player.Isles.complete;
import static echoes.player.Isles.leftWith;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import echoes.contracts.Scenario;
import echoes.contracts.command.Command.Gather;
import echoes.contracts.command.Command.Move;
import echoes.contracts.command.Command.Rest;
import echoes.contracts.event.Event;
import echoes.contracts.event.PlayerEvent.EncounterAvoided;
import echoes.contracts.event.PlayerEvent.EncounterTriggered;
import echoes.contracts.event.PlayerEvent.JourneyResumed;
import echoes.contracts.event.WorldEvent.AshFell;
import echoes.contracts.gamedata.Danger;
import echoes.contracts.gamedata.Occasion;
import echoes.contracts.map.PlaceId;
import echoes.player.encounter.Encounters;
import echoes.player.sailor.Sailor;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EncounterTest {
    private static final int SEEDS = 2000;

    private static List<Event> outcomes(Function<String, Scenario<Sailor>.Result> deed) {
        return IntStream.range(0, SEEDS)
                .mapToObj(seed -> deed.apply("s" + seed).events().getLast())
                .toList();
    }

    private static Scenario<Sailor>.Result inTown(PlaceId node, Occasion occasion, String seed) {
        return switch (occasion) {
            case ARRIVAL ->
                ashoreAt(node.equals(HOUSES) ? QUAY : node.equals(ORCHARD) ? TEMPLE : HOUSES, seed)
                        .when(new Move(node));
            case RESTING -> complete(ashoreAt(node, seed), new Rest());
            case GATHERING -> ashoreAt(node, seed).when(new Gather());
            case PATROL, GUARDIAN -> throw new IllegalArgumentException("Not rolled for");
        };
    }

    private static void assertAmbushRate(List<Event> outcomes, double rate) {
        long ambushes =
                outcomes.stream().filter(EncounterTriggered.class::isInstance).count();
        long misses =
                outcomes.stream().filter(EncounterAvoided.class::isInstance).count();
        assertThat(ambushes + misses).as("rolls").isEqualTo(rate == 0 ? 0 : SEEDS);
        assertThat((double) ambushes / SEEDS).isCloseTo(rate, within(0.03));
    }

    @ParameterizedTest(name = "{0} on {1}: {2}")
    @CsvSource({
        "quay, ARRIVAL, 0",
        "quay, RESTING, 0",
        "houses, ARRIVAL, 0",
        "houses, RESTING, 0.10",
        "houses, GATHERING, 0.10",
        "orchard, ARRIVAL, 0.15",
        "orchard, RESTING, 0.15",
        "orchard, GATHERING, 0.15",
        "temple, ARRIVAL, 0.25",
        "temple, RESTING, 0.25",
        "temple, GATHERING, 0.25"
    })
    void dangerDecidesWhenTheRollIsMadeAndAtWhatRate(String node, Occasion occasion, double rate) {
        assertAmbushRate(outcomes(seed -> inTown(new PlaceId(node), occasion, seed)), rate);
    }

    @ParameterizedTest
    @CsvSource({"bay, 0", "open, 0", "reef, 0.15", "caldera, 0.30"})
    void seaZonesArePlacesToo(String zone, double rate) {
        assertAmbushRate(outcomes(seed -> complete(atSea(seed), new Move(new PlaceId(zone)))), rate);
    }

    @Test
    void theLevelsAreThoseOfTheRules() {
        assertThat(Scenario.DATA.locations().levels())
                .map(level -> level.badge() + " " + level.minRate() + " " + level.maxRate())
                .containsExactly("Safe 0.0 0.0", "Low 0.1 0.1", "Medium 0.15 0.22", "High 0.25 0.3");
    }

    @Test
    void aRollBelowTheRateStartsAFightWithAnEnemyFromTheWeightedTable() {
        List<EncounterTriggered> ambushes = new ArrayList<>();
        for (int seed = 0; seed < SEEDS; seed++) {
            Scenario<Sailor>.Result arrival = inTown(TEMPLE, Occasion.ARRIVAL, "s" + seed);
            ambushes.addAll(arrival.all(EncounterTriggered.class));
            arrival.all(EncounterAvoided.class)
                    .forEach(miss -> assertThat(miss.roll()).isGreaterThanOrEqualTo(0.25));
            arrival.thenNextWriterIs(arrival.all(EncounterTriggered.class).isEmpty() ? "input" : "combat");
        }

        assertThat(ambushes).allMatch(ambush -> ambush.roll() < 0.25 && ambush.stamina() == 91);
        assertThat(ambushes).extracting(EncounterTriggered::enemy).containsOnly("ember_wraith", "hollow_watchman");
        assertThat(ambushes.stream()
                        .mapToInt(ambush -> ambush.enemy().equals("ember_wraith") ? 1 : 0)
                        .average()
                        .orElseThrow())
                .isCloseTo(0.6, within(0.06));
    }

    @Test
    void ashRaisesTheLevelToThreeAtMostAndTheRateFollows() {
        Sailor sailor = atSea().and(new AshFell(List.of(BAY, OPEN_WATER, REEF, CALDERA)))
                .state();

        assertThat(sailor.atlas().chart().zones())
                .map(zone -> Encounters.dangerOf(sailor, zone))
                .containsExactly(
                        new Danger(0, 0),
                        new Danger(1, 0.1),
                        new Danger(2, 0.15),
                        new Danger(3, 0.25),
                        new Danger(3, 0.3));
    }

    @Test
    void afterAFightThePlayerIsWhereItBeganWithNoFurtherRoll() {
        ashoreAt(TEMPLE)
                .and(leftWith(40, 30))
                .whenHandedOver()
                .then(new JourneyResumed(TEMPLE))
                .thenNextWriterIs("input");
    }
}
