import { request, type FullConfig } from '@playwright/test';
import { Bot } from './bot';

/** A stack that has just started is slow over its first run, and slower still if every test asks for one at once. */
export default async function warmUp({ projects }: FullConfig) {
  const context = await request.newContext({ baseURL: projects[0]?.use.baseURL });
  const bot = new Bot(context);
  await bot.start('warm-up');
  await bot.act('land');
  await context.dispose();
}
