import { useSignal } from '@preact/signals';
import { get } from '../api/http';
import { Sheet } from '../ui/Dialog';
import { count, hundredths } from '../ui/words';
import { beSomeone } from '../play/session';
import { linkTo } from './links';
import type { Almanac, Board } from './types';
import { useAnswer } from './useAnswer';

const PAGE = 20;

type Query = Record<string, string>;

/** @param seed adds that seed's board, and opens on it */
export function Boards({ seed, onClose }: { seed?: string | undefined; onClose: () => void }) {
  const almanac = useAnswer(() => beSomeone().then(() => get<Almanac>('/api/voyages')), []);
  const tab = useSignal(seed ? 'This seed' : 'All time');
  const page = useSignal<Query>({});
  const tabs: Record<string, Query> = {
    'All time': {},
    ...(almanac && { Today: { day: almanac.day }, 'Weekly seed': { seed: almanac.weekly_seed } }),
    ...(seed && { 'This seed': { seed } }),
  };
  const board = useAnswer(
    async () => almanac && get<Board>('/api/leaderboard', { ...tabs[tab.value], ...page.value }),
    [almanac, tab.value, page.value],
  );
  const last = board?.standings.at(-1);

  function turnTo(name: string) {
    tab.value = name;
    page.value = {};
  }

  return (
    <Sheet
      title="Leaderboards"
      onClose={onClose}
      summary={Object.keys(tabs).map((name) => (
        <button key={name} aria-pressed={name === tab.value} onClick={() => turnTo(name)}>
          {name}
        </button>
      ))}
    >
      {board && !last && <p>{board.runs > 0 ? 'Nothing to show here.' : 'Nobody has come home from this one yet.'}</p>}
      {board && last && <Standings board={board} />}
      <div class="buttons">
        <button onClick={() => (page.value = {})}>Top</button>
        <button onClick={() => (page.value = { around_me: 'true' })}>Around me</button>
        {last && board && (board.standings.length === PAGE || 'around_me' in page.value) && (
          <button onClick={() => (page.value = { after: last.run_id })}>Next</button>
        )}
      </div>
    </Sheet>
  );
}

function Standings({ board }: { board: Board }) {
  return (
    <table class="standings">
      <caption>{count(board.runs, 'voyage')}; choose a name for its replay</caption>
      <thead>
        <tr>
          {['Rank', 'Captain', 'Score', 'Relics', 'Week'].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {board.standings.map(({ run_id, rank, name, mine, score, relics, week }) => (
          <tr key={run_id} data-mine={mine}>
            <td>{rank}</td>
            <td>
              <a href={linkTo({ watch: run_id })}>
                <bdi>{name ?? 'A nameless sailor'}</bdi>
              </a>
              {mine && ' (you)'}
            </td>
            <td>{score}</td>
            <td>{relics}</td>
            <td>{hundredths(week)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
