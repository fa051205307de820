import type { Camera } from './camera';
import { between, distance, type Point } from './geometry';

const DRAG_THRESHOLD_PX = 6;

/** Lets the player drag, pinch and scroll the camera, until the signal aborts. */
export function steer(camera: Camera, element: HTMLElement, signal: AbortSignal) {
  const pointers = new Map<number, Point>();
  let dragging = false;

  function fromMiddle(event: MouseEvent): Point {
    const { left, top, width, height } = element.getBoundingClientRect();
    return { x: event.clientX - left - width / 2, y: event.clientY - top - height / 2 };
  }

  function press(event: PointerEvent) {
    if (event.button !== 0) return;
    if (pointers.size === 0) dragging = false;
    pointers.set(event.pointerId, fromMiddle(event));
  }

  function move(event: PointerEvent) {
    const was = pointers.get(event.pointerId);
    const now = fromMiddle(event);
    if (!was || (!dragging && distance(was, now) < DRAG_THRESHOLD_PX)) return;
    dragging = true;
    // Capturing also keeps the end of a drag from counting as a click on a place.
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, now);
    camera.pan((now.x - was.x) / pointers.size, (now.y - was.y) / pointers.size);
    const other = [...pointers.values()].find((pointer) => pointer !== now);
    if (other) camera.zoom(distance(now, other) / Math.max(1, distance(was, other)), between(now, other, 0.5));
  }

  function scroll(event: WheelEvent) {
    event.preventDefault();
    camera.zoom(Math.exp(-event.deltaY / 600), fromMiddle(event));
  }

  const release = (event: PointerEvent) => pointers.delete(event.pointerId);
  element.addEventListener('pointerdown', press, { signal });
  element.addEventListener('pointermove', move, { signal });
  element.addEventListener('wheel', scroll, { signal, passive: false });
  window.addEventListener('pointerup', release, { signal });
  window.addEventListener('pointercancel', release, { signal });
}
