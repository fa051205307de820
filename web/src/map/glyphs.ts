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
export const cracks = glyph('m-10-6l7 4l1 6l8 3m-9-9l7-3');
export const flagstones = glyph('m-11-6h12v7h-12zm5 7v6h14v-6h-7');
export const dunes = glyph('m-11 2q6-8 12-2q4-3 9 2');
export const masonry = glyph(
  'm-24-17h48m-56 17h64m-56 17h48m-34-34v17m22-17v17m-12 0v17m-22-17v12m44-12v12m-22-29v-12',
);
export const billows = glyph('m-16 9c-11 0-10-14 0-13c0-13 18-14 20-3c12-5 21 14 6 16z');
export const planks = glyph('m-27-21h54m-62 14h70m-70 14h70m-62 14h54');
