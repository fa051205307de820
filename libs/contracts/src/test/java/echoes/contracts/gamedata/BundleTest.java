package echoes.contracts.gamedata;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import echoes.contracts.Json;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BundleTest {
    @TempDir
    Path folder;

    @BeforeEach
    void copyTheGamesOwnData() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("../../gamedata"))) {
            for (Path file : files.toList()) {
                Files.copy(file, folder.resolve(file.getFileName()));
            }
        }
    }

    private void edit(String file, String pattern, String replacement) throws IOException {
        String text = Files.readString(folder.resolve(file));
        assertThat(text).containsPattern(pattern);
        Files.writeString(folder.resolve(file), text.replaceFirst(pattern, replacement));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE"})
    void aFileSavedOnWindowsGivesTheSameBundle(String encoding) throws IOException {
        Path file = folder.resolve("enemies.json");
        Files.writeString(file, "\uFEFF" + Files.readString(file).replace("\n", "\r\n"), Charset.forName(encoding));

        assertThat(Bundle.read(folder)).isEqualTo(Bundle.builtIn());
    }

    @Test
    void aChangedNumberGivesAnotherHash() throws IOException {
        edit("enemies.json", "\"hp\": \\d+", "\"hp\": 999");

        assertThat(Bundle.read(folder).hash()).isNotEqualTo(Bundle.builtIn().hash());
        assertThat(Bundle.read(folder).data().enemy("ash_rat").hp()).isEqualTo(999);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            enemies.json | "hp": \\d+            | "hp": 0             | ash_rat: hp must be at least 1, not 0
            enemies.json | "hp": \\d+            | "hp": 1.5           | ash_rat.hp: '1.5' is not a whole number
            enemies.json | "hp": \\d+,           | ``                  | ash_rat.hp: it is missing
            enemies.json | "hp"                  | "hq": 1, "hp"       | ash_rat.hq: there is no such key
            enemies.json | "hardtack"            | "biscuit"           | ash_rat.loot: 'biscuit' is not in items.json
            enemies.json | "pattern": \\[        | "pattern": [null,   | ash_rat.pattern.0: it is missing
            items.json   | "supply"              | "food"              | bandage.kind: 'food' is not one of ["supply",
            relics.json  | "bell_warden"         | "bell"              | guardian: 'bell' is not in enemies.json
            charts.json  | "open_water"          | "lagoon"            | belts: 'lagoon' is not in locations.json
            player.json  | "relics_needed": \\d+ | "relics_needed": 8  | relics_needed: relics.json has only 7 relics
            world.json   | "storms":             | "storms"            | line 7:
            """)
    void aMistakeNamesTheFileTheKeyAndTheReason(String file, String pattern, String replacement, String message)
            throws IOException {
        edit(file, pattern, replacement);

        assertThatThrownBy(() -> Bundle.read(folder)).hasMessageStartingWith(folder + "/" + file + ": " + message);
    }

    @Test
    void aMissingOrHugeFileIsNamed() throws IOException {
        Files.delete(folder.resolve("shops.json"));
        assertThatThrownBy(() -> Bundle.read(folder)).hasMessageEndingWith("shops.json: there is no such file");

        Files.writeString(folder.resolve("world.json"), " ".repeat(600_000));
        assertThatThrownBy(() -> Bundle.read(folder))
                .hasMessageContaining("world.json: the files together must not be over");
    }

    @Test
    void pinnedDataIsNotHeldToTodaysLimits() {
        String pinned = Bundle.builtIn().json().replaceFirst("\"flee_chance\":[\\d.]+", "\"flee_chance\":7");

        assertThat(new Bundle("", pinned).data().enemy("ash_rat").fleeChance()).isEqualTo(7);
    }

    @Test
    void theGamesOwnDataIsInTodaysVersion() {
        assertThat(Json.read(Bundle.builtIn().json().getBytes(UTF_8), JsonNode.class)
                        .path("version")
                        .asInt(1))
                .as("gamedata/version.json")
                .isEqualTo(Bundle.VERSIONS.version());
    }

    @ParameterizedTest
    @ValueSource(strings = {"99", "0", "\"1\"", "{}"})
    void aVersionThatThisBuildLacksIsNamed(String version) throws IOException {
        Files.writeString(folder.resolve("version.json"), version);

        assertThatThrownBy(() -> Bundle.read(folder))
                .hasMessageContaining("version.json: it must be a whole number from 1 to");
    }
}
