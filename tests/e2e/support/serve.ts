import { serve } from '../../tools/site.ts';

/** Serves the built site on a free port. The workers read its address from the environment. */
export default async function setUp() {
  const { baseURL, stop } = await serve();
  process.env.SITE_UNDER_TEST = baseURL;
  return stop;
}
