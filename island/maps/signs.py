"""The symbols for places as one world draws and names them."""

from dataclasses import replace
from typing import NamedTuple

from island.maps import symbols
from island.maps.symbols import Symbol
from island.maps.tiles import TILE_SETS
from island.rules.board import Terrain, Tiles
from island.rules.phrases import capital
from island.rules.ruleset import STANDARD
from island.rules.scenario import Item, Setting


class Signs(NamedTuple):
    goal: Symbol
    safe: Symbol
    sanctuary: Symbol
    lair: Symbol
    station: Symbol
    landmark: Symbol


def signs_of(setting: Setting) -> Signs:
    lair = setting.rules.words.lair
    named = Signs(
        goal=_goal(setting),
        safe=symbols.SAFE,
        sanctuary=_sanctuary(setting),
        lair=symbols.LAIR if lair == STANDARD.words.lair else _called(symbols.LAIR, lair),
        station=_called(symbols.STATION, setting.board.ground[Terrain.STATION].name),
        landmark=symbols.LANDMARK,
    )
    glyphs = TILE_SETS[setting.board.tiles].glyphs
    return Signs(*(replace(sign, glyph=glyphs.get(sign.kind, sign.glyph)) for sign in named))


def _goal(setting: Setting) -> Symbol:
    goal = setting.rules.words.goal
    is_raft = setting.board.tiles is Tiles.ISLAND and goal == STANDARD.words.goal
    return symbols.RAFT if is_raft else _called(symbols.GOAL, goal)


def _sanctuary(setting: Setting) -> Symbol:
    if setting.rules.item[Item.TAIL].name == STANDARD.item[Item.TAIL].name:
        return symbols.SANCTUARY
    return replace(symbols.SANCTUARY, note="nobody is followed or questioned")


def _called(symbol: Symbol, name: str) -> Symbol:
    word = name.removeprefix("the ")
    return replace(symbol, meaning=capital(word), word=word)
