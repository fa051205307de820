import type { Direction, Exit } from '../api/types';
import { isReady, moveTo } from '../play/actions';
import { cooldown } from '../play/cooldown';
import { order } from '../play/course';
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

function go(exit: Exit) {
  const move = moveTo(exit.to);
  if (move) order(move);
}

export function Compass({ exits }: { exits: Exit[] }) {
  useKeys((code) => {
    const exit = exits.find(({ direction }) => KEYS[direction].includes(code));
    if (exit) go(exit);
    return exit !== undefined;
  });
  return (
    <div class="compass" role="group" aria-label="Compass">
      <img src="/art/rose.svg" alt="" />
      {Object.keys(KEYS).map((direction) => {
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
  const wait = cooldown.value;
  const quote = `${exit.name}, ${DIRECTION_NAMES[exit.direction]}. ${exitCost(exit)}. Danger: ${exit.danger_badge}`;
  return (
    <button
      style={{ gridArea: exit.direction }}
      data-direction={exit.direction}
      disabled={!move || !isReady(move)}
      title={wait > 0 ? `Wait ${wait}s before moving` : quote}
      onClick={singleClick(() => go(exit))}
    >
      <b>
        {exit.direction} <DangerPips level={exit.danger_level} />
      </b>
      {wait > 0 ? (
        <span>⏳ {wait}s</span>
      ) : (
        <>
          <span>{exit.wind_effect ? weeks(exit.travel_weeks ?? 0) : `${exit.distance ?? 0} m`}</span>
          <small data-wind={exit.wind_effect}>{exit.wind_effect ?? `${exit.stamina_cost ?? 0} stamina`}</small>
        </>
      )}
    </button>
  );
}
