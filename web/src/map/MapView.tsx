import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import type { GameState } from '../api/types';
import { course, setCourse } from '../play/course';
import { descending } from '../play/store';
import { Camera } from './camera';
import { boxAround, line } from './geometry';
import { Guide } from './Guide';
import { Pins, type Pointed } from './Pins';
import { Spectating } from './spectating';
import type { Spot } from './spot';
import { Token, type Figure } from './Token';
import { Tooltip } from './Tooltip';
import { useQuote } from './useQuote';
import { Plane, Viewport } from './Viewport';
import { Drift, WindVane } from './Wind';

const NAMES = { chart: 'Sea chart', town: 'Town map', expedition: 'Expedition map' };
/** Keeps the westmost place out from under the wind vane. */
const ROOM_FOR_WIND = 110;

interface Props<T> {
  kind: keyof typeof NAMES;
  state: GameState;
  /** In map units. */
  places: T[];
  openingScale: number;
  figure: Figure;
  scenery: ComponentChildren;
  label: (place: T) => ComponentChildren;
  onChoose?: (place: T) => void;
}

/** What every map has: places to point at and choose, the route there, and the player's token. */
export function MapView<T extends Spot>({
  kind,
  state,
  places,
  openingScale,
  figure,
  scenery,
  label,
  onChoose,
}: Props<T>) {
  const box = boxAround(places, 150);
  const bounds = { ...box, left: box.left - ROOM_FOR_WIND, width: box.width + ROOM_FOR_WIND };
  const camera = useMemo(() => new Camera(bounds), []);
  camera.bounds = bounds;
  const pointed = useSignal<Pointed>();
  const spectating = useContext(Spectating);

  const find = (ids: string[]) => ids.flatMap((id) => places.find((place) => place.id === id) ?? []);
  const [here] = find([state.location.id]);
  const [inspected] = find(pointed.value ? [pointed.value.id] : []);
  const quote = useQuote(state, inspected?.cutOff ? undefined : inspected?.id);
  if (!here) return null;
  const way = (steps: { to: string }[] = []) => line([here, ...find(steps.map((step) => step.to))]);
  const choose = onChoose ?? ((place: T) => (place.cutOff ? undefined : void setCourse(place.id)));
  const descent = descending.value ? camera.onScreen(here) : undefined;

  return (
    <section
      class={`map ${kind}`}
      aria-label={NAMES[kind]}
      inert={!!state.combat}
      data-descending={descending.value}
      style={descent && { '--descent': `${descent.x}px ${descent.y}px` }}
    >
      <Viewport camera={camera} here={here} openingScale={openingScale} fixedScale={kind === 'expedition'}>
        <div class="backdrop" onClick={() => (pointed.value = undefined)}>
          {kind === 'chart' && <Drift of="waves" toward={state.wind.direction} />}
        </div>
        <Plane camera={camera}>
          <svg class="drawing" aria-hidden="true">
            {scenery}
            {kind !== 'expedition' && <path class="exits" d={state.exits.map((exit) => way([exit])).join('')} />}
            <path class="route planned" d={way(course.value)} />
            <path class="route" d={way(quote?.steps)} />
          </svg>
        </Plane>
        <div class="weather">
          {kind !== 'expedition' && <Drift of="clouds" toward={state.wind.direction} />}
          <Drift of={kind === 'expedition' ? 'embers' : 'flakes'} toward={state.wind.direction} />
        </div>
        <Plane camera={camera}>
          <Pins
            places={places}
            here={here}
            pointed={pointed}
            camera={camera}
            label={label}
            onChoose={spectating ? () => undefined : choose}
          />
        </Plane>
        <Token figure={figure} here={here} find={find} camera={camera} />
      </Viewport>
      <WindVane wind={state.wind} atSea={kind === 'chart'} />
      {!spectating && <Guide state={state} />}
      {inspected && (
        <Tooltip
          place={inspected}
          here={here}
          quote={quote}
          camera={camera}
          tapped={!spectating && !!pointed.value?.tapped}
        />
      )}
    </section>
  );
}
