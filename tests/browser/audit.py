"""Runs axe-core, with all its usual rules, on a page as it stands."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"

AUDIT = """async () => {
  for (const fade of document.querySelector("#result")?.getAnimations() ?? []) fade.finish();
  const { violations } = await axe.run({ resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}"""


def audit(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    assert page.evaluate(AUDIT) == []
