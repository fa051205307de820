import { useSignal } from '@preact/signals';
import type { GameState } from '../api/types';
import { Boards } from './Boards';
import { linkTo } from './links';
import { Share } from './Share';

/** What can be done with a run that has ended. */
export function Afterword({ state }: { state: GameState }) {
  const boards = useSignal(false);
  return (
    <div class="buttons">
      <button onClick={() => location.assign(linkTo({ watch: state.run_id }))}>Replay</button>
      <button onClick={() => (boards.value = true)}>Leaderboards</button>
      <Share state={state} />
      {boards.value && <Boards seed={state.seed ?? undefined} onClose={() => (boards.value = false)} />}
    </div>
  );
}
