"""The 3200x2400 island. It has too many pixels to visit one by one, so it is filled in runs and then stamped."""

import math
import random

from . import sprites, tiles
from .canvas import Canvas, around, box, circle, line, polygon, save_png
from .palette import (CORAL, CREAM, DEEP, DUNE, FOAM, GRASS, LEAF, PINE, SAND, SEA, SHALLOW, STONE, SUN, WOOD, BARK,
                      light, mix)

WIDTH, HEIGHT, CELL = 3200, 2400, 8
ISLETS = [(330, 330, 170), (2900, 2090, 190), (2930, 300, 110), (260, 2110, 90)]
PONDS = [(1210, 930, 100), (2130, 1560, 115), (2020, 1640, 80)]
TRAILS = [line(points, 22) for points in (
    [(1600, 1200), (1760, 1170), (1930, 1080), (2100, 1030), (2300, 1020), (2480, 940), (2580, 840)],
    [(1600, 1200), (1560, 1370), (1580, 1540), (1520, 1720), (1500, 1900), (1500, 2060)],
    [(1600, 1200), (1430, 1240), (1250, 1310), (1050, 1320), (860, 1250), (700, 1240)],
    [(1600, 1200), (1620, 1030), (1570, 860), (1620, 690), (1720, 580)])] + [circle(1600, 1200, 84)]
# Each colour starts this many pixels inland.
BANDS = [(-math.inf, DEEP), (-210, mix(DEEP, SEA, 0.5)), (-140, SEA), (-80, mix(SEA, SHALLOW, 0.6)), (-44, SHALLOW),
         (-20, light(SHALLOW, 0.35)), (-7, FOAM), (0, mix(SAND, DUNE, 0.6)), (12, SAND), (74, LEAF), (80, GRASS)]


def wobble(x, y):
    return (math.sin(x / 190 + 2 * math.sin(y / 270)) + math.sin(y / 150 + 1.5 * math.sin(x / 230 + 1))
            + 0.3 * math.sin((x + y) / 67) + 0.25 * math.sin((x - y) / 53))


def inland(x, y):
    """Roughly how many pixels it is to the sea or a pond; negative in the water."""
    shore = (1 - math.hypot((x - 1600) / 1270, (y - 1190) / 900)) * 1000 + 38 * wobble(x, y)
    for cx, cy, radius in ISLETS:
        shore = max(shore, radius - math.hypot(x - cx, (y - cy) * 1.2) + 12 * wobble(2 * x, 2 * y))
    for cx, cy, radius in PONDS:
        shore = min(shore, 1.3 * (math.hypot(x - cx, (y - cy) * 1.3) - radius) + 9 * wobble(2 * y, 2 * x))
    return shore


def off_trail(x, y):
    near = (t for t in TRAILS if t.box[0] - 90 < x < t.box[2] + 90 and t.box[1] - 90 < y < t.box[3] + 90)
    return min((trail.distance(x, y) for trail in near), default=90) + 2.5 * wobble(4 * x, 4 * y)


def woodland(x, y):
    return 40 * wobble(0.8 * y + 900, 0.8 * x)


def paint(rows, field, bands):
    """Colours each pixel by the band that the field's value falls in. A band with no colour is left alone."""
    def band(value):
        return sum(value > start for start, _ in bands[1:])

    grid = [[field(x, y) for x in range(0, WIDTH + 1, CELL)] for y in range(0, HEIGHT + 1, CELL)]
    index = [[band(value) for value in row] for row in grid]
    solid = [colour and bytes(map(round, colour)) for _, colour in bands]
    for j in range(HEIGHT // CELL):
        for i in range(WIDTH // CELL):
            found = {*index[j][i:i + 2], *index[j + 1][i:i + 2]}
            low, high = min(found), max(found)
            if low == high:
                for row in rows[j * CELL:(j + 1) * CELL] if solid[low] else []:
                    row[i * CELL * 3:(i + 1) * CELL * 3] = solid[low] * CELL
                continue
            (a, b), (c, d) = grid[j][i:i + 2], grid[j + 1][i:i + 2]
            slope = math.hypot(b - a + d - c, c - a + d - b) / (2 * CELL) + 1e-6
            for v in range(CELL):
                row, left, right = rows[j * CELL + v], a + (c - a) * (v + 0.5) / CELL, b + (d - b) * (v + 0.5) / CELL
                for u in range(CELL):
                    at, value = (i * CELL + u) * 3, left + (right - left) * (u + 0.5) / CELL
                    colour = solid[low] or row[at:at + 3]
                    for above in range(low + 1, high + 1):
                        cover = round(min(1, max(0, (value - bands[above][0]) / slope + 0.5)) * 4) / 4
                        if cover:
                            colour = solid[above] if cover == 1 else bytes(map(round, mix(colour, solid[above], cover)))
                    row[at:at + 3] = colour


class Stamp:
    """A sprite, placed by the middle of its foot."""

    def __init__(self, canvas):
        self.pixels = [(x - canvas.width // 2, y - canvas.height + 8, r + 0.5, g + 0.5, b + 0.5, 1 - a)
                       for y, row in enumerate(canvas.pixels) for x, (r, g, b, a) in enumerate(row) if a > 0.02]

    def press(self, rows, x, y):
        for dx, dy, r, g, b, keep in self.pixels:
            row, at = rows[y + dy], (x + dx) * 3
            row[at:at + 3] = int(r + row[at] * keep), int(g + row[at + 1] * keep), int(b + row[at + 2] * keep)


def detail(draw, *arguments):
    c = Canvas(32, 24)
    draw(c, 16, 14, *arguments)
    return Stamp(c)


def pier():
    c = Canvas(80, 200)
    c.shadow(box(16, 12, 60, 186, 4))
    for y in range(4, 186, 14):
        c.fill(box(9, y - 1, 62, 16, 2), BARK)
        c.fill(box(11, y + 1, 58, 12, 1), light(WOOD, y % 3 * 0.08))
    for x in (10, 70):
        for y in (40, 112, 184):
            c.solid(circle(x, y, 6), WOOD)
    return c


def plaza():
    c = Canvas(128, 128)
    c.fill(circle(64, 64, 62), STONE)
    c.fill(circle(64, 64, 58), light(STONE, 0.6))
    c.fill(circle(64, 64, 42) - circle(64, 64, 40), STONE)
    for turn, reach, colour in [(math.pi / 4, 36, STONE), (0, 53, light(CORAL))]:
        c.fill(polygon(around(64, 64, (reach, 12), 8, turn)), colour)
    c.fill(circle(64, 64, 5), CREAM)
    return c


def scenery():
    """Everything that stands on the ground, as (x, y, stamp)."""
    huts = [Stamp(sprites.hut(roof)) for roof in (CORAL, SEA, SUN)]
    placed = [(x, y, huts[i % 3]) for i, (x, y) in enumerate(
        [(1830, 1060), (1400, 1170), (1790, 1350), (1990, 1200), (1730, 900), (940, 1210), (1390, 1800)])]
    placed += [(2600, 810, Stamp(sprites.lighthouse())), (1730, 570, Stamp(sprites.chest())),
               (2900, 2100, Stamp(sprites.chest())), (1610, 2180, Stamp(sprites.boat()))]
    landmarks = list(placed)

    forest = [Stamp(sprites.tree(*look)) for look in [(LEAF, None), (PINE, None), (mix(LEAF, PINE, 0.5), None)]]
    orchard = [Stamp(sprites.tree()), Stamp(sprites.tree(light(CORAL, 0.45), CREAM))]
    palm, bush, rock, crab = (Stamp(sprite()) for sprite in (sprites.palm, sprites.bush, sprites.rock, sprites.crab))
    flowers = [detail(tiles.flower, colour) for colour in (CREAM, SUN, CORAL)]
    tuft, ripple = detail(tiles.tuft), detail(tiles.ripple)

    chance = random.Random(17).random
    for row, top in enumerate(range(24, HEIGHT - 48, 56)):
        for left in range(24 + row % 2 * 32, WIDTH - 56, 64):
            x, y, roll = left + int(chance() * 36), top + int(chance() * 30), chance()
            depth, trail = inland(x, y), min(off_trail(x, y), off_trail(x, y - 60))
            crowded = trail < 40 or any(math.hypot(x - a, y - b - 10) < 125 for a, b, _ in landmarks)
            if depth < -50:
                options = [(0.3, [ripple])]
            elif 22 < depth < 72 and not crowded:
                options = [(0.3, [palm]), (0.37, [rock]), (0.41, [crab])]
            elif depth < 96 or trail < 12:
                options = []
            elif crowded or math.hypot(x - 1600, y - 1200) < 230:
                options = [(0.3, flowers), (0.7, [tuft])]
            elif woodland(x, y) > 24 and depth > 130:
                options = [(0.72, forest), (0.8, [bush])]
            else:
                options = [(0.035, orchard), (0.08, [bush]), (0.1, [rock]), (0.36, flowers), (0.8, [tuft])]
            stamps = next((stamps for limit, stamps in options if roll < limit), None)
            if stamps:
                placed.append((x, y, stamps[int(chance() * len(stamps))]))
    return placed


def draw():
    rows = [bytearray(WIDTH * 3) for _ in range(HEIGHT)]
    clear = (-math.inf, None)
    paint(rows, inland, BANDS)
    paint(rows, lambda x, y: min(woodland(x, y), inland(x, y) - 110),
          [clear, (0, mix(GRASS, LEAF, 0.2)), (20, mix(GRASS, LEAF, 0.45))])
    paint(rows, lambda x, y: -off_trail(x, y), [clear, (0, DUNE), (4, SAND)])
    Stamp(plaza()).press(rows, 1600, 1256)
    Stamp(pier()).press(rows, 1500, 2210)
    for x, y, stamp in sorted(scenery(), key=lambda item: item[1]):
        stamp.press(rows, x, y)
    save_png("Sprites/world_background", WIDTH, rows, channels=3)
