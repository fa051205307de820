import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The content security policy allows no data: addresses.
  build: { assetsInlineLimit: 0 },
  server: { proxy: { '/api': process.env.GAME_URL ?? 'http://127.0.0.1:8080' } },
  test: { include: ['src/**/*.test.ts'] },
});
