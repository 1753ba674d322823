<!-- A program's own keys. They work anywhere on the page, and as buttons. -->
<script lang="ts">
  import type { CellState } from '#notebook/state.svelte.ts';
  import type { Shortcut } from './program.ts';

  const { shortcuts, live }: { shortcuts: readonly Shortcut[]; live: CellState | undefined } = $props();

  function press({ input, by }: Shortcut): void {
    live?.set({ [input]: Number(live.values[input]) + by });
  }

  function onkeydown({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
    // With Ctrl or Cmd these keys zoom the browser, and in a field they are signs.
    if (ctrlKey || metaKey || altKey || (target as Element).matches('[type=text]')) return;
    const shortcut = shortcuts.find((each) => each.key === key);
    if (shortcut) press(shortcut);
  }
</script>

<svelte:document {onkeydown} />

{#if shortcuts.length > 0}
  <p class="shortcuts">
    {#each shortcuts as shortcut (shortcut.key)}
      <button type="button" disabled={!live} onclick={() => press(shortcut)}>
        <kbd>{shortcut.key}</kbd>
        {shortcut.label}
      </button>
    {/each}
  </p>
{/if}
