import { signal } from '@preact/signals';
import { centreOf, clamp, type Box, type Point } from './geometry';

const CLOSEST = 4;

/** Which part of a map is in view. `scale` is screen px to a map unit. */
export class Camera {
  readonly view = signal({ x: 0, y: 0, scale: 1 });
  readonly size = signal({ width: 1, height: 1 });

  constructor(public bounds: Box) {}

  get wholeScale() {
    const { width, height } = this.size.peek();
    return Math.min(width / this.bounds.width, height / this.bounds.height);
  }

  look({ x, y }: Point, scale = this.view.peek().scale) {
    const { left, top, width, height } = this.bounds;
    this.view.value = { x: clamp(x, left, left + width), y: clamp(y, top, top + height), scale };
  }

  /** Looks at a point, but no further toward it than keeps the screen full of map. */
  frame(point: Point, scale: number) {
    const middle = centreOf(this.bounds);
    const slackX = Math.max(0, this.bounds.width - this.size.peek().width / scale) / 2;
    const slackY = Math.max(0, this.bounds.height - this.size.peek().height / scale) / 2;
    const x = clamp(point.x, middle.x - slackX, middle.x + slackX);
    this.look({ x, y: clamp(point.y, middle.y - slackY, middle.y + slackY) }, scale);
  }

  showWhole() {
    this.look(centreOf(this.bounds), this.wholeScale);
  }

  pan(dx: number, dy: number) {
    const { x, y, scale } = this.view.peek();
    this.look({ x: x - dx / scale, y: y - dy / scale });
  }

  /** Zooms about a point, given in screen px from the middle, which stays where it is. */
  zoom(factor: number, about: Point = { x: 0, y: 0 }) {
    const { x, y, scale } = this.view.peek();
    const next = clamp(scale * factor, Math.min(scale, this.wholeScale * 0.8), CLOSEST);
    const shift = 1 / scale - 1 / next;
    this.look({ x: x + about.x * shift, y: y + about.y * shift }, next);
  }

  /** Moves as little as keeps a point within the middle share of the view. */
  keepInView(point: Point, share: number) {
    const { x, y, scale } = this.view.peek();
    const reachX = (this.size.peek().width * share) / 2 / scale;
    const reachY = (this.size.peek().height * share) / 2 / scale;
    this.look({ x: clamp(x, point.x - reachX, point.x + reachX), y: clamp(y, point.y - reachY, point.y + reachY) });
  }

  onScreen(point: Point): Point {
    const { x, y, scale } = this.view.value;
    const { width, height } = this.size.value;
    return { x: width / 2 + (point.x - x) * scale, y: height / 2 + (point.y - y) * scale };
  }
}
