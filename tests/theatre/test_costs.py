"""Posts are rendered once, and what one account can post is bounded."""

from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps
from django.utils import timezone

from island.posts.blocks import Line
from narrator.outlets.writing import scene
from tests.counting import calls
from tests.table import soup, words
from tests.theatre.steps import key_of, say, stage, start
from theatre import confidences, markup, speaking
from theatre.models import Post, Thread
from theatre.quoting import quotations

SECRET = "the key is under the third stone from the well"


def speeches(table, title):
    page = soup(table.get(None, "thread", key_of(title)))
    return [each.decode_contents().strip() for each in page.select(".speech")]


def test_a_post_is_parsed_once_before_the_lock_and_never_for_a_reader(table):
    with calls(markup._MARKDOWN, "parse") as locked:
        start(table, "Ana", "open-set", "Hi", "*One*")
        say(table, "Ben", "Hi", "**Two**")
        assert speeches(table, "Hi") == ["<p><em>One</em></p>", "<p><strong>Two</strong></p>"]
        assert locked == [False, False]
        say(table, "Ben", "Hi", "Three", preview="1")
    assert locked == [False] * 3


def test_a_prompt_is_rendered_when_it_is_written(table):
    stage(table, "A scene of your own", heading="Act", prompt="*Enter*", cast=["Ana"])
    with calls(markup._MARKDOWN, "parse") as parsed:
        assert speeches(table, "Act") == ["<p><em>Enter</em></p>"]
        assert Line("Enter") in list(scene(Thread.objects.get()))
    assert not parsed


@pytest.mark.parametrize(
    "text", ["[" * 10_000, "![a" * 3000, ">" * 17 + "a\n" * 4000, "a\r" * 4000]
)
def test_what_would_be_slow_to_parse_is_shown_as_typed(text):
    with calls(markup._MARKDOWN, "parse") as parsed:
        assert "<script>" not in (html := markup.as_html(f"<script>{text}"))
        assert markup.as_words(text) == text
    assert not parsed
    assert html.count("[") == text.count("[")


def test_stored_html_is_cleaned_again(table):
    start(table, "Ana", "open-set", "Hi")
    Post.objects.update(html='<p onclick="x()">A<script>x()</script><img src="x"></p></div>')
    assert speeches(table, "Hi") == ["<p>A</p>"]


def test_posts_from_earlier_releases_show_and_are_rendered_by_the_upgrade(table):
    stage(table, "A scene of your own", heading="Act", prompt="*Enter*", cast=["Ana"])
    say(table, "Ana", "Act", "[Here](https://example.org)")
    shown = speeches(table, "Act")
    Post.objects.update(html="")
    Thread.objects.update(prompt_html="", prompt_words="")
    assert speeches(table, "Act") == shown
    import_module("theatre.migrations.0003_posts_as_html").render(apps, None)
    with calls(markup._MARKDOWN, "parse") as parsed:
        assert speeches(table, "Act") == shown
    assert not parsed


@pytest.mark.parametrize(("limit", "most"), [("POSTS_CHECKED", 1), ("CHARACTERS_CHECKED", 50)])
def test_only_the_latest_private_posts_are_checked(table, monkeypatch, limit, most):
    monkeypatch.setattr(confidences, limit, most)
    start(table, "Ana", "private", "A word", SECRET)
    assert "comes from" in words(start(table, "Ana", "open-set", "Hi", SECRET))
    say(table, "Ana", "A word", "And another thing.")
    assert "comes from" not in words(start(table, "Ana", "open-set", "Hi", SECRET))


def test_a_quotation_is_found_anywhere_in_a_long_draft():
    secret = "un café très noir à minuit"
    for padding in range(170, 205):
        draft = f"{'x' * padding} un cafe\u0301 tre\u0300s noir a\u0300 minuit"
        assert quotations(draft, {secret: "dossier"}, []) == {"dossier": secret}


def test_posts_in_a_day_and_threads_in_a_game_are_limited(table, monkeypatch):
    monkeypatch.setattr(speaking, "POSTS_A_DAY", 1)
    monkeypatch.setattr(speaking, "THREADS_A_GAME", 1)
    start(table, "Ana", "open-set", "Hi")
    assert "posts a day" in (page := say(table, "Ana", "Hi", "Once more"))
    assert "Once more" in page
    table.wait_until(timezone.now() + timedelta(days=1))
    assert "of these in this game" in words(start(table, "Ana", "open-set", "Again"))
    say(table, "Ana", "Hi", "Once more")
    assert Post.objects.count() == 2


def test_flagged_posts_cannot_fill_the_to_do_page(table, monkeypatch):
    monkeypatch.setattr(speaking, "MOST_FLAGGED", 1)
    start(table, "Ana", "private", "A word", SECRET)
    start(table, "Ana", "open-set", "Hi", SECRET, sure="on")
    assert "without the quotation" in say(table, "Ana", "Hi", f"{SECRET}!", sure="on")
    say(table, "Ana", "Hi", "Never mind.")
    assert list(Post.objects.order_by("pk").values_list("flagged", flat=True)) == [
        False,
        True,
        False,
    ]
