import type { PanelName } from "./panels";

/** Which panel is open. Closing it gives the focus back to whatever opened it. */
export class Drawer {
  open = $state<PanelName | null>(null);
  #opener: Element | null = null;

  toggle(name: PanelName): void {
    if (this.open === name) return this.close();
    if (!this.open) this.#opener = document.activeElement;
    this.open = name;
  }

  close(): void {
    if (!this.open) return;
    this.open = null;
    if (this.#opener instanceof HTMLElement) this.#opener.focus();
  }
}
