package echoes.settings;

import static java.util.Objects.requireNonNullElse;

import io.smallrye.config.ConfigMappings;
import io.smallrye.config.ConfigMappings.ConfigClass;
import io.smallrye.config.ConfigValidationException;
import io.smallrye.config.PropertiesConfigSource;
import io.smallrye.config.SmallRyeConfigBuilder;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Maps {@link Settings} with SmallRye Config. The services do not leave this to Quarkus, which ignores a misspelt
 * environment variable and reports a bad value under a name that the operator never wrote.
 */
final class SettingsReader {
    private static final Pattern BAD_VALUE =
            Pattern.compile("property (\\S+) with the config value \"(.*)\" threw .* converted (.*)", Pattern.DOTALL);

    private SettingsReader() {}

    static Settings read(Iterable<String> names, Function<String, @Nullable String> values) {
        Map<String, String> properties = new TreeMap<>();
        ConfigMappings.getProperties(ConfigClass.configClass(Settings.class))
                .keySet()
                .forEach(property -> properties.put(variableOf(property), property));
        Map<String, String> given = new HashMap<>();
        for (String name : names) {
            String property = properties.get(variableOf(name));
            if (property != null) {
                given.put(property, requireNonNullElse(values.apply(name), "").strip());
            } else if (Settings.isSetting(name)) {
                throw new IllegalArgumentException(
                        variableOf(name) + " is not a setting; they are " + String.join(", ", properties.keySet()));
            }
        }
        Settings settings = map(given);
        boolean oidc = settings.oidcIssuer().isPresent();
        if (settings.oidcClientId().isPresent() != oidc
                || settings.oidcClientSecret().isPresent() != oidc) {
            throw new IllegalArgumentException(
                    "ECHOES_OIDC_ISSUER and its _CLIENT_ID and _CLIENT_SECRET must be set together");
        }
        return settings;
    }

    static String variableOf(String name) {
        return name.toUpperCase(Locale.ROOT).replace('.', '_').replace('-', '_');
    }

    private static Settings map(Map<String, String> properties) {
        try {
            return new SmallRyeConfigBuilder()
                    .withSources(new PropertiesConfigSource(properties, "settings"))
                    .withMapping(Settings.class)
                    .build()
                    .getConfigMapping(Settings.class);
        } catch (ConfigValidationException invalid) {
            Matcher bad = BAD_VALUE.matcher(invalid.getProblem(0).getMessage());
            throw bad.find()
                    ? new IllegalArgumentException(
                            "%s %s, not '%s'".formatted(variableOf(bad.group(1)), bad.group(3), bad.group(2)))
                    : invalid;
        }
    }
}
