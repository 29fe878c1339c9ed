"""Sends a table as a file."""

from typing import Literal, cast

from fastapi import Request, Response

from multilife.live.load import offload
from multilife.refusals import Heading
from multilife.tables import Table, to_csv, to_xlsx
from multilife.web.http.assets import Assets

FORMATS = {
    "csv": (to_csv, "text/csv; charset=utf-8"),
    "xlsx": (to_xlsx, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
}
CELL_SIZE = 16  # writing a cell takes as long as reading this many bytes of other input


async def table_file(request: Request, table: Table, suffix: Literal["csv", "xlsx"]) -> Response:
    """Call it inside `slow_request`. Its headings are in English, unless `?language=` is given."""
    assets: Assets = request.app.state.assets
    language = request.query_params.get("language", "")
    headings = [assets.worded(cast(Heading, each), language) for each in table.headings]
    write, media_type = FORMATS[suffix]
    size = CELL_SIZE * len(table.headings) * len(table.rows)
    headers = {
        "Content-Disposition": f'attachment; filename="{table.name}.{suffix}"',
        "Cache-Control": "no-store",
    }
    file = await offload.plain_python(size, write, table._replace(headings=headings))
    return Response(file, media_type=media_type, headers=headers)
