package echoes.combat.app;

import echoes.combat.CombatRules;
import echoes.contracts.event.GameCatalogue;
import echoes.contracts.gamedata.Library;
import echoes.eventsourcing.quarkus.BundleFollower;
import echoes.eventsourcing.quarkus.Deciders;
import echoes.eventsourcing.quarkus.InputHandler;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;

@Singleton
final class CombatService {
    @Produces
    @Singleton
    InputHandler rules(Deciders deciders, BundleFollower bundles) {
        return deciders.run(new CombatRules(Library.caching(bundles::fetch)), GameCatalogue.INSTANCE);
    }
}
