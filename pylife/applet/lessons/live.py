"""HashLife with tiny leaves and a tiny budget, run leap by leap while the reader watches."""

from pylife.applet.lessons.counting import TINY_LEAVES, Tally, counting_engine
from pylife.applet.lessons.squares import GENERATIONS
from pylife.applet.protocol import Json
from pylife.core.tasks import finish
from pylife.tree import Box, Tree
from pylife.tree.node import EMPTY_NODES

BUDGET = 256 << 10
_WINDOW_SIDE = 64


class LiveRun:
    def __init__(self, tree: Tree) -> None:
        self._start = self._tree = tree
        self._generation = 0
        self._tally = Tally()
        self._engine = counting_engine(self._tally, TINY_LEAVES, BUDGET)

    def leap(self) -> None:
        self._tree = finish(self._engine.advance(self._tree, 0, GENERATIONS))
        self._generation += GENERATIONS

    def rewind(self) -> None:
        """Goes back to the start and counts afresh, but keeps what the engine has learnt."""
        self._tree, self._generation = self._start, 0
        self._tally.hits = self._tally.misses = self._engine.collections = 0

    def report(self) -> Json:
        cache, window = self._engine.cache, self._window()
        return {
            "generation": self._generation,
            "population": self._tree.population,
            "window": window,
            "cells": list(self._tree.cropped(window)),
            "nodes": len(cache.leaves) + len(cache.nodes) - len(EMPTY_NODES),
            "hits": self._tally.hits,
            "misses": self._tally.misses,
            "collections": self._engine.collections,
            "cost": cache.cost,
            "budget": BUDGET,
        }

    def _window(self) -> Box:
        """The cells round the board, or the like further on if a lone ship has left those."""
        side, box = _WINDOW_SIDE, self._tree.bounds
        x = y = 0
        if box and max(box.width, box.height) < side // 4:
            x, y = box.x + box.width // 2, box.y + box.height // 2
        return Box(
            round(x / side) * side - side // 2, round(y / side) * side - side // 2, side, side
        )
