import { glob, type Loader } from 'astro/loaders';
import { z } from 'astro/zod';
import { defineCollection } from 'astro:content';

/** Each folder's `index.mdx`, known by the folder's name. */
function foldersIn(base: string): Loader {
  return glob({ base, pattern: '*/index.mdx', generateId: ({ entry }) => entry.replace('/index.mdx', '') });
}

const chapter = z.strictObject({
  title: z.string(),
  summary: z.string(),
  notation: z.enum(['columns', 'rows']).default('columns'),
});

export const collections = {
  lessons: defineCollection({ loader: foldersIn('./content/lessons'), schema: chapter }),
  programs: defineCollection({
    loader: foldersIn('./content/programs'),
    schema: chapter.extend({ order: z.number() }),
  }),
};
