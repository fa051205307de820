import { percent } from './words';

export interface Dangerous {
  danger_level: number;
  danger_badge: string;
  encounter_rate: number;
}

export function DangerBadge({ of }: { of: Dangerous }) {
  return (
    <span class="danger">
      <span class="danger-badge" data-danger={of.danger_level}>
        {of.danger_badge}
      </span>
      {of.encounter_rate > 0 && <small>{percent(of.encounter_rate)} ambush</small>}
    </span>
  );
}

/** One spike a level, so that danger can be read without its colour. */
export function DangerPips({ level }: { level: number }) {
  return (
    <span class="pips" data-danger={level} aria-hidden="true">
      {Array.from({ length: level }, () => (
        <i />
      ))}
    </span>
  );
}
