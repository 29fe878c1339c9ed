"""Playing with no mouse, no sight, no colour or no flicker."""

from playwright.sync_api import expect

from .tab import picture, until

MELTING = "() => document.querySelector('canvas.cells').getAnimations().length"

CALM_PICTURE_MS = 800

# How many different pictures the cells' canvas holds while so many generations pass, and the ms.
COUNT_PICTURES = """async (generations) => {
  const now = () => Number(document.querySelector(".generation .figure").textContent);
  const [seen, began] = [new Set(), performance.now()];
  for (const end = now() + generations; now() < end; await new Promise(requestAnimationFrame))
    seen.add(document.querySelector("canvas.cells").toDataURL());
  return [seen.size, performance.now() - began];
}"""

# For each of the first row's cells, its pixels with all colour taken out.
OUTLINES = """([layer, count]) => {
  const canvas = document.querySelector(`canvas.${layer}`), side = canvas.width / 40;
  return Array.from({ length: count }, (_, x) => {
    const { data } = canvas.getContext("2d").getImageData(x * side, 0, side, side);
    const pixels = new Uint32Array(data.buffer), darkest = Math.min(...pixels);
    return pixels.map((pixel) => pixel > darkest).join("");
  });
}"""


def test_sandbox_is_drawn_on_by_keyboard_and_heard(visit):
    host = visit(host=True)
    host.keys("ArrowLeft")
    host.page.keyboard.down("Space")
    host.keys("ArrowRight", "ArrowRight")
    host.page.keyboard.up("Space")
    host.keys("ArrowDown", "ArrowDown", "Space")
    host.shows([*picture(19, 20, "###"), (21, 22)])
    host.keys("w")
    host.hears("Column 21, row 22, Amber. Dies of loneliness.")
    host.keys("s", "Space", "ArrowUp", "ArrowLeft", "Space", "ArrowUp")
    host.shows(picture(20, 21, "##", "##"), "selection")


def test_species_differ_without_colour_and_calm_mode_slows_the_pictures(visit):
    host = visit(host=True, reduced_motion="reduce")
    for x, name in enumerate(["Amber", "Sky", "Moss", "Rose"]):
        host.press(f"Draw as {name}")
        host.click(x, 0)
    host.shows(picture(0, 0, "####"))
    for layer in ("cells", "ground"):
        assert len(set(host.page.evaluate(OUTLINES, [layer, 4]))) == 4

    host.press("Single glider")
    host.press("Start")
    until(host.page, MELTING)
    pictures, ms = host.page.evaluate(COUNT_PICTURES, 60)
    assert 2 <= pictures <= 2 + ms / CALM_PICTURE_MS
    host.keys("c")
    pictures, ms = host.page.evaluate(COUNT_PICTURES, 60)
    assert pictures > max(5, 2 + ms / CALM_PICTURE_MS)
    host.page.reload()
    expect(host.ready().button("Calm")).to_have_attribute("aria-pressed", "false")
