import { useSignal, type Signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { Fight } from '../fight/Fight';
import { Place } from '../GameScreen';
import { Header } from '../hud/Header';
import { Log } from '../hud/Log';
import { Spectating } from '../map/spectating';
import { forkRun } from '../play/starts';
import { sending } from '../play/store';
import { Seascape } from '../title/Seascape';
import { TITLE } from '../ui/words';
import { CopyField } from './CopyField';
import { linkTo } from './links';
import { useWatching } from './useWatching';

const SPEEDS = [1, 2, 4, 16];
const TURN_MS = 900;

/** Someone's run, live or as a replay, on the game's own screens. */
export function Viewer({ run }: { run: string }) {
  const { detail, turn, scene, refusal } = useWatching(run);
  if (refusal) {
    return (
      <Seascape>
        <h1>{TITLE}</h1>
        <p class="lead">{refusal}</p>
        <a href="/">To your own voyages</a>
      </Seascape>
    );
  }
  if (!detail || !scene) return <h1 class="loading">{TITLE}</h1>;
  const { state, map } = scene;

  return (
    <div class="game viewer" data-phase={state.phase}>
      <Header state={state} />
      <main>
        <section class="panel" aria-label={detail.ended ? 'Replay' : 'Watching live'}>
          <h2>
            {detail.ended ? 'Replay: ' : 'Live: '}
            <bdi>{detail.name ?? (detail.mine ? 'your voyage' : 'a nameless sailor')}</bdi>
          </h2>
          <Reel turn={turn} turns={detail.turns.length} />
          <p>{state.result ? `The end, with a score of ${state.result.score}.` : `At ${state.location.name}.`}</p>
          <div class="buttons">
            {detail.forkable && (
              <button
                class="primary"
                disabled={sending.value || !!state.result}
                onClick={() => void forkRun(run, state.seq)}
              >
                Play on from here
              </button>
            )}
            {detail.seed && <a href={linkTo({ seed: detail.seed })}>Sail this seed</a>}
            <a href="/">Leave</a>
          </div>
          {detail.forkable && <p class="aside">Playing on makes a fork: a voyage of your own that is never ranked.</p>}
          {(detail.shared || !detail.mine) && (
            <CopyField label="Link to this turn" text={linkTo({ watch: run, at: String(state.seq) })} />
          )}
          <Log state={state} />
        </section>
        <div class="stage">
          <Spectating.Provider value={true}>
            <Place state={state} map={map} />
          </Spectating.Provider>
          {state.combat && <Fight combat={state.combat} player={state.player} scene={map.kind} />}
        </div>
      </main>
    </div>
  );
}

function Reel({ turn, turns }: { turn: Signal<number>; turns: number }) {
  const playing = useSignal(false);
  const speed = useSignal(1);
  const goTo = (wanted: number) => (turn.value = Math.max(0, Math.min(turns - 1, wanted)));
  const atEnd = turn.value === turns - 1;

  useEffect(() => {
    if (atEnd) playing.value = false;
    if (!playing.value) return undefined;
    const timer = setInterval(() => goTo(turn.value + 1), TURN_MS / speed.value);
    return () => clearInterval(timer);
  }, [playing.value, speed.value, atEnd, turns]);

  return (
    <div class="reel">
      <label class="field">
        Turn {turn.value + 1} of {turns}
        <input
          type="range"
          min={0}
          max={turns - 1}
          value={turn.value}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
      </label>
      <button onClick={() => goTo(turn.value - 1)}>Back</button>
      <button disabled={atEnd} onClick={() => (playing.value = !playing.value)}>
        {playing.value ? 'Pause' : 'Play'}
      </button>
      <button onClick={() => goTo(turn.value + 1)}>On</button>
      <select aria-label="Speed" onChange={(event) => (speed.value = Number(event.currentTarget.value))}>
        {SPEEDS.map((times) => (
          <option key={times} value={times}>
            {times}×
          </option>
        ))}
      </select>
    </div>
  );
}
