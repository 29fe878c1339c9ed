"""A table as a spreadsheet's file, in which users' text stays text."""

import csv
import io
from collections.abc import Sequence
from typing import NamedTuple

import xlsxwriter

# What spreadsheets read as true or false, each in its own language.
TRUTH_WORDS = """
true false wahr falsch vrai faux verdadero verdadeiro vero falso waar onwaar sant falskt sand falsk
sann usann tosi epätosi prawda fałsz pravda nepravda igaz hamis doğru yanliş истина ложь
""".split()  # noqa: SIM905
WIDEST_COLUMN = 40  # in characters


class Table(NamedTuple):
    """`name` is the product's own word for it. A heading may start with a user's text."""

    name: str
    headings: Sequence[object]  # each is written as `str` gives it
    rows: list[list[str | int]]


def to_csv(table: Table) -> bytes:
    """With a byte-order mark, without which Excel misreads names."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(each if each[:1].isalpha() else f"'{each}" for each in map(str, table.headings))
    for row in table.rows:
        writer.writerow(_as_text(cell) if isinstance(cell, str) else cell for cell in row)
    return text.getvalue().encode("utf-8-sig")


def to_xlsx(table: Table) -> bytes:
    """Its cells have types, so no text needs a mark. The headings and first column stay in view."""
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet(table.name.capitalize())
        bold = book.add_format({"bold": True})
        for x, column in enumerate(zip(map(str, table.headings), *table.rows, strict=True)):
            sheet.set_column(x, x, min(WIDEST_COLUMN, 2 + max(len(str(cell)) for cell in column)))
            for y, cell in enumerate(column):
                write = sheet.write_string if isinstance(cell, str) else sheet.write_number
                write(y, x, cell, None if y else bold)
        sheet.freeze_panes(1, 1)
    return file.getvalue()


def _as_text(text: str) -> str:
    """CSV has no types, so a `'` marks whatever some spreadsheet would take for something else.

    That is a formula or a number by its start, and a date or a sum of money by any digit.
    """
    is_word = text[:1].isalpha() and not any(map(str.isdigit, text))
    return text if is_word and text.lower() not in TRUTH_WORDS else f"'{text}"
