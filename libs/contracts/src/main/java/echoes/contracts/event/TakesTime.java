package echoes.contracts.event;

import echoes.contracts.event.PlayerEvent.ExpeditionStarted;
import echoes.contracts.event.PlayerEvent.LandingStarted;
import echoes.contracts.event.PlayerEvent.RestStarted;
import echoes.contracts.event.PlayerEvent.VoyageStarted;
import echoes.contracts.unit.Hours;

/** An event that begins something that takes time, so the world service must advance the clock. */
public sealed interface TakesTime extends FoldedBy.World
        permits VoyageStarted, LandingStarted, RestStarted, ExpeditionStarted {
    Hours hours();
}
