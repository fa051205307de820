import { expect, test } from 'vitest';
import { Camera } from './camera';
import { along } from './geometry';

function camera() {
  const made = new Camera({ left: -1000, top: -1000, width: 2000, height: 2000 });
  made.size.value = { width: 400, height: 200 };
  return made;
}

test('zooming keeps the point under the pointer where it is', () => {
  const zoomed = camera();
  zoomed.zoom(2, { x: 100, y: -50 });
  expect(zoomed.onScreen({ x: 100, y: -50 })).toEqual({ x: 300, y: 50 });
  expect(zoomed.view.value.scale).toBe(2);
});

test('the map cannot be dragged out of sight', () => {
  const dragged = camera();
  dragged.pan(1e6, -1e6);
  expect(dragged.view.value).toEqual({ x: -1000, y: 1000, scale: 1 });
});

test('a token covers legs of different lengths at one pace', () => {
  const corner = { x: 30, y: 0 };
  const end = { x: 30, y: 10 };
  expect([0.75, 1].map((share) => along([{ x: 0, y: 0 }, corner, end], share))).toEqual([corner, end]);
});
