import { signal } from '@preact/signals';
import type { GameState } from '../api/types';

const KEY = 'echoes.hints';
const LAST_CALL_WEEKS = 5;
const FIRST_STEPS = 8;

export const hinting = signal(localStorage.getItem(KEY) !== 'false');

export function toggleHints() {
  hinting.value = !hinting.value;
  localStorage.setItem(KEY, String(hinting.value));
}

/** What a player should know now. Each lesson stops once they have done the thing that it teaches. */
export function hint(state: GameState) {
  const { phase, statistics: done, player, actions, exits, expedition } = state;
  const can = (type: string) => actions.some(({ body }) => body.type === type);
  if (state.eruption_week - state.week <= LAST_CALL_WEEKS) return 'The mountain is about to go. Be in the Haven!';
  if (player.load > player.max_load) return 'Your pack is too heavy. Use, sell or drop something.';
  if (phase !== 'sea' && exits.some(({ to }) => !actions.some(({ body }) => body.to === to))) {
    return expedition
      ? 'You are out of stamina. Eat from your pack, or pause and run to safety.'
      : 'You are short of daylight or stamina. Rest to begin a new day.';
  }
  if (!hinting.value) return undefined;
  const wears = (kind: string) => player.inventory.some(({ item, worn }) => worn && item.kind === kind);
  const idle = player.inventory.find(
    ({ item }) => !wears(item.kind) && actions.some(({ body }) => body.type === 'equip' && body.id === item.id),
  );
  if (idle) return `Equip the ${idle.item.name} in your pack.`;
  if (phase === 'sea') {
    if (player.relics >= state.relics_needed)
      return 'You have enough relics. Sail home, or risk one more for the score.';
    if (done.passages === 0) return 'Choose an island to sail to. The wind decides how long it takes.';
    if (done.landings === 0 && can('land')) return 'Land here to search the town for a relic.';
  }
  if (phase === 'town') {
    if (done.passages === 0) return 'The Haven has no relic. Try a ruin marked with a torch, or embark and sail.';
    if (done.expeditions === 0) return 'Relics lie in ruins marked with a torch. Choose one to explore it.';
    if (player.lore > 0 && !player.research.some(({ known }) => known))
      return 'Take your lore to the sign of the book.';
    if (player.salvage > 0 && done.coins_earned === 0) return 'The sign of the scales buys salvage, and sells gear.';
  }
  if (phase === 'expedition' && done.expeditions === 1) {
    if (can('take_relic')) return 'A guardian is a hard fight. Be healthy, and have bandages to hand.';
    if (expedition?.patrols.length) return 'A patrol steps when you do. Its arrow shows where.';
    if (done.steps < FIRST_STEPS) return 'Choose a hex to walk there. Head for the fog to see more.';
    if (expedition?.goals.every(({ kind, lost }) => kind !== 'relic' || lost))
      return 'No relic lies here. Take what you want, and go back to the arch.';
  }
  return undefined;
}
