import csv
import io

import pytest
from playwright.sync_api import expect

from tests.web.belongings import bearing, post


@pytest.mark.parametrize(
    ("accepted", "language"),
    [
        ("de-AT,de;q=0.9,en;q=0.8", "de"),
        ("fr, en;q=0.5, es;q=0.8", "es"),
        ("es;q=0, fr", "en"),
        ("en-GB,de;q=0.9", "en"),
        ("../../x, *", "en"),
    ],
)
def test_a_page_follows_the_browsers_languages(server, accepted, language):
    page = server.http.get("/", headers={"Accept-Language": accepted}).text
    assert f'<html lang="{language}"' in page


def test_a_visitor_gets_only_their_language_and_keeps_the_one_that_they_choose(server, new_page):
    page, fetched = new_page(locale="de-CH"), []
    page.on("request", lambda request: fetched.append(request.url.rpartition("/")[2][:3]))
    page.goto(f"{server.url}/puzzle/first-birth")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Geburt")
    assert {"de-", "en-", "es-"} & {*fetched} == {"de-"}
    page.get_by_role("button", name="Menü").click()
    page.get_by_label("Sprache").select_option("Español")
    expect(page.get_by_role("heading", level=1)).to_contain_text("nacimiento")
    page.goto(f"{server.url}/replay/{'0' * 32}")
    expect(page.locator("html")).to_have_attribute("lang", "es")
    expect(page.get_by_text("There is no")).to_have_count(0)


def test_a_table_is_in_english_unless_it_is_asked_for_in_another_language(server):
    key = post(server, "players", name="Ada")["key"]
    path = f"/api/classes/{post(server, 'classes', key, title='8b', puzzles=['first-birth'])['id']}"

    def headings(**query):
        headers = bearing(key) | {"Accept-Language": "de"}
        table = server.http.get(f"{path}/pupils.csv", params=query, headers=headers)
        return next(csv.reader(io.StringIO(table.content.decode("utf-8-sig"))))

    assert headings()[2] == "A birth: stars"
    assert headings(language="de")[2].endswith("Geburt: Sterne")
