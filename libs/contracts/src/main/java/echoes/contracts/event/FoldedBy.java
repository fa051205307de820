package echoes.contracts.event;

import echoes.contracts.Services;
import echoes.contracts.event.CombatEvent.CombatEnded;
import echoes.contracts.event.CombatEvent.ItemUsedInFight;
import echoes.contracts.event.PlayerEvent.EncounterTriggered;
import echoes.contracts.event.PlayerEvent.RunStarted;
import java.util.List;

/**
 * The events that each service is sent. A service's fold is an exhaustive switch over its interface here, so it does not
 * compile if it misses an event that it is sent, or names one that it is not.
 */
public final class FoldedBy {
    public sealed interface Player extends Event
            permits PlayerEvent, WorldEvent, MapEvent, ItemUsedInFight, CombatEnded {}

    public sealed interface World extends Event permits WorldEvent, MapEvent, TakesTime {}

    public sealed interface Combat extends Event permits CombatEvent, EncounterTriggered {}

    private FoldedBy() {}

    /**
     * Every service folds a run's first event. Mapgen has no interface here, since it folds only its own events and
     * those that hand the run over to it.
     */
    static List<String> services(Class<? extends Event> type) {
        return Services.DECIDING.stream()
                .filter(service -> type == RunStarted.class || eventsOf(service).isAssignableFrom(type))
                .toList();
    }

    private static Class<? extends Event> eventsOf(String service) {
        return switch (service) {
            case Services.MAPGEN -> MapEvent.class;
            case Services.WORLD -> World.class;
            case Services.PLAYER -> Player.class;
            case Services.COMBAT -> Combat.class;
            default -> throw new IllegalArgumentException("There is no service " + service);
        };
    }
}
