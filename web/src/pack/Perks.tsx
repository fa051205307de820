import type { PlayerState } from '../api/types';
import { Offer } from '../hud/Offer';
import { Dialog } from '../ui/Dialog';
import { Icon, type IconName } from '../ui/Icon';

const TRAIT_ICONS: Record<string, IconName> = {
  carry: 'pack',
  flee: 'flee',
  max_hp: 'heart',
  max_stamina: 'stamina',
  damage: 'sword',
  armour: 'shield',
  critical: 'eye',
  bleed: 'drop',
};

const iconOf = (bonus: object) => Object.entries(TRAIT_ICONS).find(([trait]) => trait in bonus)?.[1] ?? 'star';

export function Perks({ player, onClose }: { player: PlayerState; onClose: () => void }) {
  return (
    <Dialog title={`Level ${player.level}`} onClose={onClose}>
      <p>Choose a perk. It lasts for the rest of the voyage.</p>
      <div class="perks">
        {player.perk_choice.map(({ id, name, effect, bonus, count, total }) => (
          <Offer key={id} type="choose_perk" id={id}>
            <Icon name={iconOf(bonus)} />
            <b>{name}</b>
            <small>{effect}</small>
            {count > 0 && <small class="aside">on top of your {total}</small>}
          </Offer>
        ))}
      </div>
      {/* It opens unasked, so a key pressed for the fight must not choose a perk. */}
      <button autoFocus onClick={onClose}>
        Decide later
      </button>
    </Dialog>
  );
}
