import { useEffect } from 'preact/hooks';
import type { GameState, KnownMap } from './api/types';
import { Chart } from './chart/Chart';
import { Expedition } from './expedition/Expedition';
import { Fight } from './fight/Fight';
import { Confirmation } from './hud/Confirmation';
import { Dialogs } from './hud/Dialogs';
import { Header } from './hud/Header';
import { Panel } from './hud/Panel';
import { dropCourse } from './play/course';
import { receive } from './play/presenter';
import { catchUp } from './play/session';
import { listen } from './play/stream';
import { EndScreen } from './title/EndScreen';
import { Town } from './town/Town';

export function GameScreen({ state, map }: { state: GameState; map: KnownMap }) {
  const ended = !!state.result;
  useEffect(() => {
    if (ended) return undefined;
    const stop = listen(
      state.run_id,
      (outcome) => void receive(outcome.state, outcome.events),
      () => void catchUp(),
    );
    return () => {
      stop();
      dropCourse();
    };
  }, [ended]);

  if (state.result) return <EndScreen state={state} result={state.result} />;
  return (
    <div class="game" data-phase={state.phase}>
      <Header state={state} />
      <main>
        <Panel state={state} map={map} />
        <div class="stage">
          <Place state={state} map={map} />
          {state.combat && <Fight combat={state.combat} player={state.player} scene={map.kind} />}
        </div>
      </main>
      <Dialogs state={state} />
      <Confirmation />
    </div>
  );
}

export function Place({ state, map }: { state: GameState; map: KnownMap }) {
  if (map.kind === 'expedition' && map.ground) return <Expedition key={map.name} state={state} ground={map.ground} />;
  return map.kind === 'town' ? <Town key={map.name} state={state} map={map} /> : <Chart state={state} map={map} />;
}
