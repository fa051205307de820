import { render } from 'preact';
import { GameScreen } from './GameScreen';
import { loadOptions } from './play/options';
import { catchUp } from './play/session';
import { atTitle, game, map } from './play/store';
import './styles/index.css';
import { TitleScreen } from './title/TitleScreen';
import { watchForIdleness } from './ui/idle';
import { Notices } from './ui/Notices';
import { TITLE } from './ui/words';
import { asked } from './together/links';
import { Viewer } from './together/Viewer';

function Screen() {
  const watched = asked.value.get('watch');
  if (watched) return <Viewer run={watched} />;
  if (atTitle.value) return <TitleScreen />;
  if (atTitle.value === false && game.value && map.value)
    return <GameScreen key={game.value.run_id} state={game.value} map={map.value} />;
  return <h1 class="loading">{TITLE}</h1>;
}

// A link to a seed, or the way back from a failed sign-in, opens on the title, whatever run is in progress.
if (!asked.value.get('watch')) {
  if (asked.value.has('seed') || asked.value.has('sign_in')) atTitle.value = true;
  else void catchUp();
}
render(
  <>
    <Screen />
    <Notices />
  </>,
  document.body,
);
watchForIdleness();
void loadOptions();
// Browsers offer service workers only over HTTPS and on localhost.
if ('serviceWorker' in navigator) void navigator.serviceWorker.register('/service-worker.js');
