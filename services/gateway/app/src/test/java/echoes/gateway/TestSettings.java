package echoes.gateway;

import echoes.settings.Settings;
import io.quarkus.test.Mock;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.Map;

/** Replaces the gateway's settings with ones that a test can change, so that no test needs a second start. */
@Singleton
public final class TestSettings {
    public static final String PUBLIC_URL = "http://127.0.0.1";

    private static final Map<String, String> USUAL = Map.of(
            "ECHOES_PUBLIC_URL", PUBLIC_URL, "ECHOES_MOVEMENT_COOLDOWN", "0s", "ECHOES_RATE_LIMIT_ENABLED", "false");

    private static volatile Settings current = Settings.from(USUAL);

    /** Until the next call. Only what the gateway reads at each use is affected: the rate limits and the OIDC provider. */
    public static void override(Map<String, String> variables) {
        Map<String, String> all = new HashMap<>(USUAL);
        all.putAll(variables);
        current = Settings.from(all);
    }

    @Produces
    @Mock
    @Singleton
    Settings settings() {
        return (Settings) Proxy.newProxyInstance(
                Settings.class.getClassLoader(),
                new Class<?>[] {Settings.class},
                (_, method, arguments) -> method.invoke(current, arguments));
    }
}
