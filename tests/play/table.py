"""Reads games.toml, and plays its steps by the Python rules."""

import tomllib
from pathlib import Path

from editor.model.sheet import Sheet
from editor.play.game import Game
from editor.play.selection import snap
from tests.builders import at, drawn

GAMES = tomllib.loads(Path(__file__).with_name("games.toml").read_text(encoding="utf-8"))
ACTIONS = {"drag", "guess", "hint", "wait", "press", "tap", "show"}


def puzzle_of(game):
    entries = [at(*word[:4], **dict(*word[4:])) for word in game["words"]]
    sheet = Sheet(**game.get("sheet", {}))
    return drawn(game["grid"], *entries, sheet=sheet, message=game.get("message", ""))


def arguments_of(game):
    return puzzle_of(game), game.get("limit"), game.get("teams", 1), game["steps"]


def check(steps, sightings):
    for step, seen in zip(steps, sightings, strict=True):
        expected = {key: value for key, value in step.items() if key not in ACTIONS}
        assert {key: seen.get(key) for key in expected} == expected, step


def played(puzzle, limit, teams, steps):
    """What is seen after each step. play_steps.js is the same for the web page."""
    time = 1000.0
    game = Game(puzzle, lambda: time, limit, teams)
    sightings = []
    for step in steps:
        time += step.get("wait", 0)
        sightings.append(_act(game, step) | _standing(game))
    return sightings


def _act(game, step):
    if "press" in step:
        getattr(game, step["press"])()
    if "hint" in step:
        hint = game.hint(None if step["hint"] == "any" else step["hint"])
        return vars(hint) | {"cells": _lists(hint.cells)} if hint else {"index": -1}
    if step.get("show") == "all":
        game.show_all()
    elif "show" in step:
        return {"sentence": game.show_one(None if step["show"] == "any" else step["show"])}
    if "tap" in step:
        return _verdict(game, [game.tap(tuple(cell)) for cell in step["tap"]][-1])
    if "drag" in step:
        run = snap(tuple(step["drag"][:2]), step["drag"][2:], game.puzzle.mask)
        return _verdict(game, game.guess(run))
    return _verdict(game, game.guess(map(tuple, step["guess"]))) if "guess" in step else {}


def _verdict(game, outcome):
    if outcome is None:
        return {"kind": ""}
    return {
        "cells": _lists(outcome.cells),
        "kind": outcome.kind.value,
        "index": -1 if outcome.index is None else outcome.index,
        "sentence": outcome.sentence,
        "place": _lists(game.found.get(outcome.index, ())),
    }


def _standing(game):
    return {
        "state": game.state.value,
        "progress": list(game.progress),
        "score": game.score,
        "clock": game.clock_text,
        "summary": game.summary,
        "message": game.message,
        "missed": [answer.index for answer in game.missed],
        "trail": _lists(game.trail),
        "hints": [[hint.index, hint.step] for hint in game.hints],
        "shown": list(game.shown),
        "turn": game.teams.turn,
        "scores": game.team_scores,
        "colours": list(map(game.colour, game.found)),
        "won": game.is_won,
    }


def _lists(cells):
    return [list(cell) for cell in cells]
