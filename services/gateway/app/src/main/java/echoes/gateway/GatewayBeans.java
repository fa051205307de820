package echoes.gateway;

import com.fasterxml.jackson.module.blackbird.BlackbirdModule;
import echoes.contracts.gamedata.Library;
import echoes.eventsourcing.quarkus.BundleFollower;
import echoes.settings.Settings;
import echoes.view.Screen;
import io.quarkus.jackson.ObjectMapperCustomizer;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.config.Config;

@Singleton
final class GatewayBeans {
    @Produces
    @Singleton
    Settings settings(Config config) {
        return Settings.from(config);
    }

    @Produces
    @Singleton
    Screen screen(Settings settings) {
        return new Screen(settings);
    }

    @Produces
    @Singleton
    Library library(BundleFollower bundles) {
        return Library.caching(bundles::fetch);
    }

    /** Speeds up Jackson. Reading an outcome's hundreds of fields by reflection takes longer than computing them. */
    @Produces
    @Singleton
    ObjectMapperCustomizer withoutReflection() {
        return json -> json.registerModule(new BlackbirdModule());
    }

    /** Injecting the settings here makes a bad one stop the start, rather than fail the first request. */
    void checkSettings(@Observes StartupEvent event, Settings settings, Config config) {
        settings.requirePublicUrl();
        // With no trusted proxies, Quarkus believes any X-Forwarded-For header, and so anyone could evade the rate
        // limits.
        if (config.getOptionalValue("quarkus.http.proxy.proxy-address-forwarding", Boolean.class)
                        .orElse(false)
                && config.getOptionalValue("quarkus.http.proxy.trusted-proxies", String.class)
                        .isEmpty()) {
            throw new IllegalArgumentException(
                    "QUARKUS_HTTP_PROXY_TRUSTED_PROXIES must name the proxies whose forwarded addresses count");
        }
    }
}
