import type { Point } from './geometry';

/** A square picture from `public/art`, centred on a point of a map. */
export function Sprite({ art, x, y, size }: Point & { art: string; size: number }) {
  return <image href={`/art/${art}.svg`} x={x - size / 2} y={y - size / 2} width={size} height={size} />;
}
