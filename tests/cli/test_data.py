import json
import shutil
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosedError

from multilife.store.sqlite import FILE
from tests.cli.command import multilife
from tests.store.released import FORMAT_2
from tests.store.released_2 import check_format_2


def test_an_operator_lists_and_deletes_rooms_beside_the_server(server, connect):
    folder = "--data-dir", server.settings["data_dir"]
    room = server.create_room()
    host = connect(room)
    assert room["id"] in multilife("data", "list", "rooms", *folder).stdout
    assert multilife("data", "delete", "rooms", room["id"], *folder).returncode == 0
    with suppress(ConnectionClosedError):  # it may have found out already
        assert host.ask("join", name="late")["type"] == "error"
    with pytest.raises(ConnectionClosedError, match="4404"):
        host.until("nothing")
    again = multilife("data", "delete", "rooms", room["id"], *folder)
    assert (again.returncode, room["id"] in again.stderr) == (1, True)


def test_a_backup_of_a_running_server_replaces_the_last(server, start_server, connect, tmp_path):
    room = server.create_room()
    host = connect(room)
    for action in "glider", "random":
        host.control(action)
        done = multilife(
            "data", "backup", tmp_path / FILE, "--data-dir", server.settings["data_dir"]
        )
        assert done.returncode == 0
    assert [(file.name, file.stat().st_mode & 0o777) for file in tmp_path.iterdir()] == [
        (FILE, 0o600)
    ]
    assert connect(room, on=start_server(data_dir=tmp_path)).live() == host.live()


def test_postgresql_is_backed_up_and_restored_whole(postgres, start_server, connect, tmp_path):
    first, second = postgres.new_database(), postgres.new_database()
    shutil.copy(FORMAT_2 / FILE, tmp_path)
    assert multilife("data", "copy", first, "--data-dir", tmp_path).returncode == 0
    assert multilife("data", "backup", tmp_path / FILE, "--database", first).returncode == 0
    assert "already holds data" in multilife("data", "copy", first, "--data-dir", tmp_path).stderr
    assert multilife("data", "copy", second, "--data-dir", tmp_path).returncode == 0
    expected = json.loads((FORMAT_2 / "expected.json").read_bytes())
    check_format_2(start_server(database=second, keep_days=1e6), connect, expected)


def test_reading_old_data_changes_nothing_and_its_backup_is_of_the_old_format(tmp_path):
    folder, backup = tmp_path / "data", tmp_path / "backup"
    folder.mkdir()
    shutil.copy(FORMAT_2 / FILE, folder)
    assert multilife("data", "list", "players", "--data-dir", folder).stdout.count("\n") > 9
    assert multilife("data", "backup", backup, "--data-dir", folder).returncode == 0
    assert [file.read_bytes() for file in folder.iterdir()] == [(FORMAT_2 / FILE).read_bytes()]
    assert int.from_bytes(backup.read_bytes()[60:64]) == 2, "SQLite keeps user_version there"


def test_a_backup_that_fails_leaves_nothing_and_overwrites_nothing_else(tmp_path, monkeypatch):
    folder, notes = tmp_path / "data", tmp_path / "notes.txt"
    folder.mkdir()
    notes.write_text("mine")
    shutil.copy(FORMAT_2 / FILE, folder)

    def refusal(file, *place):
        return multilife("data", "backup", file, *place).stderr

    assert "is not a backup" in refusal(notes, "--data-dir", folder)
    assert "in use" in refusal(folder / FILE, "--data-dir", folder)
    assert "no Multilife data" in refusal(tmp_path / "new", "--data-dir", tmp_path / "typo")
    monkeypatch.setenv("MULTILIFE_DATA_DIR", str(folder))
    monkeypatch.setenv("MULTILIFE_REDIS", "redis://127.0.0.1:1")
    assert "needs --database" in refusal(tmp_path / "new")
    assert (sorted(tmp_path.iterdir()), notes.read_text()) == ([folder, notes], "mine")


def test_a_mistyped_folder_is_not_created(tmp_path):
    result = multilife("data", "list", "replays", "--data-dir", tmp_path / "typo")
    assert "no Multilife data" in result.stderr
    assert not list(tmp_path.iterdir())
