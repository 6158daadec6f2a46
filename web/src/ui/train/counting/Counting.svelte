<script lang="ts">
  import { router } from "../../../state/navigation/router.svelte";
  import { openCountingTable } from "../../../state/train/table";
  import { t } from "../../../words";
  import { Errand } from "../../lobby/errand.svelte";
  import KeyField from "../../lobby/KeyField.svelte";
  import Icon from "../../parts/Icon.svelte";
  import { getTrainer } from "../context";
  import Screen from "../Screen.svelte";
  import Tags from "./Tags.svelte";

  const trainer = getTrainer();

  const errand = new Errand();

  function open(exercise: string): void {
    if (exercise === "table") void errand.run(() => openCountingTable(trainer.rules));
    else router.show(exercise);
  }
</script>

<Screen title={t.train.screens.counting}>
  <p>{t.train.counting.about}</p>
  <div class="felt"><Tags /></div>
  {#snippet foot()}
    {#if errand.problem}
      <p class="problem" role="alert">{errand.problem}</p>
      <KeyField />
    {/if}
    {#each Object.entries(t.train.counting.exercises) as [exercise, { name, hint }] (exercise)}
      <button class="button" aria-disabled={errand.busy} onclick={() => open(exercise)}>
        <span class="grow">{name} <span class="hint">{hint}</span></span>
        <Icon name="next" />
      </button>
    {/each}
  {/snippet}
</Screen>

<style>
  .felt {
    padding: 1rem 0.5rem;
    border-radius: 18px;
    background: var(--felt);
  }
  .button {
    min-height: 64px;
    text-align: start;
  }
  .hint {
    display: block;
    font-weight: 400;
    line-height: 1.3;
  }
</style>
