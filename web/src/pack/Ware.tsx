import type { ComponentChildren } from 'preact';
import type { ItemCard } from '../api/types';
import { Terms } from '../hud/Offer';
import { Icon } from '../ui/Icon';
import { capitalised } from '../ui/words';

interface Props {
  item: ItemCard;
  tag?: string;
  /** The type of action whose terms are shown. */
  deal: string;
  children: ComponentChildren;
}

/** An item, with what can be done with it. */
export function Ware({ item, tag, deal, children }: Props) {
  return (
    <li class="ware">
      <img src={item.image} alt="" />
      <div>
        <b>{item.name}</b> {tag && <mark>{tag}</mark>}
        <p>{capitalised(item.effect)}</p>
        <small class="description">
          {capitalised(item.kind)} · <Icon name="weight" />
          <span class="unseen">weight</span> {item.weight} · {item.description}
        </small>
      </div>
      <div class="ware-actions">{children}</div>
      <Terms type={deal} id={item.id} />
    </li>
  );
}
