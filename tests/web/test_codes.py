from urllib.parse import quote

import pytest

from multilife.live.codes import read_code
from multilife.store.queries.codes import ALPHABET
from multilife.web.http.limits import DEVICE_GUESSES


def test_a_code_stays_the_same_and_is_found_however_it_is_misread(server):
    room = server.create_room()
    ask = f"/api/rooms/{room['id']}/code"
    code = server.http.post(ask).json()["code"]
    assert (len(code), set(code) - set(ALPHABET)) == (6, set())
    assert server.http.post(ask).json()["code"] == code
    misread = code.translate(str.maketrans("BSZGVQ", "8526UO")).lower()
    found = server.http.get(f"/api/codes/{misread[:3]} {misread[3:]}").json()
    assert found == {"path": f"/r/{room['id']}"}
    assert server.http.post("/api/rooms/nowhere/code").status_code == 404


@pytest.mark.parametrize(
    "typed",
    [
        "MKT3B7.",
        "\u201cMKT3B7\u201d",
        "MKT3B7\u200b",
        "\u202aMKT3B7\u202c",
        "MKT\u20133B7",
        "MKT\u30fc3B7",
        "\uff4d\uff4b\uff54\u3000\uff13\uff42\uff17",  # a Japanese keyboard's full width
        "\u041c\u043a\u0422\u0417\u04127",  # Cyrillic
        "\u039c\u03ba\u03a43\u03927",  # Greek
        "MKT\u0663B\u06f7",  # Arabic and Persian digits
    ],
)
def test_a_code_is_read_however_it_was_typed_or_pasted(typed):
    assert read_code(typed) == "MKT3B7"


def test_a_code_of_the_wrong_length_is_told_so_and_is_no_guess(server):
    code = server.http.post(f"/api/rooms/{server.create_room()['id']}/code").json()["code"]

    def typed(text):
        return server.http.get(f"/api/codes/{quote(text)}", params={"device": "slip"})

    told = {typed(f"{code[:5]}.").json()["message"] for _ in range(DEVICE_GUESSES)}
    assert told == {"A code has 6 characters, and that has 5."}
    assert typed(f"\u201c{code}\u201d?").status_code == 200


def test_a_device_that_guesses_is_stopped_and_its_classmates_are_not(server):
    code = server.http.post(f"/api/rooms/{server.create_room()['id']}/code").json()["code"]

    def typed(text, device):
        return server.http.get(f"/api/codes/{text}", params={"device": device}).status_code

    assert {typed("AAAAAA", "pest") for _ in range(DEVICE_GUESSES)} == {404}
    assert (typed(code, "pest"), typed(code, "classmate")) == (429, 200)
