package echoes.player.app;

import echoes.contracts.Settings;
import echoes.contracts.event.GameCatalogue;
import echoes.contracts.gamedata.Bundle;
import echoes.contracts.gamedata.Library;
import echoes.eventsourcing.quarkus.Deciders;
import echoes.eventsourcing.quarkus.InputHandler;
import echoes.eventsourcing.quarkus.Retry;
import echoes.player.PlayerRules;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.config.Config;

@Singleton
final class PlayerService {
    @Produces
    @Singleton
    InputHandler rules(Deciders deciders, BundleArchive archive, Retry retry, Config config) {
        Settings settings = Settings.from(config);
        Bundle current = settings.bundle();
        retry.untilDone(() -> archive.keepAndPublish(current));
        return deciders.run(
                new PlayerRules(Library.caching(archive::fetch), current.hash(), settings.forRuns()),
                GameCatalogue.INSTANCE);
    }
}
