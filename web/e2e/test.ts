import { test as base, expect } from '@playwright/test';
import { Player, type Hands } from './player';

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, hands: 'touch' } as const;
export const SIZES = { 'on a desktop': {}, 'on a phone': PHONE };

/** Fails a test on any console error, bar the failed requests that it names, and on a request to another site. */
export const test = base.extend<{ player: Player; hands: Hands; expectedFailures: RegExp | undefined }>({
  hands: ['mouse', { option: true }],
  expectedFailures: [undefined, { option: true }],
  player: async ({ page, hands, expectedFailures, baseURL }, use) => {
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on(
      'console',
      (message) => message.type() === 'error' && errors.push(`${message.text()} ${message.location().url}`),
    );
    page.on(
      'request',
      (request) => new URL(request.url()).hostname !== new URL(baseURL ?? '').hostname && errors.push(request.url()),
    );
    await use(new Player(page, hands));
    expect(errors.filter((error) => !expectedFailures?.test(error))).toEqual([]);
  },
});
