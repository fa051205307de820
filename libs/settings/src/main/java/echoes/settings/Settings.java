package echoes.settings;

import echoes.contracts.DisplaySettings;
import echoes.contracts.event.RunSettings;
import echoes.contracts.gamedata.Bundle;
import echoes.contracts.unit.Hours;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithConverter;
import io.smallrye.config.WithDefault;
import io.smallrye.config.WithName;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.eclipse.microprofile.config.Config;

/** What an operator can set. The services, the launcher and the tools all read it through {@link SettingsReader}. */
@ConfigMapping(prefix = "echoes")
public interface Settings extends DisplaySettings {
    @WithDefault("5s")
    @WithConverter(StrictConverters.Delay.class)
    Duration movementCooldown();

    @WithDefault("0s")
    @WithConverter(StrictConverters.Delay.class)
    Duration cooldownPerKm();

    @Override
    @WithDefault("2s")
    @WithConverter(StrictConverters.Delay.class)
    Duration enemyTurnDelay();

    @WithName("wind-change-interval-weeks")
    @WithDefault("4")
    @WithConverter(StrictConverters.Weeks.class)
    Hours windChangeInterval();

    @WithDefault("true")
    @WithConverter(StrictConverters.Flag.class)
    boolean rateLimitEnabled();

    @WithDefault("4096")
    @WithConverter(StrictConverters.SmallCount.class)
    int actionsInHand();

    @WithDefault("100000")
    @WithConverter(StrictConverters.LargeCount.class)
    int accountEventsPerDay();

    @WithDefault("1000000")
    @WithConverter(StrictConverters.LargeCount.class)
    int addressEventsPerDay();

    @Override
    @WithDefault("false")
    @WithConverter(StrictConverters.Flag.class)
    boolean debug();

    Optional<Path> gamedata();

    Optional<@WithConverter(StrictConverters.Origin.class) URI> publicUrl();

    Optional<@WithConverter(StrictConverters.Issuer.class) String> oidcIssuer();

    Optional<String> oidcClientId();

    Optional<String> oidcClientSecret();

    /** A provider that signs players in, in place of passwords. */
    record Oidc(String issuer, String clientId, String clientSecret) {
        @Override
        public String toString() {
            return issuer;
        }
    }

    /**
     * Reads the settings among these variables, in either spelling: {@code ECHOES_DEBUG} or {@code echoes.debug}. A
     * mistake is an {@link IllegalArgumentException} whose message is one line that names the variable.
     */
    static Settings from(Map<String, String> variables) {
        return SettingsReader.read(variables.keySet(), variables::get);
    }

    /** The same, from all of a service's configuration sources. */
    static Settings from(Config config) {
        return SettingsReader.read(
                config.getPropertyNames(), name -> config.getConfigValue(name).getValue());
    }

    static boolean isSetting(String name) {
        return SettingsReader.variableOf(name).startsWith("ECHOES_");
    }

    /** The gateway needs its public URL, since it cannot always trust a proxy's headers to tell it. */
    default URI requirePublicUrl() {
        return publicUrl()
                .orElseThrow(
                        () -> new IllegalArgumentException(
                                "ECHOES_PUBLIC_URL must be set to the address that players open, such as https://echoes.example.com"));
    }

    default Optional<Oidc> oidc() {
        return oidcIssuer()
                .map(issuer -> new Oidc(
                        issuer, oidcClientId().orElseThrow(), oidcClientSecret().orElseThrow()));
    }

    default RunSettings forRuns() {
        return new RunSettings(movementCooldown().toMillis(), cooldownPerKm().toMillis(), windChangeInterval());
    }

    /** Reads and checks the game data that new runs get. */
    default Bundle bundle() {
        return gamedata().map(Path::toAbsolutePath).map(Bundle::read).orElseGet(Bundle::builtIn);
    }
}
