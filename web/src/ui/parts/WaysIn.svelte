<script lang="ts">
  import { formatCode } from "../../protocol/code";
  import { pathOf } from "../../state/navigation/route";
  import { server } from "../../state/terms/server.svelte";
  import { t } from "../../words";
  import CopyField from "./CopyField.svelte";
  import Icon from "./Icon.svelte";
  import Qr from "./Qr.svelte";

  interface Props {
    page: "table" | "club";
    code: string;
    name: string;
    /** What to say under the link, if anything. */
    note: string;
    /** What the link to its shared screen is called. */
    screen: string;
  }
  const { page, code, name, note, screen }: Props = $props();

  const url = $derived(server.base + pathOf(page, code));
  // Closing the share sheet rejects, and is no fault.
  const share = (): Promise<void> => navigator.share({ title: name, url }).catch(() => {});
</script>

<!-- The ways in to a table or a club. -->
{#if "share" in navigator}
  <button class="button primary large" onclick={share}>
    <Icon name="invite" />{t.panels.share}
  </button>
{/if}
<div class="column codes">
  <Qr text={url} label={t.panels.inviteQr} />
  <p class="code">
    <span class="hint">{t.panels.scan}</span>
    <span translate="no">{formatCode(code)}</span>
  </p>
</div>
<CopyField text={url} label={t.panels.inviteLink} />
{#if note}<p class="hint">{note}</p>{/if}
<a class="button" href="{pathOf(page, code)}/tv" target="_blank">
  <Icon name="tv" />
  {screen}
</a>

<style>
  .code {
    color: var(--brass);
    font-size: 1.7rem;
    font-weight: 750;
    letter-spacing: 0.08em;
    line-height: 1.25;
    text-align: center;
  }
  .hint {
    display: block;
    font-weight: 400;
    letter-spacing: 0;
  }
  /* On a phone on its side, there is room beside the QR code and none below it. */
  @container (aspect-ratio > 1.6) and (width > 22rem) {
    .codes {
      grid-template-columns: auto minmax(0, 1fr);
      align-items: center;
    }
  }
</style>
