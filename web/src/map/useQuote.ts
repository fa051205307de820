import { useSignal } from '@preact/signals';
import { useContext, useEffect } from 'preact/hooks';
import type { Exit, GameState, Route } from '../api/types';
import { routeTo } from '../play/course';
import { obstacleTo } from '../play/obstacles';
import { busy } from '../play/store';
import { exitCost, routeCost } from '../ui/words';
import { Spectating } from './spectating';

/** Long enough that a pointer sweeping over the map asks for nothing. */
const SETTLE_MS = 100;

export interface Quote {
  cost: string;
  steps: Exit[];
  /** What would keep the player from getting there. */
  warning?: string | null;
}

/** What getting to a place would take. A neighbour's price is in the state, and the server plots the rest. */
export function useQuote(state: GameState, to: string | undefined): Quote | undefined {
  const exit = state.exits.find((candidate) => candidate.to === to);
  const spectating = useContext(Spectating);
  const far = spectating || exit || to === state.location.id || state.exits.length === 0 ? undefined : to;
  const question = `${state.seq} ${far ?? ''}`;
  const answer = useSignal<{ question: string; route?: Route }>();

  useEffect(() => {
    if (!far || busy.value) return;
    let wanted = true;
    const settle = (route?: Route) => wanted && (answer.value = { question, route });
    const timer = setTimeout(() => void routeTo(state, far).then(settle, () => settle()), SETTLE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [question, busy.value]);

  if (exit)
    return {
      cost: exitCost(exit),
      steps: [exit],
      warning: obstacleTo(state, { to }) ?? state.actions.find(({ body }) => body.to === to)?.warning,
    };
  if (!far) return undefined;
  if (answer.value?.question !== question) return { cost: 'Plotting a route…', steps: [] };
  const { route } = answer.value;
  return route
    ? { cost: routeCost(route), steps: route.steps, warning: route.warning }
    : { cost: 'No route could be plotted.', steps: [] };
}
