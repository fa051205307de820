package echoes.contracts;

import echoes.contracts.event.RunSettings;
import echoes.contracts.gamedata.Bundle;
import echoes.contracts.unit.Hours;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an operator can set, under {@code echoes.}. It is read strictly, since Quarkus alone takes {@code ture} for
 * false, accepts {@code -5s} and ignores a misspelt name.
 */
public record Settings(
        Duration movementCooldown,
        Duration cooldownPerKm,
        Duration enemyTurnDelay,
        Hours windChangeInterval,
        boolean rateLimitEnabled,
        int actionsInHand,
        int accountEventsPerDay,
        int addressEventsPerDay,
        boolean debug,
        @Nullable Path gamedata,
        @Nullable URI publicUrl,
        @Nullable Oidc oidc) {

    /** A provider that signs players in, in place of passwords. */
    public record Oidc(String issuer, String clientId, String clientSecret) {
        @Override
        public String toString() {
            return issuer;
        }
    }

    private static final String PREFIX = "ECHOES_";
    private static final Pattern DURATION = Pattern.compile("(\\d{1,7}(?:\\.\\d{1,3})?)(ms|s|m|)");
    private static final Pattern ORIGIN = Pattern.compile("https?://([\\w.-]+|\\[[\\p{XDigit}:.]+])(:\\d{1,5})?/?");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,4}(\\.\\d{1,6})?");

    /**
     * Reads the settings among these variables, in either spelling: {@code ECHOES_DEBUG} or {@code echoes.debug}. A
     * mistake is an {@link IllegalArgumentException} whose message is one line that names the setting.
     */
    public static Settings from(Map<String, String> variables) {
        NavigableMap<String, String> given = new TreeMap<>();
        variables.forEach((name, value) -> {
            if (isSetting(name)) {
                given.put(canonical(name), value.strip());
            }
        });
        List<String> known = new ArrayList<>();
        Reader reader = new Reader(given, known);
        Settings settings = new Settings(
                reader.duration("MOVEMENT_COOLDOWN", "5s"),
                reader.duration("COOLDOWN_PER_KM", "0s"),
                reader.duration("ENEMY_TURN_DELAY", "2s"),
                reader.weeks("WIND_CHANGE_INTERVAL_WEEKS", "4"),
                reader.flag("RATE_LIMIT_ENABLED", "true"),
                reader.count("ACTIONS_IN_HAND", "4096", 5),
                reader.count("ACCOUNT_EVENTS_PER_DAY", "100000", 9),
                reader.count("ADDRESS_EVENTS_PER_DAY", "1000000", 9),
                reader.flag("DEBUG", "false"),
                reader.folder("GAMEDATA"),
                reader.origin("PUBLIC_URL"),
                reader.oidc());
        known.forEach(given::remove);
        if (!given.isEmpty()) {
            throw new IllegalArgumentException(
                    given.firstKey() + " is not a setting; they are " + String.join(", ", known));
        }
        return settings;
    }

    public static boolean isSetting(String name) {
        return canonical(name).startsWith(PREFIX);
    }

    /** Only the gateway needs it, and must not guess it from headers that a proxy may or may not be trusted to send. */
    public URI requirePublicUrl() {
        if (publicUrl == null) {
            throw new IllegalArgumentException(PREFIX
                    + "PUBLIC_URL must be set to the address that players open, such as https://echoes.example.com");
        }
        return publicUrl;
    }

    public RunSettings forRuns() {
        return new RunSettings(movementCooldown.toMillis(), cooldownPerKm.toMillis(), windChangeInterval);
    }

    /** Reads and checks the game data that new runs get. */
    public Bundle bundle() {
        return gamedata == null ? Bundle.builtIn() : Bundle.read(gamedata);
    }

    private static String canonical(String name) {
        return name.toUpperCase(Locale.ROOT).replace('.', '_').replace('-', '_');
    }

    private record Reader(Map<String, String> given, List<String> known) {
        Duration duration(String name, String fallback) {
            Matcher parts = DURATION.matcher(text(name, fallback));
            String expected = "a time from 0s to 60m, such as 5s or 500ms";
            require(parts.matches(), name, expected);
            long unit = switch (parts.group(2)) {
                case "ms" -> 1;
                case "m" -> 60_000;
                default -> 1000;
            };
            Duration duration = Duration.ofMillis(Math.round(Double.parseDouble(parts.group(1)) * unit));
            require(duration.compareTo(Duration.ofHours(1)) <= 0, name, expected);
            return duration;
        }

        Hours weeks(String name, String fallback) {
            String text = text(name, fallback);
            require(
                    NUMBER.matcher(text).matches() && Double.parseDouble(text) >= 0.5,
                    name,
                    "a number of weeks from 0.5 to 9999");
            return Hours.ofWeeks(Double.parseDouble(text));
        }

        int count(String name, String fallback, int digits) {
            String text = text(name, fallback);
            require(
                    text.matches("[1-9]\\d*") && text.length() <= digits,
                    name,
                    "a whole number from 1 to " + "9".repeat(digits));
            return Integer.parseInt(text);
        }

        @Nullable
        Path folder(String name) {
            String text = text(name, "");
            return text.isEmpty() ? null : Path.of(text).toAbsolutePath();
        }

        @Nullable
        URI origin(String name) {
            String text = text(name, "");
            if (text.isEmpty()) {
                return null;
            }
            require(
                    ORIGIN.matcher(text).matches(),
                    name,
                    "an address with no path, such as https://echoes.example.com");
            return URI.create(text.replaceFirst("/$", ""));
        }

        @Nullable
        Oidc oidc() {
            Oidc oidc = new Oidc(text("OIDC_ISSUER", ""), text("OIDC_CLIENT_ID", ""), text("OIDC_CLIENT_SECRET", ""));
            long set = Stream.of(oidc.issuer, oidc.clientId, oidc.clientSecret)
                    .filter(text -> !text.isEmpty())
                    .count();
            if (set == 0) {
                return null;
            }
            if (set < 3) {
                throw new IllegalArgumentException(
                        PREFIX + "OIDC_ISSUER and its _CLIENT_ID and _CLIENT_SECRET must be set together");
            }
            require(
                    oidc.issuer.matches("https://[^\\s?#]+|http://(localhost|127\\.0\\.0\\.1)(:\\d+)?(/[^\\s?#]*)?"),
                    "OIDC_ISSUER",
                    "an https URL");
            return oidc;
        }

        boolean flag(String name, String fallback) {
            String text = text(name, fallback);
            require(text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false"), name, "true or false");
            return Boolean.parseBoolean(text);
        }

        private String text(String name, String fallback) {
            known.add(PREFIX + name);
            return given.getOrDefault(PREFIX + name, fallback);
        }

        private void require(boolean valid, String name, String expected) {
            if (!valid) {
                throw new IllegalArgumentException(
                        PREFIX + name + " must be " + expected + ", not '" + given.get(PREFIX + name) + "'");
            }
        }
    }
}
