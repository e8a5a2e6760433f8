import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st

from theatre.markup import as_html, as_words, literal
from theatre.quoting import quotations

SECRET = {"At moonrise you were out on the point, writing the captain’s next letter.": "dossier"}


def shown(text):
    return BeautifulSoup(as_html(text), "html.parser")


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>",
        "<img src=x onerror=alert(1)>",
        "[click](javascript:alert(1))",
        "# 1 suspect",
        "[aside]: hmm",
        "Off home.to bed",
        ">" * 30 + " deep",
        "2 < 3 & <b>so on</b>",
    ],
)
def test_what_is_not_allowed_stays_text(text):
    page = shown(text)
    assert [tag.name for tag in page.find_all()] == ["p"]
    assert page.text.strip() == text


def test_links_are_marked_and_pictures_are_only_links():
    page = shown("![me](https://example.org/me.png) and [this](data:image/png;base64,AAAA)")
    assert not page.img
    assert [link.get("href") for link in page.find_all("a")] == ["https://example.org/me.png", None]
    assert "nofollow" in page.a["rel"]


def test_lines_and_indents_are_read_as_people_mean_them():
    assert as_html("One\ntwo\n\n    *Three*") == "<p>One<br>\ntwo</p>\n<p><em>Three</em></p>\n"


@given(st.text("ab *_`[]()<>~&;!#\\", min_size=1))
def test_a_name_in_a_prompt_is_never_markup(name):
    assert shown(f"Enter {literal(name)}.").text.strip() == f"Enter {' '.join(name.split())}."


@pytest.mark.parametrize(
    ("draft", "quoted"),
    [
        ("Well, OUT on the point -- writing the thing", "OUT on the point -- writing the"),
        ("I was _writing the captain's next_ letter, on the point", None),
        (
            "the point: writing the **captain's** next letter!",
            "the point: writing the **captain's** next letter",
        ),
        ("", None),
    ],
)
def test_six_words_in_a_row_are_a_quotation(draft, quoted):
    assert quotations(draft, SECRET, []).get("dossier") == quoted


def test_words_that_are_also_public_are_no_secret():
    draft = "you were out on the point"
    assert quotations(draft, SECRET, [])
    assert not quotations(draft, SECRET, ["They say you were out on the point."])


def test_a_prompt_as_words_keeps_its_numbers_and_addresses():
    prompt = (
        "Ask *Ben\\_* [here](https://a.example):\n1. Why?\n1. When?\n\n> - So\nhttps://b.example"
    )
    assert as_words(prompt).splitlines() == [
        "Ask Ben_ here (https://a.example):",
        "1. Why?",
        "2. When?",
        "• So",
        "https://b.example",
    ]
