import { useSignal } from '@preact/signals';
import { get } from '../api/http';
import { Sheet } from '../ui/Dialog';
import { count, hundredths } from '../ui/words';
import { almanac as askAlmanac } from '../play/starts';
import { linkTo } from './links';
import type { Board } from './types';
import { useAnswer } from './useAnswer';

const PAGE = 20;
const DAY_MS = 86_400_000;

type Query = Record<string, string>;

/** @param seed adds that seed's board, and opens on it */
export function Boards({ seed, onClose }: { seed?: string | undefined; onClose: () => void }) {
  const almanac = useAnswer(askAlmanac, []);
  const view = useSignal<{ tab: string; board: Query; page?: Query }>(
    seed ? { tab: 'This seed', board: { seed } } : { tab: 'All time', board: {} },
  );
  const tabs: Record<string, Query> = {
    'All time': {},
    ...(almanac && { Daily: { day: almanac.day }, 'Weekly seed': { seed: almanac.weekly_seed } }),
    ...(seed && { 'This seed': { seed } }),
  };
  const wanted = view.value;
  const answer = useAnswer(
    async () => almanac && { wanted, board: await get<Board>('/api/leaderboard', { ...wanted.board, ...wanted.page }) },
    [almanac, wanted],
  );
  // Another board's rows must never stand under this one's heading.
  const board = answer?.wanted === wanted ? answer.board : undefined;
  const last = board?.standings.at(-1);
  const turnTo = (page: Query) => (view.value = { ...wanted, page });

  return (
    <Sheet
      title="Leaderboards"
      onClose={onClose}
      summary={Object.entries(tabs).map(([tab, board]) => (
        <button key={tab} aria-pressed={tab === wanted.tab} onClick={() => (view.value = { tab, board })}>
          {tab}
        </button>
      ))}
    >
      {almanac && wanted.board.day && (
        <DayPicker
          day={wanted.board.day}
          today={almanac.day}
          onPick={(day) => (view.value = { tab: wanted.tab, board: { day } })}
        />
      )}
      {board && !last && <p>{board.runs > 0 ? 'Nothing to show here.' : 'Nobody has come home from this one.'}</p>}
      {board && last && <Standings board={board} />}
      <div class="buttons">
        <button onClick={() => turnTo({})}>Top</button>
        <button onClick={() => turnTo({ around_me: 'true' })}>Around me</button>
        {last && board && (board.standings.length === PAGE || wanted.page?.around_me) && (
          <button onClick={() => turnTo({ after: last.run_id })}>Next</button>
        )}
      </div>
    </Sheet>
  );
}

function DayPicker({ day, today, onPick }: { day: string; today: string; onPick: (day: string) => void }) {
  const step = (days: number) => onPick(new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10));
  return (
    <div class="day-picker">
      <button aria-label="Day before" onClick={() => step(-1)}>
        ‹
      </button>
      <label class="field">
        Day (UTC)
        <input
          type="date"
          value={day}
          max={today}
          onChange={({ currentTarget: input }) => input.value && input.validity.valid && onPick(input.value)}
        />
      </label>
      <button aria-label="Day after" disabled={day === today} onClick={() => step(1)}>
        ›
      </button>
    </div>
  );
}

function Standings({ board }: { board: Board }) {
  return (
    <table class="standings">
      <caption>{count(board.runs, 'voyage')}, all public; choose a name for its replay</caption>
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
