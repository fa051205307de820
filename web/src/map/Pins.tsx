import type { Signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import type { Camera } from './camera';
import type { Spot } from './spot';

export interface Pointed {
  id: string;
  tapped: boolean;
}

interface Props<T> {
  places: T[];
  here: T;
  pointed: Signal<Pointed | undefined>;
  camera: Camera;
  label: (place: T) => ComponentChildren;
  onChoose: (place: T) => void;
}

/** A button over each place. Hovering, focusing or a first tap points at it; a click or a second tap chooses it. */
export function Pins<T extends Spot>({ places, here, pointed, camera, label, onChoose }: Props<T>) {
  const pressedByTouch = useRef(false);
  const point = (place: T, tapped = false) => (pointed.value = { id: place.id, tapped });
  const clear = () => (pointed.value = undefined);

  function click(place: T, event: MouseEvent) {
    const tap = pressedByTouch.current && event.detail > 0;
    if (tap && pointed.value?.id !== place.id) {
      point(place, true);
    } else if (tap || event.detail <= 1) {
      clear();
      onChoose(place);
    }
  }

  function focus(place: T, pin: HTMLElement) {
    if (!pin.matches(':focus-visible')) return;
    point(place);
    camera.keepInView(place, 0.8);
  }

  return (
    <>
      {places.map((place) => (
        <button
          key={place.id}
          class="pin"
          style={{ '--x': place.x, '--y': place.y }}
          data-place={place.id}
          tabIndex={place.minor ? -1 : 0}
          aria-current={place === here ? 'location' : undefined}
          aria-label={[place.name, place.signs ?? [], place.danger ? `danger: ${place.danger.danger_badge}` : []]
            .flat()
            .join(', ')}
          aria-describedby={place.id === pointed.value?.id ? 'place-tooltip' : undefined}
          onPointerDown={(event) => (pressedByTouch.current = event.pointerType === 'touch')}
          onPointerEnter={(event) => event.pointerType !== 'touch' && point(place)}
          onPointerLeave={(event) => event.pointerType !== 'touch' && clear()}
          onFocus={(event) => focus(place, event.currentTarget)}
          onBlur={clear}
          onClick={(event) => click(place, event)}
        >
          <span class="pin-label">{label(place)}</span>
        </button>
      ))}
    </>
  );
}
