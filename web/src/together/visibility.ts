import type { Visibility } from './types';

/** Who can see a run, in a word and in a sentence. */
export function visibilityOf({ shared, ranked }: Pick<Visibility, 'shared' | 'ranked'>) {
  if (ranked) return { label: 'Public', meaning: 'This voyage is on the leaderboards, where anyone can replay it.' };
  if (shared) return { label: 'Shared', meaning: 'Anyone with the link can see this voyage.' };
  return { label: 'Private', meaning: 'Only you can open this voyage.' };
}
