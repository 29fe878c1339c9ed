// Runs in the page before its colours are forced. The function that it gives runs after, and lists
// what can then no longer be seen.
() => {
  const root = [...document.querySelectorAll("dialog[open], .menu-panel")].at(-1) ?? document.body;
  const shown = [...root.querySelectorAll("*")].filter((each) => each.checkVisibility() && !each.closest(".unseen, .shield"));
  const nameOf = (element) => element.cloneNode().outerHTML.slice(0, 100);
  const isClear = (colour) => /^rgba\(.*, 0\)$|\/ 0\)$/.test(colour);
  const hasEdge = (style) => parseFloat(style.borderBottomWidth) + parseFloat(style.borderLeftWidth) > 0 || style.outlineStyle !== "none";
  const LOOKS = ["color", "border", "outline", "textDecoration", "fontWeight", "opacity"];
  const lookOf = (element) => LOOKS.map((name) => getComputedStyle(element)[name]).join();

  // Such as a bar or a dot, which is nothing but its colour.
  const patches = shown.filter((each) => {
    const style = getComputedStyle(each);
    const isPainted = !isClear(style.backgroundColor) || style.backgroundImage !== "none";
    return isPainted && each.matches(":empty:not(canvas, img, input, textarea, progress)");
  });

  function changesLook(element, state) {
    const [value, look] = [element.getAttribute(state), lookOf(element)];
    element.setAttribute(state, "false");
    const changes = lookOf(element) !== look;
    element.setAttribute(state, value);
    return changes;
  }

  return () => {
    const faults = new Set();
    for (const patch of patches.filter((each) => each.isConnected)) {
      const style = getComputedStyle(patch);
      if (style.forcedColorAdjust !== "none" && !hasEdge(style)) faults.add(`${nameOf(patch)} vanishes`);
    }
    for (const state of ["aria-pressed", "aria-selected", "aria-checked", "aria-disabled"]) {
      for (const control of shown.filter((each) => each.isConnected && each.getAttribute(state) === "true")) {
        if (!changesLook(control, state)) faults.add(`${nameOf(control)} does not show its ${state}`);
      }
    }
    return [...faults];
  };
};
