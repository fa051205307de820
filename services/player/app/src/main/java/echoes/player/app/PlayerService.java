package echoes.player.app;

import echoes.contracts.event.GameCatalogue;
import echoes.contracts.gamedata.Bundle;
import echoes.contracts.gamedata.Library;
import echoes.eventsourcing.quarkus.Deciders;
import echoes.eventsourcing.quarkus.InputHandler;
import echoes.eventsourcing.quarkus.Retry;
import echoes.player.PlayerRules;
import echoes.settings.Settings;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.config.Config;

@Singleton
final class PlayerService {
    private final Settings settings;
    private final Bundle current;

    PlayerService(Config config) {
        this.settings = Settings.from(config);
        this.current = settings.bundle();
    }

    /** Runs once the channels are connected, and before the first batch. */
    void publishGameData(@Observes StartupEvent event, BundleArchive archive, Retry retry) {
        retry.untilDone(() -> archive.keepAndPublish(current));
    }

    @Produces
    @Singleton
    InputHandler rules(Deciders deciders, BundleArchive archive) {
        return deciders.run(
                new PlayerRules(Library.caching(archive::fetch), current.hash(), settings.forRuns()),
                GameCatalogue.INSTANCE);
    }
}
