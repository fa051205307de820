import type { Exit } from '../api/types';
import { DangerBadge } from '../ui/Danger';
import { hundredths, weeks } from '../ui/words';
import type { Camera } from './camera';
import type { Spot } from './spot';
import type { Quote } from './useQuote';

interface Props {
  place: Spot;
  here: Spot;
  quote: Quote | undefined;
  camera: Camera;
  tapped: boolean;
}

export function Tooltip({ place, here, quote, camera, tapped }: Props) {
  const { x, y } = camera.onScreen(place);
  const { height } = camera.size.value;
  // Given room, it opens away from the player, and so leaves the route in sight.
  const above = Math.min(y, height - y) > Math.max(210, height / 4) ? place.y <= here.y : y > height / 2;
  const steps = quote?.steps ?? [];
  const worst = steps.toSorted((a, b) => b.danger_level - a.danger_level)[0];
  return (
    <div
      id="place-tooltip"
      role="tooltip"
      class={`tooltip card ${above ? 'above' : 'below'}`}
      style={{ '--x': `${x}px`, '--y': `${y}px` }}
    >
      <h3>{place.name}</h3>
      {place.danger && <DangerBadge of={place.danger} />}
      <p class="cost">{place === here ? 'You are here.' : quote?.cost}</p>
      {quote?.warning && <p class="warning">{quote.warning}</p>}
      {worst && place.danger && worst.danger_level > place.danger.danger_level && (
        <p>Danger on the way: {worst.danger_badge}.</p>
      )}
      {place.description && <p class="description">{place.description}</p>}
      {place.notes.length > 0 && <p>{place.notes.join(' ')}</p>}
      {steps.length === 1 && steps[0]?.debug && <Pricing debug={steps[0].debug} />}
      {tapped && steps.length > 0 && <p class="cost">Tap again to go.</p>}
    </div>
  );
}

function Pricing({ debug }: { debug: NonNullable<Exit['debug']> }) {
  return (
    <p class="debug">
      Wind {debug.wind} · vector ({debug.vector_x.toFixed(2)}, {debug.vector_y.toFixed(2)}) · angle{' '}
      {hundredths(debug.angle)}° · heading {debug.heading} · modifier {debug.modifier} · final{' '}
      {weeks(debug.final_weeks)}
    </p>
  );
}
