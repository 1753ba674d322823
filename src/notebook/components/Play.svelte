<script lang="ts">
  import type { CellState } from '../state.svelte.ts';

  const { name, label, live }: { name: string; label: string; live: CellState } = $props();
  const playing = $derived(live.isPlaying(name));
</script>

<button
  type="button"
  class="play"
  aria-label="{playing ? 'Pause' : 'Play'} {label}"
  onclick={() => live.toggle(name)}
>
  <svg viewBox="0 0 12 12" aria-hidden="true">
    <path d={playing ? 'M2 1h3v10H2zM7 1h3v10H7z' : 'M3 1l8 5-8 5z'} />
  </svg>
</button>
