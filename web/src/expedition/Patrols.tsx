import type { ExpeditionState, GroundCell } from '../api/types';
import { arrow, outlines, RADIUS } from './hexes';

/** The enemies in sight, each with an arrow to where it steps next. */
export function Patrols({ patrols, cells }: { patrols: ExpeditionState['patrols']; cells: Map<string, GroundCell> }) {
  return (
    <>
      {patrols.map(({ id, image, hex, next }) => {
        const [here, there] = [cells.get(hex), cells.get(next ?? '')];
        return (
          here && (
            <g key={id}>
              {there && there !== here && <path class="patrol-step" d={arrow(here, there)} />}
              <g class="patrol" style={{ translate: `${here.x}px ${here.y}px` }}>
                <path d={outlines([{ x: 0, y: 0 }], RADIUS - 5)} />
                <image href={image} x={-36} y={-44} width={72} height={72} />
              </g>
            </g>
          )
        );
      })}
    </>
  );
}
