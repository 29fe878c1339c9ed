import os
import subprocess

import pytest
from playwright.sync_api import expect

from tests.servers import DEPLOY, Redis, eventually, free_port

from .tab import SKY, Tab


@pytest.fixture
def nodes(start_server, postgres):
    with Redis() as redis:
        database = postgres.new_database()
        yield [start_server(database=database, redis=redis.url) for _ in range(2)]


@pytest.fixture
def site(nodes, tmp_path):
    """The address of Caddy, set up as the cluster profile has it, but on loopback alone."""
    site = f"http://127.0.0.1:{free_port()}"
    shipped = (DEPLOY / "Caddyfile").read_text()
    config = tmp_path / "Caddyfile"
    config.write_text(shipped.replace("{\n", "{\n\tdefault_bind 127.0.0.1\n", 1))
    variables = {
        "SITE": site,
        "NODES": " ".join(f"127.0.0.1:{node.port}" for node in nodes),
        "XDG_CONFIG_HOME": str(tmp_path),
        "XDG_DATA_HOME": str(tmp_path),
    }
    command = ["caddy", "run", "--adapter", "caddyfile", "--config", config]
    with subprocess.Popen(command, env=os.environ | variables, stderr=subprocess.PIPE) as caddy:
        try:
            assert any(b"serving initial configuration" in line for line in caddy.stderr)
            yield site
        finally:
            caddy.kill()


def test_player_behind_caddy_keeps_seat_and_cells_when_the_owner_is_killed(nodes, site, new_page):
    room = nodes[0].create_room(width=40, height=40)
    player = Tab(new_page(), 40, 40)
    player.page.goto(f"{site}/r/{room['id']}")
    # Not the first seat, which a newcomer would get too.
    player.ready().press("Leave your seat")
    player.press("Play as Sky")
    player.plays("Sky")
    player.click(3, 3)
    player.shows({(3, 3): SKY})

    [owner] = [node for node in nodes if node.metric("multilife_rooms_owned")]
    [heir] = [node for node in nodes if node is not owner]
    owner.kill()
    eventually(lambda: heir.metric("multilife_rooms_owned"))
    expect(player.page.locator(".phase")).to_contain_text("Waiting for the host", timeout=20_000)
    player.ready().plays("Sky")
    player.click(4, 4)
    player.shows({(3, 3): SKY, (4, 4): SKY})
