import { useSignal } from '@preact/signals';
import type { GameState } from '../api/types';
import { muted, toggleMute } from '../play/sound';
import { Icon, IconButton } from '../ui/Icon';
import { Meter } from '../ui/Meter';
import { count, tenths, TITLE, weeks } from '../ui/words';
import { Menu } from './Menu';

function goal({ player, relics_needed, eruption_week }: GameState) {
  const missing = relics_needed - player.relics;
  const home = `in the Haven by week ${tenths(eruption_week)}`;
  if (missing <= 0) return `You have the relics. Retire ${home} to win.`;
  return `Find ${count(missing, player.relics > 0 ? 'more relic' : 'relic')}, and be back ${home}.`;
}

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
        <p class="goal">{goal(state)}</p>
      </div>
      <div class="vitals">
        <Meter label="Health" icon="heart" value={player.hp} max={player.max_hp} />
        <Meter label="Stamina" icon="stamina" value={player.stamina} max={player.max_stamina} />
        <p class="holdings">
          <span title="Relics">
            <Icon name="relic" />{' '}
            <b data-testid="relics">
              {player.relics}/{state.relics_needed}
            </b>{' '}
            <small>relics</small>
          </span>
          <span title="Salvage">
            <Icon name="salvage" /> <b>{player.salvage}</b> <small>salvage</small>
          </span>
          <span title="Lore">
            <Icon name="lore" /> <b>{player.lore}</b> <small>lore</small>
          </span>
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
