// The built site and a browser to look at it with, for tools that run outside Playwright's test runner.
import { chromium } from '@playwright/test';
import { preview } from 'astro';

export const launchOptions = {
  executablePath: process.env.CHROMIUM_PATH,
  args: ['--disable-background-networking', '--disable-component-update'],
};

export async function serve(settings = {}) {
  const server = await preview({ logLevel: 'error', server: { host: '127.0.0.1', port: 0 }, ...settings });
  return { baseURL: `http://127.0.0.1:${server.port}`, stop: () => server.stop() };
}

export async function withSite(work, args = []) {
  const { baseURL, stop } = await serve();
  const browser = await chromium.launch({ ...launchOptions, args: [...launchOptions.args, ...args] });
  try {
    return await work({ browser, baseURL });
  } finally {
    await browser.close();
    await stop();
  }
}
