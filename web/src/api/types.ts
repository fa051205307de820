import type { components } from './schema';

type Schemas = components['schemas'];

export type Action = Schemas['Action'];
export type Affliction = Schemas['Affliction'];
export type CombatState = Schemas['CombatState'];
export type Direction = Schemas['Direction'];
export type Exit = Schemas['Exit'];
export type ExpeditionState = Schemas['ExpeditionState'];
export type GameState = Schemas['GameState'];
export type Ground = Schemas['Ground'];
export type GroundCell = Schemas['GroundCell'];
export type Happening = Schemas['Happening'];
export type ItemCard = Schemas['ItemCard'];
export type KnownMap = Schemas['KnownMap'];
export type KnownPlace = Schemas['KnownPlace'];
export type LogPage = Schemas['LogPage'];
export type NewGame = Schemas['NewGame'];
export type Options = Schemas['Options'];
export type Outcome = Schemas['Outcome'];
export type PlayerState = Schemas['PlayerState'];
export type Result = Schemas['Result'];
export type Route = Schemas['Route'];
export type RunPage = Schemas['RunPage'];
export type Session = Schemas['Session'];
export type ShipClass = Schemas['ShipClass'];
export type ShopState = Schemas['ShopState'];
export type Statistics = Schemas['Statistics'];
