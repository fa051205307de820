import type { GroundCell, KnownPlace } from '../api/types';
import { boxAround, clamp } from '../map/geometry';
import { ripples, roofs, stones, trees, tufts, walls } from '../map/glyphs';
import { scatter } from '../map/scatter';
import { Sprite } from '../map/Sprite';
import { beyond, patches, trails } from './ground';

interface Props {
  nodes: KnownPlace[];
  cells: GroundCell[];
  radius: number;
  units: number;
}

/** A town's ground and buildings. */
export function Streets({ nodes, cells, radius, units }: Props) {
  const random = scatter(nodes.map((node) => node.name).join());
  const ofType = (...types: string[]) => cells.filter((cell) => types.includes(cell.type));
  const strewn = (type: string, share: number) =>
    ofType(type)
      .filter(() => random() < share)
      .map(({ x, y }) => ({ x: x + (random() - 0.5) * radius * 0.6, y: y + (random() - 0.5) * radius * 0.6 }));
  const box = boxAround(nodes, 400);
  const grass = Array.from({ length: nodes.length * 10 }, () => ({
    x: box.left + random() * box.width,
    y: box.top + random() * box.height,
  }));
  const grid = boxAround(cells, 0);
  const onward = (...types: string[]) => beyond(ofType(...types), grid, radius);
  const water = patches(ofType('water', 'bridge')) + onward('water');
  const road = trails(ofType('road')) + onward('road');
  const paths = trails(ofType('path', 'bridge', 'road'));
  const cottages = strewn('building', 0.3);
  return (
    <g class={nodes.some((node) => node.marks.includes('ash')) ? 'ash-laden' : undefined}>
      <path class="tufts" d={tufts(grass)} />
      <g stroke-width={radius * 2.3}>
        <path class="woods" d={patches(ofType('trees'))} />
        <path class="drifts" d={patches(ofType('ash'))} />
        <path class="yards" d={patches(ofType('building', 'paving', 'rubble', 'wall'))} />
        <path class="sand" d={water} stroke-width={radius * 5} />
        <path class="shore" d={water} stroke-width={radius * 2.3 + 4} />
        <path class="water" d={water} />
      </g>
      <path class="tufts" d={ripples([...strewn('water', 0.08), ...strewn('ash', 0.2)])} />
      <path class="bridges" d={patches(ofType('bridge'))} stroke-width={radius * 2} />
      <path class="verge" d={paths} stroke-width="11" />
      <path class="verge" d={road} stroke-width="22" />
      <path class="paving" d={paths} stroke-width="8" />
      <path class="paving" d={road} stroke-width="18" />
      <path class="stones" d={stones([...strewn('rubble', 0.6), ...strewn('wall', 1)])} />
      <path class="trees" d={trees(strewn('trees', 1))} />
      <path class="walls" d={walls(cottages)} />
      <path class="roofs" d={roofs(cottages)} />
      {nodes
        .toSorted((a, b) => a.y - b.y)
        .map((node) => (
          <Sprite
            key={node.id}
            art={`places/${node.kind}`}
            x={node.x}
            y={node.y - 12}
            size={clamp((node.size ?? 0) * units * 2, 88, 120)}
          />
        ))}
    </g>
  );
}
