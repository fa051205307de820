import { useSignal } from '@preact/signals';
import { options } from '../play/options';
import { signedIn } from '../play/session';
import { startRun } from '../play/starts';
import { sending } from '../play/store';
import { TITLE } from '../ui/words';
import { SavedRuns } from './SavedRuns';
import { Seascape } from './Seascape';
import { Shipyard } from './Shipyard';
import { asked } from '../together/links';
import { Lobby } from '../together/Lobby';

export function TitleScreen() {
  const ship = useSignal<string>();
  const seed = useSignal(asked.value.get('seed') ?? '');
  const preset = useSignal('');

  function submit(event: Event) {
    event.preventDefault();
    void startRun({ ship: ship.value, seed: seed.value.trim() || undefined, town_preset: preset.value || undefined });
  }

  return (
    <Seascape>
      <h1>{TITLE}</h1>
      <p class="lead">
        The mountain is waking. Sail the islands, win the relics from their ruins, and be home in the Haven before it
        buries them all.
      </p>
      <form onSubmit={submit}>
        <button class="primary grand" disabled={sending.value}>
          {sending.value ? 'Casting off…' : 'Set sail'}
        </button>
        <p class="aside">No account is needed. Every move is saved.</p>
        {options.value && (
          <Shipyard
            ships={options.value.ships}
            chosen={ship.value ?? options.value.default_ship}
            onChoose={(id) => (ship.value = id)}
          />
        )}
        <details open={asked.value.has('seed')}>
          <summary>Choose your world</summary>
          <label>
            Seed
            <input
              placeholder="Random"
              value={seed.value}
              onInput={(event) => (seed.value = event.currentTarget.value)}
            />
          </label>
          <label>
            Towns
            <select value={preset.value} onChange={(event) => (preset.value = event.currentTarget.value)}>
              <option value="">Default {options.value && `(${options.value.default_town_preset})`}</option>
              {options.value?.town_presets.map((name) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          </label>
        </details>
      </form>
      <Lobby ship={ship.value} />
      {signedIn.value && <SavedRuns />}
    </Seascape>
  );
}
