import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { relicCard } from './pack/relicCard';

const read = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8');

test.each(['enemies', 'items', 'world'])('everything with a picture in %s.json has its own', (file) => {
  const images = [...read(`../../gamedata/${file}.json`).matchAll(/"image":\s*"([^"]+)"/g)];
  const pictures = new Set(images.map(([, image = '']) => read(`../public${image}`)));
  expect(images).not.toHaveLength(0);
  expect(pictures.size).toBe(images.length);
});

test('every relic has a picture of its own', () => {
  const relics = JSON.parse(read('../../gamedata/relics.json')) as { name: string }[];
  expect(new Set(relics.map(({ name }) => read(`../public${relicCard(name).image}`))).size).toBe(relics.length);
});

test('every kind of place is drawn in a town, or is a stretch of sea', () => {
  const { places } = JSON.parse(read('../../gamedata/locations.json')) as { places: object };
  const undrawn = Object.keys(places).filter(
    (kind) => !existsSync(new URL(`../public/art/places/${kind}.svg`, import.meta.url)),
  );
  expect(undrawn).toEqual(['haven', 'sheltered_bay', 'open_water', 'reef', 'corsair_waters', 'boiling_sea', 'caldera']);
});
