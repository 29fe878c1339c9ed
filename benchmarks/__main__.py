"""python -m benchmarks [NAME ...]. With no name it runs NAMES, in about an hour."""

import importlib
import resource
import sys

from benchmarks.plot import plot

NAMES = [
    "step",
    "fanout",
    "crowd",
    "matches",
    "versus",
    "bell",
    "browser",
    "forecast",
    "abuse",
    "reads",
    "pupils",
    "cluster",
    "classroom",
    "recovery",
    "upgrade",
    "overload",
    "soak",
    "crashes",
    "training",
]
TOURNAMENTS = ["balance", "tricks", "teams", "ladder", "maps", "campaign"]  # only when named


def main(names: list[str]) -> None:
    known = NAMES + TOURNAMENTS
    if unknown := set(names) - set(known):
        raise SystemExit(f"There is no {', '.join(unknown)}. Choose from {', '.join(known)}.")
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    results = {}
    for name in names:
        print(f"\n== {name}", flush=True)
        results[name] = importlib.import_module(f"benchmarks.{name}").main()
    if results.keys() >= {"step", "matches", "crowd"}:
        plot(results["step"], results["matches"], results["crowd"])


if __name__ == "__main__":
    main(sys.argv[1:] or NAMES)
