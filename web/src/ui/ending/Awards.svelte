<script lang="ts">
  import type { Award } from "../../protocol/types";
  import { figureOf } from "../../state/scores/awards.svelte";
  import { t } from "../../words";
  import Face from "../people/Face.svelte";
  import { EMBLEMS } from "./emblems";

  const { awards, mine }: { awards: Award[]; mine?: string } = $props();

  // An award that is newer than this page has no words here.
  const known = $derived(awards.filter(({ award }) => award in EMBLEMS));
</script>

<!-- Every size is in em, so the type around it scales it. -->
<ul aria-label={t.ending.awards}>
  {#each known as one, index (one.award)}
    {const [figure, what] = $derived(figureOf(one))}
    <li class={{ mine: one.player === mine }} style:--turn={index}>
      <span class="medal">
        <Face of={one} />
        <svg class="emblem" viewBox="-3 -3 30 30" aria-hidden="true">
          <path d={EMBLEMS[one.award]} />
        </svg>
      </span>
      <p class="grow">
        <span class="title">{t.ending.titles[one.award]}</span>
        <bdi class="clip" translate="no">{one.name}</bdi>
      </p>
      <p class="figure"><b translate="no">{figure}</b> <small>{what}</small></p>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.35em;
    container-type: inline-size;
  }
  li {
    display: flex;
    flex-basis: 100%;
    align-items: center;
    gap: 0.8em;
    padding: 0.5em 0.8em 0.5em 0.55em;
    border: 1px solid rgb(232 198 126 / 0.16);
    border-radius: 0.8em;
    background: #0b241c;
    line-height: 1.2;
    text-align: left;
    animation: rise 0.45s calc(1s + var(--turn) * 0.15s) var(--ease) backwards;
  }
  @container (width >= 37em) {
    li {
      flex-basis: min(19.5em, 50% - 0.2em);
    }
  }
  .mine {
    border-color: var(--brass);
  }
  .medal {
    --face: 2.5em;
    position: relative;
    display: flex;
    flex: none;
  }
  .emblem {
    position: absolute;
    right: -0.45em;
    bottom: -0.2em;
    width: 1.35em;
    border-radius: 50%;
    background: #e8c67e;
    box-shadow: 0 0 0 0.12em #0b241c;
    fill: none;
    stroke: #161b18;
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
    forced-color-adjust: none;
  }
  p > * {
    display: block;
  }
  .title {
    color: var(--brass);
    font: 1.1em/1.15 var(--serif);
  }
  bdi {
    font-weight: 650;
    text-align: left;
  }
  .figure {
    flex: none;
    max-width: 45%;
    text-align: right;
    overflow-wrap: anywhere;
  }
  small {
    color: var(--quiet);
    font-size: 0.8em;
  }
</style>
