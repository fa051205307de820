import type { GameState } from '../api/types';
import { muted, toggleMute } from '../play/sound';
import { opened } from '../play/store';
import { Icon, IconButton } from '../ui/Icon';
import { Meter } from '../ui/Meter';
import { count, hundredths, TITLE, weeks } from '../ui/words';

function goal({ player, relics_needed, eruption_week }: GameState) {
  const missing = relics_needed - player.relics;
  const home = `in the Haven by week ${hundredths(eruption_week)}`;
  if (missing <= 0) return `You have the relics. Retire ${home} to win.`;
  return `Find ${count(missing, player.relics > 0 ? 'more relic' : 'relic')}, and be back ${home}.`;
}

export function Header({ state }: { state: GameState }) {
  const { player, week, eruption_week } = state;
  const holdings = [
    ['relic', 'relics', `${player.relics}/${state.relics_needed}`],
    ['coins', 'coins', player.coins],
    ['salvage', 'salvage', player.salvage],
    ['lore', 'lore', player.lore],
  ] as const;
  return (
    <header>
      <h1>{TITLE}</h1>
      <div class="clock">
        <p>
          <b data-testid="week">Week {hundredths(week)}</b>
          <i class="season">{state.wind.season}</i>
          <span>Eruption in {weeks(Math.max(0, hundredths(eruption_week) - hundredths(week)))}</span>
        </p>
        <div class="fuse">
          <i style={{ width: `${Math.min(100, (100 * week) / eruption_week)}%` }} />
        </div>
        <p class="goal">
          {state.origin === 'fork' && <b>A fork, unranked. </b>}
          {goal(state)}
        </p>
      </div>
      <div class="vitals">
        <Meter label="Health" icon="heart" value={player.hp} max={player.max_hp} />
        <Meter label="Stamina" icon="stamina" value={player.stamina} max={player.max_stamina} />
        <p class="holdings">
          {holdings.map(([icon, name, amount]) => (
            <span key={name} title={name}>
              <Icon name={icon} /> <b data-testid={name}>{amount}</b> <small>{name}</small>
            </span>
          ))}
        </p>
      </div>
      <div class="switches">
        <button class="pack-button" aria-keyshortcuts="I" onClick={() => (opened.value = 'pack')}>
          <Icon name="pack" /> Pack
        </button>
        <IconButton
          name={muted.value ? 'mute' : 'sound'}
          label={muted.value ? 'Unmute' : 'Mute'}
          onClick={toggleMute}
        />
        <IconButton name="menu" label="Menu" onClick={() => (opened.value = 'menu')} />
      </div>
    </header>
  );
}
