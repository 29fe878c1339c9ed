"""Draws how cost grows, for docs/performance.md."""

from pathlib import Path

from matplotlib.figure import Figure

FILE = Path(__file__).parents[1] / "docs" / "images" / "scaling.png"


def plot(tick: dict[int, float], matches: dict[int, float], crowd: dict[int, float]) -> None:
    figure = Figure(figsize=(10, 3), dpi=110, layout="constrained")
    panels = [
        ("Cells on the board", "µs a tick", tick, 1),
        ("Matches, with four players each", "% of a core", matches, 100),
        ("Spectators of one match", "% of a core", crowd, 100),
    ]
    for axes, (across, up, points, scale) in zip(figure.subplots(1, 3), panels, strict=True):
        axes.loglog(list(points), [y * scale for y in points.values()], "o-", color="#0072b2")
        axes.set(xlabel=across, ylabel=up)
        axes.minorticks_off()
        axes.set_xticks(list(points), [f"{x:,}" for x in points], rotation=45)
        heights = [y * scale for y in points.values()]
        axes.set_yticks(heights, [f"{y:.1f}" if y < 10 else f"{y:.0f}" for y in heights])
        axes.grid(alpha=0.3)
        axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(FILE)
