<script lang="ts">
  import type { CellState } from '../state.svelte.ts';

  interface Props {
    live: CellState;
    hasSymbols: boolean;
    showCode: boolean;
    reset: () => void;
    link: () => string;
  }

  let { live, hasSymbols, showCode = $bindable(), reset, link }: Props = $props();
  let message = $state('');
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function share(): Promise<void> {
    history.replaceState(null, '', link());
    try {
      await navigator.clipboard.writeText(location.href);
      message = 'Link copied';
    } catch {
      message = 'The link is in the address bar';
    }
    clearTimeout(timer);
    timer = setTimeout(() => (message = ''), 2500);
  }
</script>

{#if hasSymbols}
  <button type="button" aria-pressed={live.symbols} onclick={() => (live.symbols = !live.symbols)}>
    Symbols
  </button>
{/if}
<button type="button" aria-expanded={showCode} onclick={() => (showCode = !showCode)}>Code</button>
<button type="button" onclick={reset}>Reset</button>
<button type="button" onclick={share}>Link</button>
<span class="toast" role="status">{message}</span>
