"""Runs axe-core, with all its usual rules, on a page as it stands."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"

AUDIT = """async (rules) => {
  // Half-faded text would fail on contrast.
  const still = await new CSSStyleSheet().replace("* { animation: none !important }");
  document.adoptedStyleSheets.push(still);
  document.documentElement.toggleAttribute("data-painted", true);
  const { violations } = await axe.run({ resultTypes: ["violations"], rules });
  document.documentElement.toggleAttribute("data-painted", false);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((n) => `${id} ${n.html} ${n.failureSummary}`));
}"""


def audit(page, *more_rules):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    violations = page.evaluate(AUDIT, {rule: {"enabled": True} for rule in more_rules})
    assert not violations, "\n".join(violations)
