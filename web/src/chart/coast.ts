import { line, type Point } from '../map/geometry';

const POINTS = 72;

/** A ragged closed coastline about the origin: a few slow swells for bays and capes, and quick ones for coves. */
export function coastline(random: () => number, radius: number): string {
  const swells = [2, 3, 4, 5, 7, 11, 17].map((turns) => ({
    turns,
    height: ((0.4 + random()) * 0.25) / turns,
    phase: random() * 2 * Math.PI,
  }));
  const shore = Array.from({ length: POINTS }, (_, index): Point => {
    const angle = (index / POINTS) * 2 * Math.PI;
    const reach = swells.reduce((sum, { turns, height, phase }) => sum + height * Math.sin(turns * angle + phase), 1);
    return { x: Math.cos(angle) * reach * radius * 1.12, y: Math.sin(angle) * reach * radius * 0.8 };
  });
  return `${line(shore)}Z`;
}
