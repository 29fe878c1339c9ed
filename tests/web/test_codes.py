from multilife.live.codes import ALPHABET
from multilife.web.limits import DEVICE_GUESSES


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


def test_a_device_that_guesses_is_stopped_and_its_classmates_are_not(server):
    code = server.http.post(f"/api/rooms/{server.create_room()['id']}/code").json()["code"]

    def typed(text, device):
        return server.http.get(f"/api/codes/{text}", params={"device": device}).status_code

    assert {typed("AAAAAA", "pest") for _ in range(DEVICE_GUESSES)} == {404}
    assert (typed(code, "pest"), typed(code, "classmate")) == (429, 200)
