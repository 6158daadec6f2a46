// No control is live until it has been in place for long enough to be seen.
//
// The gate watches the page itself, so a component has nothing to remember. A control is held when
// it appears, moves, is uncovered or changes its meaning, and after it has sent a command. Its
// meaning is its words, with those of the sentence or announcement that it is part of. `data-means`,
// on it or around it, states the meaning instead, and leaves repeated presses to the component.

/** Longer than a double tap, and than it takes to stop a finger that is on its way. */
const SEEN_MS = 450;
/** A control that shifts by less is still where the finger is going. */
const SHIFT_PX = 12;
/** A touch's click comes a little after the finger has lifted. */
const LIFT_MS = 100;
const POLL_MS = 50;

const CONTROL = "button, a[href], [type=checkbox], [type=radio]";
/** What only opens something, or only asks, does no harm when it is pressed by mistake. */
const HARMLESS = "[aria-expanded], [data-asks]";
const SENTENCE = "p, [role=status], [role=alert]";

interface Sight {
  means: string;
  x: number;
  y: number;
  /** What it scrolls in, and how far that was scrolled. */
  pane: Element | null;
  scrolled: number;
  covered: boolean;
  hold: { over: boolean };
  /** While it is held, the `aria-disabled` that its component wants. */
  own?: string | null;
}

const UNSEEN = { means: "", x: 0, y: 0, pane: null, scrolled: 0, covered: true };

export class Gate {
  readonly #sights = new WeakMap<Element, Sight>();
  readonly #observer = new MutationObserver((changes) => this.#look(changes));
  readonly #closed = new AbortController();
  /** While a finger or key is down, each control that has been held since it went down. */
  #unseen: Set<Element> | undefined;
  #lift: ReturnType<typeof setTimeout> | undefined;
  #clicked: Element | undefined;

  /** `busy` says whether the answer to a command is about to come. */
  constructor(private readonly busy: () => boolean) {
    const on = (types: string, listener: (event: never) => void): void => {
      const options = { capture: true, signal: this.#closed.signal };
      for (const type of types.split(" ")) addEventListener(type, listener as () => void, options);
    };
    on("click", (event: MouseEvent) => this.#click(event));
    on("pointerdown keydown", ({ repeat }: KeyboardEvent) => {
      clearTimeout(this.#lift);
      if (repeat) return;
      const held = (control: Element): boolean => this.#sights.get(control)?.hold.over === false;
      this.#unseen = new Set([...document.querySelectorAll(CONTROL)].filter(held));
    });
    on("pointerup pointercancel keyup", () => {
      clearTimeout(this.#lift);
      this.#lift = setTimeout(() => (this.#unseen = undefined), LIFT_MS);
    });
    on("scroll resize", () => this.#look([], true));
    // Cards and chips come to rest by the dozen, and move no control.
    on("animationend transitionend", ({ target }: { target: Element }) => {
      if (target.closest(CONTROL) ?? target.querySelector(CONTROL)) this.#look();
    });
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    this.#observer.observe(document.body, everything);
    this.#look();
  }

  /** A command is leaving. If a click sent it, that control waits for the answer. */
  sending(): void {
    const control = this.#clicked;
    const sight = control && this.#sights.get(control);
    if (!sight || control.closest("[data-means]")) return;
    sight.hold = this.#hold(this.busy);
    this.#look();
  }

  close(): void {
    this.#closed.abort();
    this.#observer.disconnect();
  }

  #click(event: MouseEvent): void {
    const control = (event.target as Element).closest<HTMLButtonElement>(CONTROL);
    if (!control || isEnterInField(event, control)) return;
    // A script's click, as for a shortcut, can come before the observer has been told.
    if (!event.isTrusted) this.#look();
    const sight = this.#sights.get(control);
    const early = event.isTrusted && this.#unseen?.has(control);
    if (sight && (early || !sight.hold.over)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      this.#clicked = control;
      setTimeout(() => (this.#clicked = undefined));
    }
  }

  /** `byPlayer` is for scrolling and turning the screen, which surprise nobody. */
  #look(changes: MutationRecord[] = [], byPlayer = false): void {
    if (this.#closed.signal.aborted) return;
    for (const { target, attributeName } of [...changes, ...this.#observer.takeRecords()]) {
      const sight = attributeName === "aria-disabled" && this.#sights.get(target as Element);
      if (sight && sight.own !== undefined) sight.own = disabled(target as Element);
    }
    let hold: Sight["hold"] | undefined;
    const sighted = [...document.querySelectorAll<HTMLElement>(CONTROL)].map((control) => {
      const last = this.#sights.get(control);
      // Seeing costs a layout and a hit test, and most controls at a table are harmless.
      const harmless = control.matches(HARMLESS);
      const now = harmless ? UNSEEN : see(control, last?.means ? last.pane : paneOf(control));
      const sight: Sight = last ?? { ...now, hold: { over: true } };
      const moved = hasMoved(sight, now);
      const fresh = !last || last.means !== now.means || (last.covered && !now.covered);
      if (harmless) sight.hold = { over: true };
      else if (fresh || (moved && !byPlayer)) sight.hold = hold ??= this.#hold();
      // Small shifts add up.
      Object.assign(sight, now, !fresh && !moved && { x: sight.x, y: sight.y });
      this.#sights.set(control, sight);
      return { control, sight };
    });
    // Only after all the measuring, or each mark would cost a layout.
    for (const { control, sight } of sighted) this.#mark(control, sight);
    this.#observer.takeRecords();
  }

  #mark(control: Element, sight: Sight): void {
    if (!sight.hold.over) {
      if (sight.own === undefined) sight.own = disabled(control);
      if (disabled(control) !== "true") control.setAttribute("aria-disabled", "true");
      this.#unseen?.add(control);
    } else if (sight.own !== undefined) {
      if (sight.own === null) control.removeAttribute("aria-disabled");
      else control.setAttribute("aria-disabled", sight.own);
      sight.own = undefined;
    }
  }

  /** It runs from the next picture, and a tab that is hidden draws none. */
  #hold(longer?: () => boolean): Sight["hold"] {
    const hold = { over: false };
    const end = (): void => {
      hold.over = !longer?.();
      if (hold.over) this.#look();
      else setTimeout(end, POLL_MS);
    };
    requestAnimationFrame(() => setTimeout(end, SEEN_MS));
    return hold;
  }
}

const disabled = (control: Element): string | null => control.getAttribute("aria-disabled");

/** The browser clicks a form's button for Enter, but the player was looking at the field. */
function isEnterInField(event: MouseEvent, control: HTMLButtonElement): boolean {
  const field = document.activeElement;
  const typing = field instanceof HTMLInputElement && !field.matches(CONTROL);
  return typing && !event.detail && control.type === "submit" && control.form === field.form;
}

function paneOf({ parentElement: parent }: Element): Element | null {
  return parent && (getComputedStyle(parent).overflowY === "auto" ? parent : paneOf(parent));
}

function see(control: HTMLElement, pane: Element | null): Omit<Sight, "hold"> {
  // Offsets leave out scrolling and animation.
  let [x, y] = [control.offsetWidth / 2, control.offsetHeight / 2];
  for (let box: Element | null = control; box instanceof HTMLElement; box = box.offsetParent) {
    x += box.offsetLeft;
    y += box.offsetTop;
  }
  const hidden = !control.offsetWidth || !!control.closest("[inert], details:not([open])");
  const means =
    control.closest("[data-means]")?.getAttribute("data-means") ??
    `${control.getAttribute("aria-label")} ${(control.closest(SENTENCE) ?? control).textContent}`;
  // What is scrolled out of a pane is not covered: only the player can bring it back.
  const covered = hidden || (!pane && !isOnTop(control));
  return { means, x, y, pane, scrolled: pane?.scrollTop ?? 0, covered };
}

function isOnTop(control: Element): boolean {
  const { x, y, width, height } = control.getBoundingClientRect();
  return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}

function hasMoved(last: Sight, { x, y, pane }: Omit<Sight, "hold">): boolean {
  // A pane whose contents shrink is scrolled back by the browser.
  const slid = pane ? last.scrolled - (pane.scrollHeight - pane.clientHeight) : 0;
  return Math.max(Math.abs(x - last.x), Math.abs(y - last.y), slid) > SHIFT_PX;
}
