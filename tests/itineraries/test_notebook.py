from tests.table import soup, words


def test_the_notebook_keeps_itself(table):
    table.tail("Dee", 1, "Ben")
    table.rule(1, "Cy", "fate", "kidnap")
    table.rule(1, "Cy", "landing", "H3")
    table.play(1, Ana="B2, C3, investigate, D2, E2, investigate, F3, F4")
    page = table.read("Ana", "notebook")
    assert "Still under suspicion: 2 CyDee" in page
    assert "Ben cleared on day 1, at Grove (C3)Ben's marked cards." in page
    assert "Not searched yet Camp A1Raft A2Well C1Tower H3 Searched Grove (C3) had a clue" in page
    assert "Vines at F4, costs 2 steps" in page
    assert "Hatch (E2) is empty: safe to sleep in" in page
    assert "BenA1 CyA1 → H3 Deeunknown" in page


def test_notes_are_the_teams_alone_and_stay_text(table):
    table.add_teammate("Ana", "mate")
    for _ in range(2):
        table.accepted(table.post("mate", "notebook", note="Watch <b>Cy</b>"))
    assert "Watch" not in table.read("Ben", "notebook")
    [delete] = soup(table.get("Ana", "notebook")).select("[name=strike]")

    table.post("Ben", "notebook", strike=delete["value"])
    assert "Watch <b>Cy</b>" in table.read("Ana", "notebook")
    assert "Watch" not in words(table.post("Ana", "notebook", strike=delete["value"]))


def test_an_overlong_note_is_kept_in_its_box(table):
    page = table.post("Ana", "notebook", note="x" * 100_000)
    assert "the most is 5000" in words(page)
    assert soup(page).textarea.text.strip() == "x" * 100_000


def test_deadlines_show_in_the_players_zone_beside_the_games(table):
    table.clients["Ana"].post("/accounts/", {"zone": "Asia/Tokyo"})
    assert (
        "Orders close Mon 1 Feb, 17:00 EST Tue 2 Feb, 07:00 JST for you 3 days, 7 hours left"
        in table.read("Ana", "game")
    )
