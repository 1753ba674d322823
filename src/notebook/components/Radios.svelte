<script lang="ts">
  import type { Options } from '../inputs.ts';
  import type { CellState } from '../state.svelte.ts';

  const { id, name, input, live }: { id: string; name: string; input: Options; live: CellState } = $props();

  function pick(value: string): void {
    // Stepping through the stages holds the frame still.
    if (input.kind === 'stage') live.play([]);
    live.set({ [name]: value });
  }
</script>

<div class="radios {input.kind}" role="radiogroup" aria-label={input.label}>
  {#each Object.entries(input.options) as [value, label] (value)}
    <label>
      <input
        type="radio"
        name="{id}.{name}"
        {value}
        autocomplete="off"
        checked={live.values[name] === value}
        onchange={() => pick(value)}
      />
      <span>{label}</span>
    </label>
  {/each}
</div>
