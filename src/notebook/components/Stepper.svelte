<script lang="ts">
  import type { Options } from '../inputs.ts';
  import type { CellState } from '../state.svelte.ts';
  import Play from './Play.svelte';
  import Radios from './Radios.svelte';

  const { id, name, input, live }: { id: string; name: string; input: Options; live: CellState } = $props();
</script>

<div class="stepper">
  <Radios {id} {name} {input} {live} />
  <Play {name} label="stages" {live} />
</div>
