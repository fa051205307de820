import type { GameState, Result } from '../api/types';
import { Relics } from '../pack/Relics';
import { statisticsOf } from '../pack/statistics';
import { shipOf } from '../play/options';
import { toTitle } from '../play/session';
import { startRun } from '../play/starts';
import { sending } from '../play/store';
import { Figures } from '../ui/Figures';
import { singleClick } from '../ui/input';
import { hundredths, TITLE } from '../ui/words';
import { Seascape } from './Seascape';
import { Track } from './Track';
import { Afterword } from '../together/Afterword';

const HEADLINES: Record<Result['ending'], string> = {
  won: 'The relics are home',
  escaped: 'Home before the ash',
  died: 'Lost among the islands',
  buried: 'Buried by the mountain',
  abandoned: 'The voyage is given up',
};

export function EndScreen({ state, result }: { state: GameState; result: Result }) {
  const { points, story } = result;
  const ship = shipOf(state.player.ship);
  return (
    <Seascape mood={result.ending}>
      <section>
        <p class="aside">{TITLE}</p>
        <h1>{HEADLINES[result.ending]}</h1>
        <p class="lead">{result.message}</p>
        <Relics state={state} />
        <p class="score">
          Score <b data-testid="score">{result.score}</b>
        </p>
        {result.score > 0 && (
          <p>
            {points.relics} for relics, {points.lore} for lore, {points.loot} for loot and {points.weeks_to_spare} for
            weeks to spare.
          </p>
        )}
        <div class="buttons">
          <button
            class="primary"
            disabled={sending.value}
            onClick={singleClick(() => void startRun({ ship: ship?.id }))}
          >
            Sail again
          </button>
          <button onClick={toTitle}>Other voyages</button>
        </div>
        <Afterword state={state} />
        <p class="aside">
          {ship?.name} · week {hundredths(state.week)} · level {state.player.level} · seed{' '}
          {state.seed ?? 'secret until the day ends'}
        </p>
      </section>
      <Track result={result} ship={ship?.image} />
      <section class="card">
        <h2>From the ship's log</h2>
        <ol class="story" tabIndex={0} aria-label="The story of the voyage">
          {story.map(({ week, type, message }, index) => (
            <li key={index} data-type={type}>
              <small>Week {hundredths(week)}</small> {message}
            </li>
          ))}
        </ol>
      </section>
      <section class="card">
        <h2>The reckoning</h2>
        <Figures of={statisticsOf(state.statistics)} />
      </section>
    </Seascape>
  );
}
