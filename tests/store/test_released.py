"""Data that a release wrote. Every later release must open it, so these files never change."""

import hashlib
import json
import shutil
from pathlib import Path

import pytest

from multilife.store.sqlite import FILE
from tests.cli.command import multilife

FOLDERS = sorted(Path(__file__).parent.glob("format-*"))


def fingerprint(client):
    return hashlib.sha256(client.cells.tobytes() + client.ground.tobytes()).hexdigest()


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_released_data_opens_whole_in_sqlite_or_copied_into_redis(
    folder, storage, start_server, connect, tmp_path
):
    data = tmp_path / "data"
    data.mkdir()
    shutil.copy(folder / FILE, data)
    if "redis" in storage:
        copied = multilife("data", "copy-to-redis", storage["redis"], "--data-dir", data)
        assert copied.stdout == "Copied 2 rooms and 1 replays.\n"
    server = start_server(keep_days=1e6, **storage)
    sandbox, match = json.loads((folder / "expected.json").read_text()).values()

    assert [room["id"] for room in server.http.get("/api/rooms").json()] == [sandbox["id"]]
    host = connect(sandbox, on=server)
    assert (host.generation, fingerprint(host)) == (sandbox["generation"], sandbox["board"])
    assert (host.status["locked"], host.status["seats"][1]["name"]) == (True, "Quiet Otter")
    assert host.do("join", token=sandbox["token"])["species"] == 2
    host.control("reset")
    assert fingerprint(host) == sandbox["start"]

    player = connect(match, on=server)
    assert (fingerprint(player), player.status["winners"]) == (match["board"], match["winners"])
    assert [seat["energy"] for seat in player.status["seats"]] == match["energy"]

    download = (folder / "replay.json").read_bytes()
    for replay in (
        match["replay"],
        server.http.post("/api/replays", content=download).json()["id"],
    ):
        ending = server.http.post(f"/api/replays/{replay}/copy").json()
        assert fingerprint(connect(ending, on=server)) == match["board"]
