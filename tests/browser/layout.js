// Runs in the page, and lists what is wrong with its layout at its present size.
window.surveyLayout = async ({ needed, tabbed, scrolled, aiming }) => {
  const faults = new Set();
  const frame = () => new Promise(requestAnimationFrame);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const box = (element) => element.getBoundingClientRect();
  const name = (element) => element.id || element.textContent.trim().split("\n")[0] || element.tagName;
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });

  function overlap(one, other) {
    const [a, b] = [box(one), box(other)];
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    return across > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  }

  function obstacle(element) {
    if (!isShown(element)) return "is not shown";
    const { left, top, right, bottom, width, height } = box(element);
    if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1) {
      return "is off the screen";
    }
    if (element.matches("button") && element.scrollWidth > element.clientWidth + 1) {
      return "is too narrow for its words";
    }
    for (const share of [0.15, 0.5, 0.85]) {
      const found = document.elementFromPoint(left + share * width, top + share * height);
      if (!element.contains(found)) return `is under ${found && name(found)}`;
    }
    return null;
  }

  function faultOf(selector, prepare = () => {}) {
    const elements = all(selector).filter((element) => !element.closest("[hidden]"));
    if (!elements.length) return `${selector} is missing`;
    for (const element of elements) {
      prepare(element);
      const found = obstacle(element);
      if (found) return `${name(element)} ${found}`;
    }
    return null;
  }

  function checkAiming() {
    const [board] = all("#board");
    faults.add(faultOf("#board"));
    if (box(board).width < 0.35 * Math.min(innerWidth, innerHeight)) faults.add("the board is tiny");
    const parts = [board, ...all("button:not(.unseen), a, select, #pad, #tips").filter(isShown)];
    for (const [at, one] of parts.entries()) {
      for (const other of parts.slice(at + 1)) {
        if (!one.contains(other) && overlap(one, other)) {
          faults.add(`${name(other)} overlaps ${name(one)}`);
        }
      }
    }
  }

  // The board follows its stage in the course of the second frame.
  await frame();
  await frame();
  await new Promise((resolve) => setTimeout(resolve));
  // A resize can bring a control under the last press, which is then shielded for a moment.
  while (document.querySelector("body > i, dialog > i")) await frame();
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
  for (const scroller of [window, ...all("#party, #party > *")]) scroller.scrollTo(0, 0);
  for (const scroller of [document.documentElement, ...all("aside, dialog[open], #result, #party")]) {
    if (scroller.scrollWidth > scroller.clientWidth + 1) {
      faults.add(`${scroller.id || scroller.localName} scrolls sideways`);
    }
  }
  for (const selector of needed) faults.add(faultOf(selector));
  if (aiming) checkAiming();
  const board = all("#board").map((element) => JSON.stringify(box(element)))[0];

  let sought = tabbed.filter((selector) => faultOf(selector));
  const tabs = sought.length ? all("#tabs button").filter(isShown) : [];
  for (const tab of tabs) {
    faults.add(obstacle(tab) && `the tab ${name(tab)} ${obstacle(tab)}`);
    tab.click();
    await frame();
    sought = sought.filter((selector) => faultOf(selector));
    if (aiming) checkAiming();
  }
  tabs[0]?.click();
  for (const selector of sought) faults.add(`no tab offers ${faultOf(selector)}`);

  for (const selector of scrolled) {
    faults.add(faultOf(selector, (element) => element.scrollIntoView({ block: "center" })));
  }
  return { faults: [...faults].filter(Boolean), board };
};
