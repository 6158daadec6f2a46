<script lang="ts">
  import { pathOf } from "../../state/navigation/route";
  import { router } from "../../state/navigation/router.svelte";
  import { SUITS } from "../parts/faces";

  interface Props {
    page: "table" | "club";
    code: string;
    name: string;
    detail: string;
    /** It is waiting for me. */
    urgent?: boolean;
  }
  const { page, code, name, detail, urgent = false }: Props = $props();
</script>

<!-- The way back to a table or a club, under the suit of the card that starts one. -->
<li>
  <a class={["button", { primary: urgent }]} href={pathOf(page, code)} onclick={router.follow}>
    <svg viewBox="-11 -11 22 22" aria-hidden="true">
      <path d={SUITS[page === "club" ? "c" : "h"]} />
    </svg>
    <span class="grow">
      <b class="clip"><bdi translate="no">{name}</bdi></b>
      <small class="clip">{detail}</small>
    </span>
  </a>
</li>

<style>
  a {
    gap: 0.6rem;
    width: clamp(10.2rem, 14vw, 13rem);
    height: 46px;
    padding: 0 0.7rem;
    text-align: start;
    outline-offset: -3px;
  }
  svg {
    flex: none;
    width: 1.1rem;
    fill: currentColor;
  }
  .clip {
    display: block;
    line-height: 1.2;
  }
  small {
    font-size: 0.78rem;
    font-weight: 500;
  }
  a:not(.primary) svg {
    color: var(--brass);
  }
  a:not(.primary) small {
    color: var(--quiet);
  }
</style>
