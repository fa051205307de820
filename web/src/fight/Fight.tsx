import type { CombatState } from '../api/types';
import { blow, enemyTurn } from '../play/store';
import { Icon } from '../ui/Icon';
import { Meter } from '../ui/Meter';

export function Fight({ combat, ashore }: { combat: CombatState; ashore: boolean }) {
  const { enemy, intent } = combat;
  const hit = blow.value;
  const victim = hit?.damage ? (hit.type === 'EnemyActed' ? 'player' : 'enemy') : undefined;
  return (
    <section class={`fight ${ashore ? 'ashore' : 'afloat'}`} data-hit={victim} aria-label="Fight">
      <div class="foe">
        <p class="round">{combat.round <= 1 ? 'Ambush!' : `Round ${combat.round}`}</p>
        <h2>{enemy.name}</h2>
        <div class="foe-stats">
          <Meter label="Enemy health" icon="heart" value={enemy.hp} max={enemy.max_hp} />
          {enemy.armour > 0 && (
            <span>
              <Icon name="shield" /> {enemy.armour} armour
            </span>
          )}
        </div>
      </div>
      <div class="portrait" key={hit?.seq} data-fallen={enemy.hp <= 0}>
        <img src={enemy.image} alt={enemy.name} />
        {victim && (
          <b class="damage" aria-hidden="true">
            −{hit?.damage}
          </b>
        )}
      </div>
      <div class="turn" aria-live="polite">
        {enemyTurn.value ? (
          <p class="enemy-turn">🗡️ Enemy's turn…</p>
        ) : (
          enemy.hp > 0 && (
            <p class="intent">
              <small>Next</small> <b>{intent.name}</b>
              <span>
                <Icon name="sword" /> {intent.damage > 0 ? `${intent.damage} damage` : 'no damage'}
              </span>
              {intent.block > 0 && (
                <span>
                  <Icon name="shield" /> blocks {intent.block}
                </span>
              )}
            </p>
          )
        )}
      </div>
    </section>
  );
}
