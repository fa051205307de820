import type { Action } from '../api/types';
import { Pause } from '../expedition/Pause';
import { isReady } from '../play/actions';
import { cooldown } from '../play/cooldown';
import { order } from '../play/course';
import { Icon, type IconName } from '../ui/Icon';
import { singleClick, useKeys } from '../ui/input';

const ICONS: Record<string, IconName> = {
  wait: 'hourglass',
  land: 'boot',
  embark: 'sail',
  rest: 'camp',
  gather: 'salvage',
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

/** Moves are on the compass, abandoning is in the menu and escaping is behind Pause. Every other action is here. */
export function Actions({ actions }: { actions: Action[] }) {
  const offered = actions.filter(({ body }) => body.type && body.type !== 'abandon' && body.type !== 'escape');
  const escape = actions.find(({ body }) => body.type === 'escape');
  useKeys((code) => {
    const action = offered.find((_, index) => code === `Digit${index + 1}`);
    if (action) order(action);
    return action !== undefined;
  });
  return (
    <div class="actions" role="group" aria-label="Actions">
      {offered.map((action, index) => (
        <button
          key={action.body.type}
          data-action={action.body.type}
          aria-disabled={!isReady(action)}
          aria-keyshortcuts={String(index + 1)}
          onClick={singleClick(() => order(action))}
        >
          <Icon name={ICONS[action.body.type ?? ''] ?? 'flag'} />
          <span>
            <b>{action.label}</b> {action.has_cooldown && cooldown.value > 0 && `⏳ ${cooldown.value}s`}
            <small>{action.detail}</small>
          </span>
          <kbd aria-hidden="true">{index + 1}</kbd>
        </button>
      ))}
      {escape && <Pause escape={escape} />}
    </div>
  );
}
