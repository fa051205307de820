package echoes.contracts.event;

import echoes.contracts.event.PlayerEvent.ExpeditionStarted;
import echoes.contracts.event.PlayerEvent.LandingStarted;
import echoes.contracts.event.PlayerEvent.RestStarted;
import echoes.contracts.event.PlayerEvent.VoyageStarted;
import echoes.contracts.unit.Hours;

/** The start of something for which world must move the clock. */
public sealed interface TakesTime extends FoldedBy.World
        permits VoyageStarted, LandingStarted, RestStarted, ExpeditionStarted {
    Hours hours();
}
