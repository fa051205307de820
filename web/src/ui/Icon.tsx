const STROKES = {
  heart: 'M12 20C4 14 3 11 3 8.5a4.5 4.5 0 0 1 9-1 4.5 4.5 0 0 1 9 1c0 2.5-1 5.5-9 11.5Z',
  stamina: 'M13 2 5 14h6l-1 8 9-13h-6Z',
  salvage: 'M3 20V10q0-5 5-5h8q5 0 5 5v10ZM3 12h7m4 0h7M10 10h4v5h-4Z',
  hourglass: 'M6 3h12M6 21h12M7 3c0 8 10 10 10 18M17 3c0 8-10 10-10 18',
  anchor: 'M12 7v14M8 10h8M4 14q1 7 8 7t8-7M2 16l2-2 3 1m15 1-2-2-3 1M12 7a2 2 0 1 0-.01 0',
  boot: 'M7 3h7v9l6 3q2 2 1 5H6q-1-5 1-8ZM6 17h15M11 7h3m-3 3h3',
  sail: 'M12 2v15M12 3q8 5 8 11h-8M9 6q-1 5-5 8h5M3 17h18l-3 4H6Z',
  camp: 'M2 20h20M4 20 14 4M20 20 10 4M9 20l3-6 3 6',
  flag: 'M5 22V3m0 1q4-2 7 0t8 0v9q-5 2-8 0t-7 0',
  sword: 'M21 3l-1 5L10 17l-3-3L16 4ZM5 12l7 7M8 16l-5 5',
  axe: 'M4 21 17 5M12 4l8 7q2-5-1-8M12 4q-3 3-3 0M14 9q1 5 6 5v-3',
  shield: 'M12 2l8 3v7q0 7-8 10-8-3-8-10V5ZM12 2v20',
  flee: 'M10 6l-6 6 6 6M17 6l-6 6 6 6M18 12h4',
  sound: 'M3 9h4l5-5v16l-5-5H3ZM16 9q2 3 0 6m3-9q4 6 0 12',
  mute: 'M3 9h4l5-5v16l-5-5H3ZM16 9l6 6m0-6-6 6',
  menu: 'M4 6h16M4 12h16M4 18h16',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  locate: 'M12 2v5m0 10v5M2 12h5m10 0h5M12 6l6 6-6 6-6-6Z',
  whole: 'M3 9V3h6m6 0h6v6m0 6v6h-6m-6 0H3v-6',
  pause: 'M6 4h4v16H6Zm8 0h4v16h-4Z',
  tick: 'M4 13l5 6L20 5',
  torch: 'M8 12h8l-3 3v7h-2v-7ZM10 12C4 7 12 6 11 2c6 3 7 7 3 10',
  stairs: 'M3 21v-5h5v-5h5V6h8v15ZM3 9l6-6M5 3h4v4',
  die: 'M4 4h16v16H4ZM8 8h.5M15.5 8h.5M11.75 12h.5M8 16h.5M15.5 16h.5',
  relic: 'M7 3h10l5 6-10 13L2 9ZM2 9h20M9 9l3 13 3-13-3-6Z',
  lore: 'M12 6Q8 3 2 4v15q6-1 10 2 4-3 10-2V4q-6-1-10 2v15',
  coins:
    'M3 8c0-4 13-4 13 0s-13 4-13 0v8c0 2 3 3 5 3M3 12c0 2 3 3 5 3M16 8v2M9 14c0-4 13-4 13 0s-13 4-13 0v4c0 4 13 4 13 0v-4',
  pack: 'M5 21V11q0-5 7-5t7 5v10ZM9 6q0-4 3-4t3 4M5 11q7 5 14 0M12 12v4M5 14H2v5h3m14-5h3v5h-3',
  scales: 'M12 3v18m-4 0h8M4 6h16M5 6l-3 8q3 4 6 0Zm14 0-3 8q3 4 6 0Z',
  weight: 'M7 9h10l3 12H4ZM12 9a3 3 0 1 0-.01 0',
  sun: 'M2 18h20M6 18a6 6 0 1 1 12 0M12 4v4M4 8l3 3m13-3-3 3',
  star: 'M12 2l3 7 7 1-5 5 1 7-6-4-6 4 1-7-5-5 7-1Z',
  eye: 'M2 12q10-13 20 0-10 13-20 0ZM12 9l3 3-3 3-3-3Z',
  drop: 'M12 2q7 9 7 13a7 7 0 0 1-14 0q0-4 7-13ZM9 15q0 3 3 3',
  daze: 'M12 12q3 0 2 3-2 3-6 0-3-5 3-8 8-2 9 6 0 8-9 8M3 10q1-6 8-7',
  errand: 'M5 3h14v14l-4 4H5ZM12 7v6m0 4v.1',
  storm: 'M7 15a4.5 4.5 0 0 1-1-9 6 6 0 0 1 11 0 4.5 4.5 0 0 1 1 9M13 10l-3 6h4l-3 6',
  close: 'M5 5l14 14M19 5 5 19',
  ash: 'M6 14a4 4 0 0 1 0-8 6 6 0 0 1 11 0 4 4 0 0 1 1 8ZM8 18l-1 3m6-3-1 3m6-3-1 3',
};

export type IconName = keyof typeof STROKES;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}

export function IconButton({ name, label, onClick }: { name: IconName; label: string; onClick: () => void }) {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} onClick={onClick}>
      <Icon name={name} />
    </button>
  );
}
