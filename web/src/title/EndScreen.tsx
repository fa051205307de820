import type { GameState } from '../api/types';
import { Log } from '../hud/Log';
import { journal } from '../play/journal';
import { startRun } from '../play/session';
import { atTitle, sending } from '../play/store';
import { singleClick } from '../ui/input';
import { tenths, TITLE } from '../ui/words';
import { Seascape } from './Seascape';

type Result = NonNullable<GameState['result']>;

const HEADLINES: Record<Result['ending'], string> = {
  won: 'The relics are home',
  escaped: 'Home before the ash',
  died: 'Lost among the islands',
  buried: 'Buried by the mountain',
  abandoned: 'The voyage is given up',
};
const MILESTONES = new Set([
  'ShipLaunched',
  'WindChanged',
  'PlayerLanded',
  'CombatEnded',
  'RelicTaken',
  'RanToSafety',
  'VolcanoErupted',
]);

export function EndScreen({ state, result }: { state: GameState; result: Result }) {
  const { statistics, seed } = state;
  const story = journal.value.lines.filter((line) => MILESTONES.has(line.type));
  const figures = {
    Score: result.score,
    Relics: `${state.player.relics}/${state.relics_needed}`,
    Salvage: state.player.salvage,
    Weeks: tenths(state.week),
    Passages: statistics.passages,
    Walked: `${statistics.distance_walked} m`,
    Ambushes: statistics.ambushes,
    'Fights won': statistics.fights_won,
  };
  return (
    <Seascape mood={result.ending}>
      <p class="aside">{TITLE}</p>
      <h1>{HEADLINES[result.ending]}</h1>
      <p class="lead">{result.message}</p>
      <dl class="figures">
        {Object.entries(figures).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd data-testid={name.toLowerCase()}>{value}</dd>
          </div>
        ))}
      </dl>
      <div class="buttons">
        <button class="primary" disabled={sending.value} onClick={singleClick(() => void startRun({}))}>
          Sail again
        </button>
        <button onClick={() => (atTitle.value = true)}>Other voyages</button>
      </div>
      {seed && <p class="aside">Seed: {seed}</p>}
      {story.length > 0 && <Log title="From the ship's log" lines={story} />}
    </Seascape>
  );
}
