package echoes.mapgen.app;

import echoes.contracts.event.GameCatalogue;
import echoes.contracts.gamedata.Library;
import echoes.eventsourcing.quarkus.BundleFollower;
import echoes.eventsourcing.quarkus.Deciders;
import echoes.eventsourcing.quarkus.InputHandler;
import echoes.mapgen.MapgenRules;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;

@Singleton
final class MapgenService {
    @Produces
    @Singleton
    InputHandler rules(Deciders deciders, BundleFollower bundles) {
        return deciders.run(new MapgenRules(Library.caching(bundles::fetch)), GameCatalogue.INSTANCE);
    }
}
