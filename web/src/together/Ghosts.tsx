import { get } from '../api/http';
import type { GameState, KnownPlace } from '../api/types';
import { shipOf } from '../play/options';
import { game } from '../play/store';
import { hundredths } from '../ui/words';
import type { Haunting } from './types';
import { useAnswer } from './useAnswer';

const NONE: Haunting = { ghosts: [] };

/** Others can have sailed only a seed that is known, and a run that is being watched is not the player's to ask about. */
export function useGhosts({ run_id, seed, week }: GameState) {
  const haunted = seed != null && game.value?.run_id === run_id;
  return (useAnswer(async () => (haunted ? get<Haunting>('/api/game/ghosts', { run_id }) : NONE), [week]) ?? NONE)
    .ghosts;
}

interface Props {
  ghosts: Haunting['ghosts'];
  zone: KnownPlace;
}

/** Pale ships where others lay in this week, and a cross where each fell. */
export function GhostShips({ ghosts, zone }: Props) {
  return (
    <g class="ghosts" transform={`translate(${zone.x} ${zone.y})`}>
      {ghosts
        .filter((ghost) => ghost.zone === zone.id)
        .slice(0, 4)
        .map(({ ship }, index) => (
          <image key={index} href={shipOf(ship)?.image} x={28 + index * 14} y={-52 + index * 16} width={54} />
        ))}
      {ghosts
        .filter((ghost) => ghost.fell_at === zone.id)
        .slice(0, 5)
        .map((_, index) => (
          <path
            key={index}
            d={`M${index * 17 - 62} ${-44 - (index % 2) * 6}v-26m-7 8h14M${index * 17 - 70} ${-43 - (index % 2) * 6}q8 -6 16 0`}
          />
        ))}
    </g>
  );
}

export function GhostNames({ ghosts, zone }: Props) {
  const nameOf = ({ name }: Haunting['ghosts'][number]) => <bdi>{name ?? 'A stranger'}</bdi>;
  const here = ghosts.filter((ghost) => ghost.zone === zone.id);
  const fallen = ghosts.filter((ghost) => ghost.fell_at === zone.id);
  const more = (all: unknown[]) => all.length > 1 && ` and ${all.length - 1} more`;
  return (
    <>
      {here[0] && (
        <small class="ghost-name">
          Ghost: {nameOf(here[0])}
          {more(here)}
        </small>
      )}
      {fallen[0] && (
        <small class="ghost-name">
          {nameOf(fallen[0])}
          {more(fallen)} fell here{fallen.length === 1 && `, week ${hundredths(fallen[0].ended_week)}`}
        </small>
      )}
    </>
  );
}
