import { signal } from '@preact/signals';
import { get } from '../api/http';
import type { Options } from '../api/types';
import { complain, insist } from './notices';

const ALWAYS_WANTED = new AbortController().signal;

/** The ships and towns that a run can have. */
export const options = signal<Options>();

export const loadOptions = () =>
  insist(() => get<Options>('/api/game/options'), ALWAYS_WANTED).then((loaded) => (options.value = loaded), complain);

export const shipOf = (id: string) => options.value?.ships.find((ship) => ship.id === id);
