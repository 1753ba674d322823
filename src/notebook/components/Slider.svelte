<script lang="ts">
  import type { Dial } from '../inputs.ts';
  import type { CellState } from '../state.svelte.ts';
  import { constrain, decimalsOf, parseNumber } from '../values.ts';
  import Play from './Play.svelte';

  interface Props {
    id: string;
    name: string;
    dial: Dial;
    /** Its name for screen readers. */
    spoken: string;
    symbol: string;
    live: CellState;
  }

  const { id, name, dial, spoken, symbol, live }: Props = $props();
  const value = $derived(Number(live.values[name]));
  const text = $derived.by(() => {
    // At rest, a value between two steps shows more decimals, as far as the field has room.
    const finer = String(Number(value.toPrecision(5)));
    const stepped = value.toFixed(decimalsOf(dial));
    const shown = !live.moving && Number(stepped) !== Number(finer) && finer.length <= 7 ? finer : stepped;
    return shown.replace(/^-(?=[0.]+$)/, '');
  });
  /** What the reader typed that is not a number. It stays in the field until they mend it or the value moves. */
  let refused: { typed: string; value: number } | undefined = $state.raw();
  const invalid = $derived(refused?.value === value ? refused : undefined);

  function type({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
    const typed = parseNumber(field.value);
    refused = typed === undefined ? { typed: field.value, value } : undefined;
    if (typed === undefined) return;
    live.set({ [name]: constrain(dial, typed) });
    field.value = text;
  }
</script>

<div
  class="slider"
  style:--tone="var(--{dial.tone})"
  style:--filled={(value - dial.min) / (dial.max - dial.min)}
>
  <label for="{id}-{name}">
    <!-- eslint-disable-next-line svelte/no-at-html-tags -- KaTeX's output, made at build time -->
    <span class="symbol">{@html symbol}</span>
    {dial.label}
  </label>
  <input
    id="{id}-{name}"
    type="range"
    {name}
    min={dial.min}
    max={dial.max}
    step={dial.step}
    {value}
    disabled={dial.idle}
    autocomplete="off"
    aria-label={spoken}
    aria-valuetext={dial.degrees ? `${text} degrees` : text}
    oninput={({ currentTarget }) => live.set({ [name]: currentTarget.valueAsNumber })}
  />
  <span class={['field', { degrees: dial.degrees }]}>
    <input
      type="text"
      disabled={dial.idle}
      inputmode={dial.min < 0 ? 'text' : 'decimal'}
      autocomplete="off"
      aria-label="{spoken}, exact value"
      aria-invalid={invalid !== undefined}
      value={invalid?.typed ?? text}
      onfocus={() => live.isPlaying(name) && live.toggle(name)}
      onchange={type}
    />
  </span>
  {#if dial.speed}<Play {name} label={spoken} {live} />{/if}
  {#if invalid}<span class="refusal" role="alert">
      Not a number. Type one from {dial.min} to {dial.max}.
    </span>{/if}
</div>
