<!-- Under a program: where to read about this stage, the table of vertices, and the order of the faces. -->
<script lang="ts">
  import { format, hasValue, NO_VALUE } from '#equation/format.ts';
  import { toCss } from '#figure/color.ts';
  import { pathTo } from '#notebook/paths.ts';
  import type { Ledger } from './program.ts';

  const { ledger, trace }: { ledger: Ledger; trace: ((vertex: number) => void) | undefined } = $props();
  const { reading, caption, vertices, traced, order } = $derived(ledger);
  const axes = $derived(['x', 'y', 'z', 'w'].slice(0, vertices[0]?.coordinates.length));

  /** In full, with a plain minus sign, to be compared with a program's own output. */
  function plain(value: number, decimals: number): string {
    return hasValue(value) ? value.toFixed(decimals).replace(/^-(?=[0.]+$)/, '') : NO_VALUE;
  }
</script>

<p class="reading">This stage is explained in <a href={pathTo(reading.path)}>{reading.title}</a>.</p>

<div class="ledger">
  <table>
    <caption>{caption}</caption>
    <thead>
      <tr>
        <th scope="col">Vertex</th>
        {#each axes as axis (axis)}<th scope="col" data-tone={axis}>{axis}</th>{/each}
        <th scope="col">Pixel x</th>
        <th scope="col">Pixel y</th>
      </tr>
    </thead>
    <tbody>
      {#each vertices as { name, coordinates, pixel, fault }, index (index)}
        <tr class={{ traced: index === traced, faulty: fault }}>
          <th scope="row">
            <button
              type="button"
              aria-label="Trace vertex {name}"
              aria-pressed={index === traced}
              disabled={!trace}
              onclick={() => trace?.(index)}
            >
              {name}
            </button>
            {#if fault}<small>{fault}</small>{/if}
          </th>
          {#each coordinates as value, axis (axis)}<td>{plain(value, axis === 3 ? 3 : 2)}</td>{/each}
          {#each pixel as value, axis (axis)}<td class="pixel">{plain(value, 2)}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>

  {#if order}
    <div class="order">
      <p class="caption">{order.caption}</p>
      <ol>
        {#each order.faces as { index, color, key }, place (place)}
          <li style:--face={toCss(color)}><span>face {index}</span> <span>{format(key, 3)}</span></li>
        {/each}
      </ol>
    </div>
  {/if}
</div>
