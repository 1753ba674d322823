// Runs in the browser.

function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/**
 * Milliseconds per call for each contender. They take turns, so that noise on the machine falls on all alike, and
 * each turn is a batch of calls, since the browser's clock is coarse. The first rounds are a warm-up.
 */
export async function race(contenders, { rounds = 9, calls = 20 } = {}) {
  const times = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  for (let round = -2; round < rounds; round++) {
    for (const [name, contender] of Object.entries(contenders)) {
      await new Promise((resolve) => setTimeout(resolve));
      const start = performance.now();
      for (let call = 0; call < calls; call++) await contender(call);
      if (round >= 0) times[name].push((performance.now() - start) / calls);
    }
  }
  return Object.fromEntries(Object.entries(times).map(([name, each]) => [name, median(each)]));
}
