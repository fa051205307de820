import { at, type Point } from './geometry';

// Small inked marks as path data, so that hundreds of them cost one element.
const glyph = (strokes: string) => (points: Point[]) => points.map((point) => `M${at(point)}${strokes}`).join('');

export const hills = glyph('m-14 5q7-13 13-17q7 6 15 17');
export const hillShade = glyph('m-1-12q7 6 15 17h-10q-1-9-5-17');
export const trees = glyph('v5v-5c-8 1-9-7-4-8c0-7 8-7 8 0c5 1 4 9-4 8');
export const stones = glyph('m-9 4l2-7l6-2l3 5l-1 4zm12 3l1-5l5-1l2 6z');
export const tufts = glyph('l-3-5m5 5v-7m2 7l3-5');
export const ripples = glyph('m-10 0q3 3 6 0q3 3 7 0q3 3 6 0');
export const walls = glyph('m-8-1h16v9h-16zm6 9v-5h3v5');
export const roofs = glyph('m-10-1l4-8h12l4 8z');
