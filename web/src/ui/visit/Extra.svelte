<script lang="ts" module>
  type Extras = typeof import("./extras") &
    typeof import("../casino/extras") &
    typeof import("../club/table/extras");

  const CASINO = ["circles", "mySpots", "spotTools"];

  let extras = $state.raw<Partial<Extras>>({});
  let failed = $state(false);

  function fileOf(name: string): Promise<Partial<Extras>> {
    if (name.startsWith("club")) return import("../club/table/extras");
    return CASINO.includes(name) ? import("../casino/extras") : import("./extras");
  }

  /** Those that come with `name`. */
  export function loadExtras(name = "menu"): void {
    fileOf(name).then(
      (loaded) => (extras = { ...extras, ...loaded }),
      () => (failed = true),
    );
  }
</script>

<script lang="ts" generics="Name extends keyof Extras">
  import type { Component, ComponentProps } from "svelte";

  import { t } from "../../words";
  import { getVisit } from "./context";

  const { name, ...props }: { name: Name } & ComponentProps<Extras[Name]> = $props();
  const { session } = getVisit();

  const Screen = $derived(extras[name] as Component | undefined);
  // Some browsers remember that a script failed, so it is not tried while the server is away.
  $effect(() => {
    if (session.online) loadExtras(name);
  });
</script>

{#if Screen}
  <Screen {...props} />
{:else if failed}
  <div class="row" role="alert">
    <p class="problem grow">{t.page.notLoaded}</p>
    <button class="button" onclick={() => location.reload()}>{t.page.reload}</button>
  </div>
{:else if !session.online}
  <p class="hint">{t.page.opensLater}</p>
{/if}
