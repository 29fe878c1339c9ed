// Runs in the page, and lists what is wrong with its layout at its present size.
async () => {
  const atOnce = window.atOnce?.splice(0) ?? [];
  const faults = new Set();
  const frame = () => new Promise(requestAnimationFrame);
  const box = (element) => element.getBoundingClientRect();
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest(".unseen");
  const nameOf = (element) =>
    `"${(element.ariaLabel ?? element.labels?.[0]?.textContent ?? element.textContent).trim().slice(0, 40)}" (${element.localName})`;
  const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);
  const clips = (element) => /hidden|clip/.test(getComputedStyle(element).overflow);
  const sticksOut = (inner, outer, sides = ["left", "top", "right", "bottom"]) =>
    sides.some((side) => (/left|top/.test(side) ? outer[side] - inner[side] : inner[side] - outer[side]) > 1);
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };

  function checkControl(element) {
    const [rect] = element.getClientRects();
    if (!rect || !isShown(element)) return faults.add(`${nameOf(element)} is not shown`);
    if (sticksOut(rect, screen)) return faults.add(`${nameOf(element)} is off the screen`);
    for (const share of [0.2, 0.5, 0.8]) {
      const top = document.elementFromPoint(rect.left + share * rect.width, rect.top + share * rect.height);
      if (!element.contains(top)) return faults.add(`${nameOf(element)} is under ${top && nameOf(top)}`);
    }
  }

  function checkText(node) {
    const range = document.createRange();
    range.selectNode(node);
    const [rect, holders] = [box(range), ancestors(node.parentElement)];
    const block = holders.find((each) => !/^(inline|contents)$/.test(getComputedStyle(each).display));
    const frames = [block, node.parentElement.closest(".button, .card")].filter(Boolean);
    const scroller = holders.findIndex((each) => /auto|scroll/.test(getComputedStyle(each).overflow));
    // A line's box is taller than its letters.
    const letters = { left: rect.left, right: rect.right, top: rect.top + 3, bottom: rect.bottom - 3 };
    const cutters = holders.slice(0, scroller < 0 ? undefined : scroller).filter(clips);
    const spills = scroller < 0 || holders.indexOf(frames.at(-1)) <= scroller ? frames : [block];
    if (cutters.some((each) => sticksOut(letters, box(each))) || spills.some((each) => sticksOut(rect, box(each), ["left", "right"]))) {
      faults.add(`"${node.data.trim().slice(0, 40)}" does not fit`);
    }
    const mayBreak = range.getClientRects().length < 2 || node.parentElement.closest("[translate=no]");
    for (const word of mayBreak ? [] : node.data.matchAll(/(?<!\S)\p{L}{2,14}\u00a0*(?=[ .,]|$)/gu)) {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      if (range.getClientRects().length > 1) faults.add(`"${word[0].trim()}" is broken across lines`);
    }
  }

  // A resize can bring a control under the last press, which is then shielded for a moment.
  while (document.querySelector(".shield")) await frame();
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
  const root = [...document.querySelectorAll("dialog[open], .menu-panel")].at(-1) ?? document.body;
  const everything = [document.documentElement, root, ...root.querySelectorAll("*")];
  const rewind = () => everything.forEach((each) => (each.scrollTop || each.scrollLeft) && each.scrollTo(0, 0));

  rewind();
  atOnce.forEach(checkControl);
  if (document.documentElement.scrollWidth > innerWidth) faults.add("the page scrolls sideways");
  if (document.querySelector(".shell:not([data-layout=page])") && document.documentElement.scrollHeight > innerHeight) {
    faults.add("the page should fill the screen, and scrolls");
  }
  const board = root.querySelector("[role=application]");
  if (board && Math.max(box(board).width, box(board).height) < 0.45 * Math.min(innerWidth, innerHeight)) faults.add("the board is tiny");
  const boardAt = board && JSON.stringify(box(board));

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement: holder } = texts.currentNode;
    if (data.trim() && isShown(holder) && !holder.closest("select, textarea, .pin")) checkText(texts.currentNode);
  }
  const controls = "a[href], button, input, select, textarea, summary, [role=application]";
  for (const control of root.querySelectorAll(controls)) {
    if (!isShown(control) || control.closest("[inert]")) continue;
    control.scrollIntoView({ block: "center", inline: "nearest" });
    // A script can scroll what a person cannot.
    if (ancestors(control.parentElement).some((each) => clips(each) && (each.scrollTop || each.scrollLeft))) {
      faults.add(`${nameOf(control)} is out of reach`);
    }
    checkControl(control);
  }
  rewind();
  return { faults: [...faults], boardAt };
};
