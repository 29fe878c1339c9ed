"""Speed and memory, measured as ratios within one run. See docs/performance.md."""
