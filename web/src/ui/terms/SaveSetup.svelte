<script lang="ts">
  import { MOST_SETUPS, setups } from "../../state/terms/setups.svelte";
  import { presetOf } from "../../state/terms/rules";
  import { server } from "../../state/terms/server.svelte";
  import { presetTitle } from "../../state/terms/summary";
  import { t } from "../../words";
  import { isComposing } from "../input/keys";
  import type { Draft } from "./draft.svelte";

  const { draft }: { draft: Draft } = $props();

  let typed = $state("");
  let problem = $state("");

  const preset = $derived(presetOf(server.rules, draft.rules, server.info?.presets ?? {}));
  const suggested = $derived(draft.name.trim() || presetTitle(preset));
  const name = $derived(typed.trim() || suggested);
  const namesake = $derived(setups.all.find((one) => one.name === name));

  function keep(): void {
    problem =
      draft.problem || (setups.keep(draft.saved(name)) ? "" : t.form.tooManySetups(MOST_SETUPS));
  }

  /** Enter would otherwise send the form around this, and start a table. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || isComposing(event)) return;
    event.preventDefault();
    keep();
  }
</script>

<div class="column labelled">
  <label class="eyebrow" for="setup">{t.form.setupName}</label>
  <div class="row">
    <input
      id="setup"
      class="field"
      dir="auto"
      autocomplete="off"
      maxlength="40"
      placeholder={suggested}
      bind:value={typed}
      {onkeydown}
    />
    <button type="button" class="button" onclick={keep}>{t.form.saveSetup}</button>
  </div>
  <p class={problem ? "problem" : "hint"} aria-live="polite">
    {problem ||
      (!namesake
        ? t.form.setupHint
        : draft.is(namesake)
          ? t.form.setupSaved
          : t.form.setupReplaces)}
  </p>
</div>

<style>
  p {
    font-size: 0.8rem;
  }
</style>
