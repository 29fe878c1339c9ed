"""The daily backups, and restoring one."""

import shutil
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from multilife.cli import app
from multilife.store import daily_backups, sqlite
from multilife.store.daily_backups import DAY_SECONDS, SPARE_BYTES, DailyBackups
from tests.servers import eventually
from tests.store.released import FORMAT_2

NOON = 1_800_014_400  # of 15 January 2027


@pytest.fixture
def data(tmp_path, monkeypatch):
    """A folder's file that is in use, and takes several steps to copy."""
    monkeypatch.setattr(sqlite, "PAGES_AT_ONCE", 8)
    with closing(sqlite3.connect(tmp_path / sqlite.FILE, isolation_level=None)) as db:
        db.executescript("PRAGMA journal_mode = WAL; CREATE TABLE t AS SELECT zeroblob(99000) a;")
        yield db


def days(backups):
    return [int(backup.file.stem[-2:]) for backup in backups.kept()]


def restore(file, *place):
    return CliRunner().invoke(app, ["data", "restore", *map(str, (file, *place))])


@pytest.mark.usefixtures("data")
def test_one_is_made_each_day_and_a_few_are_kept(tmp_path):
    backups = DailyBackups(tmp_path, 3)
    for half_days in range(10):
        backups.look(NOON + half_days * DAY_SECONDS / 2)
    assert days(backups) == [19, 18, 17]
    assert len(list((tmp_path / "backups").iterdir())) == 3


@pytest.mark.usefixtures("data")
def test_they_give_way_on_a_small_disk_but_the_latest_stays(tmp_path, monkeypatch, caplog):
    backups, size = DailyBackups(tmp_path, 5), sqlite.size_on_disk(tmp_path / sqlite.FILE)
    disk = SPARE_BYTES + 2.5 * size

    def usage(_):
        return SimpleNamespace(free=disk - sum(each.size for each in backups.kept()))

    monkeypatch.setattr(shutil, "disk_usage", usage)
    for day in range(4):
        backups.look(NOON + day * DAY_SECONDS)
    assert (days(backups), backups.problem) == ([18, 17], None)
    disk = SPARE_BYTES
    for day in 4, 5:
        backups.look(NOON + day * DAY_SECONDS)
    assert days(backups) == [18]
    assert caplog.text.count("too little free space") == 1


def test_one_is_of_one_moment_though_writes_go_on(data, tmp_path):
    sqlite.copy(
        tmp_path / sqlite.FILE, tmp_path / "copy", lambda: data.execute("INSERT INTO t VALUES (1)")
    )
    with closing(sqlite3.connect(tmp_path / "copy")) as copy:
        assert copy.execute("SELECT count(*) FROM t").fetchone() == (1,)
    assert data.execute("SELECT count(*) FROM t").fetchone()[0] > 3


@pytest.mark.usefixtures("data")
def test_a_shutdown_ends_one_and_leaves_nothing(tmp_path):
    (backups := DailyBackups(tmp_path, 3)).stop()
    backups.look(NOON)
    assert (list((tmp_path / "backups").iterdir()), backups.problem) == ([], None)


def test_a_restore_brings_the_day_back_and_can_itself_be_undone(start_server, connect, monkeypatch):
    server = start_server()
    folder, room = server.settings["data_dir"], server.create_room()
    host = connect(room, on=server)
    host.control("glider")
    monkeypatch.setattr(daily_backups, "FIRST_SECONDS", 0)
    (backups := DailyBackups(folder, 3)).start()
    [backup], then = eventually(backups.kept), host.live()
    backups.stop()
    host.control("random")
    assert "Stop it first" in restore(backup.file, "--data-dir", folder).output

    file = backup.file
    for board in then, host.live():
        server.kill()  # so its last commits are only in the log
        file = restore(file, "--data-dir", folder).output.split()[-1].rstrip(".")
        server.start()
        assert connect(room, on=server).live() == board


def test_a_restore_brings_back_nobody_who_asked_to_be_forgotten(start_server, connect, tmp_path):
    server = start_server()
    folder, backup, room = server.settings["data_dir"], tmp_path / "backup", server.create_room()
    gone, kept = (server.http.post("/api/players", json={"name": n}).json() for n in ("Zed", "Ada"))
    connect(room, on=server).do("join", player_key=gone["key"])
    CliRunner().invoke(app, ["data", "backup", str(backup), "--data-dir", str(folder)])
    server.http.delete(
        f"/api/players/{gone['id']}", headers={"Authorization": f"Bearer {gone['key']}"}
    )
    server.kill()
    assert restore(backup, "--data-dir", folder).exit_code == 0
    server.start()
    answers = [server.http.get(f"/api/players/{each['id']}").status_code for each in (gone, kept)]
    assert answers == [404, 200]
    eventually(lambda: "Zed" not in server.http.get(f"/api/rooms/{room['id']}").text)


def test_a_bad_backup_changes_nothing_and_damaged_data_is_kept(tmp_path):
    folder, cut, good = tmp_path / "data", tmp_path / "cut", tmp_path / "good"
    folder.mkdir()
    (folder / sqlite.FILE).write_text("damaged " * 999)
    shutil.copy(FORMAT_2 / sqlite.FILE, good)
    cut.write_bytes(good.read_bytes()[:9000])
    for file in cut, folder / sqlite.FILE, tmp_path / "typo":
        assert restore(file, "--data-dir", folder).exit_code == 1
    assert [file.name for file in folder.iterdir()] == [sqlite.FILE]
    assert restore(good, "--data-dir", folder).exit_code == 0
    assert [file.read_text() for file in folder.glob("*replaced*")] == ["damaged " * 999]
    assert sqlite.stored_format(folder / sqlite.FILE) == 2


def test_postgresql_is_restored_only_while_it_is_empty(postgres, tmp_path):
    backup, place = shutil.copy(FORMAT_2 / sqlite.FILE, tmp_path), postgres.new_database()
    assert restore(backup, "--database", place).exit_code == 0
    assert "already holds data" in restore(backup, "--database", place).output
