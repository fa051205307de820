import type { GameState, PlayerState, ShopState } from '../api/types';
import { Offer, Terms } from '../hud/Offer';
import { Ware } from '../pack/Ware';

import { offerOf } from '../play/actions';
import { Sheet } from '../ui/Dialog';
import { Icon } from '../ui/Icon';
import { Meter } from '../ui/Meter';
import { count } from '../ui/words';
import { Daylight } from './Daylight';

export function Shop({
  state: { player, location },
  shop,
  onClose,
}: {
  state: GameState;
  shop: ShopState;
  onClose: () => void;
}) {
  const summary = (
    <>
      <Coins amount={player.coins} />
      <Meter label="Load" icon="weight" value={player.load} max={player.max_load} />
      <Daylight player={player} />
    </>
  );
  return (
    <Sheet title={location.name} summary={summary} onClose={onClose}>
      <div class="ware">
        <img src="/art/signs/resources.svg" alt="" />
        <div>
          <b>Your salvage</b> <mark>×{player.salvage}</mark>
          <p>{count(shop.salvage_price, 'coin')} each here. Salvage that you bring home scores instead.</p>
        </div>
        <div class="ware-actions">
          <Offer type="sell_salvage">Sell all</Offer>
        </div>
        <Terms type="sell_salvage" />
      </div>
      <h3>For sale</h3>
      <Stalls shop={shop} />
      {shop.bids.length > 0 && <h3>Yours to sell</h3>}
      <Bids player={player} shop={shop} />
    </Sheet>
  );
}

function Stalls({ shop }: { shop: ShopState }) {
  return (
    <ul class="wares">
      {shop.wares.map(({ item, price, stock }) => (
        <Ware key={item.id} item={item} deal="buy" tag={stock > 0 ? `${stock} left` : 'sold out'}>
          <Coins amount={price} />
          <Offer type="buy" id={item.id}>
            Buy
          </Offer>

          {offerOf('equip', item.id) && (
            <Offer type="equip" id={item.id}>
              Equip
            </Offer>
          )}
        </Ware>
      ))}
    </ul>
  );
}

function Bids({ player, shop }: { player: PlayerState; shop: ShopState }) {
  return (
    <ul class="wares">
      {player.inventory.map(({ item, count, worn }) => (
        <Ware key={item.id} item={item} deal="sell" tag={worn ? 'equipped' : `×${count}`}>
          <Coins amount={shop.bids.find(({ id }) => id === item.id)?.price ?? 0} />
          <Offer type="sell" id={item.id}>
            Sell
          </Offer>
        </Ware>
      ))}
    </ul>
  );
}

function Coins({ amount }: { amount: number }) {
  return (
    <span class="cost">
      <Icon name="coins" /> {amount} <span class="unseen">coins</span>
    </span>
  );
}
