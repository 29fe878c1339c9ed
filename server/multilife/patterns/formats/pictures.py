"""The formats that draw their cells: plaintext and Life 1.05."""

import re
from itertools import pairwise

from multilife.patterns.dialects import dialect
from multilife.patterns.lines import Line, first_match
from multilife.patterns.passage import Claim, Passage, declared
from multilife.patterns.pattern import Pattern, Runs
from multilife.refusals import Refusal

HABIT = 4  # rows that are written alike show how the file's maker writes them all

_LIVE = re.compile(r"[Oo*]+")
_STRAY = re.compile(r"[^.Oo*]")
_RULE_COMMENT = re.compile(r"[!#]\s*rule\s*[:=]\s*(\S+)$", re.IGNORECASE)
_BLOCK = re.compile(r"#P(?:\s*([+-]?\d+)\s+([+-]?\d+))?$")
_LIFE_105 = re.compile(r"#Life\s*1\.05", re.IGNORECASE)

_LOOKALIKES = re.compile(r"[.Oo*0Xx•…]")
_NO_ROW = re.compile(r"[$=]|(?![OoXx]{2})[^\W\d_]{2}")
_ROW_AND_MORE = re.compile(
    r"^(?=[.Oo*]*?(?:\.[Oo*]|[O*]\.|OO))|(?<!\S)(?=\.*+[Oo*])[.Oo*]{2,}+$|^[o*]{2,}+\s"
)


def find_plaintext(lines: list[Line], at: int) -> Passage | None:
    """Whatever may be a row is taken in, to be refused: without it the rest would be misread."""
    if not (_is_row(lines[at]) or _is_spoilt_row(lines, at)):
        return None
    last = at
    for n in range(at + 1, len(lines)):
        line = lines[n]
        if line.text.startswith("!Name:") or (n > last + 1 and _is_ruled_off(lines[last], line)):
            break
        if _is_row(line) or _is_spoilt_row(lines, n):
            last = n
        elif line.text and not line.is_comment:
            break
    body = lines[at : last + 1]
    rows = [_is_row(line) and not _STRAY.search(line.text) for line in body]
    has_cells = any(_LIVE.search(line.text) for line in body)
    if has_cells and any(rows) and any(a.text and b.text for a, b in pairwise(body)):
        return Passage(read_plaintext, body, Claim.PLAIN)
    # A lone row among prose is a rule or an ellipsis, unless the prose leads in to it.
    before = next((lines[n] for n in reversed(range(at)) if lines[n].text), None)
    after = next((lines[n] for n in range(last + 1, len(lines)) if lines[n].text), None)
    is_alone = all(line is None or line.is_comment for line in (before, after))
    is_meant = is_alone or (before is not None and before.text.endswith(":"))
    is_meant &= has_cells or any(rows)
    return Passage(read_plaintext, body, Claim.PASSING if is_meant else Claim.NONE)


def find_life_105(lines: list[Line], at: int) -> Passage | None:
    """Some RLE has a `#P` line too."""
    text, following = lines[at].text, lines[at + 1 : at + 2]
    if not (_LIFE_105.match(text) or (text.startswith("#P") and any(map(_is_row, following)))):
        return None
    return declared(read_life_105, lines, at, _is_life_105)


def _is_life_105(line: Line) -> bool:
    if line.is_comment:
        return line.text == "#" or line.text.startswith(("#P", "#R"))
    return _is_row(line) or bool(_ROW_AND_MORE.match(line.text))


def _is_row(line: Line) -> bool:
    """Perhaps with a slip in it, such as a zero for an O."""
    if not line.text or line.is_comment or _NO_ROW.search(line.text):
        return False
    return 2 * len(_LOOKALIKES.findall(line.text)) >= len("".join(line.text.split()))


def _is_spoilt_row(lines: list[Line], at: int) -> bool:
    """One that shares its line with words, and is next to a row."""
    if lines[at].is_comment or not _ROW_AND_MORE.search(lines[at].text):
        return False
    return any(map(_is_row, lines[max(0, at - 1) : at + 2]))


def _is_ruled_off(above: Line, below: Line) -> bool:
    """Markdown's `***` is no part of a picture that is drawn with O."""
    kinds = [{*line.text.upper()} - {"."} for line in (above, below)]
    return "***" in (above.text, below.text) and {"O"} in kinds


def read_plaintext(comments: list[Line], body: list[Line]) -> Pattern:
    named = first_match(_RULE_COMMENT, comments)
    rules = dialect(named[1] if named else "")
    rows = [line for line in body if not line.is_comment]
    runs = Runs()
    for y, row in enumerate(rows):
        _draw(runs, row, 0, y)
    # Where dots mark the dead cells, an indent means nothing. With no dots it may stand for them.
    if not any("." in row.text for row in rows):
        for row in rows:
            if row.text and row.indent != rows[0].indent:
                raise Refusal(
                    "bad_pattern",
                    "Line {line}, character {character}: the rows are indented unevenly. "
                    "Write dead cells as dots.",
                    **row.at(0),
                )
    _require_last_row(rows)
    return rules.pattern(runs.expand()[0])


def read_life_105(comments: list[Line], body: list[Line]) -> Pattern:
    if body[-1].is_comment and not body[-1].text.startswith("#R"):
        raise Refusal(
            "bad_pattern",
            "The pattern is cut off: no cells follow line {line}. Copy or download it again.",
            line=body[-1].number,
        )
    runs, rules = Runs(), dialect("")
    x = y = 0
    for line in comments + body:
        if line.text.startswith("#P"):
            block = _BLOCK.match(line.text)
            if block is None:
                raise Refusal(
                    "bad_pattern",
                    "Line {line}, character {character}: a Life 1.05 block starts like #P -1 -1.",
                    **line.at(0),
                )
            x, y = (line.integer(block.start(n), block[n] or "0") for n in (1, 2))
        elif line.text.startswith("#R"):
            rules = dialect(line.text[2:])
        elif line.text and not line.is_comment:
            _draw(runs, line, x, y)
            y += 1
    _require_last_row([line for line in body if not line.is_comment])
    return rules.pattern(runs.expand()[0])


def _draw(runs: Runs, row: Line, x: int, y: int) -> None:
    if stray := _STRAY.search(row.text):
        raise Refusal(
            "bad_pattern",
            "Line {line}, character {character}: “{mark}” has no meaning here in a row of cells, "
            "which has only dots and O or *.",
            **row.at(stray.start()),
            mark=row.require_visible(stray.start()),
        )
    for live in _LIVE.finditer(row.text):
        runs.add(x + live.start(), y, len(live[0]))


def _require_last_row(lines: list[Line]) -> None:
    """A picture has no mark at its end. But its maker pads every row with dots, or else none."""
    *rows, last = [line.text for line in lines if line.text.strip(".") or line is lines[-1]] or [""]
    if len(rows) < HABIT:
        return
    widths, padded = {len(row) for row in rows}, sum(row.endswith(".") for row in rows)
    is_short = len(widths) == 1 and padded > 1 and len(last) < min(widths)
    if is_short or (len(widths) > 1 and not padded and last.endswith(".") and last != "."):
        raise Refusal(
            "bad_pattern",
            "The pattern is cut off: it stops in the middle of a row, on line {line}. "
            "Copy or download it again.",
            line=lines[-1].number,
        )
