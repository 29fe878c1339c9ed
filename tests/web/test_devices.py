"""A player's devices, links and recovery code, on both stores."""

import copy
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from multilife.store.queries.devices import MAX_DEVICES, MAX_LINKS
from tests.web.test_players import Player, refusal

PHONE = "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/126.0 Mobile Safari/537.36"


def token_of(player, kind="links"):
    made = player.ask("POST", f"/{kind}")
    assert made.status_code == 201, made.text
    return made.json()["token"]


def redeem(server, token, **more):
    body = {"token": token, **more}
    return server.http.post("/api/devices", json=body, headers={"User-Agent": PHONE})


def on_new_device(server, player, token=None):
    made = redeem(server, token or token_of(player))
    assert made.status_code == 201, made.text
    other = copy.copy(player)
    other.key, other.answer = made.json()["key"], made.json()
    return other


def own_device(player):
    [own] = [each["id"] for each in player.ask("GET", "/devices").json() if each["current"]]
    return own


def test_a_link_makes_one_device_with_a_key_of_its_own(server):
    laptop = Player(server)
    token = token_of(laptop)
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda _: redeem(server, token), range(6)))
    assert sorted(answer.status_code for answer in answers) == [201, *[403] * 5]
    [made] = [answer.json() for answer in answers if answer.is_success]
    assert (made["id"], made["name"], made["recovery_code"]) == (laptop.id, "Quiet Otter", None)
    listed = laptop.ask("GET", "/devices", made["key"]).json()
    assert [(each["name"], each["current"]) for each in listed] == [
        ("Chrome, Android", True),
        ("Python", False),
    ]


def test_a_link_lapses_and_only_the_latest_wait(server):
    player = Player(server)
    first, second, *_, last = [token_of(player) for _ in range(MAX_LINKS + 1)]
    assert refusal(redeem(server, first)) == (403, "forbidden")
    assert redeem(server, second).is_success
    server.sql("UPDATE tickets SET until = until - 601 WHERE player = ?", player.id)
    assert refusal(redeem(server, last)) == (403, "forbidden")


@pytest.mark.parametrize("lose_first", [True, False])
def test_a_removed_device_is_shut_out_of_its_seat_and_its_links(server, connect, lose_first):
    first, room = Player(server), server.create_room()
    second = on_new_device(server, first)
    lost, kept = (first, second) if lose_first else (second, first)
    seated = connect(room)
    seat, spare, device = seated.do("join", player_key=lost.key), token_of(lost), own_device(lost)
    assert refusal(Player(server).ask("DELETE", f"/devices/{device}")) == (404, "not_found")
    assert kept.ask("DELETE", f"/devices/{device}").status_code == 204

    with pytest.raises(ConnectionClosed):
        seated.until(lambda _: False)
    assert refusal(lost.ask("GET")) == refusal(redeem(server, spare)) == (403, "forbidden")
    assert connect(room).ask("join", player_key=lost.key)["code"] == "forbidden"
    assert connect(room).do("join", token=seat["token"])["player"] != first.id
    assert connect(room).do("join", player_key=kept.key)["species"] == seat["species"]


def test_a_recovery_code_outlasts_every_device_and_gives_the_next(server):
    phone, room = Player(server), server.create_room()
    phone.ask("PUT", f"/rooms/{room['id']}", host_token=room["host_token"])
    assert phone.ask("GET", "/recovery").json() == {"made_at": None, "has_work": True}
    replaced, code = token_of(phone, "recovery"), token_of(phone, "recovery")
    phone.ask("DELETE", f"/devices/{own_device(phone)}")
    assert refusal(redeem(server, replaced)) == (403, "forbidden")
    assert "this has 19" in redeem(server, code[:-1]).json()["message"]

    laptop = on_new_device(server, phone, f" {code.lower().replace('-', ' ')}\n")
    assert laptop.ask("GET", f"/rooms/{room['id']}").json() == {"host_token": room["host_token"]}
    assert refusal(redeem(server, code)) == (403, "forbidden")
    assert on_new_device(server, phone, laptop.answer["recovery_code"]).ask("GET").is_success


def test_an_answer_that_was_lost_can_be_had_again_only_by_the_same_attempt(server):
    code = token_of(Player(server), "recovery")
    first, again = (redeem(server, code, attempt_id="a" * 16).json() for _ in range(2))
    assert first == again
    assert first["recovery_code"]
    assert refusal(redeem(server, code, attempt_id="b" * 16)) == (403, "forbidden")


def test_past_the_limit_a_link_is_refused_but_the_recovery_code_works(server):
    player = Player(server)
    code = token_of(player, "recovery")
    for _ in range(MAX_DEVICES - 1):
        on_new_device(server, player)
    assert refusal(player.ask("POST", "/links")) == (400, "bad_request")
    assert len(on_new_device(server, player, code).ask("GET", "/devices").json()) == MAX_DEVICES


def test_the_store_holds_no_secret_that_could_be_used(server):
    player, room = Player(server), server.create_room()
    other, code = on_new_device(server, player), token_of(player, "recovery")
    other.ask("PUT", f"/rooms/{room['id']}", host_token=room["host_token"])
    stored = str([server.sql(f"SELECT * FROM {t}") for t in ("devices", "tickets", "visits")])
    assert player.id in stored
    for secret in player.key, other.key[16:], code.replace("-", ""), room["host_token"]:
        assert secret not in stored
        assert secret.encode().hex() not in stored


def test_a_host_replaces_a_rooms_key_and_whoever_saw_the_old_one_has_nothing(server, connect):
    host, pupil, room = Player(server), Player(server), server.create_room(mode="match")
    path, new, client = f"/rooms/{room['id']}", "0123456789abcdef" * 2, connect(room)
    pupil.ask("PUT", path, host_token=room["host_token"])

    def replace(old, token):
        headers = {"Authorization": f"Bearer {old}"}
        return server.http.put(f"/api{path}/host", json={"host_token": token}, headers=headers)

    assert refusal(replace("guess", new)) == (403, "not_host")
    assert refusal(replace(room["host_token"], "short")) == (400, "bad_request")
    assert replace(room["host_token"], new).status_code == 204
    assert client.ask("control", action="lock", host_token=room["host_token"])["code"] == "not_host"
    client.do("control", action="lock", host_token=new)
    assert pupil.ask("GET", path).json() == {"host_token": None}
    assert host.ask("PUT", path, host_token=new).status_code == 204


def test_a_browsers_cookie_gives_its_key_back_and_opens_nothing_else(server):
    player = Player(server)
    kept = server.http.put("/api/cookie?mark=1", headers={"Authorization": f"Bearer {player.key}"})
    key_cookie, _ = kept.headers.get_list("set-cookie")
    assert all(part in key_cookie for part in ("HttpOnly", "Path=/api/cookie", "SameSite=strict"))
    assert server.http.get("/api/cookie").json()["key"] == player.key
    assert refusal(player.ask("GET", "/devices", key="")) == (403, "forbidden")
    server.http.delete("/api/cookie")
    assert refusal(server.http.get("/api/cookie")) == (404, "no_such_player")
