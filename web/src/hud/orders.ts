import type { Action, GameState, KnownMap } from '../api/types';
import { isReady } from '../play/actions';
import { cooldown } from '../play/cooldown';
import { order } from '../play/course';
import { opened } from '../play/store';
import type { IconName } from '../ui/Icon';

/** A button in the panel: an action, or the door to a dialog of them. */
export interface Order {
  name: string;
  label: string;
  detail?: string;
  icon: IconName;
  image?: string;
  /** Its own key. The rest are numbered. */
  letter?: string;
  ready: boolean;
  give: () => void;
}

const ICONS: Record<string, IconName> = {
  wait: 'hourglass',
  land: 'boot',
  embark: 'sail',
  rest: 'camp',
  convalesce: 'heart',
  gather: 'salvage',
  do_errand: 'errand',
  return_to_harbour: 'anchor',
  start_expedition: 'torch',
  leave_expedition: 'stairs',
  take_dare: 'die',
  take_relic: 'relic',
  attack: 'sword',
  heavy_strike: 'axe',
  guard: 'shield',
  flee: 'flee',
};

const IN_DIALOGS = new Set([
  'abandon',
  'escape',
  'buy',
  'sell',
  'sell_salvage',
  'research',
  'equip',
  'drop',
  'choose_perk',
]);

const DOORS = {
  perks: { label: 'Choose a perk', detail: 'You have gained a level', icon: 'star', letter: 'L' },
  shop: { label: 'Visit the shop', detail: 'Buy gear, sell loot', icon: 'scales', letter: 'B' },
  archive: { label: 'Research', detail: 'Turn lore into lasting help', icon: 'lore', letter: 'R' },
  pause: { label: 'Pause', detail: 'Take stock, or get out', icon: 'pause', letter: 'P' },
} as const;

export function ordersOf({ actions, combat, player, town, location }: GameState, map: KnownMap): Order[] {
  const offers = (type: string) => actions.some(({ body }) => body.type === type);
  const marks = map.places.find(({ id }) => id === location.id)?.marks;
  const door = (name: keyof typeof DOORS, open: unknown): Order[] =>
    open && !combat ? [{ name, ...DOORS[name], ready: true, give: () => (opened.value = name) }] : [];

  function direct(action: Action): Order[] {
    const { type, id } = action.body;
    if (!type || IN_DIALOGS.has(type) || (type === 'use_item' && !combat)) return [];
    const carried = player.inventory.find(({ item }) => item.id === id);
    const label = carried ? `${carried.item.name} ×${carried.count}` : action.label;
    return [
      {
        name: type,
        label: action.has_cooldown && cooldown.value > 0 ? `${label} ⏳ ${cooldown.value}s` : label,
        detail: action.detail,
        icon: ICONS[type] ?? 'flag',
        image: carried?.item.image,
        ready: isReady(action),
        give: () => order(action),
      },
    ];
  }

  return [
    ...door('perks', offers('choose_perk')),
    ...door('shop', town?.shop),
    ...door('archive', marks?.includes('research')),
    // Supplies come last, so that running out of one never gives its key to Flee.
    ...actions.toSorted((a, b) => Number(!!a.body.id) - Number(!!b.body.id)).flatMap(direct),
    ...door('pause', offers('escape')),
  ];
}
