import type { Direction, GameState } from '../api/types';
import { DIRECTION_NAMES, weeks } from '../ui/words';

const CLOCKWISE: Direction[] = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'];

const bearing = (direction: Direction) => CLOCKWISE.indexOf(direction) * 45;

export function WindVane({ wind, atSea }: { wind: GameState['wind']; atSea: boolean }) {
  const shift = weeks(wind.change_interval - wind.change_timer);
  return (
    <div class="wind">
      <b>Wind</b>
      <svg viewBox="-32 -32 64 64" role="img" aria-label={`Blowing toward the ${DIRECTION_NAMES[wind.direction]}`}>
        <circle r="29" />
        <circle class="ticks" r="26" pathLength="80" />
        <path
          style={{ rotate: `${bearing(wind.direction)}deg` }}
          d="M0-26 11-6 3-9V11l6 7v7l-9-6-9 6v-7l6-7V-9l-8 3Z"
        />
      </svg>
      <p>
        <span>toward {wind.direction}</span>
        {wind.forecast ? (
          <strong>
            {wind.forecast} in {shift}
          </strong>
        ) : (
          <small>may shift in {shift}</small>
        )}
        {!wind.forecast && wind.favoured.length > 0 && <small>likely {wind.favoured.join(' or ')}</small>}
        {atSea && <small>weather drifts in {weeks(wind.weather_drifts_in)}</small>}
      </p>
    </div>
  );
}

/** A tiled picture that slides downwind by one whole tile a loop, so that it never jumps. */
export function Drift({ of, toward }: { of: 'waves' | 'clouds' | 'flakes' | 'embers'; toward: Direction }) {
  const angle = (bearing(toward) * Math.PI) / 180;
  return (
    <div class={`drift ${of}`} style={{ '--dx': Math.round(Math.sin(angle)), '--dy': Math.round(-Math.cos(angle)) }} />
  );
}
