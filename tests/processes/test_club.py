"""A host's commands and daily backups, on a real site."""

from io import BytesIO

import httpx
from PIL import Image

from tests.processes.client import Client
from tests.processes.running import PASSWORD, wait_until
from tests.processes.test_backup import another_host


def upload_logo(client, address):
    Image.new("RGB", (40, 20), "red").save(file := BytesIO(), "PNG")
    cookies = {name: each.value for name, each in client.cookies.items()}
    given = {"do": "welcome", "welcome": "Hello, café", "csrfmiddlewaretoken": cookies["csrftoken"]}
    with httpx.Client(base_url=address, cookies=cookies, trust_env=False) as web:
        assert web.post("/host/", data=given, files={"logo": file}).status_code == 302
        return web.get("/logo").content


def test_serve_keeps_a_daily_backup_which_restores_the_logo_on_postgresql(host, database_url):
    host.env |= {"NARRATOR_DAILY_BACKUPS": "3", "NARRATOR_SITE_NAME": "The Thursday Club"}
    site = host.start("serve", "--port", "0")
    client, folder = Client(site.address), host.data / "backups"
    assert "also a host" in host.run("add-host", "jacob", typed=f"{PASSWORD}\n").stdout
    client.sign_in("jacob")
    wait_until(lambda: "Failing" not in client.get("/host/").body, "the first backup")
    assert client.get("/").texts("h1") == ["The Thursday Club"]

    logo = upload_logo(client, site.address)
    [daily] = folder.glob("*.zip")
    daily.unlink()
    wait_until(lambda: list(folder.glob("*.zip")), "another backup")

    elsewhere = another_host(host, "elsewhere", DATABASE_URL=database_url)
    elsewhere.run("restore", next(folder.glob("*.zip")))
    restored = elsewhere.start("serve", "--port", "0").address
    assert httpx.get(f"{restored}/logo", trust_env=False).content == logo
    assert Client(restored).get("/").texts(".welcome") == ["Hello, café"]
