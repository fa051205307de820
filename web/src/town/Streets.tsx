import type { GroundCell, KnownPlace } from '../api/types';
import { boxAround, clamp } from '../map/geometry';
import { ripples, roofs, stones, trees, tufts, walls } from '../map/glyphs';
import { scatter } from '../map/scatter';
import { Sprite } from '../map/Sprite';
import { joined } from './ground';

interface Props {
  nodes: KnownPlace[];
  cells: GroundCell[];
  radius: number;
  units: number;
}

/** A town's ground and buildings. */
export function Streets({ nodes, cells, radius, units }: Props) {
  const random = scatter(nodes.map((node) => node.name).join());
  const ofType = (type: string) => cells.filter((cell) => cell.type === type);
  const strewn = (type: string, share: number) =>
    ofType(type)
      .filter(() => random() < share)
      .map(({ x, y }) => ({ x: x + (random() - 0.5) * radius * 0.6, y: y + (random() - 0.5) * radius * 0.6 }));
  const box = boxAround(nodes, 400);
  const grass = Array.from({ length: nodes.length * 10 }, () => ({
    x: box.left + random() * box.width,
    y: box.top + random() * box.height,
  }));
  const water = joined(ofType('water'));
  const road = joined(ofType('road'));
  const paths = joined(ofType('path'), ofType('road'));
  const cottages = strewn('building', 0.3);
  return (
    <>
      <path class="tufts" d={tufts(grass)} />
      <path class="woods" d={joined(ofType('trees'))} stroke-width={radius * 2.4} />
      <path class="yards" d={joined(ofType('building'))} stroke-width={radius * 2.2} />
      <path class="shore" d={water} stroke-width={radius * 2.2 + 4} />
      <path class="water" d={water} stroke-width={radius * 2.2} />
      <path class="tufts" d={ripples(strewn('water', 0.2))} />
      <path class="verge" d={paths} stroke-width="11" />
      <path class="verge" d={road} stroke-width="22" />
      <path class="paving" d={paths} stroke-width="8" />
      <path class="paving" d={road} stroke-width="18" />
      <path class="cobbles" d={road} />
      <path class="stones" d={stones(strewn('rubble', 1))} />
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
    </>
  );
}
