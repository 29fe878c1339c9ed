"""Reads every file that Debian's Golly installs, in place, with bgolly as the judge."""

import gzip
import re
import subprocess
from pathlib import Path

import numpy as np
import pytest

from multilife.patterns.dialects import dialect
from multilife.patterns.reader import read_pattern
from multilife.refusals import Refusal

GOLLY = Path("/usr/share/golly")
RULE = re.compile(r"^(?:x ?=.*?rule ?= ?|#R |#GOLLY |#RULE )([^\s:]+)", re.MULTILINE)
LIFE = {"b3/s23", "23/3", "life", "lifehistory"}
NOT_PATTERNS = {".zip": "zip archive. Unpack it", ".lua": "Golly script"}
LONGEST_JUDGED = 20_000  # bytes of a pattern that is too large: past this, bgolly is slow


def golly_rle(path, rule, folder):
    """The width, the height and the data of the pattern, as bgolly saves it."""
    algorithm = "RuleLoader" if rule == "LifeHistory" else "HashLife"
    options = ["-a", algorithm, "-s", f"{GOLLY}/Rules/", "-m", "0", "-q", "-q", "-o", "out.rle"]
    subprocess.run(["bgolly", *options, path], cwd=folder, check=True, capture_output=True)
    text = (folder / "out.rle").read_text()
    width, height, data = re.search(r"x = (\d+), y = (\d+).*\n([^!]*)", text).groups()
    return int(width), int(height), data.replace("\n", "")


def live_cells(data):
    rows = re.sub(r"(\d+)(\D)", lambda run: run[2] * int(run[1]), data).split("$")
    cells = np.array(
        [(y, live.start()) for y, row in enumerate(rows) for live in re.finditer("[oACE]", row)]
    )
    return cells - cells.min(axis=0)


def check(path, folder):
    """Asserts that the file is read or refused rightly, and says which."""
    data = path.read_bytes()
    try:
        grid, refusal = read_pattern(data).grid, ""
    except Refusal as error:
        grid, refusal = None, error.message
    if path.suffix in NOT_PATTERNS:
        assert NOT_PATTERNS[path.suffix] in refusal
        return "no pattern"
    text = (gzip.decompress(data) if data[0] == 0x1F else data).decode("latin-1")
    rule = named[1] if (named := RULE.search(text.replace("\r", "\n"))) else "Life"
    if rule.lower() not in LIFE:
        assert "needs the rule" in refusal
        assert rule[:40] in refusal or dialect(rule).rulestring in refusal
        return "another rule"
    if not refusal:
        assert np.array_equal(np.argwhere(grid), live_cells(golly_rle(path, rule, folder)[2]))
        return "read"
    sizes = re.fullmatch(
        r"The pattern is (\d+)×(\d+), and the largest board is 1024×1024.", refusal
    )
    size = int(sizes[1]), int(sizes[2])
    assert max(size) > 1024
    if len(text) <= LONGEST_JUDGED and rule != "LifeHistory":  # bgolly measures its marks too
        assert golly_rle(path, rule, folder)[:2] == size
    return "too large"


def test_each_file_is_read_as_golly_reads_it_or_refused_with_its_true_cause(tmp_path):
    outcomes = []
    for path in sorted((GOLLY / "Patterns").rglob("*.*")):
        try:
            outcomes.append(check(path, tmp_path))
        except (AssertionError, TypeError) as error:
            pytest.fail(f"{path}: {error}")
    assert outcomes.count("read") > 100
    assert set(outcomes) == {"read", "no pattern", "another rule", "too large"}
