<script lang="ts" generics="Value">
  import type { Snippet } from "svelte";

  import Retry from "../parts/Retry.svelte";
  import Screen from "./Screen.svelte";

  interface Props {
    title: string;
    /** Called again after a failure. */
    fetch: () => Promise<Value>;
    waiting: string;
    children: Snippet<[Value]>;
  }
  const { title, fetch, waiting, children }: Props = $props();

  let fetching = $derived(fetch());
</script>

<!-- A screen that needs something from the server first. -->
{#await fetching}
  <Screen {title}><p class="hint" role="status">{waiting}</p></Screen>
{:then value}
  {@render children(value)}
{:catch error}
  <Screen {title}>
    <Retry problem={error.message} retry={() => (fetching = fetch())} />
  </Screen>
{/await}
