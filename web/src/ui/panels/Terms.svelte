<script lang="ts">
  import { untrack } from "svelte";

  import type { TableView } from "../../protocol/types";
  import { getVisit } from "../context";
  import { Draft } from "../terms/draft.svelte";
  import Edge from "../terms/Edge.svelte";
  import Fields from "../terms/Fields.svelte";
  import Presets from "../terms/Presets.svelte";

  const { table }: { table: TableView } = $props();
  const { session, drawer } = getVisit();

  const draft = untrack(() => new Draft(table.upcoming ?? table, table.name));
  let problem = $state("");

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const { rules, settings } = draft;
    const name = draft.name.trim() || table.name;
    problem = draft.problem;
    problem ||= (await session.ask({ type: "configure", name, rules, settings }))?.message ?? "";
    if (!problem) drawer.close();
  }
</script>

<form class="column" {onsubmit}>
  <Presets {draft} />
  <Fields {draft} />
  <div class="column save">
    <Edge rules={draft.rules} />
    <p class={problem ? "problem" : "hint"} role="status">
      {problem || "Changes apply from the next round, or at once if nobody has bet."}
    </p>
    <button class="button primary">Save changes</button>
  </div>
</form>

<style>
  .save {
    position: sticky;
    bottom: -1rem;
    gap: 0.4rem;
    margin-bottom: -1rem;
    padding: 0.5rem 0 0.75rem;
    background: var(--surface);
  }
</style>
