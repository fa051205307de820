import { computed, signal } from '@preact/signals';
import type { GameState, Happening, KnownMap } from '../api/types';

/** What is on the screen. It trails the server while a turn is being shown. */
export const game = signal<GameState>();
export const map = signal<KnownMap>();

/** Whether the title screen is up. Unknown until the server has first answered. */
export const atTitle = signal<boolean>();

/** An action is on its way to the server. */
export const sending = signal(false);
/** How many outcomes have arrived and are not yet fully shown. */
export const unshown = signal(0);
export const busy = computed(() => sending.value || unshown.value > 0);

export const enemyTurn = signal(false);
/** The blows of a fight's latest turn. */
export const blows = signal<Happening[]>([]);

/** The token's latest journey, timed by `performance.now()`. */
export const journey = signal<{ places: string[]; start: number; duration: number }>();

/** The town is fading, as the player goes down into an expedition. */
export const descending = signal(false);

/** The dialog that the player has opened, or that a relic has. */
export const opened = signal<'menu' | 'pack' | 'shop' | 'archive' | 'perks' | 'pause' | 'relic'>();
