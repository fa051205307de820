import { render } from 'preact';
import { GameScreen } from './GameScreen';
import { loadOptions } from './play/options';
import { catchUp, offerSeed } from './play/session';
import { atTitle, game, map } from './play/store';
import './styles/index.css';
import { TitleScreen } from './title/TitleScreen';
import { watchForIdleness } from './ui/idle';
import { Notices } from './ui/Notices';
import { TITLE } from './ui/words';
import { asked } from './together/links';
import { Viewer } from './together/Viewer';

const watched = asked.get('watch');

function Screen() {
  if (watched) return <Viewer run={watched} />;
  if (atTitle.value) return <TitleScreen />;
  if (game.value && map.value) return <GameScreen key={game.value.run_id} state={game.value} map={map.value} />;
  return <h1 class="loading">{TITLE}</h1>;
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
if (asked.has('seed')) void offerSeed();
else if (!watched) void catchUp();
// Browsers offer service workers only over HTTPS and on localhost.
if ('serviceWorker' in navigator) void navigator.serviceWorker.register('/service-worker.js');
