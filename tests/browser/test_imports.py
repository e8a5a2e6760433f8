"""A narrator imports a map in colours and a cast, and sees each before it counts."""

from django.conf import settings
from playwright.sync_api import expect

from narrator.workshop import editing
from narrator.workshop.bench import address
from tests.browser.steps import follow, press, sees
from tests.factories import UserFactory, islet
from tests.island.sheets.books import painted
from tests.table import client_for

ISLE = ["BBBBBBBB", "BYYYYYYB", "BYGGKGYB", "BYGGGGYB", "BYYYYYYB", "BBBBBBBB"]
CAST = "Name,Role,Tagline,Secret,Player\nAná,Pilot,Flies,,Sam\nZoë,Victim,The baker,Owes Ben.,"


def send(page, what, data):
    file = {"name": "sheet", "mimeType": "application/octet-stream", "buffer": data}
    page.get_by_role("form", name=f"Import a {what}").get_by_label("File").set_input_files(file)
    press(page, f"Preview the {what}")


def test_imports_are_previewed_and_then_confirmed(screen):
    user, page = UserFactory(is_staff=True), screen.page
    manuscript = editing.create(user, islet().plain())
    cookie = client_for(user).cookies[settings.SESSION_COOKIE_NAME]
    page.context.add_cookies([{"name": cookie.key, "value": cookie.value, "url": screen.address}])
    page.goto(screen.address + address(manuscript, "files"))

    send(page, "cast", CAST.encode("cp1252"))
    sees(page, "read as Windows-1252")
    sees(page, "Ben would leave the cast")
    screen.check()
    follow(page, "Cancel")

    send(page, "map", painted(ISLE))
    screen.check()
    terrains = {"blue": "Ocean", "yellow": "Beach", "green": "Jungle", "grey": "Mountain"}
    for colour, terrain in terrains.items():
        page.get_by_role("combobox", name=colour).select_option(label=terrain)
    press(page, "Preview the map")
    expect(page.get_by_role("heading", name="8 by 6 squares")).to_be_visible()
    screen.check()
    press(page, "Import the map")
    sees(page, "Imported a map of 8 by 6")
    manuscript.refresh_from_db()
    assert manuscript.content["map"].split()[2] == "ob..m.bo"
    assert manuscript.content["cast"] == islet().plain()["cast"]
