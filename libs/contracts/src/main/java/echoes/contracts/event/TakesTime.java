package echoes.contracts.event;

import echoes.contracts.unit.Hours;

/** The start of something for which world must move the clock. */
public interface TakesTime {
    Hours hours();
}
