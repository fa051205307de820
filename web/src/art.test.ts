import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8');

test('every enemy has a picture of its own', () => {
  const enemies = Object.values(JSON.parse(read('../../gamedata/enemies.json')) as Record<string, { image: string }>);
  const pictures = new Set(enemies.map((enemy) => read(`../public${enemy.image}`)));
  expect(pictures.size).toBe(enemies.length);
});

test('every kind of place is drawn in a town, or is a stretch of sea', () => {
  const { places } = JSON.parse(read('../../gamedata/locations.json')) as { places: object };
  const undrawn = Object.keys(places).filter(
    (kind) => !existsSync(new URL(`../public/art/places/${kind}.svg`, import.meta.url)),
  );
  expect(undrawn).toEqual(['haven', 'sheltered_bay', 'open_water', 'reef', 'corsair_waters', 'boiling_sea', 'caldera']);
});
