import type { CombatState, Happening, PlayerState } from '../api/types';
import { hinting } from '../map/hints';
import { blows, enemyTurn } from '../play/store';
import { Fighter } from './Fighter';
import { Intent } from './Intent';

const atPlayer = (blow: Happening) => blow.hp != null;

function advice({ intent, heavy_strike_stamina }: CombatState, { hp, max_hp, stamina }: PlayerState) {
  if (hp < max_hp / 3) return 'You are badly hurt. Heal, or flee while you can.';
  if (intent.interruptible && stamina >= heavy_strike_stamina) return 'A heavy strike would stun it out of this move.';
  if (intent.damage >= max_hp / 8 || Object.keys(intent.inflicts).length > 0)
    return 'This will hurt. Think about guarding.';
  return 'Its next move is shown above it. Strike when that is weak.';
}

export function Fight({ combat, player, scene }: { combat: CombatState; player: PlayerState; scene: string }) {
  const { enemy } = combat;
  const opening = enemy.guardian ? 'Guardian of the relic' : 'Ambush!';
  const over = enemy.hp <= 0 || player.hp <= 0;
  const struck = blows.value.find(({ type }) => type !== 'BloodLost');
  return (
    <section
      class="fight"
      style={{ backgroundImage: `url(/art/tiles/paper.svg), url(/art/scenes/${scene}.svg)` }}
      data-hit={struck && (atPlayer(struck) ? 'player' : 'enemy')}
      aria-label="Fight"
    >
      <div class="billing">
        <p class="round">{combat.round <= 1 ? opening : `Round ${combat.round}`}</p>
        <h2>{enemy.name}</h2>
      </div>
      <div class="turn" aria-live="polite">
        {enemyTurn.value ? <p class="enemy-turn">🗡️ Enemy's turn…</p> : !over && <Intent combat={combat} />}
      </div>
      <Fighter
        side="player"
        of={{ ...player, name: 'You', image: '/art/hero.svg', armour: player.traits.armour ?? 0 }}
        wounds={blows.value.filter(atPlayer)}
      />
      <Fighter side="enemy" of={enemy} wounds={blows.value.filter((blow) => !atPlayer(blow))} />
      {hinting.value && player.level === 1 && <p class="advice">{advice(combat, player)}</p>}
    </section>
  );
}
