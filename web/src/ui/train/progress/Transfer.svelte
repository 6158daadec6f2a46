<script lang="ts">
  import { saveJson } from "../../../state/device/files";
  import { t } from "../../../words";
  import Icon from "../../parts/Icon.svelte";
  import { getTrainer } from "../context";

  const trainer = getTrainer();

  let picker: HTMLInputElement;
  let told = $state({ good: "", bad: "" });

  async function save(): Promise<void> {
    saveJson("holecard-training.json", await trainer.saved());
  }

  async function load(): Promise<void> {
    const file = picker.files?.[0];
    if (!file) return;
    told = { good: "", bad: "" };
    const result = await trainer.load(file);
    if (typeof result === "string") told.bad = t.train.file.problems[result];
    else told.good = t.train.file.loaded(result.map((rules) => trainer.nameOf(rules)));
    // So that the same file can be chosen again.
    picker.value = "";
  }
</script>

<p class="hint">{t.train.file.about}</p>
<p class="up" role="status">{told.good}</p>
<p class="down" role="alert">{told.bad}</p>
<div class="row">
  <button class="button grow" onclick={save}><Icon name="download" /> {t.train.file.save}</button>
  <button class="button grow" onclick={() => picker.click()}>{t.train.file.load}</button>
  <input type="file" hidden bind:this={picker} onchange={load} />
</div>

<style>
  p:empty {
    position: absolute;
  }
  .button {
    padding: 0 0.4rem;
  }
</style>
