"""Routes about the server itself: its health, its metrics and what it keeps."""

from fastapi import APIRouter, Request
from fastapi.responses import Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from multilife.game import tokens
from multilife.live.owning import outages
from multilife.live.sweeper import days_kept
from multilife.protocol.players import Keeping
from multilife.refusals import Refusal
from multilife.web.http.requests import bearer, is_from_own_machine
from multilife.web.services import Served

router = APIRouter()


@router.get("/healthz")
async def health(services: Served) -> dict[str, str]:
    await services.node.check()
    if services.bus and not services.bus.connected:
        raise outages.cut_off()
    return {"status": "ready"}


@router.get("/api/keeping")
async def keeping(services: Served) -> Keeping:
    return days_kept(services.settings)


@router.get("/metrics")
def metrics(request: Request, services: Served) -> Response:
    """Not async, so that it runs on a thread: it lists every open file."""
    token = services.settings.metrics_token
    if token and not tokens.matches(bearer(request), tokens.digest(token.get_secret_value())):
        raise Refusal("forbidden", "The metrics need their bearer token.")
    if not token and not is_from_own_machine(request):
        raise Refusal(
            "forbidden",
            "The metrics are for the server's own machine. Set MULTILIFE_METRICS_TOKEN to read "
            "them from elsewhere.",
        )
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)
