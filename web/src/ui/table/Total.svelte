<script lang="ts">
  import { type Total, totalName } from "../../protocol/cards";

  interface Props {
    of: Total;
    /** Such as "Bust" or "Win". */
    fate?: string;
    net?: number | null;
    active?: boolean;
  }
  const { of, fate = "", net = null, active = false }: Props = $props();

  const blackjack = $derived(fate === "Blackjack");
  const lost = $derived((net ?? 0) < 0 || (net === null && fate === "Bust"));
</script>

{#key fate}
  <span class={["total", { gold: active || blackjack, won: (net ?? 0) > 0, lost, told: !!fate }]}>
    {#if active}<span class="unseen">Playing:</span>{/if}
    {blackjack ? "" : fate ? of.total : totalName(of)}
    {fate}
  </span>
{/key}

<style>
  .total {
    position: relative;
    display: inline-block;
    min-width: 2.1em;
    padding: 0 0.55em;
    border-radius: 1em;
    background: #0b1512;
    box-shadow: 0 0 0 1px rgb(255 255 255 / 0.22);
    font-weight: 800;
    line-height: 1.6;
    text-align: center;
    white-space: nowrap;
  }
  .told {
    animation: pop 0.3s var(--ease);
  }
  .won {
    color: var(--ink);
    background: var(--win);
  }
  .lost {
    background: #86242a;
  }
  .gold {
    color: var(--ink);
    background: var(--brass);
    box-shadow: 0 1px 4px rgb(0 0 0 / 0.5);
  }
  @keyframes pop {
    from {
      scale: 1.35;
    }
  }
</style>
