import { satteri } from '@astrojs/markdown-satteri';
import mdx from '@astrojs/mdx';
import sitemap from '@astrojs/sitemap';
import svelte from '@astrojs/svelte';
import { defineConfig } from 'astro/config';
import { lessonPlugin } from './src/notebook/build/mdx-plugin.ts';

export default defineConfig({
  // To publish elsewhere: npm run build -- --site https://example.org --base /course/
  site: 'http://localhost:4321',
  integrations: [mdx(), svelte(), sitemap()],
  markdown: {
    processor: satteri({ features: { math: true }, mdastPlugins: [lessonPlugin] }),
    shikiConfig: {
      themes: { light: 'github-light-high-contrast', dark: 'github-dark-high-contrast' },
      defaultColor: 'light-dark()',
    },
  },
  devToolbar: { enabled: false },
  vite: {
    build: {
      assetsInlineLimit: 0,
      // Browsers that have light-dark(), so that it is left as written.
      cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
    },
  },
});
