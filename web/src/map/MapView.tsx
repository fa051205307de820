import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { GameState, KnownPlace } from '../api/types';
import { course, setCourse } from '../play/course';
import { Camera } from './camera';
import { boxAround, line } from './geometry';
import { Guide } from './Guide';
import { Token, type Figure } from './Token';
import { Tooltip } from './Tooltip';
import { useQuote } from './useQuote';
import { Plane, Viewport } from './Viewport';
import { Drift, WindVane } from './Wind';

interface Props {
  kind: 'chart' | 'town';
  state: GameState;
  /** In map units. */
  places: KnownPlace[];
  openingScale: number;
  figure: Figure;
  scenery: ComponentChildren;
  label: (place: KnownPlace) => ComponentChildren;
}

/** What the chart and a town share: places to point at and choose, the route there, and the player's token. */
export function MapView({ kind, state, places, openingScale, figure, scenery, label }: Props) {
  const camera = useMemo(() => new Camera(boxAround(places, 150)), []);
  const pointed = useSignal<{ id: string; tapped: boolean }>();
  const pressedByTouch = useRef(false);
  const quote = useQuote(state, pointed.value?.id);

  const find = (ids: string[]) => ids.flatMap((id) => places.find((place) => place.id === id) ?? []);
  const [here] = find([state.location.id]);
  const [inspected] = find(pointed.value ? [pointed.value.id] : []);
  if (!here) return null;
  const way = (steps: { to: string }[] = []) => line([here, ...find(steps.map((step) => step.to))]);
  const clear = () => (pointed.value = undefined);

  function choose(id: string, event: MouseEvent) {
    if (pressedByTouch.current && event.detail > 0 && pointed.value?.id !== id) {
      pointed.value = { id, tapped: true };
    } else {
      clear();
      void setCourse(id);
    }
  }

  function focus(place: KnownPlace, pin: HTMLElement) {
    if (!pin.matches(':focus-visible')) return;
    pointed.value = { id: place.id, tapped: false };
    camera.keepInView(place, 0.8);
  }

  return (
    <section class={`map ${kind}`} aria-label={kind === 'chart' ? 'Sea chart' : 'Town map'} inert={!!state.combat}>
      <Viewport camera={camera} here={here} openingScale={openingScale}>
        <div class="backdrop" onClick={clear}>
          {kind === 'chart' && <Drift of="waves" toward={state.wind.direction} />}
        </div>
        <Plane camera={camera}>
          <svg class="drawing" aria-hidden="true">
            {scenery}
            <path class="exits" d={state.exits.map((exit) => way([exit])).join('')} />
            <path class="route planned" d={way(course.value)} />
            <path class="route" d={way(quote?.steps)} />
          </svg>
        </Plane>
        <div class="weather">
          <Drift of="clouds" toward={state.wind.direction} />
          <div class="drift flakes" />
        </div>
        <Plane camera={camera}>
          {places.map((place) => (
            <button
              key={place.id}
              class="pin"
              style={{ '--x': place.x, '--y': place.y }}
              data-place={place.id}

              aria-current={place === here ? 'location' : undefined}
              aria-label={`${place.name}, danger: ${place.danger_badge}`}
              aria-describedby={place === inspected ? 'place-tooltip' : undefined}
              onPointerDown={(event) => (pressedByTouch.current = event.pointerType === 'touch')}
              onPointerEnter={(event) =>
                event.pointerType !== 'touch' && (pointed.value = { id: place.id, tapped: false })
              }
              onPointerLeave={(event) => event.pointerType !== 'touch' && clear()}
              onFocus={(event) => focus(place, event.currentTarget)}
              onBlur={clear}
              onClick={(event) => choose(place.id, event)}
            >
              <span class="pin-label">{label(place)}</span>
            </button>
          ))}
        </Plane>
        <Token figure={figure} here={here} find={find} camera={camera} />
      </Viewport>
      <WindVane wind={state.wind} />
      <Guide state={state} />
      {inspected && (
        <Tooltip place={inspected} here={here} quote={quote} camera={camera} tapped={pointed.value?.tapped ?? false} />
      )}
    </section>
  );
}
