import { useEffect } from 'preact/hooks';
import type { GameState } from '../api/types';
import { Pause } from '../expedition/Pause';
import { Trophy } from '../expedition/Trophy';
import { Pack } from '../pack/Pack';
import { Perks } from '../pack/Perks';
import { offerOf } from '../play/actions';
import { dropCourse } from '../play/course';
import { opened } from '../play/store';
import { Research } from '../town/Research';
import { Shop } from '../town/Shop';
import { useKeys } from '../ui/input';
import { Menu } from './Menu';

const KEYS: Record<string, typeof opened.value> = { KeyI: 'pack', KeyM: 'menu' };

function close() {
  opened.value = undefined;
}

export function Dialogs({ state }: { state: GameState }) {
  const { player, town } = state;
  const choosing = state.actions.some(({ body }) => body.type === 'choose_perk');
  const escape = offerOf('escape');

  useKeys((code) => {
    if (code in KEYS) opened.value = KEYS[code];
    return code in KEYS;
  });
  useEffect(() => close, []);
  useEffect(() => {
    if (choosing) opened.value ??= 'perks';
    else if (opened.value === 'perks') close();
  }, [choosing, player.level]);
  useEffect(() => {
    if (opened.value) dropCourse();
  }, [opened.value]);

  switch (opened.value) {
    case 'menu':
      return <Menu state={state} onClose={close} />;
    case 'pack':
      return <Pack state={state} onClose={close} />;
    case 'perks':
      return <Perks player={player} onClose={close} />;
    case 'archive':
      return <Research state={state} onClose={close} />;
    case 'shop':
      return town?.shop ? <Shop state={state} shop={town.shop} onClose={close} /> : null;
    case 'pause':
      return escape ? <Pause escape={escape} onClose={close} /> : null;
    case 'relic':
      return <Trophy state={state} onClose={() => (opened.value = choosing ? 'perks' : undefined)} />;
    case undefined:
      return null;
  }
}
