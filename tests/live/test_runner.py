import pytest
from websockets.exceptions import ConnectionClosedError

from tests.live import faulty_server


def test_a_room_sleeps_while_nobody_is_connected(server, connect):
    room, other = server.create_room(tick_ms=20), connect(server.create_room(tick_ms=20))
    other.control("start")

    def generation_a_while_later():
        later = other.generation + 15
        other.until(lambda _: other.generation >= later)
        return server.http.get(f"/api/rooms/{room['id']}").json()["generation"]

    with connect(room) as host:
        host.control("start")
        host.until(lambda _: host.generation > 2)
    other.do("ping")
    asleep_at = generation_a_while_later()
    assert generation_a_while_later() == asleep_at
    woken_at = connect(room).until("diff")["generation"]
    other.do("ping")
    assert asleep_at < woken_at < other.generation - 15, "it makes up none of the lost time"


def test_a_fault_in_one_room_never_stops_another(start_server, connect):
    server = start_server(command=faulty_server.__file__)
    healthy = connect(server.create_room(seed=1, tick_ms=20), on=server)
    faulty = connect(server.create_room(seed=13, tick_ms=20), on=server)
    healthy.control("start")
    faulty.control("start")
    with pytest.raises(ConnectionClosedError, match="1011"):
        faulty.until("nothing")
    healthy.do("ping")
    assert healthy.until("diff")
    assert "a planted fault" in server.log()
