import type { CDPSession, Page } from '@playwright/test';
import { test } from './test';

const FRAMES = 240;
const IDLE_MS = 10_000;

/** The time between frames while each frame moves the camera as a gesture would. */
function frameTimes(page: Page, gesture: 'nothing' | 'pan' | 'zoom') {
  return page.locator('.viewport').evaluate(
    async (viewport, { gesture, frames }) => {
      const times = [];
      let last = await new Promise(requestAnimationFrame);
      for (let frame = 0; frame < frames; frame++) {
        const sway = Math.sin(frame / 15);
        const at = { bubbles: true, pointerId: 1, clientX: 450 + 200 * sway, clientY: 400 };
        if (gesture === 'pan') viewport.dispatchEvent(new PointerEvent('pointermove', at));
        if (gesture === 'zoom') viewport.dispatchEvent(new WheelEvent('wheel', { ...at, deltaY: -12 * sway }));
        const now = await new Promise(requestAnimationFrame);
        times.push(now - last);
        last = now;
      }
      return times.sort((a, b) => a - b);
    },
    { gesture, frames: FRAMES },
  );
}

async function mainThreadMs(devtools: CDPSession) {
  const { metrics } = await devtools.send('Performance.getMetrics');
  return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN);
}

test.use({ contextOptions: { reducedMotion: 'no-preference' } });

test('frame time on a v1-big town', async ({ page, context, player }) => {
  await page.request.post('/api/auth/guest');
  await page.request.post('/api/game/new', { data: { seed: 'frames', town_preset: 'v1-big' } });
  await page.goto('/');
  await player.act('land');
  await player.region('Town map').waitFor();
  await player.button('Show the whole map').click();
  const devtools = await context.newCDPSession(page);
  await devtools.send('Performance.enable');
  console.log(`${await page.locator('[data-place]').count()} nodes`);

  await page.mouse.move(450, 90);
  await page.mouse.down();
  for (const gesture of ['nothing', 'pan', 'zoom'] as const) {
    const before = await mainThreadMs(devtools);
    const times = await frameTimes(page, gesture);
    const work = ((await mainThreadMs(devtools)) - before) / FRAMES;
    const [median, slow] = [0.5, 0.95].map((share) => times[Math.floor(FRAMES * share)]?.toFixed(1));
    console.log(
      `${gesture}: median ${String(median)} ms, p95 ${String(slow)} ms, main thread ${work.toFixed(1)} ms a frame`,
    );
  }

  await page.locator('body.idle').waitFor({ timeout: 60_000 });
  const before = await mainThreadMs(devtools);
  await page.waitForTimeout(IDLE_MS);
  const running = await page.evaluate(
    () => document.getAnimations().filter(({ playState }) => playState === 'running').length,
  );
  console.log(
    `idle: main thread ${((await mainThreadMs(devtools)) - before).toFixed(1)} ms in ${IDLE_MS} ms, ${running} animations`,
  );
});
