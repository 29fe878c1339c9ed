import pytest
from websockets.exceptions import ConnectionClosedError

from multilife.store.sqlite import FILE
from tests.cli.command import multilife


def test_an_operator_lists_and_deletes_rooms_beside_the_server(server, connect):
    folder = "--data-dir", server.settings["data_dir"]
    room = server.create_room()
    host = connect(room)
    assert room["id"] in multilife("data", "list", "rooms", *folder).stdout
    assert multilife("data", "delete", "rooms", room["id"], *folder).returncode == 0
    assert host.ask("join", name="late")["type"] == "error"
    with pytest.raises(ConnectionClosedError, match="4404"):
        host.until("nothing")
    again = multilife("data", "delete", "rooms", room["id"], *folder)
    assert (again.returncode, room["id"] in again.stderr) == (1, True)


def test_a_backup_of_a_running_server_can_be_served(server, start_server, connect, tmp_path):
    room = server.create_room()
    host = connect(room)
    host.control("random")
    multilife("data", "backup", tmp_path / FILE, "--data-dir", server.settings["data_dir"])
    assert connect(room, on=start_server(data_dir=tmp_path)).live() == host.live()


def test_a_mistyped_folder_is_not_created(tmp_path):
    result = multilife("data", "list", "replays", "--data-dir", tmp_path / "typo")
    assert "no Multilife data" in result.stderr
    assert not list(tmp_path.iterdir())
