"""What the server really sends is what its types, and so the OpenAPI page, say."""

from pydantic import TypeAdapter

from multilife.protocol.messages import JsonFrame, Message


def test_every_message_of_a_match_and_a_sandbox_has_its_type(start_server, connect):
    server = start_server(play_generations=50, play_tick_ms=20)
    player = connect(server.http.post("/api/play", json={"first_time": True}).json(), on=server)
    player.do("join", name="one")
    player.do("quote", cells=[(0, 0)])
    player.ask("place", cells=[(0, 0)])
    player.do("place", cells=[(30, 30)])
    player.until(lambda _: player.status["phase"] == "finished")
    host = connect(server.create_room(), on=server)
    host.do("join", name="host")
    host.control("free", species=1)
    host.until("unseated")

    types, seen = TypeAdapter(Message | JsonFrame), player.seen + host.seen
    for message in seen:
        assert types.dump_python(types.validate_python(message), mode="json") == message
    schemas = server.http.get("/openapi.json").json()["components"]["schemas"]
    described = {s.get("properties", {}).get("type", {}).get("const") for s in schemas.values()}
    assert {message["type"] for message in seen} | {"join", "place"} <= described
