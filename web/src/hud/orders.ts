import type { GameState, KnownMap } from '../api/types';
import { isReady } from '../play/actions';
import { cooldown } from '../play/cooldown';
import { order } from '../play/course';
import { announce } from '../play/notices';
import { isFor } from '../play/obstacles';
import { opened } from '../play/store';
import type { IconName } from '../ui/Icon';

/** A button in the panel: an action, or the door to a dialog of them. */
export interface Order {
  name: string;
  label: string;
  /** Its cost and effect, or else why it cannot be given. */
  detail?: string;
  icon: IconName;
  image?: string;
  /** A digit or a capital letter. */
  key?: string;
  ready: boolean;
  give: () => void;
}

/** Fights have the digits and nothing else has, so a key pressed as a fight begins or ends does nothing. */
const BUTTONS: Record<string, { icon: IconName; key: string }> = {
  land: { icon: 'boot', key: 'N' },
  wait: { icon: 'hourglass', key: 'T' },
  retire: { icon: 'flag', key: 'Y' },
  start_expedition: { icon: 'torch', key: 'F' },
  gather: { icon: 'salvage', key: 'G' },
  do_errand: { icon: 'errand', key: 'J' },
  return_to_harbour: { icon: 'anchor', key: 'H' },
  embark: { icon: 'sail', key: 'K' },
  rest: { icon: 'camp', key: 'T' },
  convalesce: { icon: 'heart', key: 'V' },
  take_dare: { icon: 'die', key: 'G' },
  take_relic: { icon: 'relic', key: 'O' },
  leave_expedition: { icon: 'stairs', key: 'U' },
  attack: { icon: 'sword', key: '1' },
  heavy_strike: { icon: 'axe', key: '2' },
  guard: { icon: 'shield', key: '3' },
  flee: { icon: 'flee', key: '4' },
};

const SUPPLY_KEYS = ['5', '6', '7', '8', '9', '0'];

const DOORS = {
  perks: { label: 'Choose a perk', detail: 'You have gained a level', icon: 'star', key: 'L' },
  shop: { label: 'Visit the shop', detail: 'Buy gear, sell loot', icon: 'scales', key: 'B' },
  archive: { label: 'Research', detail: 'Turn lore into lasting help', icon: 'lore', key: 'R' },
  pause: { label: 'Pause', detail: 'Take stock, or get out', icon: 'pause', key: 'P' },
} as const;

const IN_DIALOGS = new Set(['abandon', 'escape', 'sell_salvage']);

const door = (name: keyof typeof DOORS): Order => ({
  name,
  ...DOORS[name],
  ready: true,
  give: () => (opened.value = name),
});

/** The button for an action, whether or not it can be taken now. */
function button(state: GameState, type: string, id?: string): Order[] {
  const look = { name: type, icon: 'flag' as const, ...BUTTONS[type] };
  const action = state.actions.find(({ body }) => isFor({ type, id }, body));
  if (action) {
    const label = action.has_cooldown && cooldown.value > 0 ? `⏳ ${cooldown.value}s ${action.label}` : action.label;
    return [{ ...look, label, detail: action.detail, ready: isReady(action), give: () => order(action) }];
  }
  return state.unavailable
    .filter((refused) => isFor({ type, id }, refused))
    .map(({ label, reason }) => ({ ...look, label, detail: reason, ready: false, give: () => announce(reason) }));
}

/** A town's place has one feature at most, so they all share a button's place. */
function feature(state: GameState, map: KnownMap) {
  const marks = map.places.find(({ id }) => id === state.location.id)?.marks ?? [];
  if (state.town?.shop) return [door('shop')];
  if (marks.includes('research')) return [door('archive')];
  return button(state, marks.includes('expedition') || marks.includes('explored') ? 'start_expedition' : 'gather');
}

function supplies(state: GameState) {
  return (state.combat?.supplies ?? []).flatMap(({ id, name, image, count }, index) =>
    button(state, 'use_item', id).map((use) => ({
      ...use,
      label: `${name} ×${count}`,
      image,
      key: SUPPLY_KEYS[index],
    })),
  );
}

function standingOrders(state: GameState, map: KnownMap): Order[] {
  const buttons = (...types: string[]) => types.flatMap((type) => button(state, type));
  switch (state.phase) {
    case 'sea':
      return buttons('land', 'wait', 'retire');
    case 'town':
      return [
        ...feature(state, map),
        ...buttons('return_to_harbour', 'embark', 'do_errand', 'rest', 'convalesce', 'retire'),
      ];
    case 'expedition':
      return [door('pause'), ...buttons('leave_expedition', 'take_dare', 'take_relic')];
    case 'combat':
      return [...buttons('attack', 'heavy_strike', 'guard', 'flee'), ...supplies(state)];
    case 'ended':
      return [];
  }
}

/** Each phase has the same buttons in the same order all the time. Whatever comes and goes follows them. */
export function ordersOf(state: GameState, map: KnownMap): Order[] {
  const unlisted = state.actions.flatMap(({ body: { type, id } }) =>
    type && !id && !(type in BUTTONS) && !IN_DIALOGS.has(type) ? button(state, type) : [],
  );
  const choosing = state.actions.some(({ body }) => body.type === 'choose_perk');
  return [...standingOrders(state, map), ...unlisted, ...(choosing ? [door('perks')] : [])];
}
