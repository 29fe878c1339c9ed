"""One server, under the conditions of other systems and behind proxies that change its headers."""

import re
import resource
import socket
import sys
from pathlib import Path
from unittest.mock import Mock

import httpx
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from multilife.settings import Settings
from multilife.web.process.server import Server as Uvicorn
from tests.servers import Server

PUBLIC = "https://life.example.org"


@pytest.fixture(scope="module")
def node():
    command = sys.executable, Path(__file__).with_name("quirky_server.py")
    with Server(command, public_url="https://Life.example.org/") as server:
        yield server


def first_message(server, host, origin):
    """Over a socket to this server, whatever the Host header says."""
    url = f"ws://{host}/ws/{server.create_room()['id']}"
    with (
        socket.create_connection(("127.0.0.1", server.port)) as raw,
        connect(url, sock=raw, origin=origin) as opened,
    ):
        return opened.recv()


def test_files_have_their_own_media_types(node):
    files = re.findall(r'/static/[^" ]+', node.http.get("/").text)
    types = {node.http.get(file).headers["content-type"].split(";")[0] for file in files}
    icons = {"image/svg+xml", "image/png", "application/manifest+json"}
    assert types == {"text/javascript", "text/css", "font/woff2", *icons}


def test_the_limit_on_files_is_raised_as_far_as_the_system_allows(node):
    assert resource.prlimit(node.process.pid, resource.RLIMIT_NOFILE)[0] == 4096


def test_invites_use_the_public_url(node):
    assert node.http.get("/api/network").json() == {"origins": [PUBLIC], "public_url": PUBLIC}


@pytest.mark.parametrize(
    ("host", "origin"), [("name.test:443", "https://name.test"), ("rewritten:8000", PUBLIC)]
)
def test_our_own_page_is_let_in_through_a_proxy(node, host, origin):
    assert '"room"' in first_message(node, host, origin)


def test_a_proxy_that_spoils_a_header_is_explained_once(node):
    for host in ("rewritten:8000", "name.test:8443"):
        with pytest.raises(InvalidStatus, match="403"):
            first_message(node, host, "https://name.test")
    refused, allowed = (
        node.http.get("/ws/any", params={"origin": origin}).json()["code"]
        for origin in ("https://name.test", PUBLIC)
    )
    assert (refused, allowed) == ("forbidden", "not_found")
    node.http.get("/ws/any", headers={"Sec-WebSocket-Key": "x"})
    host_line, upgrade_line = node.log().splitlines()
    assert "'https://name.test', because its Host header is 'rewritten:8000'" in host_line
    assert "Upgrade" in upgrade_line


def test_listening_everywhere_serves_ipv4_and_ipv6_and_knows_an_ipv4_proxy(start_server):
    server = start_server(host="::", trusted_proxies="127.0.0.1", rooms_per_minute=1)
    for visitor in ("192.0.2.1", "192.0.2.2"):
        made = server.http.post("/api/rooms", json={}, headers={"X-Forwarded-For": visitor})
        assert (server.url, made.status_code) == (f"http://127.0.0.1:{server.port}", 201)
    if socket.has_dualstack_ipv6():
        assert httpx.get(f"http://[::1]:{server.port}/healthz", trust_env=False).status_code == 200


def test_an_idle_connection_is_kept_for_longer_than_caddys_two_minutes():
    assert Uvicorn(Mock(settings=Settings()), [], Mock()).config.timeout_keep_alive > 120
