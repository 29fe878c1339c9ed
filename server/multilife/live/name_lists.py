"""Reads pupils' names from what a teacher pastes: a plain list, or rows of a register."""

import csv
import re
import unicodedata
from collections import Counter
from typing import NamedTuple

from multilife.printable import printable
from multilife.refusals import Refusal

MAX_NAME = 60  # characters
MAX_LINES = 2000
MAX_BYTES = 128 * 1024  # the csv module's own limit for one cell

# Headings in English, German and Spanish, as `_heading` spells them
_WHOSE = r"(?:(?:pupil|student|child|learner|legal|preferred)s? ?)*"
_FIRST = re.compile(
    _WHOSE + r"(?:first|(?:first|given|fore|christian) ?names?|vornamen?|rufname|nombres? de pila)"
)
_LAST = re.compile(
    _WHOSE + r"(?:last|(?:last|family|sur) ?names?|nachname|familienname"
    r"|(?:primer |segundo )?apellidos?(?: [12]| paterno| materno)?)"
)
_WHOLE = re.compile(
    _WHOSE + r"(?:(?:full |display )?names?(?: last first)?|namen|pupils?|students?|child|learners?"
    r"|schuler(?: ?in(?:nen)?|name)?|alumn(?:o|a|o a|os|as|ado)|estudiantes?"
    r"|nombres?(?: completo| y apellidos| del alumno)?|apellidos (?:y )?nombre)"
)
_MARKER = re.compile(r"^(?:[#(]?\d+(?:[.):]\s*|\s+-\s+|\s+)|[-*\u2022\u2013\u00b7]\s*)")
_CAPTION = re.compile(
    r"#.*|.*:|.*:\s*\d.*|sep=.|(?:total|count|class|year|grade|klasse|clase|curso)\b.*\d.*|total",
    re.IGNORECASE,
)
_SUFFIX = re.compile(r"(?:jr|sr|ii|iii|iv)\.?", re.IGNORECASE)
_SEXES = {"m", "f", "w", "d", "x", "h", "male", "female"}


class Names(NamedTuple):
    names: list[str]
    skipped: list[str]


class Line(NamedTuple):
    number: int
    text: str
    cells: list[str]


def read_names(text: str) -> Names:
    """Each name has the first name first, wherever the list says which that is."""
    lines = _split(unicodedata.normalize("NFC", text))
    header = next(filter(_is_header, lines), None)
    rows = lines[lines.index(header) + 1 :] if header else lines
    rows = [line for line in rows if not _is_header(line) and not _is_caption(line)]
    columns = _name_columns(header.cells) if header else _columns_by_content(rows)
    found = {line.number: name for line in rows if (name := _name(line, columns))}
    if not found:
        raise Refusal("bad_request", "There are no names in that. Put one on each line.")
    return Names(list(found.values()), [line.text for line in lines if line.number not in found])


def _split(text: str) -> list[Line]:
    """A comma and a space are within a name, as in "Lovelace, Ada", unless they are a table's."""
    texts = text.splitlines()
    if len(texts) > MAX_LINES:
        raise Refusal("too_large", "A list has up to {limit} lines.", limit=MAX_LINES)
    filled = [line for line in texts if line.strip()]
    if len(filled) == 1 and len(parts := re.split("[,;] ", filled[0])) > 2:
        return [Line(n, name, [name]) for n, name in enumerate(map(printable, parts), 1) if name]
    delimiter, lines, start = _delimiter(filled), [], 1
    reader = csv.reader(text.splitlines(keepends=True), delimiter=delimiter, skipinitialspace=True)
    for row in reader:
        if reader.line_num > start and "".join(texts[start - 1 : reader.line_num]).count('"') % 2:
            raise Refusal(
                "bad_request", "A quotation mark on line {line} is not closed.", line=start
            )
        if any(cells := list(map(printable, row))):
            lines.append(Line(start, " ".join(filter(None, cells)), cells))
        start = reader.line_num + 1
    return lines


def _delimiter(lines: list[str]) -> str:
    bare = [re.sub(r'"[^"]*"', "", line) for line in lines]
    for mark in "\t", ";", "|":
        if 2 * sum(mark in line.strip(" ") for line in bare) >= len(bare):
            return mark
    is_table = (
        re.search(r",(?! )|,.*,", line) or len(_name_columns(line.split(","))) > 1 for line in bare
    )
    has_header = any("," in line and _name_columns(line.split(",")) for line in bare)
    return "," if has_header or 2 * sum(map(bool, is_table)) >= len(bare) else "\t"


def _heading(cell: str) -> str:
    plain = unicodedata.normalize("NFKD", cell.casefold()).encode("ascii", "ignore").decode()
    return " ".join(re.findall(r"[a-z0-9]+", plain.replace("'", "")))


def _name_columns(cells: list[str]) -> list[int]:
    """If these are headings, the columns that make up a name, in order."""
    headings = list(map(_heading, cells))
    first, last, whole = (
        [n for n, heading in enumerate(headings) if kind.fullmatch(heading)]
        for kind in (_FIRST, _LAST, _WHOLE)
    )
    if last and headings[last[0]].count("apellido"):  # "Nombre" is then the first name
        return (first or whole)[:1] + last
    if first and last:
        return [first[0], last[0]]
    if first and whole and headings[first[0]] in ("vorname", "rufname"):  # and "Name" the last
        return [first[0], whole[0]]
    return whole[:1] or first[:1] or last[:1]


def _columns_by_content(rows: list[Line]) -> list[int]:
    """Those that are left without numbers, dates, addresses, a form's name and a sex."""
    columns = []
    for column in range(max((len(line.cells) for line in rows), default=0)):
        cells = [_MARKER.sub("", cell) for line in rows for cell in line.cells[column:][:1] if cell]
        wordy = Counter(bool(re.fullmatch(r"[^\d@]*[^\W\d][^\d@]*", cell)) for cell in cells)
        is_sex = column and {cell.casefold() for cell in cells} <= _SEXES
        if wordy[True] >= wordy[False] and not is_sex and cells:
            columns.append(column)
    if len(columns) > 2:
        raise Refusal(
            "bad_request",
            "Any of {count} columns could be names. Copy only the names, or copy the headings too.",
            count=len(columns),
        )
    return columns or [0]


def _is_header(line: Line) -> bool:
    """Child and Last are also people's names, so alone they head only a list of one column."""
    sure = [cell for cell in line.cells if _heading(cell) not in ("child", "first", "last")]
    return bool(_name_columns(sure) or (_name_columns(line.cells) and not any(sure)))


def _is_caption(line: Line) -> bool:
    """Such as a title, a comment or a total."""
    return bool(_CAPTION.fullmatch(_MARKER.sub("", line.text)))


def _name(line: Line, columns: list[int]) -> str:
    parts = [_MARKER.sub("", line.cells[n]) for n in columns if n < len(line.cells)]
    parts = [part for part in parts if any(map(str.isalpha, part)) or len(part) > MAX_NAME]
    if len(parts) == 1:
        last, *rest = (part.strip() for part in parts[0].split(",") if part.strip())
        suffixes = list(filter(_SUFFIX.fullmatch, rest))
        parts = [*(part for part in rest if part not in suffixes), last, *suffixes]
    if len(name := " ".join(parts)) > MAX_NAME:
        raise Refusal(
            "bad_request",
            "The name on line {line} has over {limit} characters.",
            line=line.number,
            limit=MAX_NAME,
        )
    return name
