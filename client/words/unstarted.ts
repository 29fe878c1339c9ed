// The words of `shell/page.html`, which shows them where no script can run.

export const UNSTARTED = {
  about: /* i18n */ { id: "Conway's Game of Life for four players on one shared board." },
  oldTitle: /* i18n */ { id: "Multilife needs a newer browser" },
  oldAdvice: /* i18n */ {
    id: "It runs in Chrome or Edge 111, Safari 16.2, Firefox 121 and anything later, with JavaScript turned on. Update this browser, or open the game in another:",
  },
  incompleteTitle: /* i18n */ { id: "Part of this page did not load" },
  incompleteAdvice: /* i18n */ { id: "Check your connection, and then reload the page." },
};
