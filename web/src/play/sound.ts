import { signal } from '@preact/signals';

const KEY = 'echoes.muted';

type Tone = [wave: OscillatorType, fromHz: number, toHz: number, delay: number, seconds: number];

// prettier-ignore
const SOUNDS = {
  ambush: [['sawtooth', 110, 104, 0, 0.7], ['sawtooth', 156, 147, 0, 0.7], ['square', 311, 220, 0.12, 0.4]],
  enemyTurn: [['sine', 120, 50, 0.25, 0.25], ['sine', 120, 50, 0.55, 0.35]],
  strike: [['sawtooth', 900, 160, 0, 0.12], ['triangle', 1800, 1400, 0.03, 0.2]],
  hurt: [['square', 160, 40, 0, 0.25]],
  bell: [['sine', 880, 878, 0, 0.9], ['sine', 1320, 1316, 0, 0.5]],
  coins: [['triangle', 1320, 1320, 0, 0.1], ['triangle', 1760, 1760, 0.08, 0.25]],
  step: [['sine', 90, 50, 0, 0.07]],
  fanfare: [['triangle', 392, 392, 0, 0.3], ['triangle', 523, 523, 0.15, 0.3], ['triangle', 659, 659, 0.3, 0.3], ['triangle', 784, 784, 0.45, 1]],
  wind: [['sine', 300, 520, 0, 0.6], ['sine', 500, 340, 0.4, 0.8]],
  rumble: [['sawtooth', 55, 30, 0, 1.6], ['triangle', 70, 35, 0.1, 1.6]],
} satisfies Record<string, Tone[]>;

export type Sound = keyof typeof SOUNDS;

const VIBRATIONS: Partial<Record<Sound, number[]>> = { ambush: [120, 60, 120], enemyTurn: [40], hurt: [90] };

export const muted = signal(localStorage.getItem(KEY) === 'true');

export function toggleMute() {
  muted.value = !muted.value;
  localStorage.setItem(KEY, String(muted.value));
}

let audio: AudioContext | undefined;

export function play(sound: Sound) {
  // Browsers refuse sound and vibration until the player has touched the page.
  if (muted.value || !navigator.userActivation.hasBeenActive) return;
  const vibration = VIBRATIONS[sound];
  if (vibration && 'vibrate' in navigator) navigator.vibrate(vibration);
  audio ??= new AudioContext();
  for (const [type, fromHz, toHz, delay, seconds] of SOUNDS[sound]) {
    const start = audio.currentTime + delay;
    const oscillator = new OscillatorNode(audio, { type });
    const volume = new GainNode(audio);
    oscillator.frequency.setValueAtTime(fromHz, start).exponentialRampToValueAtTime(toHz, start + seconds);
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + seconds);
    oscillator.connect(volume).connect(audio.destination);
    oscillator.start(start);
    oscillator.stop(start + seconds);
  }
}
