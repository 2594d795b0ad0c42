"""The boat game's Tiled map: a lagoon inside a ring of reefs and islands, with ten coins in it."""

import math

from .archipelago import Chart, draw_map, draw_tileset

WIDTH, HEIGHT = 48, 34
COINS = [(30.5, 24.2), (37, 21.5), (39.3, 15), (35.5, 9), (28.5, 9.6), (22, 6.8), (15, 9.6), (8.6, 13.5), (11.5, 19.5),
         (15.5, 25.6)]
REEFS = [(33, 21), (34, 25), (35, 25), (36, 17), (35, 18), (41, 18), (36, 12), (37, 12), (32, 6), (32, 11), (26, 5),
         (24, 10), (18, 5), (19, 10), (12, 8), (12, 13), (13, 14), (7, 18), (8, 19), (14, 17), (16, 21), (11, 24),
         (19, 27), (20, 28), (28, 27), (30, 21), (29, 16)]

LAGOON = Chart(
    "lagoon", "Doubloon Lagoon", (WIDTH, HEIGHT),
    islands=[(23, 17, 4.8), (19.5, 16, 3), (27, 15, 2.6), (33.5, 15, 1.7), (8, 6, 3.6), (41, 6.5, 3.4), (40.5, 27, 3.8),
             (7, 26.5, 3.8), (25, 30.5, 1.8)],
    details={**{(22, y): "planks" for y in range(20, 24)}, **{cell: "reef" for cell in REEFS},
             (27, 22): "buoy", (27, 25): "buoy"},
    landmarks=[("hut", "", 21, 18.6), ("lighthouse", "", 24.6, 18.8), ("hut", "", 41, 27), ("chest", "", 8, 6),
               ("crab", "", 6.4, 27.5), ("chest", "", 41, 6.5)],
    places=[("", "start", 24.6, 23.6)] + [("Coin", "", *at) for at in COINS], clearing=(22.5, 20))


def barrier():
    """The cells round the edge of a rounded box, with no gap between them even at a corner."""
    def inside(x, y):
        wobble = 0.05 * math.sin(x * 0.7) + 0.05 * math.sin(y * 0.9 + 1)
        return abs((x + 0.5) / (WIDTH / 2) - 1) ** 3.2 + abs((y + 0.5) / (HEIGHT / 2) - 1) ** 3.2 < 0.69 + wobble

    cells = ((x, y) for y in range(HEIGHT) for x in range(WIDTH) if not inside(x, y))
    return [(x, y) for x, y in cells if any(inside(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1))]


def draw():
    at_sea = [(x, y) for x, y in barrier() if sum(LAGOON.inland(x + i % 2, y + i // 2) > 0 for i in range(4)) < 3]
    LAGOON.details.update({cell: "reef" for cell in at_sea})
    draw_map(LAGOON, draw_tileset())
