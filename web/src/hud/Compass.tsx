import type { Direction, Exit } from '../api/types';
import { isReady, moveTo } from '../play/actions';
import { cooldown } from '../play/cooldown';
import { order } from '../play/course';
import { announce } from '../play/notices';
import { obstacleTo } from '../play/obstacles';
import { game } from '../play/store';
import { DangerPips } from '../ui/Danger';
import { singleClick, useKeys } from '../ui/input';
import { DIRECTION_NAMES, exitCost, weeks } from '../ui/words';

const KEYS: Record<Direction, string[]> = {
  NW: ['KeyQ', 'Numpad7'],
  N: ['KeyW', 'Numpad8', 'ArrowUp'],
  NE: ['KeyE', 'Numpad9'],
  W: ['KeyA', 'Numpad4', 'ArrowLeft'],
  E: ['KeyD', 'Numpad6', 'ArrowRight'],
  SW: ['KeyZ', 'Numpad1'],
  S: ['KeyX', 'KeyS', 'Numpad2', 'ArrowDown'],
  SE: ['KeyC', 'Numpad3'],
};

/** A hex has no neighbour to the east or west, so its six directions close up into two rows. */
const HEX_KEYS: Partial<typeof KEYS> = {
  NW: [...KEYS.NW, 'ArrowLeft'],
  N: KEYS.N,
  NE: KEYS.NE,
  SW: [...KEYS.SW, 'KeyA'],
  S: KEYS.S,
  SE: [...KEYS.SE, 'KeyD', 'ArrowRight'],
};

const weather = ({ modifiers }: Exit) => modifiers?.find((cause) => ['storm', 'calm', 'strait'].includes(cause));

function go(exit: Exit) {
  const move = moveTo(exit.to);
  const obstacle = obstacleTo(game.value, { to: exit.to });
  if (move) order(move);
  else if (obstacle) announce(obstacle);
}

export function Compass({ exits, hexes }: { exits: Exit[]; hexes: boolean }) {
  const keys = hexes ? HEX_KEYS : KEYS;
  useKeys((code) => {
    const exit = exits.find(({ direction }) => keys[direction]?.includes(code));
    if (exit) go(exit);
    return exit !== undefined;
  });
  return (
    <div class="compass" data-hexes={hexes} role="group" aria-label="Compass">
      {!hexes && <img src="/art/rose.svg" alt="" />}
      {Object.keys(keys).map((direction) => {
        const exit = exits.find((candidate) => candidate.direction === direction);
        return exit ? (
          <CompassButton key={direction} exit={exit} />
        ) : (
          <span key={direction} style={{ gridArea: direction }} aria-hidden="true">
            {direction}
          </span>
        );
      })}
    </div>
  );
}

function CompassButton({ exit }: { exit: Exit }) {
  const move = moveTo(exit.to);
  const obstacle = obstacleTo(game.value, { to: exit.to });
  const wait = move?.has_cooldown ? cooldown.value : 0;
  const quote = `${exit.name}, ${DIRECTION_NAMES[exit.direction]}. ${exitCost(exit)}. Danger: ${exit.danger_badge}`;
  return (
    <button
      style={{ gridArea: exit.direction }}
      data-direction={exit.direction}
      disabled={move && !isReady(move)}
      aria-disabled={!move}
      title={wait > 0 ? `Wait ${wait}s before moving` : obstacle ? `${quote}. ${obstacle}` : quote}
      // Quick clicks on one button are how a player crosses a room.
      onClick={move?.has_cooldown ? singleClick(() => go(exit)) : () => go(exit)}
    >
      <b>
        {exit.direction} <DangerPips level={exit.danger_level} />
      </b>
      {wait > 0 ? (
        <span>⏳ {wait}s</span>
      ) : (
        <>
          <span>
            {exit.wind_effect
              ? weeks(exit.travel_weeks ?? 0)
              : exit.distance == null
                ? (exit.modifiers?.[0] ?? exit.name)
                : `${exit.distance} m`}
          </span>
          <small data-wind={weather(exit) ?? exit.wind_effect}>
            {exit.wind_effect ? (weather(exit) ?? exit.wind_effect) : `${exit.stamina_cost ?? 0} stamina`}
          </small>
        </>
      )}
    </button>
  );
}
