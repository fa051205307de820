import type { ComponentChildren } from 'preact';
import { isReady, offerOf } from '../play/actions';
import { order } from '../play/course';
import { singleClick } from '../ui/input';

interface Props {
  type: string;
  id?: string;
  /** Asks first, since it cannot be undone. */
  careful?: boolean;
  children: ComponentChildren;
}

/** A button for an action, if the server offers it now. */
export function Offer({ type, id, careful, children }: Props) {
  const action = offerOf(type, id);
  if (!action) return null;
  return (
    <button
      data-action={type}
      data-id={id}
      title={action.detail}
      aria-disabled={!isReady(action)}
      onClick={singleClick(() => order(careful ? { warning: `${action.detail ?? ''}.`, ...action } : action))}
    >
      {children}
      <span class="unseen"> ({action.label})</span>
    </button>
  );
}
