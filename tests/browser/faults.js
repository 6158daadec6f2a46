// Everything that is wrong with how the table page is laid out, in words. It runs in the page.
async () => {
  // Painting takes far longer than laying out, and is not needed.
  document.body.style.opacity = 0;
  // A part that measures itself takes a frame to answer, and may resize another that does.
  let changes = 0;
  const watcher = new MutationObserver((records) => {
    changes += records.filter(({ target }) => !target.closest("[role=timer]")).length;
  });
  const felt = document.querySelector(".felt") ?? document.body;
  watcher.observe(felt, { subtree: true, childList: true, attributes: true });
  await new Promise(requestAnimationFrame);
  for (let frames = 0, before; changes !== before; frames++) {
    if (frames > 20) return ["the felt does not come to rest"];
    before = changes;
    await new Promise(requestAnimationFrame);
  }
  watcher.disconnect();
  const faults = new Set();
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const box = (element) => element.getBoundingClientRect();
  const meet = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const size = ({ left, right, top, bottom }) => [right - left, bottom - top];
  const solid = (area) => Math.min(...size(area)) > 1.5;
  const within = (a, b) => size(meet(a, b)).every((length, axis) => length > size(a)[axis] - 1.5);
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };

  /** What is left of an area once the elements around it have clipped it. */
  function seen(area, element) {
    for (let outer = element; outer; outer = outer.parentElement) {
      const style = getComputedStyle(outer);
      if (style.clipPath !== "none" || style.visibility === "hidden") return null;
      if (style.overflow !== "visible") area = meet(area, box(outer));
    }
    return solid(area) ? area : null;
  }

  // Every piece of ink: a line of text, a fan, a chip, a clock, a control, or an open panel.
  const panel = document.querySelector("main > section:not(#dock)");
  // The printed rules fade out for a moment's banner.
  const faded = all("[data-print]").find((print) => getComputedStyle(print).opacity === "0");
  const shown = (element) =>
    element.checkVisibility() &&
    !element.closest("[inert], .unseen") &&
    ![panel, faded].some((part) => part?.contains(element));
  const pieces = [];
  function add(element, whole, name) {
    const area = seen(whole, element);
    const owner = element.closest("section")?.ariaLabel;
    if (area) pieces.push({ element, area, name: owner ? `${name} (${owner})` : name });
    const mayBeCut = element.closest(".clip, .slip, .placard, .ticker, .stack, .foot, .plate p");
    if (!mayBeCut && solid(whole) && !(area && within(whole, meet(area, screen))))
      faults.add(`${name} is cut off`);
  }
  const SOLIDS =
    ".fan, .total, .circle, .side, .hits .label, .chip, .slip, .banner, .alarm, .box, [role=timer], a, button, input";
  for (const element of all(SOLIDS).filter(shown))
    add(
      element,
      box(element),
      element.ariaLabel || element.textContent.trim() || element.classList[0],
    );
  if (panel) add(panel, box(panel), "the panel");
  const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const [node, element] = [texts.currentNode, texts.currentNode.parentElement];
    if (!node.data.trim() || !shown(element) || element.closest("#dock, .card.hidden")) continue;
    const range = new Range();
    range.selectNode(node);
    const font = parseFloat(getComputedStyle(element).fontSize);
    const scale = element.getScreenCTM?.() ?? { a: 1, b: 0 };
    const pixels = font * Math.hypot(scale.a, scale.b);
    // A card's second index is upside down, and is there for the look of it.
    if (pixels < 11.9 && scale.a > 0 && seen(range.getBoundingClientRect(), element))
      faults.add(`"${node.data.trim()}" is ${pixels.toFixed(1)} px`);
    if (element.closest("svg")) continue;
    for (const { left, right, top, bottom } of range.getClientRects()) {
      const middle = (top + bottom) / 2;
      const letters = { left, right, top: middle - 0.4 * font, bottom: middle + 0.4 * font };
      add(element, letters, `"${node.data.trim()}"`);
    }
  }

  // A moment's badge is meant to lie on its own seat's name, and on nothing else.
  const isStampedOn = (badge, name) =>
    !!name.closest(".name") && !!badge.closest("[data-moment]")?.closest(".head, .plate")?.contains(name);
  for (const [index, a] of pieces.entries()) {
    const tile = a.element.closest(".tiles > section");
    if (tile && !within(a.area, box(tile))) faults.add(`${a.name} spills out of its tile`);
    for (const b of pieces.slice(0, index)) {
      if (!solid(meet(a.area, b.area))) continue;
      if (a.element.contains(b.element) || b.element.contains(a.element)) continue;
      if (isStampedOn(a.element, b.element) || isStampedOn(b.element, a.element)) continue;
      // A total is pinned to the foot of its own cards, and chips lie on one another.
      const hand = a.element.closest(".hand, #dealer, .stack");
      if (!hand?.contains(b.element)) faults.add(`${a.name} and ${b.name} overlap`);
    }
  }

  for (const fan of all("main .fan").filter(shown)) {
    const cards = all(".card", fan);
    for (const [index, card] of cards.slice(0, -1).entries()) {
      const rank = card.querySelector("text");
      if (rank && box(rank).right > box(cards[index + 1]).left + 1)
        faults.add(`a rank is hidden in ${fan.ariaLabel}`);
    }
  }
  const mine = all("section:has(.plate.mine) .fan").filter(shown);
  const width = mine.length === 1 && box(mine[0].querySelector(".card")).width;
  if (width !== false && width < 40) faults.add(`my cards are ${width} px wide`);

  const names = all(".felt section bdi").filter(shown);
  for (const name of names) {
    if (!seen(box(name), name) || name.scrollWidth > name.clientWidth)
      faults.add(`${name.title} is cut off`);
  }
  if (new Set(names.map((name) => name.innerText)).size < new Set(names.map((name) => name.title)).size)
    faults.add(`names read alike: ${names.map((name) => name.innerText)}`);

  const best = document.querySelector(".counsel .best");
  if (best && shown(best) && !within(box(best), seen(box(best), best) ?? {}))
    faults.add("the best move is out of sight");
  return [...faults];
};
