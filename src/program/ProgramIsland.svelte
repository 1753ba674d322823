<script lang="ts">
  import Island from '#notebook/components/Island.svelte';
  import type { IslandProps } from '#notebook/components/island.ts';
  import LedgerView from './Ledger.svelte';
  import type { Ledger, Program, Shortcut } from './program.ts';
  import Shortcuts from './Shortcuts.svelte';

  type Props = Omit<IslandProps, 'foot'> & {
    restingLedger: Ledger;
    shortcuts: readonly Shortcut[];
  };

  const { island, restingLedger, shortcuts, figure, equation, code }: Props = $props();
</script>

<Island {island} {figure} {equation} {code}>
  {#snippet foot(live, cell, outcome)}
    <div class="foot">
      <Shortcuts {shortcuts} live={cell && live} />
      <LedgerView
        ledger={outcome ? (cell as Program).ledger(outcome.result) : restingLedger}
        trace={cell && ((vertex) => live.set({ vertex }))}
      />
    </div>
  {/snippet}
</Island>
