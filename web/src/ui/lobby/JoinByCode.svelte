<script lang="ts">
  import { parseCode } from "../../protocol/code";
  import { router } from "../../state/router.svelte";

  let typed = $state("");
  let problem = $state("");

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const code = parseCode(typed);
    // A pasted link may carry a seat in its fragment.
    if (code) router.go(`/t/${code}${/#seat=\S+/.exec(typed) ?? ""}`);
    else
      problem =
        "A code has eight letters and digits, and never 0, O, 1, I or L. Check it, or paste the whole link.";
  }
</script>

<form class="row" {onsubmit}>
  <input
    class="field"
    aria-label="Table code or link"
    placeholder="Table code or link"
    autocomplete="off"
    autocapitalize="characters"
    spellcheck="false"
    enterkeyhint="go"
    aria-invalid={!!problem}
    bind:value={typed}
    oninput={() => (problem = "")}
  />
  <button class="button light">Join</button>
</form>
{#if problem}<p class="problem" role="alert">{problem}</p>{/if}
