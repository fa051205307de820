import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { journey } from '../play/store';
import type { Camera } from './camera';
import { along, shifted, type Point } from './geometry';

export interface Figure {
  image: string;
  /** Where it stands, from the middle of a place. */
  offset: Point;
  size: number;
  /** The middle share of the view that it keeps to, if the camera follows it even with the whole map in view. */
  leash?: number;
}

interface Props {
  figure: Figure;
  here: Point;
  find: (ids: string[]) => Point[];
  camera: Camera;
}

/** The player's ship or captain. It travels for as long as the cooldown lasts, with the camera in tow. */
export function Token({ figure, here, find, camera }: Props) {
  const underway = useSignal<Point>();
  const { leash } = figure;
  const trip = journey.value;
  const [first, ...rest] = find(trip?.places ?? []);

  useLayoutEffect(() => {
    let frame = 0;
    function advance() {
      const share = trip ? (performance.now() - trip.start) / trip.duration : 1;
      const moving = first && share < 1 && !matchMedia('(prefers-reduced-motion: reduce)').matches;
      underway.value = moving ? along([first, ...rest], share * share * (3 - 2 * share)) : undefined;
      camera.keepInView(underway.value ?? here, leash ?? (camera.view.peek().scale > camera.wholeScale ? 0.45 : 1));
      if (moving) frame = requestAnimationFrame(advance);
    }
    advance();
    return () => cancelAnimationFrame(frame);
  }, [trip, here.x, here.y]);

  const { x, y } = camera.onScreen(shifted(underway.value ?? here, figure.offset));
  const westward = first && (rest.at(-1) ?? first).x < first.x;
  const width = `max(2.2rem, ${figure.size * camera.view.value.scale}px)`;
  return (
    <div class="token" data-moving={underway.value !== undefined} style={{ translate: `${x}px ${y}px`, width }}>
      <img src={figure.image} alt="You" draggable={false} style={{ scale: westward ? '-1 1' : '1' }} />
    </div>
  );
}
