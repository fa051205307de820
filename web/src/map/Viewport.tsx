import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from '../ui/Icon';
import { useKeys } from '../ui/input';
import type { Camera } from './camera';
import { clamp, type Point } from './geometry';
import { steer } from './gestures';

const ZOOM_STEP = 1.35;
/** At this scale a hex is 44 px across, enough for a finger. */
const FINGER_SCALE = 0.65;
const ZOOM_KEYS: Record<string, number> = { Equal: 1, NumpadAdd: 1, Minus: -1, NumpadSubtract: -1 };

interface Props {
  camera: Camera;
  here: Point;
  /** The least scale of the opening view, at the default text size. */
  openingScale: number;
  /** For a map that grows as it is explored, and so is never framed whole. */
  fixedScale: boolean;
  children: ComponentChildren;
}

export function Viewport({ camera, here, openingScale, fixedScale, children }: Props) {
  const element = useRef<HTMLDivElement>(null);
  const latest = useRef(here);
  latest.current = here;

  function reframe() {
    const textScale = parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
    const { width, height } = camera.size.value;
    if (fixedScale)
      camera.look(latest.current, clamp(Math.min(width, height) / 560, FINGER_SCALE, openingScale * textScale));
    else camera.frame(latest.current, Math.max(camera.wholeScale, openingScale * textScale));
  }

  useLayoutEffect(() => {
    const viewport = element.current;
    if (!viewport) return;
    const listeners = new AbortController();
    const resizes = new ResizeObserver(() => {
      // The height alone changes as a hint comes and goes, which must not undo the player's panning.
      const reshaped = camera.size.peek().width !== viewport.clientWidth;
      camera.size.value = { width: viewport.clientWidth, height: viewport.clientHeight };
      if (reshaped) reframe();
    });
    resizes.observe(viewport);
    steer(camera, viewport, listeners.signal);
    return () => {
      resizes.disconnect();
      listeners.abort();
    };
  }, [camera]);

  useKeys((code) => {
    const steps = ZOOM_KEYS[code];
    if (steps) camera.zoom(ZOOM_STEP ** steps);
    return steps !== undefined;
  });

  return (
    <>
      <div class="viewport" ref={element}>
        {children}
      </div>
      <div class="map-controls">
        <IconButton name="plus" label="Zoom in" onClick={() => camera.zoom(ZOOM_STEP)} />
        <IconButton name="minus" label="Zoom out" onClick={() => camera.zoom(1 / ZOOM_STEP)} />
        <IconButton name="whole" label="Show the whole map" onClick={() => camera.showWhole()} />
        <IconButton name="locate" label="Find me" onClick={reframe} />
      </div>
    </>
  );
}

/** Holds what is drawn in map units. Panning and zooming restyle this one element and redraw nothing in it. */
export function Plane({ camera, children }: { camera: Camera; children: ComponentChildren }) {
  const { x, y } = camera.onScreen({ x: 0, y: 0 });
  const { scale } = camera.view.value;
  return (
    <div
      class="plane"
      data-distant={scale < 0.4}
      style={{ translate: `${Math.round(x)}px ${Math.round(y)}px`, '--scale': scale }}
    >
      {children}
    </div>
  );
}
