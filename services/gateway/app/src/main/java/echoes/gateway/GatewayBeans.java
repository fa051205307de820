package echoes.gateway;

import echoes.contracts.Settings;
import echoes.contracts.gamedata.Library;
import echoes.eventsourcing.kafka.BundleTopic;
import echoes.eventsourcing.quarkus.Configuration;
import echoes.view.Screen;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;

@Singleton
final class GatewayBeans {
    @Produces
    @Singleton
    Settings settings() {
        return Settings.from(Configuration.named(Settings::isSetting));
    }

    @Produces
    @Singleton
    Screen screen(Settings settings) {
        return new Screen(settings);
    }

    @Produces
    @Singleton
    Library library(BundleTopic bundles) {
        return Library.caching(bundles::fetch);
    }

    /** Asking for the settings makes a bad one stop the start, rather than the first request. */
    void checkSettings(@Observes StartupEvent event, Settings settings) {}
}
