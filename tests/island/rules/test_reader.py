from dataclasses import replace

import pytest

from island.rules.actions import Footing, Investigate, Move, Passage, Take, Wait, route_text
from island.rules.board import Board, Obstacle
from island.rules.reader import Reading, read_route
from island.rules.refusals import Why

FOOTING = Footing(
    Board(
        (
            "..........",
            "or........",
            "oo.mm.....",
        )
    ),
    start="A1",
    places=(
        ("The Caves", "C2"),
        ("Rousseau’s Café", "D1"),
        ("Road to Nowhere", "E1"),
        ("Station 5", "F1"),
        ("Look-out Point", "D3"),
        ("Old Well", "G1"),
        ("Old Well", "G2"),
    ),
    passages=(
        Passage("crawl", "tunnel", "C1", "H3", 4, "Crawl through the dark"),
        Passage("rope-bridge", "gorge", "B1", "H1", 2, "Take the swaying bridge"),
        Passage("o1", "hatch", "B1", "J1", 2),
        Passage("Back_Door 2", "hatch", "B1", "J3", 2),
    ),
    cast=("Ana", "Ben", "Cy", "Al", "Walt Lloyd", "K9"),
)
WIDE = Footing(Board(("." * 100,) * 100), start="W1")


def understood(text, footing=FOOTING):
    reading = read_route(text, footing)
    assert reading.refusal is None
    return route_text(reading.route)


def complaint(text, footing=FOOTING):
    reading = read_route(text, footing)
    assert reading.refusal, f"read as {route_text(reading.route)}"
    assert reading.refusal.why is Why.UNREADABLE
    return reading.refusal.message


def test_gives_actions():
    route = Move("B1"), Investigate(), Wait(), Take("o1")
    assert read_route("B1, investigate, wait, take o1", FOOTING) == Reading(route, (), None)


@pytest.mark.parametrize(
    "text",
    [
        "B1, C2, investigate, D3, E3",
        "b1;c2;INV;d3;e3",
        "B1 C2 investigate D3 E3",
        "B1 C2 investigate C2 D3 E3",
        "B 1 C 2 search D 3 E 3",
        "B-1-C-2-inv-D-3-E-3",
        "1B-2C-inv-3D-3E",
        "1B 2C inv 3D 3E",
        "A1-B1-C2-investigate-D3-E3",
        "B1 - C2 - investigate C2 - D3 - E3",
        "B1—C2—inv.—D3—E3",
        "B1 --> C2 => inv → D3 > E3",
        "B1 ➡️ C2 ➡️ inv ➡️ D3 ➡️ E3",
        "B1 -&gt; C2&nbsp;| inv / D3... E3.",
        "\ufeffB\u00a01,\u200b C\u20112, investigate, Ｄ３, E03\r\n",
        "A1 to B1 to C2 to investigate to D3 to E3",
        "From A1 go to B1, then walk to C2 and search there, then climb to D3 and E3. Sleep there.",
        "I'll start at A1 and move to B1, C2, investigate it, D3, E3 please, thanks!",
        "Start: A1\nB1, C2, inv, D3, E3\nEnd: E3",
        "A1 (start), B1, C2, inv, D3, sleep at E3",
        "Here's my route for day 3: B1, C2, inv, D3, E3",
        "B1, C2 (investigate), D3, E3",
        "B1, C2, C2 (investigate), D3, E3",
        "B1, C2, C2 investigate, D3, E3",
        "B1\nC2\nC2 - search\nD3\nE3",
        "B1\nC2\nInvestigate: C2\nD3\nE3",
        "B1\nC2\nInvestigate - C2\nD3\nE3",
        "B1, C2, investigate (C2), D3, E3, then stay there",
        "Space B1, Space C2, Investigate Space C2, Space D3, Space E3",
        "1. B1 2. C2 3. investigate 4-5. D3 6. E3",
        "1) B 1 2) C 2 3) inv 4) D 3 5) D 3 6) E 3",
        "(1) B1 (2) C2 (3) inv (4) D3 (5) E3",
        "#1 B1 #2 C2 #3 inv #4 D3 #5 E3",
        "1 B 1 2 C 2 3 inv 4 D 3 5 E 3",
        "1 1B\n2 2C\n3 inv\n4-5 3D\n6 3E",
        "1-B1-2-C2-3-inv-4-D3-5-E3",
        "1st B1, 2nd C2, 3rd inv, 4th D3, 5th E3",
        "Day 1 - Step 1: B1, Step 2: C2, Step 3: inv, Steps 4-5: D3, Step 6: E3",
        "Day one\nstep1 B1\nstep2 C2\nstep3 inv\nsteps 4 & 5 D3\nstep6 E3\n7.\n8.",
        "B1 (1), C2 (2), inv (3), D3 (2 steps), E3\nTotal: 6 steps",
        "B1, C2, inv, D3 (1/2), D3 (2/2), E3",
        "B1, C2, inv, D3 (a 2 step climb), E3 :) 🙂",
        "- B1\n- C2\n- inv\n- D3\n- E3",
        "B1, C2, investigate, D3, E3, ",
        "'B1' 'C2' 'inv' 'D3' 'E3'",
        "## Day 1\n* **B1**\n* _C2_\n* `inv`\n* D3\n* E3\n---",
        "| Step | Square |\n|---|---|\n| 1 | B1 |\n| 2 | C2 |\n| 3 | inv |\n| 4 | D3 |\n| 6 | E3 |",
        "[LIST=1][*]B1[*][COLOR=#f00]C2[/COLOR][*]inv[*][size=4]D3[/size][*]E3[/LIST]",
        "[table][tr][td]B1[/td][td]C2[/td][/tr][tr][td]inv[/td][/tr][/table]D3 E3",
        "<ol><li>B1</li><li><b>C2</b></li></ol>inv<br/>D3<br>E3",
        "[B1] [C2] [investigate] [D3] [E3]",
        "```text\nB1 C2 inv D3 E3\n```",
        "[code]B1 C2 inv D3 E3[/code]",
        "[quote=Ana]B1 C2 inv D3 E3[/quote]",
        "Hi, B1, C2, look around, D3, E3",
        "B1, C2, investigate thoroughly, D3, E3",
        "My route to the Caves:\nB1, C2, inv, D3, E3",
        "Sleep at E3\nB1, C2, inv, D3, E3",
        "> B1\n> C2\n> inv\n> D3\n> E3",
        "B1, CAVES, investigate the caves, lookout point, E3",
        "B1, The Caves (C2), search the Caves (C2), D3 (Look out Point), E3",
        "B1\nC2 - Caves\ninv\nLook-out Point: D3\nE3",
        "B1-the caves-inv-look-out point-E3",
        "B1 Caves investigate Look-out Point E3",
        "B1, C2 (the Caves - investigate), D3, E3",
    ],
)
def test_one_route_in_many_hands(text):
    assert understood(text) == "B1, C2, investigate, D3, E3"


@pytest.mark.parametrize(
    ("text", "route"),
    [
        ("", "stay put"),
        (" \n\ufeff\u00a0", "stay put"),
        ("stay", "stay put"),
        ("[b]Stay put.[/b]", "stay put"),
        ("Hi!\nI'll stay at A1 today\nAna", "stay put"),
        ("Stay where I am", "stay put"),
        ("A1", "stay put"),
        ("stay put and investigate", "investigate"),
        ("A1, investigate", "investigate"),
        ("investigate A1", "investigate"),
        ("investigate, investigate again", "investigate, investigate"),
        ("investigate B1 C1", "investigate, B1, C1"),
        ("wait B1", "wait, B1"),
        ("investigate-B1", "investigate, B1"),
        ("B1, back to A1", "B1, A1"),
        ("A1 to B1, from B1 to C1", "B1, C1"),
        ("B1 - The Caves", "B1, C2"),
        ("B1 the Caves", "B1, C2"),
        ("wait at A1, B1, B1 (wait)", "wait, B1, wait"),
        ("wait x2, B1", "wait, wait, B1"),
        ("wait (x3)", "wait, wait, wait"),
        ("wait 2x", "wait, wait"),
        ("wait ×2", "wait, wait"),
        ("wait twice B1", "wait, wait, B1"),
        ("wait at A1 three times", "wait, wait, wait"),
        ("1 wait 2 wait 3 B1", "wait, wait, B1"),
        ("1. wait 2. B1", "wait, B1"),
        ("Step 1: wait 2) B1", "wait, B1"),
        ("B1 (1) wait (2) C1 (3)", "B1, wait, C1"),
        ("1. B1\n5. C1\n6.", "B1, C1"),
        ("A2, A2, A2, A3", "A2, A3"),
        ("A2 A2 A2 A3 A3 A3", "A2, A3"),
        ("A2, A2, A2 (investigate)", "A2, investigate"),
        ("A2, A2 (investigate)", "A2, investigate"),
        ("B1, C2, D3, D3, investigate D3", "B1, C2, D3, investigate"),
        ("Z99, A0, AA3, J3", "Z99, A0, AA3, J3"),
        ("Z99, B1, B1, investigate C2", "Z99, B1, B1, investigate"),
        ("[H1] [H2]", "H1, H2"),
        ("I 1, a 2", "I1, A2"),
        ("rousseaus cafe to road to nowhere to station 5", "D1, E1, F1"),
        ("1. Rousseau's Café 2. Road To Nowhere 3. Station 5 4. G1", "D1, E1, F1, G1"),
        ("Old Well (G2), search the old well", "G2, investigate"),
        ("C1, take crawl, I3", "C1, take crawl, I3"),
        ("C1-take crawl-I3", "C1, take crawl, I3"),
        ("C1 take CRAWL I3", "C1, take crawl, I3"),
        ("C1 to take crawl to I3", "C1, take crawl, I3"),
        ("C1, take the crawl to H3, investigate H3", "C1, take crawl, investigate"),
        ("C1, take crawl (H3), I3", "C1, take crawl, I3"),
        ("C1 (take crawl)", "C1, take crawl"),
        ("C1\nTake: crawl through the dark", "C1, take crawl"),
        ("B1-take rope-bridge-I1", "B1, take rope-bridge, I1"),
        ("B1, take the swaying bridge", "B1, take rope-bridge"),
        ("B1 take O1 J2", "B1, take o1, J2"),
        ("B1, take back door 2, J2", "B1, take Back_Door 2, J2"),
        ("B1, take Zip-Line, B1, B1", "B1, take Zip-Line, B1, B1"),
        ("B1-take o2-C1", "B1, take o2, C1"),
        ("C1, take crawl-space", "C1, take crawl-space"),
        ("B1, take side-path, C1", "B1, take side-path, C1"),
        ("take crawl, investigate B2", "take crawl, investigate"),
    ],
)
def test_reads(text, route):
    assert understood(text) == route


@pytest.mark.parametrize(
    ("text", "route"),
    [
        ("H-16-H-15", "H16, H15"),
        ("16H-15H", "H16, H15"),
        ("aa 3, AB-4, 5ac, at 6, CV100", "AA3, AB4, AC5, AT6, CV100"),
        ("wait, x2", "wait, X2"),
        ("W2 wait X2", "W2, wait, X2"),
        ("Day 1\nW2\nSee you at 5", "W2"),
    ],
)
def test_reads_on_a_wide_board(text, route):
    assert understood(text, WIDE) == route


@pytest.mark.parametrize(
    "line",
    [
        "Hi narrators!",
        "Hi",
        "Here's my route for day 3:",
        "Thanks, Ana",
        "Thanks",
        "-- Ben",
        "-- Jo",
        "- Zed",
        "Cy",
        "Al",
        "Walt",
        "K9",
        "Jake",
        "Sarah",
        "Leo",
        "ana1987",
        "Can't wait!",
        "I can’t wait to search the island",
        "Take care!",
        "Stay safe",
        "Happy searching",
        "This may take a while",
        "Greetings from the Caves",
        "Ana, Champion Investigator",
        "Cheers",
        "Good luck, all :)",
        "P.S. I have a 2 hour meeting at 5pm",
        "2024-03-12",
        "https://example.org/a1",
        "Sent from my iPhone",
        "Sent from my Galaxy S21",
    ],
)
def test_passes_over_chatter_before_and_after(line):
    reading = read_route(f"{line}\nB1\nC1\n{line}", FOOTING)
    assert reading == Reading((Move("B1"), Move("C1")), (line, line), None)


@pytest.mark.parametrize(
    ("text", "ignored"),
    [
        ("[b]Day 1[/b]\n1. B1\n2. C1\n----", ()),
        ("**Hello** [i]all[/i]!\nB1 (slowly)\n(phew)\nC1", ("Hello all!", "(slowly)", "(phew)")),
        ("B1, [s]B2[/s] C1", ("B2",)),
        ("~~A2, A3~~\nB1, C1", ("A2, A3",)),
        ("B1\n[s]B2\nB3[/s]\nC1", ("B2", "B3")),
        ('[quote="Ben"]A2[quote]A3[/quote]B3[/quote]B1, C1', ("A2", "A3", "B3")),
        ("> A2, A3\nB1, C1", ("A2, A3",)),
        ("B1, C1\n\n> A2, A3", ("A2, A3",)),
    ],
)
def test_reports_what_it_left_out(text, ignored):
    assert read_route(text, FOOTING) == Reading((Move("B1"), Move("C1")), ignored, None)


@pytest.mark.parametrize("post", ["{}\nB1\nC1", "B1\n{}\nC1", "B1\nC1\n{}", "B1, {}, C1"])
@pytest.mark.parametrize(
    "slip",
    [
        *("Cl", "cl", "H1O", "HlO", "H", "I", "16", "1 D", "C!", "С2", "B1C1", "Cl Dl", "DDD1"),
        *("investigat", "invest", "ivnestigate", "serach", "seach", "ivn", "wiat", "wat", "stya"),
        *("then investigte", "(serach)", "investigate everywhere", "rummage", "4. fly"),
        *("The Cavs", "Rouseau's Cafe", "Nowhere", "tkae crawl", "crawl", "take", "back"),
    ],
)
def test_never_drops_a_slip(post, slip):
    complaint(post.format(slip))


@pytest.mark.parametrize(
    "text",
    [
        "B1, B1",
        "A1, A1",
        "A1 A1 B1",
        "wait, A1",
        "B1, investigate, B1",
        "B1-investigate-B1",
        "B1 B1 investigate",
        "C2, The Caves",
        "B2, B2",
        "A2, A2",
        "A2, A2, B1",
        "A2, A2, investigate",
        "A2, A2, A2, A2",
        "C2, D3, D3, D3",
        "C2, D3, E3, E3",
        "C1, take crawl, H3",
    ],
)
def test_a_repeat_is_ambiguous(text):
    assert "wait or investigate?" in complaint(text)


def test_a_square_is_not_slow_for_the_exempt():
    climber = replace(FOOTING, ignored=(Obstacle.MOUNTAIN,))
    assert "wait or investigate?" in complaint("C2, D3, D3", climber)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("investigate B1", "which is A1"),
        ("B1, investigate C2, D3", "which is B1"),
        ("B1 - investigate C2 - D3", "which is B1"),
        ("B1\nInvestigate - C2", "which is B1"),
        ("1. B1 2. search the caves", "which is B1"),
        ("B1, wait at C1", "which is B1"),
        ("stay at B1", "which is A1"),
        ("Start at B1, C1", "which is A1"),
        ("C1, take crawl to I3", "which is H3"),
        ("B1, The Caves (C1)", "two different squares"),
        ("B1\nC1 - Caves", "two different squares"),
        ("B1 (C1)", "two different squares"),
        ("Old Well", "more than one place"),
        ("B1, stay, C1", "write “wait”"),
        ("stay put, B1", "write “wait”"),
        ("Sleep at B1, C1", "said to end"),
        ("wait 2", "once for each step"),
        ("wait 2, B1", "once for each step"),
        ("wait 2 B1", "once for each step"),
        ("1. wait (2)", "once for each step"),
        ("B1, wait 2.", "once for each step"),
        ("wait for 2 steps", "once for each step"),
        ("wait (two turns)", "once for each step"),
        ("wait at A1 (3 steps)", "once for each step"),
        ("2 steps: wait", "once for each step"),
        ("wait x999", "once for each step"),
        ("B1 twice", "once for each step"),
        ("B1, 2, C1", "add its letter"),
        ("H1 6", "add its letter"),
        ("1. B 2. C2", "“B”"),
        ("16 H 15 H", "“16 H 15 H”"),
        ("B1, ?, D1", "“?”"),
        ("B1 or B2", "“or B2”"),
        ("B1 <- C1", "“<”"),
        ("B1 🔍", "“🔍”"),
        ("B1 (don't investigate)", "don't investigate"),
        ("B1 (maybe C1)", "maybe C1"),
        ("B1\nCl, investigate!", "“Cl”"),
        ("B1\nOh, I forgot that I need to investigate", "may be an instruction"),
        ("1. B1\n2.\n5. C1", "step is empty"),
        ("B1\nwhat a view\nC1", "may be an instruction"),
        ("B1, [s]C1, D1", "never closed"),
        ("B1\n> C1", "quotation"),
        ("Hi narrators!\nThanks, Ana", "no route"),
        ("Day 1", "no route"),
        ("~~B1, C1~~", "no route"),
    ],
)
def test_refuses_and_says_why(text, said):
    assert said in complaint(text)


def test_a_count_that_is_also_a_square_is_refused():
    assert "count or a square" in complaint("wait x2", WIDE)


def test_a_refusal_says_where_and_keeps_what_came_before():
    reading = read_route("Hello!\n\nB1\nC1, inv, Dl, E1", FOOTING)
    assert reading.route == (Move("B1"), Move("C1"), Investigate())
    assert reading.ignored == ("Hello!", "Dl")
    assert reading.refusal.message.startswith("Line 4, item 3: “Dl” is not a square")


def test_a_shared_label_means_the_passage_underfoot():
    ways = (
        Passage("up", "x", "B1", "J1", 2, "Ladder"),
        Passage("down", "y", "A1", "B1", 2, "Ladder"),
    )
    assert understood("take ladder, take ladder", replace(FOOTING, passages=ways)) == (
        "take down, take up"
    )


@pytest.mark.parametrize(
    "piece",
    ["9", "B9", "(", "[", "[b ", "[s]", "<", "~~a", "-=", "_", "1-", "the ", "a\u0301", "take "],
)
def test_a_flood_of_text_gets_a_short_answer(piece):
    assert len(complaint("B1, oops " + piece * 5_000)) < 300
    assert len(complaint("Cl\n" + piece * 5_000 + " oops")) < 300
