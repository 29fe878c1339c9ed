"""The server's host acts through a node that does not run the room."""

import pytest
from websockets.exceptions import ConnectionClosedError

from tests.clients import Client
from tests.web.belongings import Admin


def test_viewers_on_both_nodes_see_a_rename_and_a_delete(cluster):
    room, admin = cluster.a.create_room(), Admin(cluster.b)
    with Client(cluster.a, room) as near, Client(cluster.b, room) as far:
        player = far.do("join", name="Rude")["player"]
        admin.do("PUT", f"rooms/{room['id']}/name", name="Kind", player=player)
        near.until(lambda _: near.status["seats"][0]["name"] == "Kind")
        admin.do("DELETE", f"rooms/{room['id']}")
        for viewer in near, far:
            with pytest.raises(ConnectionClosedError, match="4404"):
                viewer.until("nothing")
    admin.do("POST", f"rooms/{room['id']}/undo")
    with Client(cluster.a, room) as back:
        assert back.status["seats"][0]["name"] == "Kind"
