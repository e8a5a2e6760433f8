import pytest

from narrator.scenarios import shipped_scenarios
from narrator.workshop.parts import PARTS
from tests.factories import islet


@pytest.mark.parametrize("part", PARTS.values(), ids=PARTS)
def test_a_form_has_a_field_for_every_key(part):
    shown = {key for keys in part.form.groups.values() for key in keys}
    assert shown == set(part.form.section.model_fields)


def test_saving_a_form_untouched_changes_nothing(new_author):
    draft = shipped_scenarios()["craphole-island"].plain()
    draft["cast"][0] |= {"tagline": "Two\nlines", "secret": "Kept.\n", "clue": "B5"}
    fork = next(n for n, each in enumerate(draft["secrets"]) if len(each.get("options", ())) > 1)
    author = new_author(draft)
    for page in (["story"], ["cast_entry", 0], ["places_entry", 3], ["secrets_entry", fork]):
        assert "Nothing needed changing" in author.open(*page).send().text
    assert author.draft == draft


def test_work_in_progress_saves(new_author):
    author = new_author({})
    author.open("cast_new").send(name="Zoë", start="zz 99")
    author.open("cast_new").send(name="zoë")
    author.open("places_new").send(name="Nowhere yet")
    author.open("secrets_new").send(title="An idea")
    assert author.draft == {
        "cast": [{"name": "Zoë", "start": "ZZ99"}, {"name": "zoë"}],
        "places": [{"name": "Nowhere yet"}],
        "secrets": [{"id": "an-idea", "title": "An idea"}],
    }


def test_a_fork_is_written_option_by_option(author):
    form = author.open("secrets_new")
    form.send(title="Tunnel", at="b2 c2", options__0__label="Crawl", options__0__steps="0")
    author.open("secrets_entry", 2).send(options__1__label="Carry on", options__1__to="h1")
    assert author.draft["secrets"][2] == {
        "id": "tunnel-2",
        "at": ["B2", "C2"],
        "title": "Tunnel",
        "options": [
            {"id": "crawl-2", "steps": 0, "label": "Crawl"},
            {"id": "carry-on-2", "to": "H1", "label": "Carry on"},
        ],
    }
    author.open("secrets_entry", 2).send(options__0__DELETE="on", options__0__to="nonsense")
    assert [option["id"] for option in author.draft["secrets"][2]["options"]] == ["carry-on-2"]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"at": "B2, the beach"}, "No one place is called “the beach”"),
        ({"item": "antidot"}, "Did you mean “antidote”?"),
        ({"delay": "1.3"}, "multiple of step size 0.5"),
        ({"options-0-to": "A1 A2"}, "Option 1, Leads to: Give one square"),
        ({"at": "the beach"}, "Square: No one place is called “the beach”"),
        ({"title": "x" * 20_001}, "That is 20001 characters"),
        ({"shown": "[1]"}, "This page is damaged"),
        ({"shown": "[" * 5000}, "This page is damaged"),
        ({"shown": "9" * 5000}, "This page is damaged"),
        ({"shown": '{"entry": {"title": "\\ud800"}}'}, "This page is damaged"),
    ],
)
def test_a_refused_form_names_the_cause_and_keeps_what_was_typed(author, typed, cause):
    typed |= {"text": "<b>Long</b> & loved", "options-1-label": "New"}
    form = author.open("secrets_entry", 0).send(**typed)
    assert cause in form.text
    assert typed.items() <= form.values.items()
    assert author.draft == islet().plain()


def test_renaming_a_character_follows_through(new_author):
    secrets = [{"id": "a", "reveal": "vic", "options": [{"id": "b", "reveal": "Vic"}]}]
    author = new_author(islet().plain() | {"secrets": secrets})
    author.open("cast_entry", 4).send(name="Víctor")
    [secret] = author.draft["secrets"]
    assert {author.draft["victim"], secret["reveal"], secret["options"][0]["reveal"]} == {"Víctor"}


def test_renaming_says_which_texts_still_have_the_old_name(new_author):
    cast = [{"name": "Al", "secret": "Al Jr snores."}, {"name": "Ben", "clue_text": "Al’s hat."}]
    author = new_author({"story": "Al is here.", "title": "Alone", "cast": cast})
    said = author.open("cast_entry", 0).send(name="Al Jr").text
    assert "Edited Al Jr. “Al” is still written in the story and Ben (clue text)." in said
    assert "still written" not in author.open("cast_entry", 1).send(name="Bo").text


def test_a_places_name_may_be_typed_for_its_square(author):
    author.open("secrets_entry", 0).send(options__0__to="the well")
    assert author.draft["secrets"][0]["options"][0]["to"] == "C1"


def test_a_map_one_square_wide_can_be_made_longer(new_author):
    author = new_author({"map": "b\n.\n"})
    author.stroke(do="size", columns=1, rows=3, anchor="Top left")
    assert author.draft["map"] == "b\n.\no\n"


def test_a_clue_follows_its_place(author):
    author.open("places_entry", 2).send(at="D2")
    assert [role.get("clue") for role in author.draft["cast"][:2]] == ["D2", "C3"]


def test_all_that_was_on_a_places_square_follows_it(author):
    author.open("secrets_entry", 0).send(options__0__to="Tower")
    author.open("secrets_entry", 1).send(at="F4, H3")
    said = author.open("places_entry", 5).send(at="H4").text
    assert "Moved the far end of “A tunnel”, “Vines” and Dee’s clue with it." in said
    tunnel, vines = author.draft["secrets"]
    assert (tunnel["options"][0]["to"], vines["at"]) == ("H4", ["F4", "H4"])
    author.open("places_entry", 1).send(at="A3")
    assert author.draft["raft"] == "A3"


@pytest.mark.parametrize(
    ("part", "typed"),
    [
        ("secrets", {"title": "A cave", "at": "B2", "options-0-label": "Dig"}),
        ("secrets", {"text": "No title yet."}),
        ("places", {"name": "Cove", "at": "B2"}),
        ("cast", {"name": "Zoë"}),
    ],
)
def test_going_back_and_saving_again_adds_nothing(author, part, typed):
    form = author.open(f"{part}_new")
    form.send(**typed)
    once = author.draft
    assert "Nothing needed changing" in form.send(**typed).text
    assert "Nothing needed changing" in author.open(f"{part}_new").send(**typed).text
    assert author.draft == once
    assert len(once[part]) == len(islet().plain()[part]) + 1


def test_going_back_to_mend_a_word_is_told_that_the_secret_is_saved(author):
    form = author.open("secrets_new")
    form.send(title="Bog", at="B2", text="Sqelch.")
    again = form.send(title="Bog", at="B2", text="Squelch.")
    assert "There is already a secret called “Bog”" in again.text
    again.send(at="B3")
    assert [each["text"] for each in author.draft["secrets"][2:]] == ["Sqelch.", "Squelch."]


def test_two_tabs_that_change_different_things_both_count(author):
    one, other = author.open("places_entry", 2), author.open("places_entry", 2)
    author.stroke("move", "C1 D2")
    one.send(about="Deep.")
    other.send(text="No bucket.", safe=None)
    place = {"at": "D2", "name": "Well", "about": "Deep.", "text": "No bucket."}
    assert author.draft["places"][2] == place


def test_two_tabs_that_change_the_same_thing_are_told(author):
    one, other = author.open("story"), author.open("story")
    one.send(story="It was dark.", days="3")
    other = other.send(story="It was stormy.")
    assert "Another tab has changed this to “It was dark.”" in other.text
    assert author.draft["story"] == "It was dark."
    other.send()
    assert (author.draft["story"], author.draft["days"]) == ("It was stormy.", 3)


def test_a_form_finds_its_character_when_the_list_has_shifted(author):
    ben, vic, ana = (author.open("cast_entry", number) for number in (1, 4, 0))
    author.open("cast_entry", 0).send(do="remove")
    ben.send(tagline="Sharp")
    vic.send(tagline="Late")
    ana = ana.send(tagline="Back")
    assert "Another tab has removed or renamed Ana" in ana.text
    ana.send()
    taglines = {role["name"]: role.get("tagline") for role in author.draft["cast"]}
    assert taglines == {"Ben": "Sharp", "Cy": None, "Dee": None, "Vic": "Late", "Ana": "Back"}


def test_what_another_tab_has_changed_is_not_removed_unseen(author):
    stale = author.open("secrets_entry", 0)
    author.open("secrets_entry", 0).send(options__0__text="Dark.")
    assert "Another tab has changed A tunnel" in stale.send(do="remove").text
    assert "Removed A tunnel" in author.open("secrets_entry", 0).send(do="remove").text
