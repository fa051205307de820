import type { GameState, Happening } from '../api/types';

import { announce, notice } from './notices';
import { play, type Sound } from './sound';
import { blows, game } from './store';

// prettier-ignore
const ANNOUNCED = new Set([
  'WindChanged', 'AshFell', 'VolcanoErupted', 'SalvageGathered', 'CombatEnded', 'LootTaken', 'LoreFound', 'DareTaken',
  'RanToSafety', 'ErrandDone',
]);

const SOUNDS: Record<string, Sound> = {
  WindChanged: 'wind',
  AshFell: 'rumble',
  VolcanoErupted: 'rumble',
  PlayerLanded: 'bell',
  PlayerEmbarked: 'bell',
  SalvageGathered: 'coins',
  ErrandDone: 'coins',
  ItemBought: 'coins',
  ItemSold: 'coins',
  SalvageSold: 'coins',
  ResearchDone: 'bell',
  EncounterTriggered: 'ambush',
  PlayerAttacked: 'strike',
  PlayerStepped: 'step',
  ExpeditionEntered: 'rumble',
  LootTaken: 'coins',
  LoreFound: 'bell',
  RelicTaken: 'fanfare',
  LevelReached: 'fanfare',
};

/** Gives events their notices, their sounds and their blows on the screen. */
export function tell(state: GameState, events: Happening[]) {
  const headlines = events.filter((event) => ANNOUNCED.has(event.type));
  if (state.result) notice.value = undefined;
  else if (headlines.length > 0) announce(headlines.map((event) => event.message).join(' '));
  blows.value = game.value?.combat ? events.filter((event) => event.damage) : [];
  const sounds = events.map((event) => (event.type === 'EnemyActed' && event.damage ? 'hurt' : SOUNDS[event.type]));
  for (const sound of new Set(sounds)) if (sound) play(sound);
}
