import type { APIRequestContext } from '@playwright/test';
import type { Action, GameState, KnownMap, KnownPlace, Outcome, Route } from '../src/api/types';

export function must<T>(value: T | null | undefined, what: string): T {
  if (value == null) throw new Error(`There is no ${what}.`);
  return value;
}

export const offer = (state: GameState, type: string) => state.actions.find(({ body }) => body.type === type);

/** The run as the API shows it. Tests find their way by it, so that none depends on one map's layout. */
export class Api {
  constructor(private readonly request: APIRequestContext) {}

  private async read<T>(path: string) {
    const response = await this.request.get(`/api/game/${path}`, { failOnStatusCode: true });
    return (await response.json()) as T;
  }

  state = () => this.read<GameState>('state');
  map = () => this.read<KnownMap>('map');
  route = (to: string) => this.read<Route>(`route?to=${encodeURIComponent(to)}`);
  reaches = async (to: string) => (await this.request.get('/api/game/route', { params: { to } })).ok();

  /** Acts behind the page's back, as another tab would. */
  async send(action: Action): Promise<Outcome> {
    const response = await this.request.post(action.path, { data: action.body, failOnStatusCode: true });
    return response.status() === 202 ? this.send(action) : ((await response.json()) as Outcome);
  }

  /** The shortest route to a place that passes the test, keeping out of danger if it can. */
  async nearest(wanted: (place: KnownPlace) => boolean) {
    const places = (await this.map()).places.filter(wanted);
    const routes = await Promise.all(places.map((place) => this.route(place.id)));
    const effort = (route: Route) => route.steps.length + (route.danger_level > 1 ? 3 : 0);
    return must(routes.toSorted((a, b) => effort(a) - effort(b))[0], 'such place');
  }
}
