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

    /** An outcome has hundreds of fields, and reading them by reflection took longer than working them out. */
    @Produces
    @Singleton
    ObjectMapperCustomizer withoutReflection() {
        return json -> json.registerModule(new BlackbirdModule());
    }

    /** Asking for the settings makes a bad one stop the start, rather than the first request. */
    void checkSettings(@Observes StartupEvent event, Settings settings, Config config) {
        settings.requirePublicUrl();
        // Left alone, Quarkus would take anyone's word for their address, and rate limits would stop nobody.
        if (config.getOptionalValue("quarkus.http.proxy.proxy-address-forwarding", Boolean.class)
                        .orElse(false)
                && config.getOptionalValue("quarkus.http.proxy.trusted-proxies", String.class)
                        .isEmpty()) {
            throw new IllegalArgumentException(
                    "QUARKUS_HTTP_PROXY_TRUSTED_PROXIES must name the proxies whose forwarded addresses count");
        }
    }
}
