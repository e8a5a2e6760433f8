"""Twin games in which Cy does the same, as far as anybody can see, and is guilty in only one.

In the first, the murderer's false camp and two lies are what an innocent Cy truly does and says
in the second. There, Dee is the murderer, and moves a clue and lays a roadblock unseen.
"""

from django.utils import timezone

from island import casting
from tests.secrecy.in_play import another_game, link_for_ana, scenario

STAGES = ("a power is in", "a false camp is shown", "two lies are out")
QUESTIONS = {"kind1": "been", "at1": "C3", "kind2": "been", "at2": "E2", "kind3": "stop"}


def scheming(w):
    w.create(scenario(w.first).model_copy(update={"days": 3}))
    del w.viewers["written out"], w.viewers["replaced"]
    another_game(w)
    casting.start_game(w.game, timezone.now(), "one")
    link_for_ana(w)

    if w.first:
        w.use_power("Cy", 1, "false-camp", at="D2")
    else:
        w.use_power("Dee", 1, "move-clue", at="H3", to="E2")
    w.order("Cy", 1, w.either("B1, C1, D2, E2, F2", "B2, C3, D2"))
    w.order("Ana", 1, "B1, C1, investigate")
    w.wait(1)
    yield "a power is in"

    _finish(w, 1)
    assert "Cy D2" in w.read(None, "bulletin", 1)
    yield "a false camp is shown"

    if w.first:
        w.use_power("Cy", 2, "second-lie")
    else:
        w.use_power("Dee", 2, "roadblock", at="D3")
    w.order("Cy", 2, w.either("F3", "E3, F3"))
    w.send("Ana", "questions", 2, target="Cy", **QUESTIONS)  # F2 would be out of her reach
    w.order("Ana", 2, "B1")
    w.wait_for(1, "closes_at")
    _finish(w, 2)
    said = {"q0-answer1": "yes", "q0-answer2": "no", "q0-answer3": "F3"}
    w.send("Cy", "answers", 2, asker="Ana", **said)
    w.wait_for(2, "closes_at")
    assert "What the others have said Cy, on day 2" in w.read("Ana", "notebook")
    yield "two lies are out"


def _finish(w, number):
    for name in ("Cy", "Dee"):
        w.rule(number, name, "fate", "nothing")
    w.wait_for(number, "orders_due")
    w.approve(number)
    w.wait_for(number, "results_due")
    w.expect(number, "published")
