package echoes.contracts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import echoes.contracts.event.GameCatalogue;
import java.io.UncheckedIOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UpcastersTest {
    private static final Upcasters CHAIN = new Upcasters(
            "Paid",
            List.of(
                    data -> data.set("coins", data.remove("gold")),
                    data -> data.put("coins", data.path("coins").asInt() * 10)));

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"1 | {\"gold\":2}", "2 | {\"coins\":2}", "3 | {\"coins\":20}"})
    void eachVersionGoesThroughTheUpcastersThatFollowIt(int version, String json) {
        assertThat(CHAIN.upcast(version, json.getBytes(UTF_8))).asString(UTF_8).isEqualTo("{\"coins\":20}");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "ShipSunk       | 1 | {}",
                "VolcanoErupted | 2 | {}",
                "VolcanoErupted | 0 | {}",
                "RunEnded       | 1 | {\"ending\":\"sunk\",\"clock\":1,\"score\":0}"
            })
    void whatANewerBuildMayWriteIsToldApartFromDamage(String type, int version, String json) {
        assertThatThrownBy(() -> GameCatalogue.INSTANCE.decode(type, version, json.getBytes(UTF_8)))
                .isInstanceOf(UnknownVersion.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"{", "{\"ending\":\"won\",\"clock\":1,\"score\":\"many\"}"})
    void aDamagedEventIsNotTakenForANewerOne(String json) {
        assertThatThrownBy(() -> GameCatalogue.INSTANCE.decode("RunEnded", 1, json.getBytes(UTF_8)))
                .isInstanceOf(UncheckedIOException.class);
    }

    @Test
    void norIsACommandWithNoType() {
        assertThatThrownBy(() -> GameCatalogue.INSTANCE.decodeCommand("{}")).isInstanceOf(UncheckedIOException.class);
    }

    @Test
    void anUnknownCommandMayBeANewerBuilds() {
        assertThatThrownBy(() -> GameCatalogue.INSTANCE.decodeCommand("{\"type\":\"scuttle\"}"))
                .isInstanceOf(UnknownVersion.class);
    }
}
