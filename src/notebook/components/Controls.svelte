<script lang="ts">
  import type { Inputs } from '../inputs.ts';
  import type { CellState } from '../state.svelte.ts';
  import { dialsOf } from '../values.ts';
  import Radios from './Radios.svelte';
  import Slider from './Slider.svelte';

  interface Props {
    id: string;
    inputs: Inputs;
    symbols: Readonly<Record<string, string>>;
    live: CellState;
  }

  const { id, inputs, symbols, live }: Props = $props();
  const dials = $derived(dialsOf(inputs, live.values));
</script>

{#each Object.entries(inputs) as [name, input] (name)}
  {#if input.kind === 'dial'}
    <Slider
      {id}
      {name}
      dial={dials.get(name) ?? input}
      spoken={input.spoken ?? input.label}
      symbol={symbols[name] ?? ''}
      {live}
    />
  {:else if input.kind === 'point'}
    <div class="point">
      <span class="caption">{input.label}</span>
      {#each dialsOf({ [name]: input }) as [axis, dial] (axis)}
        <Slider
          {id}
          name={axis}
          {dial}
          spoken="{input.label}, {axis.slice(-1)}"
          symbol={symbols[axis] ?? ''}
          {live}
        />
      {/each}
    </div>
  {:else if input.kind === 'choice'}
    <div class="chooser">
      <span class="caption">{input.label}</span>
      <Radios {id} {name} {input} {live} />
    </div>
  {/if}
{/each}
