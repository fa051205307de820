import { createContext } from 'preact';

/** Whether the map is of a run that is only being watched: it can be looked around, and gives no orders. */
export const Spectating = createContext(false);
