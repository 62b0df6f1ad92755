"""The two fires of this folder in vectorised NumPy, as the benchmark's peer.

Usage: fire.py front|regrowth GENERATIONS. It prints how many trees are left.
"""

import sys

import numpy as np
from numpy.typing import NDArray

SIDE = 1024
GROUND, TREE, FIRE, ASH = range(4)

Cells = NDArray[np.uint8]


def beside(burning: NDArray[np.bool_]) -> NDArray[np.bool_]:
    near = np.zeros_like(burning)
    near[1:] = burning[:-1]
    near[:-1] |= burning[1:]
    near[:, 1:] |= burning[:, :-1]
    near[:, :-1] |= burning[:, 1:]
    return near


def caught(cells: Cells, dice: np.random.Generator) -> NDArray[np.intp]:
    """The trees that catch fire from a neighbour. Only those beside one throw a die."""
    exposed = np.flatnonzero((cells == TREE) & beside(cells == FIRE))
    return exposed[dice.random(exposed.size, dtype=np.float32) < 0.8]


def front(generations: int, dice: np.random.Generator) -> Cells:
    cells = (dice.random((SIDE, SIDE)) < 0.9).astype(np.uint8)
    cells[:, 0] = FIRE
    for _ in range(generations):
        lit = caught(cells, dice)
        cells += cells == FIRE
        cells.reshape(-1)[lit] = FIRE
    return cells


def regrowth(generations: int, dice: np.random.Generator) -> Cells:
    cells = (dice.random((SIDE, SIDE)) < 0.5).astype(np.uint8)
    for _ in range(generations):
        lit = caught(cells, dice)
        # One throw serves both lines, since no cell is both a tree and ground.
        throws = dice.random((SIDE, SIDE), dtype=np.float32)
        grows = (cells == GROUND) & (throws < 0.02)
        struck = (cells == TREE) & (throws < 0.0001)
        cells *= cells != FIRE
        cells += grows | struck
        cells.reshape(-1)[lit] = FIRE
    return cells


if __name__ == "__main__":
    model = {"front": front, "regrowth": regrowth}[sys.argv[1]]
    end = model(int(sys.argv[2]), np.random.default_rng(0))
    print(np.count_nonzero(end == TREE))
