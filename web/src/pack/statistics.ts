import type { Statistics } from '../api/types';
import { hundredths } from '../ui/words';

export const statisticsOf = (done: Statistics) => ({
  Passages: done.passages,
  'Weeks sailed': hundredths(done.weeks_sailed),
  'With the wind': done.passages_with_wind,
  'Against it': done.passages_against_wind,
  Landings: done.landings,
  Walked: `${done.distance_walked} m`,
  Rests: done.rests,
  Errands: done.errands,
  Expeditions: done.expeditions,
  Steps: done.steps,
  Fights: done.ambushes,
  'Fights won': done.fights_won,
  'Fights fled': done.fights_fled,
  'Damage dealt': done.damage_dealt,
  'Damage taken': done.damage_taken,
  'Critical hits': done.critical_hits,
  'Items used': done.items_used,
  'Salvage found': done.salvage_found,
  'Lore found': done.lore_found,
  'Coins earned': done.coins_earned,
  'Coins spent': done.coins_spent,
});
