import { Icon, type IconName } from './Icon';

interface Props {
  label: string;
  icon: IconName;
  value: number;
  max: number;
  /** Shown in place of the two numbers. */
  text?: string;
}

export function Meter({ label, icon, value, max, text }: Props) {
  return (
    <div
      class={`meter meter-${icon}`}
      role="meter"
      title={label}
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={max}
      aria-valuenow={value}
      aria-valuetext={text}
    >
      <i style={{ scale: `${Math.min(1, value / max)} 1` }} />
      <Icon name={icon} />
      <span class="meter-label">{label}</span>
      <b>{text ?? `${value}/${max}`}</b>
    </div>
  );
}
