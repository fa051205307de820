import { useSignal } from '@preact/signals';
import type { GameState } from '../api/types';
import { muted, toggleMute } from '../play/sound';
import { Icon, IconButton } from '../ui/Icon';
import { Meter } from '../ui/Meter';
import { tenths, TITLE, weeks } from '../ui/words';
import { Menu } from './Menu';

export function Header({ state }: { state: GameState }) {
  const menuOpen = useSignal(false);
  const { player, week, eruption_week } = state;
  return (
    <header>
      <h1>{TITLE}</h1>
      <div class="clock">
        <p>
          <b data-testid="week">Week {tenths(week)}</b>
          <span>Eruption in {weeks(Math.max(0, eruption_week - week))}</span>
        </p>
        <div class="fuse">
          <i style={{ width: `${Math.min(100, (100 * week) / eruption_week)}%` }} />
        </div>
        <p class="goal">Gather salvage, and be back in the Haven by week {tenths(eruption_week)}.</p>
      </div>
      <div class="vitals">
        <Meter label="Health" icon="heart" value={player.hp} max={player.max_hp} />
        <Meter label="Stamina" icon="stamina" value={player.stamina} max={player.max_stamina} />
        <p class="salvage">
          <Icon name="salvage" /> <b>{player.salvage}</b> salvage
        </p>
      </div>
      <div class="switches">
        <IconButton
          name={muted.value ? 'mute' : 'sound'}
          label={muted.value ? 'Unmute' : 'Mute'}
          onClick={toggleMute}
        />
        <IconButton name="menu" label="Menu" onClick={() => (menuOpen.value = true)} />
      </div>
      {menuOpen.value && <Menu state={state} onClose={() => (menuOpen.value = false)} />}
    </header>
  );
}
