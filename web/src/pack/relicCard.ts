import { capitalised } from '../ui/words';

/** A relic's picture is named for it: "the Navigator's Eye" is `navigators_eye.svg`. */
export const relicCard = (name: string) => ({
  name: capitalised(name),
  image: `/art/relics/${name
    .toLowerCase()
    .replace(/^the |'/g, '')
    .replaceAll(' ', '_')}.svg`,
});
