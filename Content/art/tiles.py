"""Textures that repeat without a seam, and the crate."""

from .canvas import Canvas, box, circle, ellipse, line
from .palette import (BARK, CREAM, DEEP, DUNE, FOAM, GRASS, LEAF, SAND, SEA, SHALLOW, SLATE, STONE, SUN, WOOD, dark,
                      light, mix)


def tuft(c, x, y):
    for lean in (-4, 0, 4):
        c.fill(line([(x + lean / 2, y), (x + lean * 1.2, y - 7 + abs(lean) / 2)], 1), LEAF, 0.6)


def flower(c, x, y, colour=CREAM):
    for dx, dy in [(-2.5, 0), (2.5, 0), (0, -2.5), (0, 2.5)]:
        c.fill(circle(x + dx, y + dy, 2.1), colour)
    c.fill(circle(x, y, 1.6), WOOD if colour == SUN else SUN)


def ripple(c, x, y):
    c.fill(line([(x - 10, y), (x - 5, y + 2.5), (x, y), (x + 5, y + 2.5), (x + 10, y)], 1.1), FOAM, 0.4)


def spots(size, count):
    """Evenly scattered places, clear of the edges so that any tile can lie next to any other."""
    return [(12 + (0.2 + i * 0.7549) % 1 * (size - 24), 9 + (0.3 + i * 0.5698) % 1 * (size - 16)) for i in range(count)]


def grass(size=64, flowers=0):
    c = Canvas(size, size, GRASS, wrap=True)
    for i, (x, y) in enumerate(spots(size, size * size // 1300 + flowers)):
        (flower if i < flowers else tuft)(c, x, y)
    return c


def water(size=64, colour=SEA):
    c = Canvas(size, size, colour, wrap=True)
    for i, (x, y) in enumerate(spots(size, max(2, size * size // 2700))):
        if i % 2:
            c.fill(line([(x - 9, y), (x + 9, y)], 2), DEEP, 0.25)
        else:
            ripple(c, x, y)
    return c


def speckled(colour, speck):
    c = Canvas(64, 64, colour, wrap=True)
    for i, (x, y) in enumerate(spots(64, 9)):
        c.fill(ellipse(x, y, 1.5 + i % 3 * 0.6, 1.2), speck)
    return c


def courses(colour, gap, length, height, rounding):
    c = Canvas(64, 64, gap, wrap=True)
    for row in range(64 // height):
        for column in range(64 // length):
            slab = box(column * length + row % 2 * length / 2 + 1, row * height + 1, length - 2, height - 2, rounding)
            c.fill(slab, light(colour, (row + column) % 3 * 0.08))
    return c


def terrain():
    kinds = [water(64, DEEP), water(64, SHALLOW), speckled(SAND, DUNE), grass(), grass(flowers=2),
             speckled(mix(DUNE, WOOD, 0.4), WOOD), courses(STONE, SLATE, 32, 32, 5), courses(WOOD, BARK, 64, 16, 1)]
    sheet = Canvas(256, 128)
    for i, kind in enumerate(kinds):
        sheet.paste(kind, i % 4 * 64, i // 4 * 64)
    return sheet


def crate():
    c = Canvas(128, 128, dark(BARK))
    for i in range(5):
        c.fill(box(15 + i * 20, 0, 18, 128), light(WOOD, i % 2 * 0.08))
    for beam in (line([(12, 116), (116, 12)], 9), box(1, 1, 126, 126, 2) - box(17, 17, 94, 94)):
        c.fill(beam.grown(1.5), BARK)
        c.fill(beam, mix(WOOD, SAND, 0.45))
        c.fill(beam - beam.moved(1.5, 1.5), SAND)
    for x in (9, 119):
        for y in (9, 119):
            c.solid(circle(x, y, 2.5), STONE, 1, 0)
    return c


def draw():
    grass(128, flowers=1).save("Textures/grass")
    water(128).save("Textures/water")
    terrain().save("Textures/terrain")
    crate().save("Textures/crate")
