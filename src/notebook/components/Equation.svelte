<script lang="ts">
  import { EquationDisplay } from '#equation/display.ts';
  import type { Plates } from '#equation/markup.ts';
  import { textOf, type Typeset } from '#equation/typeset.ts';
  import { draggable, onArrows, type Grab } from '../gestures.ts';
  import type { Inputs } from '../inputs.ts';
  import type { CellState } from '../state.svelte.ts';
  import { dialsOf, snap } from '../values.ts';

  /** How far a number is dragged to cross its slider's whole range. */
  const PIXELS_PER_RANGE = 360;

  const { lines, plates, inputs, live }: { lines: Typeset; plates: Plates; inputs: Inputs; live: CellState } =
    $props();
  let host: HTMLElement | undefined = $state();
  let pointed: number | undefined = $state();
  let focused: number | undefined = $state();
  let spoken = $state('');
  const display = $derived(host && new EquationDisplay(host, plates));
  const chosen = $derived(pointed ?? focused);
  let wasLit = false;

  $effect(() => {
    display?.show(lines);
    if (chosen === undefined && !wasLit) return;
    wasLit = chosen !== undefined;
    const number = display?.light(chosen);
    live.lit = number?.part;
    spoken =
      number && focused !== undefined
        ? `${number.part?.replace('.', ' ') ?? ''} ${textOf(number, false)}`
        : '';
  });

  function step(by: number): void {
    const results = display?.results() ?? [];
    pointed = undefined;
    focused = results.at((results.indexOf(focused ?? -1) + by) % results.length);
  }

  const grab: Grab = ({ target }) => {
    const name = (target as Element).closest<HTMLElement>('[data-drag]')?.dataset['drag'] ?? '';
    const dial = dialsOf(inputs).get(name);
    const start = Number(live.values[name]);
    return (
      dial &&
      (([right]) =>
        live.set({ [name]: snap(dial, start + (right / PIXELS_PER_RANGE) * (dial.max - dial.min)) }))
    );
  };
</script>

<!-- The equation is one stop for the Tab key, and the arrow keys then walk through its results. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  class="equation"
  role="group"
  aria-label="Equation. The arrow keys step through its results."
  tabindex="0"
  onpointerover={({ target }) => (pointed = display?.slotAt(target as Element))}
  onpointerleave={({ pointerType }) => pointerType === 'touch' || (pointed = undefined)}
  onfocus={({ currentTarget }) =>
    currentTarget.matches(':focus-visible') && (focused = display?.firstResult())}
  onblur={() => (pointed = focused = undefined)}
  onkeydown={onArrows(([right, down]) => step(right + down))}
  {@attach draggable(grab)}
>
  <div class="lines" bind:this={host}></div>
  <span class="unseen" aria-live={live.moving ? 'off' : 'polite'}>{spoken}</span>
</div>
