"""The rules as they stand, declared or standard, each with the address at which it is changed."""

from typing import Any
from urllib.parse import urlencode

from django.http import HttpResponse

from island.files.rules_build import POWER_NAMES
from island.rules.gear import Effect
from island.rules.ruleset import STANDARD
from island.telling.words import item_use, power_use
from narrator.workshop.bench import Bench
from narrator.workshop.charts import palette
from narrator.workshop.draft import WORLD, name_of, setting_of
from narrator.workshop.forms.rules import DANGERS, POWERS
from narrator.workshop.pages.checking import Linked, linked_findings
from narrator.workshop.parts import PARTS

Row = dict[str, Any]


def rules(bench: Bench) -> HttpResponse:
    setting, findings = setting_of(bench.draft), linked_findings(bench)
    ruleset = setting.rules
    terrains: dict[str, Row] = {
        terrain: {"name": swatch.name, "says": swatch.cost, "swatch": swatch}
        for terrain, swatch in palette(setting.board).items()
    }
    dangers: dict[str, Row] = {
        each.fate: {"name": each.name, "tag": f"{each.odds} in 100", "says": DANGERS[each.fate]}
        for each in ruleset.dangers
    }
    items: dict[str, Row] = {}
    for gear in ruleset.gear:
        is_whole = gear.against or gear.effect not in (Effect.TERRAIN, Effect.WARD)
        says = item_use(gear.id, setting) if is_whole else ""
        items[gear.id] = {"name": gear.name, "tag": "on offer" * gear.choice, "says": says}
    idle = {"tag": "out of play", "says": "Edit it to bring it back."}
    items |= {gear.id: {"name": gear.name} | idle for gear in STANDARD.gear if gear.id not in items}
    powers: dict[str, Row] = {
        ploy: {"name": name, "tag": "not offered", "says": POWERS[ploy]}
        for ploy, name in POWER_NAMES.items()
    }
    powers |= {each.ploy: {"name": each.name, "says": power_use(each)} for each in ruleset.powers}
    lists = {"terrains": terrains, "dangers": dangers, "items": items, "powers": powers}
    keys = (*WORLD, *lists)
    return bench.render(
        "rules",
        "Rules",
        setting=setting,
        findings=[e for e in findings if e.finding.part in keys and not _is_of_an_entry(e)],
        **{key: _rows(bench, key, rows, findings) for key, rows in lists.items()},
    )


def _is_of_an_entry(linked: Linked) -> bool:
    return any(isinstance(key, int) for key in linked.finding.location)


def _rows(bench: Bench, key: str, standing: dict[str, Row], findings: list[Linked]) -> list[Row]:
    """One that the draft has twice, or that does not say what it is, comes last."""
    identity, extra = PARTS[key].identity, []
    rows = {
        held: row | {"url": f"{bench.url(f'{key}_new')}?{urlencode({identity: held})}"}
        for held, row in standing.items()
    }
    for number, entry in enumerate(bench.draft.get(key, ())):
        if (row := rows.get(entry.get(identity))) is None or "findings" in row:
            extra.append(row := {"name": name_of(entry)})
        row["url"] = bench.url(f"{key}_entry", number)
        row["findings"] = [each for each in findings if each.finding.location[:2] == (key, number)]
    return [*rows.values(), *extra]
