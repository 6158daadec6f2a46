<script lang="ts">
  import { saveFile } from "../../state/device/files";
  import type { GameAwards } from "../../state/scores/awards.svelte";
  import type { Ending } from "../../state/scores/ending";
  import { t } from "../../words";
  import Icon from "../parts/Icon.svelte";
  import { getLooks } from "../people/company";
  import { pictureOf } from "./picture";

  const { ending, awards, mine }: { ending: Ending; awards: GameAwards; mine?: string } = $props();
  const lookOf = getLooks();

  const FILE = "holecard.png";

  const asFile = (parts: Blob[]): File => new File(parts, FILE, { type: "image/png" });
  // Only a secure page has a share sheet, and not every one takes files.
  const canShare = "canShare" in navigator && navigator.canShare({ files: [asFile([])] });

  let busy = $state(false);
  let failed = $state(false);

  const save = (file: File): void => saveFile(FILE, file);

  // A sheet that is closed is no fault. One that will not open leaves the picture to be saved.
  const share = (file: File): Promise<void> =>
    navigator.share({ files: [file] }).catch(({ name }: Error) => {
      if (name !== "AbortError") save(file);
    });

  async function make(deliver: (file: File) => void | Promise<void>): Promise<void> {
    if (busy) return;
    [busy, failed] = [true, false];
    try {
      await awards.answered;
      void deliver(asFile([await pictureOf(ending, awards.list, lookOf, mine)]));
    } catch {
      failed = true;
    }
    busy = false;
  }
</script>

<!-- A picture of the result, to take away. -->
<div class="row">
  {#if canShare}
    <button class="button light" aria-busy={busy} onclick={() => make(share)}>
      <Icon name="picture" />
      {t.ending.share}
    </button>
    <button class="button bare" aria-label={t.ending.save} onclick={() => make(save)}>
      <Icon name="download" />
    </button>
  {:else}
    <button class="button light" aria-busy={busy} onclick={() => make(save)}>
      <Icon name="picture" />
      {t.ending.save}
    </button>
  {/if}
</div>
{#if failed}<p role="alert">{t.ending.failed}</p>{/if}

<style>
  div {
    justify-content: center;
  }
  [aria-busy="true"] {
    cursor: progress;
  }
</style>
