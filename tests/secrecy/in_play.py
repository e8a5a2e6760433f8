"""Twin games in play. Both have the same public outcome, and the same one for each viewer.

Whatever is under `if w.first`, or in `w.either`, is what no viewer may be able to tell.
"""

from datetime import date

from django.db.models import F
from django.utils import timezone

from island import casting
from island.files.scenario_schema import ScenarioSpec
from island.models import SignInLink
from island.rules.inputs import Ploy, Power
from itineraries import recasting, withdrawals
from tests.factories import GameFactory, islet
from tests.secrecy.routes import theatre as titles
from tests.secrecy.routes.site import LINK, QUESTIONS

OWN_WORDS = QUESTIONS | {"kind3": "free", "text3": "Why the long face?"}
STAGES = (
    *("casting", "day 1 open", "day 1 held", "day 1 waiting", "day 1 in review", "day 1 published"),
    *("day 2 open", "day 2 held", "day 2 waiting", "day 2 in review", "day 2 published"),
    "day 2 rolled back",
)
LEFT_HANDED = ("Ben", "Cy", "Dee")
ANSWERS = {"q0-answer1": "no", "q0-answer2": "unknown", "q0-answer3": "C1"}

# One of each kind, where it would show to a viewer. A verdict is ruled once there is an accusation.
IN_REVIEW = {
    "heal": ("Ben", ""),
    "end-exemptions": ("Ben", ""),
    "extra-steps": ("Ana", "2"),
    "immunity": ("Ana", "smokie"),
    "ignore-terrain": ("Ana", "rock"),
    "extra-item": ("Ana", "cure"),
    "know-clue": ("Ana", "Gus"),
    "wake-at": ("Dee", "H3"),
    "position": ("Ana", "C3"),
    "give-clue": ("Ben", "Gus"),
    "take-clue": ("Ana", "Eve"),
    "give-item": ("Ben", "antidote"),
    "take-item": ("Ana", "camouflage"),
    "fate": ("Ben", "kidnap"),
    "landing": ("Ben", "E3"),
}
assert {*IN_REVIEW, "verdict"} == set(Power)


def scenario(first):
    """Cy did it, or Dee did. The others' clues, evidence, unseen secrets and the lodger move."""
    roles = {
        "Ben": {"clue": "E2"},
        "Cy": {"clue": "H3", "cover": None, "item": "repellant", "clue_text": "Cy's songbook."},
        "Dee": {"clue": None, "cover": "C3", "guilty": "Dee pushed him off.", "secret": "A spy."},
    }
    spec = islet({"Ben": roles["Ben"]} if first else roles).plain()
    cast = [
        {"name": "Eve", "clue": "C1", "secret": "Eve eavesdrops.", "clue_text": "Eve's glass."},
        {"name": "Fay", "clue": "H3", "secret": "Fay fibs.", "clue_text": "Fay's letter."},
        {"name": "Gus", "clue": "C3" if first else "E2", "clue_text": "Gus's boots."},
    ]
    unseen = [
        {"id": "pack", "at": "B2", "first_only": True, "item": "cure", "title": "A pack"},
        {"id": "cave", "at": "B3", "title": "A cave", "options": [{"id": "dig", "reveal": "Ana"}]},
    ]
    cast = [*spec["cast"], *(role | {"item": "camouflage"} for role in cast)]
    hands = {role["name"]: "left" if role["name"] in LEFT_HANDED else "right" for role in cast}
    evidence = [
        {"id": "grip", "at": "C1", "trait": "hand"},  # which Ana finds, and which fits both
        {"id": "rota", "at": "C3" if first else "H3", "names": ["Ben", "Cy" if first else "Dee"]},
    ]
    return ScenarioSpec.model_validate(
        spec
        | {
            "days": 2,
            "evidence": evidence,
            "powers": [{"id": ploy.value, "reach": 7} for ploy in Ploy],
            "murderer": "Cy" if first else "Dee",
            "cast": [role | {"traits": {"hand": hands[role["name"]]}} for role in cast],
            "places": [p | {"occupied": first and p["at"] == "E2"} for p in spec["places"]],
            "secrets": [*spec["secrets"], *unseen] if first else spec["secrets"][:1],
        }
    )


def in_play(w):
    """Plays one twin, and names each stage as it reaches it."""
    for act in (_casting, _first_day, _first_evening, _last_day, _last_evening):
        yield from act(w)


def another_game(w):
    rivals = GameFactory.build(title="Elsewhere", slug="elsewhere", first_date=date(2027, 6, 1))
    casting.create_game(rivals, islet(), w.user("rival"))
    w.give_token(w.clients["rival"], w.user("rival"), rivals)
    rivals.characters.update(whim=F("name"))  # so that its computer players repeat themselves
    casting.start_game(rivals, timezone.now(), "theirs")


def link_for_ana(w):
    recasting.issue_link(w.character("Ana"), timezone.now())
    SignInLink.objects.update(code_hash=recasting._hashed(LINK))


def _casting(w):
    w.create(scenario(w.first))
    del w.viewers["written out"], w.viewers["replaced"]  # nobody is, as yet
    another_game(w)
    w.send("Cy", "team", item=w.either("antidote", "repellant"))
    if w.first:
        w.send("heir", "join", choice1="Cy")
    yield "casting"


def _first_day(w):
    casting.start_game(w.game, timezone.now(), w.either("one", "two"))
    w.recast("Gus", forum_player="gus-on-the-forum")
    _replace_fay(w)
    _first_orders(w)
    _talk(w)
    yield "day 1 open"

    w.wait_for(1, "orders_due")
    w.enter(1, "Gus", "order", route=w.either("B2, A2", "A2"), excused="on")
    w.expect(1, "held")
    yield "day 1 held"

    w.act(1, "release")
    w.wait(10)
    w.expect(1, "waiting")
    yield "day 1 waiting"

    w.send("Ben", "choice", 1, fork="tunnel", choice="carry-on")
    w.wait(10)
    if w.first:
        w.say("Cy", titles.OTHERS_CIRCLE, "Follow me.")
        _agree(w, 1, "Cy", "Dee", "B2, B3, C3, investigate, D2")
    else:
        _prepare_results(w)
    w.wait(10)
    w.expect(1, w.either("waiting", "review"))
    yield "day 1 in review"

    w.wait_for(1, "forks_due")  # Cy is reminded of the cave, and lets it lapse
    if w.first:
        w.act(1, "narrate", who="Cy", text="Your conscience keeps you up.")
        w.stage(titles.CUT_SCENE, ["Ana", "Cy"], day=1)
        w.moderate(titles.CUT_SCENE, "hide")
        _prepare_results(w)


def _replace_fay(w):
    w.order("Fay", 1, "B1")
    w.send("Fay", "private", title=titles.FAYS_THREAD, text="I must go away.")
    w.wait(1)
    w.recast("Fay", team="heir")
    w.viewers["replaced"] = "Fay"
    w.say("heir", titles.FAYS_THREAD, w.either("I shall shadow Ben all day.", "And Cy?"))
    w.send("heir", "notebook", note=w.either("Ben is shifty", "Cy is shifty"))
    if w.first:
        w.say("narrator", titles.FAYS_THREAD, "Welcome.")


def _first_orders(w):
    """Fay is hidden behind Ben, or behind Cy. In the first, Ana comes too late for the pack."""
    if w.first:
        w.send("Cy", "draft", 1, route="B2")
        w.post("Cy", "itinerary", 1, route="B1, H3")  # refused, and kept as evidence
        w.order("Cy", 1, "B1")
        w.tail("Cy", 1, "Dee")
        w.use_power("Cy", 1, "roadblock", at="D3")
        w.tail("Dee", 1, "Cy")
        w.send("heir", "questions", 1, target="Ben", **OWN_WORDS)  # never approved
        w.send("Dee", "questions", 1, target="Eve", **OWN_WORDS)
        w.send("Dee", "questions", 1, withdraw="1")
    w.order("Ana", 1, "B1, B2, C1, investigate, C2")
    w.order("Ben", 1, "B1, C1, D1, C1, B1")
    w.order("Eve", 1, "A2")
    w.tail("heir", 1, w.either("Ben", "Cy"))
    if not w.first:
        w.order("Cy", 1, "B2, C2, D2")
        w.order("Dee", 1, "B1, C1, D2")
        w.use_power("Dee", 1, "second-lie")
    w.send("Dee", "questions", 1, target="Ana", **QUESTIONS)
    w.send("Cy", "questions", 1, target="Dee", **QUESTIONS)
    w.send("Ana", "notebook", note="Mine")
    nights = w.either({"Cy": "sickness", "Dee": "smokie", "Fay": "kidnap"}, {})
    nights["Ben"] = "sickness"
    for name in ("Ana", "Ben", "Cy", "Dee", "Fay"):  # the seeds differ, so nights are ruled
        w.rule(1, name, "fate", nights.get(name, "nothing"))
    if w.first:
        w.rule(1, "Fay", "landing", "E3")


def _talk(w):
    if w.first:
        w.send("Cy", "private", title=titles.CONFESSION, text="It was me all along, you know.")
        w.send("Dee", "report", title=titles.REPORT, text="Ana and Ben are thick as thieves.")
    w.send("Ana", "private", title=titles.ANAS_THREAD, text="May I swim?")
    w.say("narrator", titles.ANAS_THREAD, "Slowly.")
    w.send("Dee", "open-set", title=titles.GOSSIP, text=w.either("I am no spy.", "Nor I."))
    w.moderate(titles.GOSSIP, "remove", 1)
    w.say("Cy", titles.GOSSIP, "They say that Cy used a coconut.", sure="on")  # flagged, if true
    if w.first:
        w.moderate(titles.GOSSIP, "silence", 1)
    link_for_ana(w)
    w.wait(1)


def _agree(w, number, lead, other, route):
    w.send(lead, "choice", number, route=route)
    w.wait(0)
    agreed = w.day(number).jointvote_set.get().route
    w.send(other, "choice", number, lead=lead, agreed_route=agreed)


def _prepare_results(w):
    """The twins come to this hours apart."""
    w.stage(titles.SCENE, ["Ana", "Ben", "Fay"], day=1)
    w.say("narrator", titles.SCENE, "The sun is high.")
    w.act(1, "narrate", text="A quiet day.")
    w.approve(1)


def _first_evening(w):
    w.wait_for(1, "results_due")
    w.expect(1, "published")
    w.say("Ana", titles.SCENE, "Well met.")
    w.send("Dee", "answers", 1, asker="Cy", **ANSWERS)  # in the first, one of them is a lie
    w.send("Eve", "accusation", 1, names="Fay", sure="on")
    accused = w.either("Dee", "Cy")
    w.enter(1, "Gus", "accuse", names=accused, confirmed=f"Accuse {accused}")
    if w.first:
        w.get("Cy", "results", 1)
        w.act(1, "correct", who="Fay", text="Also this.", kind="know-clue", value="Ben")
        w.rule(2, "Cy", "extra-item", "tail")
        w.order("Dee", 2, "E2, investigate, D2")
    w.act(1, "correct", text="The sun was low.")
    w.wait(1)
    yield "day 1 published"

    w.wait_for(1, "closes_at")
    w.act(1, "hear-now")
    w.expect(1, "settled")
    w.viewers["written out"] = "Eve"
    w.wait(1)


def _last_day(w):
    """Ana and Ben tail each other. Cy is hidden behind them, or behind Dee."""
    w.recast("Fay", forum_player="fay-on-the-forum")
    w.rule(2, "Ben", "immunity", "smokie")
    w.tail("Cy", 2, w.either("Ben", "Dee"))
    w.tail("Ana", 2, "Ben")
    w.tail("Ben", 2, "Ana")
    if not w.first:
        w.send("Dee", "draft", 2, route="H1", use_draft="on")  # which is not legal
    yield "day 2 open"  # in the second, Dee has yet to order, and never does

    w.wait_for(2, "orders_due")
    w.enter(2, "Fay", "order", route=w.either("D3, C3", "C3"), excused="on")
    w.expect(2, "held")
    yield "day 2 held"

    w.act(2, "release")
    w.wait(10)
    w.say("Ben", titles.CIRCLE, "To the raft?")
    yield "day 2 waiting"

    _agree(w, 2, "Ana", "Ben", "B2, A2")
    w.wait(10)
    earlier = withdrawals.entered_on(w.day(2))
    if w.first:
        _rule_in_every_way(w)
        w.approve(2)
    yield "day 2 in review"

    for entered in withdrawals.entered_on(w.day(2)):
        if entered not in earlier:
            withdrawals.withdraw(w.day(2), entered, timezone.now())
    w.wait_for(2, "forks_due")
    w.approve(2)


def _rule_in_every_way(w):
    for kind, (who, value) in IN_REVIEW.items():
        w.rule(2, who, kind, value)
    w.expect(2, "review")


def _last_evening(w):
    w.wait_for(2, "results_due")
    w.expect(2, "published")
    if w.first:
        w.send("Dee", "accusation", 2, names="Cy", sure="on")
    w.send("Ana", "accusation", 2, names="Dee", sure="on")
    if w.first:
        w.rule(2, "Ana", "verdict", "too-late")
    w.wait(1)
    yield "day 2 published"

    w.act(2, "roll-back")
    if w.first:
        w.rule(2, "Dee", "give-clue", "Gus")
        _rule_in_every_way(w)
    w.wait(1)
    yield "day 2 rolled back"
