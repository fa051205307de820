import type { PlayerState } from '../api/types';
import { Meter } from '../ui/Meter';
import { clockTime } from '../ui/words';

export function Daylight({ player: { daylight, max_daylight } }: { player: PlayerState }) {
  return <Meter label="Daylight" icon="sun" value={daylight} max={max_daylight} text={clockTime(daylight)} />;
}
