from base64 import b64decode

import pytest
from bs4 import BeautifulSoup
from django.urls import reverse

from island.maps import terrain_svg
from island.rulebook.diagrams import moves
from island.rulebook.figures import figures
from island.rules.board import Board

pytestmark = pytest.mark.django_db

LAST_RULING = {"M": 10, "C": 3, "S": 7, "T": 8, "N": 7, "A": 6, "K": 5, "X": 3}
RULINGS = {f"{part}{n + 1}" for part, last in LAST_RULING.items() for n in range(last)} | {"X6"}


@pytest.fixture
def soup(client):
    response = client.get(reverse("rules"))
    assert response.status_code == 200
    return BeautifulSoup(response.content, "html.parser")


def drawing(soup, name):
    return soup.find("svg", {"aria-label": figures()[name].description})


def marks(svg):
    return [
        badge.get_text(strip=True) or ("cross" if badge.rect else "tick")
        for badge in svg.select(".diagram-badge")
    ]


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("level", ["1", "1", "1"]),
        ("mountain", ["2", "1", "1"]),
        ("shore", ["1½", "1½", "3"]),
        ("river", ["1", "1", "cross", "cross"]),
        ("cliff_side", ["cross", "tick"]),
        ("cliff_end", ["tick"]),
        ("cliff_wall", ["cross"]),
    ],
)
def test_diagrams_show_what_moves_cost_and_which_are_blocked(soup, name, shown):
    assert marks(drawing(soup, name)) == shown


def test_the_range_is_a_block_of_five_by_five_whatever_the_ground(soup):
    svg = drawing(soup, "range")
    edge, row = ["cross"] * 7, ["cross", *["tick"] * 5, "cross"]
    own_row = ["cross", *["tick"] * 4, "cross"]
    assert marks(svg) == edge + row * 2 + own_row + row * 2 + edge
    assert "24 other squares in the block from B2 to F6" in svg["aria-label"]


def test_a_diagram_says_in_words_what_it_shows():
    assert moves(Board(("mww",)), ("B1", "A1"), ("B1", "C1")).description == (
        "From river at B1 to mountain at A1: allowed, 2 steps. "
        "From river at B1 to river at C1: blocked, as both are river."
    )


def test_diagrams_use_the_real_art_and_have_captions(soup):
    for name, diagram in figures().items():
        svg = drawing(soup, name)
        assert b64decode(svg.image["href"].split(",")[1]).decode() == terrain_svg(diagram.board)
        assert svg.parent.figcaption.get_text(strip=True)


def test_every_ruling_has_its_anchor_and_is_marked(soup):
    labels = {
        ruling.div["id"]: ruling.select_one("summary .house").text
        for ruling in soup.select(".ruling")
    }
    assert labels == {number: f"House ruling {number}" for number in RULINGS}


def test_every_link_within_the_page_has_one_target(soup):
    ids = [tag["id"] for tag in soup.select("[id]")]
    for link in soup.select("a[href^='#']"):
        assert ids.count(link["href"][1:]) == 1, link


def test_the_contents_list_every_section_in_order(soup):
    listed = [(link["href"], link.text) for link in soup.select(".rules-contents a")]
    sections = soup.select(".rules section:not(#minute)")
    assert listed == [(f"#{section['id']}", section.h2.text) for section in sections]


def test_the_example_routes_are_read_as_the_page_says(soup):
    rows = (row.select("td") for row in soup.select(".rules-examples tbody tr"))
    read = {typed.text: reading.text for typed, reading in rows}
    assert read.pop("B2, D2").startswith("Refused. Step 2 (D2): that square is not next to B2")
    assert read.pop("B2, B2").startswith("Refused. Line 1, item 2: “B2” repeats the square")
    assert read.pop("B2, C2\nEDIT: B2, B3").startswith("Needs confirming. “B2, B3” seems to be")
    assert read == {
        "B2, C3, investigate, D3": "B2, C3, investigate, D3",
        "1. B2\n2. C3\n3. Investigate C3\n4. D3": "B2, C3, investigate, D3",
        "b2 -> old well -> search": "B2, C3, investigate",
        "B2 (on tiptoe), wait x2": "B2, wait, wait",
        "B2, take tunnel": "B2, take tunnel",
        "stay put": "stay put",
    }
