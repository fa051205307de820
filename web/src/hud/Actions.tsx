import { Icon } from '../ui/Icon';
import { singleClick, useKeys } from '../ui/input';
import type { Order } from './orders';

export function Actions({ orders }: { orders: Order[] }) {
  useKeys((code) => {
    const pressed = orders.find(({ key }) => key && (code === `Key${key}` || code === `Digit${key}`));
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
          aria-keyshortcuts={order.key}
          onClick={singleClick(order.give)}
        >
          {order.image ? <img src={order.image} alt="" /> : <Icon name={order.icon} />}
          <span>
            <b title={order.label}>{order.label}</b>
            <small>{order.detail}</small>
          </span>
          {order.key && <kbd aria-hidden="true">{order.key}</kbd>}
        </button>
      ))}
    </div>
  );
}
