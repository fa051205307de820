export type Direction = 'N' | 'NE' | 'E' | 'SE' | 'S' | 'SW' | 'W' | 'NW';
interface Place {
  name: string;
  x: number;
  y: number;
  danger_level: number;
  danger_badge: string;
  encounter_rate: number;
}
export interface Action {
  label: string;
  path: string;
  body: { type?: string; to?: string; run_id: string; seq: number };
  has_cooldown: boolean;
  detail?: string;
  warning?: string;
}
export interface CombatState {
  enemy: { id: string; name: string; image: string; hp: number; max_hp: number; armour: number };
  intent: { name: string; damage: number; block: number };
  round: number;
  flee_chance: number;
  log: Happening[];
}
export interface Exit extends Place {
  to: string;
  direction: Direction;
  travel_weeks?: number;
  wind_effect?: 'with' | 'cross' | 'against';
  modifiers?: string[];
  distance?: number;
  stamina_cost?: number;
  debug?: {
    wind: Direction;
    vector_x: number;
    vector_y: number;
    angle: number;
    heading: Direction;
    modifier: string;
    final_weeks: number;
  };
}
export interface GameState {
  run_id: string;
  seq: number;
  phase: string;
  seed: string | null;
  week: number;
  eruption_week: number;
  movement_cooldown: number;
  movement_cooldown_ms: number;
  enemy_turn_delay_ms: number;
  map_version: string;
  wind: { direction: Direction; change_timer: number; change_interval: number };
  player: { hp: number; max_hp: number; stamina: number; max_stamina: number; salvage: number; ship: string };
  statistics: { distance_walked: number; passages: number; landings: number; ambushes: number; fights_won: number };
  location: Place & { id: string; description: string; zone: string };
  exits: Exit[];
  actions: Action[];
  combat: CombatState | null;
  result: { ending: 'escaped' | 'died' | 'buried' | 'abandoned'; message: string; score: number } | null;
}
export interface GroundCell {
  q: number;
  r: number;
  x: number;
  y: number;
  type: string;
}
export interface Happening {
  seq: number;
  type: string;
  message: string;
  from?: string;
  to?: string;
  via?: string[];
  damage?: number;
  hp?: number;
  enemy_hp?: number;
}
export interface KnownMap {
  version: string;
  kind: string;
  name: string;
  places: KnownPlace[];
  road: string[];
  ground?: { zoom: number; hex_radius: number; cells: GroundCell[] };
}
export interface KnownPlace extends Place {
  id: string;
  kind: string;
  description: string;
  links: string[];
  marks: string[];
  ash_week?: number;
  size?: number;
}
export interface NewGame {
  seed?: string;
  town_preset?: string;
}
export interface Options {
  town_presets: string[];
  default_town_preset: string;
}
export interface Outcome {
  state: GameState;
  events: Happening[];
  encounter: { triggered: boolean; message?: string };
}
export interface Route {
  to: string;
  steps: Exit[];
  travel_weeks: number;
  distance: number;
  stamina_cost: number;
  danger_level: number;
}
export interface Runs {
  runs: { run_id: string; started_at: string; ending: string | null; score: number | null; current: boolean }[];
}
