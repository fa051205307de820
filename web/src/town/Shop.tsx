import type { GameState, ShopState } from '../api/types';
import { Offer } from '../hud/Offer';
import { Ware } from '../pack/Ware';
import { offerOf } from '../play/actions';
import { Sheet } from '../ui/Dialog';
import { Icon } from '../ui/Icon';
import { Meter } from '../ui/Meter';
import { count } from '../ui/words';
import { Daylight } from './Daylight';

export function Shop({ state, shop, onClose }: { state: GameState; shop: ShopState; onClose: () => void }) {
  const { player } = state;
  const summary = (
    <>
      <p class="cost">
        <Icon name="coins" /> {count(player.coins, 'coin')}
      </p>
      <Meter label="Load" icon="weight" value={player.load} max={player.max_load} />
      <Daylight player={player} />
    </>
  );
  const carried = (id: string) => player.inventory.find(({ item }) => item.id === id);
  return (
    <Sheet title={state.location.name} summary={summary} onClose={onClose}>
      <h3>For sale</h3>
      <ul class="wares" aria-label="For sale">
        {shop.wares.map(({ item, price, stock, obstacle }) => (
          <Ware
            key={item.id}
            item={item}
            tag={`${stock} in stock${carried(item.id) ? `, you have ${carried(item.id)?.count ?? 0}` : ''}`}
          >
            <Coins amount={price} />
            {obstacle ? (
              <small class="warning">{obstacle}</small>
            ) : (
              <Offer type="buy" id={item.id}>
                Buy
              </Offer>
            )}
            <Offer type="equip" id={item.id}>
              Equip
            </Offer>
          </Ware>
        ))}
      </ul>
      <h3>Yours to sell</h3>
      <ul class="wares" aria-label="Yours to sell">
        <li class="ware">
          <img src="/art/signs/resources.svg" alt="" />
          <div>
            <b>Salvage</b> <mark>×{player.salvage}</mark>
            <p>{offerOf('sell_salvage')?.detail ?? `${count(shop.salvage_price, 'coin')} each`}</p>
          </div>
          <div class="ware-actions">
            <Offer type="sell_salvage">Sell all</Offer>
          </div>
        </li>
        {shop.bids.map(({ id, price }) => {
          const own = carried(id);
          return (
            own && (
              <Ware key={id} item={own.item} tag={own.worn ? 'equipped' : `×${own.count}`}>
                <Coins amount={price} />
                <Offer type="sell" id={id}>
                  Sell
                </Offer>
              </Ware>
            )
          );
        })}
      </ul>
    </Sheet>
  );
}

function Coins({ amount }: { amount: number }) {
  return (
    <span class="cost">
      <Icon name="coins" /> {amount} <span class="unseen">coins</span>
    </span>
  );
}
