import type { ComponentChildren } from 'preact';
import { isReady, offerOf } from '../play/actions';
import { order } from '../play/course';
import { obstacleTo } from '../play/obstacles';
import { game } from '../play/store';
import { singleClick } from '../ui/input';

interface Props {
  type: string;
  id?: string;
  /** Asks first, since it cannot be undone. */
  careful?: boolean;
  children: ComponentChildren;
}

/** A button for an action. It is disabled while the server names an obstacle, and absent if there is no such action. */
export function Offer({ type, id, careful, children }: Props) {
  const action = offerOf(type, id);
  const obstacle = obstacleTo(game.value, { type, id });
  if (!action && !obstacle) return null;
  return (
    <button
      data-action={type}
      data-id={id}
      title={obstacle}
      aria-disabled={!action || !isReady(action)}
      onClick={singleClick(() => action && order(careful ? { warning: `${action.detail ?? ''}.`, ...action } : action))}
    >
      {children}
      {action && <span class="unseen"> ({action.label})</span>}
    </button>
  );
}

/** What that action costs and gives, or else why it cannot be taken. */
export function Terms({ type, id }: Pick<Props, 'type' | 'id'>) {
  const obstacle = obstacleTo(game.value, { type, id });
  return <small class={obstacle ? 'terms aside' : 'terms cost'}>{obstacle ?? offerOf(type, id)?.detail}</small>;
}
