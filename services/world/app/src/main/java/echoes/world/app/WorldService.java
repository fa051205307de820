package echoes.world.app;

import echoes.contracts.event.GameCatalogue;
import echoes.contracts.gamedata.Library;
import echoes.eventsourcing.quarkus.BundleFollower;
import echoes.eventsourcing.quarkus.Deciders;
import echoes.eventsourcing.quarkus.InputHandler;
import echoes.world.WorldRules;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;

@Singleton
final class WorldService {
    @Produces
    @Singleton
    InputHandler rules(Deciders deciders, BundleFollower bundles) {
        return deciders.run(new WorldRules(Library.caching(bundles::fetch)), GameCatalogue.INSTANCE);
    }
}
