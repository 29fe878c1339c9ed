"""A browser's spare copy of its key, since Safari clears what scripts store after a week away.

The key's cookie goes to this route alone, and opens nothing by itself. A second one, which scripts
can read, tells a page whether there is anything to ask for, and whether the copy is current.
"""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response

from multilife.protocol.players import NewPlayer
from multilife.refusals import Refusal
from multilife.web.routes.players import Key, never_cache
from multilife.web.services import Served

PATH = "/api/cookie"
KEY, MARK = "multilife-key", "multilife-kept"
SECONDS = 400 * 86400  # the most that browsers allow

router = APIRouter(prefix=PATH, dependencies=[Depends(never_cache)], include_in_schema=False)


@router.put("", status_code=204)
async def keep_key(
    key: Key,
    mark: Annotated[str, Query(pattern=r"^[\w.]{1,64}$")],
    request: Request,
    response: Response,
    services: Served,
) -> None:
    await services.players.identify(key)
    secure = request.url.scheme == "https"
    response.set_cookie(
        KEY, key, SECONDS, path=PATH, secure=secure, httponly=True, samesite="strict"
    )
    response.set_cookie(MARK, mark, SECONDS, secure=secure)


@router.get("")
async def kept_key(request: Request, services: Served) -> NewPlayer:
    if not (key := request.cookies.get(KEY)):
        raise Refusal("no_such_player", "There is no such player here, or not any more.")
    player = await services.players.identify(key)
    return {"id": player.id, "name": player.name, "key": key}


@router.delete("", status_code=204)
async def drop_key(response: Response) -> None:
    response.delete_cookie(KEY, PATH)
    response.delete_cookie(MARK)
