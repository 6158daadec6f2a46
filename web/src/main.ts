import "./ui/look/theme.css";
import "./ui/look/controls.css";

import { mount } from "svelte";

import { backUpIdentity } from "./state/device/backup";
import { startLanguage } from "./state/device/language";
import { server } from "./state/terms/server.svelte";
import App from "./ui/App.svelte";
import { keepLiveUnderTranslators } from "./ui/translation/originals";

const RETRY_MS = 3000;

// Translators and extensions put things of their own in the body, so the page has its own root.
const target = document.body.appendChild(document.createElement("div"));

// Vite asks for a part's styles only once, so a part that loads at its second try would come bare.
document.head.addEventListener(
  "error",
  ({ target: link }) => {
    if (link instanceof HTMLLinkElement && link.rel === "stylesheet")
      setTimeout(() => link.replaceWith(link.cloneNode()), RETRY_MS);
  },
  { capture: true },
);

keepLiveUnderTranslators(target);
void server.load();
Promise.all([startLanguage(), backUpIdentity()]).then(
  () => mount(App, { target }),
  // Without its words, the page cannot even say what went wrong.
  () => setTimeout(() => location.reload(), RETRY_MS),
);
