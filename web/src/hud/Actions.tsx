import { Icon } from '../ui/Icon';
import { singleClick, useKeys } from '../ui/input';
import type { Order } from './orders';

export function Actions({ orders }: { orders: Order[] }) {
  const numbered = orders.filter(({ letter }) => !letter);
  const keyOf = (order: Order) => order.letter ?? String(numbered.indexOf(order) + 1);
  useKeys((code) => {
    const pressed = orders.find((order) => code === (order.letter ? 'Key' : 'Digit') + keyOf(order));
    pressed?.give();
    return pressed !== undefined;
  });
  return (
    <div class="actions" role="group" aria-label="Actions">
      {orders.map((order) => (
        <button
          key={order.image ?? order.name}
          data-action={order.name}
          aria-disabled={!order.ready}
          aria-keyshortcuts={keyOf(order)}
          onClick={singleClick(order.give)}
        >
          {order.image ? <img src={order.image} alt="" /> : <Icon name={order.icon} />}
          <span>
            <b>{order.label}</b>
            <small>{order.detail}</small>
          </span>
          <kbd aria-hidden="true">{keyOf(order)}</kbd>
        </button>
      ))}
    </div>
  );
}
