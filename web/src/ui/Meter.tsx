import { Icon, type IconName } from './Icon';

export function Meter({ label, icon, value, max }: { label: string; icon: IconName; value: number; max: number }) {
  return (
    <div
      class={`meter meter-${icon}`}
      role="meter"
      title={label}
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={max}
      aria-valuenow={value}
    >
      <i style={{ scale: `${value / max} 1` }} />
      <Icon name={icon} />
      <span class="meter-label">{label}</span>
      <b>
        {value}/{max}
      </b>
    </div>
  );
}
