import type { components } from '../api/schema';

type Schemas = components['schemas'];

export type Almanac = Schemas['Almanac'];
export type Board = Schemas['Board'];
export type Haunting = Schemas['Haunting'];
export type Lifetime = Schemas['Lifetime'];
export type Named = Schemas['Named'];
export type NewCode = Schemas['NewCode'];
export type RunDetail = Schemas['RunDetail'];
export type RunLine = Schemas['RunLine'];
export type Visibility = Schemas['Visibility'];
