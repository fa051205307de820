package echoes.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import echoes.contracts.unit.Hours;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
    private static List<Object> valuesOf(Settings settings) {
        return Arrays.asList(
                settings.movementCooldown(),
                settings.cooldownPerKm(),
                settings.enemyTurnDelay(),
                settings.windChangeInterval(),
                settings.rateLimitEnabled(),
                settings.actionsInHand(),
                settings.accountEventsPerDay(),
                settings.addressEventsPerDay(),
                settings.debug(),
                settings.gamedata().orElse(null),
                settings.publicUrl().orElse(null),
                settings.oidc().orElse(null));
    }

    @Test
    void defaults() {
        assertThat(valuesOf(Settings.from(Map.of("PATH", "/bin"))))
                .containsExactly(
                        Duration.ofSeconds(5),
                        Duration.ZERO,
                        Duration.ofSeconds(2),
                        Hours.ofWeeks(4),
                        true,
                        4096,
                        100_000,
                        1_000_000,
                        false,
                        null,
                        null,
                        null);
    }

    @Test
    void anOptionalSettingMayBeLeftEmpty() {
        assertThat(valuesOf(Settings.from(Map.of(
                        "ECHOES_GAMEDATA",
                        "",
                        "ECHOES_PUBLIC_URL",
                        " ",
                        "ECHOES_OIDC_ISSUER",
                        "",
                        "ECHOES_OIDC_CLIENT_ID",
                        ""))))
                .isEqualTo(valuesOf(Settings.from(Map.of())));
    }

    @Test
    void aProvidersSecretIsTakenAsWrittenAndNeverPrinted() {
        Settings settings = Settings.from(Map.of(
                "ECHOES_OIDC_ISSUER",
                "https://id.example.com",
                "ECHOES_OIDC_CLIENT_ID",
                "game",
                "ECHOES_OIDC_CLIENT_SECRET",
                "hush,${x}"));
        assertThat(settings.oidc()).contains(new Settings.Oidc("https://id.example.com", "game", "hush,${x}"));
        assertThat(settings + " " + settings.oidc()).doesNotContain("hush");
    }

    @Test
    void aBadValueIsQuotedInOneLine() {
        assertThatThrownBy(() -> Settings.from(Map.of("echoes.debug", "ture")))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessage("ECHOES_DEBUG must be true or false, not 'ture'");
    }

    @Test
    void bothSpellingsAreRead() {
        assertThat(valuesOf(Settings.from(Map.of(
                        "ECHOES_MOVEMENT_COOLDOWN",
                        "0s",
                        "echoes.enemy-turn-delay",
                        "250ms",
                        "echoes.wind.change.interval.weeks",
                        "1.5",
                        "ECHOES_RATE_LIMIT_ENABLED",
                        "false",
                        "ECHOES_DEBUG",
                        "TRUE",
                        "ECHOES_COOLDOWN_PER_KM",
                        "9s",
                        "ECHOES_GAMEDATA",
                        "mine",
                        "ECHOES_PUBLIC_URL",
                        "https://echoes.example.com/"))))
                .containsExactly(
                        Duration.ZERO,
                        Duration.ofSeconds(9),
                        Duration.ofMillis(250),
                        new Hours(252),
                        false,
                        4096,
                        100_000,
                        1_000_000,
                        true,
                        Path.of("mine"),
                        URI.create("https://echoes.example.com"),
                        null);
    }

    @ParameterizedTest
    @CsvSource({
        "ECHOES_DEBUG, ture",
        "ECHOES_PUBLIC_URL, echoes.example.com",
        "ECHOES_PUBLIC_URL, https://example.com/echoes",
        "ECHOES_ACCOUNT_EVENTS_PER_DAY, 9999999999",
        "ECHOES_OIDC_ISSUER, https://id.example.com",
        "ECHOES_DEBUG, ''",
        "ECHOES_ACTIONS_IN_HAND, ''",
        "ECHOES_ACTIONS_IN_HAND, 100000",
        "ECHOES_ENEMY_TURN_DELAY, ''",
        "ECHOES_MOVEMENT_COOLDOWN, -5s",
        "ECHOES_MOVEMENT_COOLDOWN, 61m",
        "ECHOES_WIND_CHANGE_INTERVAL_WEEKS, 0",
        "ECHOES_MOVEMENT_COOLDWN, 5s"
    })
    void aMistakeIsNamed(String name, String value) {
        assertThatThrownBy(() -> Settings.from(Map.of(name, value))).hasMessageStartingWith(name + " ");
    }
}
