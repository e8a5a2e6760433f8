"""Using the desk's forms."""

from django.urls import reverse

from island.sliding import game_time
from tests.table import soup, words


def send(table, page, row, query="", **data):
    url = reverse(f"admin:island_{page}", args=[row.pk]) + query
    return words(table.clients["narrator"].post(url, {"reason": "Because.", **data}, follow=True))


def act(table, number, do, **data):
    return send(table, "day_change", table.day(number), do=do, **data)


def enter(table, number, who, do="order", **data):
    return send(table, "day_enter", table.day(number), f"?who={who}", do=do, **data)


def recast(table, who, **data):
    return send(table, "character_change", table.character(who), do="recast", **data)


def to_do(table):
    return words(table.clients["narrator"].get(reverse("admin:index")))


def due(table, number, milestone="orders_due"):
    return game_time(table.game, getattr(table.day(number), milestone))


def withdrawal_page(table, number, title):
    rows = soup(table.desk(number)).select("#entered .desk-job")
    [row] = [row for row in rows if row.get_text().strip().startswith(title)]
    return row.a["href"]


def withdraw(table, number, title):
    url = withdrawal_page(table, number, title)
    page = words(table.clients["narrator"].post(url, {"do": "withdraw"}, follow=True))
    assert "Withdrawn." in page
    return page
