import { getCollection, type CollectionEntry } from 'astro:content';
import { pathTo } from './paths.ts';

export interface Lesson {
  readonly number: number;
  readonly slug: string;
  readonly href: string;
  readonly title: string;
  readonly summary: string;
  readonly entry: CollectionEntry<'lessons'>;
}

export interface Step {
  /** As in "5.2". */
  readonly number: string;
  readonly slug: string;
  readonly title: string;
}

/** The course in order. A lesson's folder gives its number and its slug: `05-homogeneous-w`. */
export async function allLessons(): Promise<Lesson[]> {
  const lessons = (await getCollection('lessons')).map((entry) => {
    const [, number, slug] = /^(\d+)-([a-z\d-]+)$/.exec(entry.id) ?? [];
    if (!slug) throw new Error(`content/lessons/${entry.id}: name the folder like 05-homogeneous-w`);
    return { number: Number(number), slug, href: pathTo(`/lessons/${slug}/`), ...entry.data, entry };
  });
  return lessons.sort((a, b) => a.number - b.number);
}
