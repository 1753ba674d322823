declare namespace App {
  interface Locals {
    /** The steps of the lesson being rendered, for its headings to find their numbers in. */
    steps?: readonly import('./site/lessons.ts').Step[];
  }
}
