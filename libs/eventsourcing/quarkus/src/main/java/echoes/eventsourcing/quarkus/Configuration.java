package echoes.eventsourcing.quarkus;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.eclipse.microprofile.config.Config;
import org.eclipse.microprofile.config.ConfigProvider;

/** Configuration as plain text, for settings that are checked more strictly than Quarkus would. */
public final class Configuration {
    private Configuration() {}

    public static Map<String, String> named(Predicate<String> wanted) {
        Config config = ConfigProvider.getConfig();
        Map<String, String> values = new HashMap<>();
        for (String name : config.getPropertyNames()) {
            if (wanted.test(name)) {
                values.put(
                        name,
                        Objects.requireNonNullElse(config.getConfigValue(name).getValue(), ""));
            }
        }
        return values;
    }
}
