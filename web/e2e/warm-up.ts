import { expect, request, type FullConfig } from '@playwright/test';
import { Api, must, offer } from './api';

/** A stack that has just started is slow over its first run, and slower still if every test asks for one at once. */
export default async function warmUp({ projects }: FullConfig) {
  const context = await request.newContext({ baseURL: projects[0]?.use.baseURL });
  const api = new Api(context);
  await context.post('/api/auth/guest', { failOnStatusCode: true });
  await context.post('/api/game/new', { data: {}, failOnStatusCode: true });
  await expect(async () => {
    const land = offer(await api.state(), 'land');
    if (land) await api.send(land);
    must(offer(await api.state(), 'embark'), 'harbour');
  }).toPass({ timeout: 120_000 });
  await context.dispose();
}
