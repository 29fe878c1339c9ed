"""Every HTTP error is JSON with a `code` and a `message`, unless a person asked for a page."""

from http import HTTPStatus

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from multilife.live.load import metrics
from multilife.refusals import Code, Refusal
from multilife.web.routes.pages import wrong_page

STATUS: dict[Code, int] = {
    "class_closed": 409,
    "damaged": 410,
    "forbidden": 403,
    "method_not_allowed": 405,
    "name_taken": 409,
    "no_such_class": 404,
    "no_such_map": 404,
    "no_such_mission": 404,
    "no_such_player": 404,
    "no_such_pupil": 404,
    "no_such_puzzle": 404,
    "no_such_replay": 404,
    "no_such_room": 404,
    "not_found": 404,
    "not_host": 403,
    "passphrase_needed": 401,
    "rate_limited": 429,
    "room_full": 409,
    "server_error": 500,
    "server_full": 503,
    "too_large": 413,
    "unavailable": 503,
    "unconfirmed": 503,
    "wrong_phase": 409,
}


def error_response(refusal: Refusal) -> JSONResponse:
    metrics.REFUSALS.labels(refusal.code).inc()
    return JSONResponse(refusal.fields(), STATUS.get(refusal.code, 400))


def install(app: FastAPI) -> None:
    @app.exception_handler(Refusal)
    async def refused(_: Request, refusal: Refusal) -> JSONResponse:
        return error_response(refusal)

    @app.exception_handler(RequestValidationError)
    async def invalid(_: Request, error: RequestValidationError) -> JSONResponse:
        fault = error.errors()[0]
        detail = f"{fault['loc'][-1]}: {fault['msg']}"
        return error_response(Refusal("bad_request", "That is not valid: {detail}.", detail=detail))

    @app.exception_handler(ClientDisconnect)
    async def abandoned(_: Request, __: ClientDisconnect) -> JSONResponse:
        return error_response(Refusal("bad_request", "The request ended before its body did."))

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        if error.status_code == HTTPStatus.METHOD_NOT_ALLOWED:
            response = error_response(
                Refusal("method_not_allowed", "This address does not take that method.")
            )
            response.headers.update(error.headers or {})
            return response
        page = await wrong_page(request, app.state.services)
        return page or error_response(Refusal("not_found", "There is nothing at this address."))

    @app.exception_handler(Exception)
    async def failed(_: Request, __: Exception) -> JSONResponse:
        return error_response(Refusal("server_error", "The server failed. Its log has the cause."))
