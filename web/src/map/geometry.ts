export interface Point {
  x: number;
  y: number;
}

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export const distance = (a: Point, b: Point) => Math.hypot(b.x - a.x, b.y - a.y);
export const clamp = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value));
export const between = (a: Point, b: Point, share: number) => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});
export const scaled = <T extends Point>(point: T, by: number): T => ({ ...point, x: point.x * by, y: point.y * by });
export const shifted = (point: Point, by: Point) => ({ x: point.x + by.x, y: point.y + by.y });
export const centreOf = (box: Box) => ({ x: box.left + box.width / 2, y: box.top + box.height / 2 });

/** A point as SVG path data. */
export const at = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;
export const line = (points: Point[]) => (points.length > 1 ? `M${points.map(at).join('L')}` : '');

export function boxAround(points: Point[], margin: number): Box {
  const xs = points.map((point) => point.x);
  const ys = points.map((point) => point.y);
  const left = Math.min(...xs) - margin;
  const top = Math.min(...ys) - margin;
  return { left, top, width: Math.max(...xs) + margin - left, height: Math.max(...ys) + margin - top };
}

/** The point that lies a share of the way along a line, by length. */
export function along([first, ...rest]: [Point, ...Point[]], share: number): Point {
  const legs = rest.map((to, index) => ({ from: rest[index - 1] ?? first, to }));
  let left = share * legs.reduce((sum, { from, to }) => sum + distance(from, to), 0);
  for (const { from, to } of legs) {
    const length = distance(from, to);
    if (left < length) return between(from, to, left / length);
    left -= length;
  }
  return rest.at(-1) ?? first;
}

/** Every link once. */
export function linksOf<T extends { id: string; links: string[] }>(places: T[]): [T, T][] {
  return places.flatMap((from) =>
    places.filter((to) => from.id < to.id && from.links.includes(to.id)).map((to): [T, T] => [from, to]),
  );
}
