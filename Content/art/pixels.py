"""Pixel art for a 320x180 scene seen from the side."""

import math

from .canvas import Canvas, box, circle, line, union
from .palette import (BARK, CORAL, CREAM, DEEP, FOAM, GRASS, INK, LEAF, PINE, SAND, SEA, SHALLOW, SKY, STONE, SUN, WOOD,
                      dark, light, mix)

INKS = {"#": INK, "h": SAND, "b": SEA, "s": mix(SAND, CORAL, 0.25), "r": CORAL, "k": BARK, "w": WOOD, "y": SUN,
        "c": CREAM, "g": LEAF}
HERO = ["     #####      ",
        "    #hhhhh#     ",
        "    #bbbbb#     ",
        "  ##hhhhhhh##   ",
        " #hhhhhhhhhhh#  ",
        "  ##ksssss###   ",
        "   #kss#ss#s#   ",
        "   #sss#ss#s#   ",
        "  ###ssssss#    ",
        " #ww#rrrrr#     ",
        " #ww#rsrrr#s#   ",
        " #ww#rrrrr##    ",
        "  ###kkkyk#     "]
LEGS = [["    #bb#bb#     ", "    #kk#kkk#    ", "    ########    "],
        ["   #bb###bb#    ", "  #kk#  #kkk#   ", "   ##    ###    "],
        ["    #bbbb#      ", "     #kkkk#     ", "     ######     "],
        ["   #kbb#bb##    ", "    ### #kkk#   ", "         ###    "]]
COIN = ["", "", "", "      ####", "     #yyyy#", "    #ycyyyy#", "    #ycywyy#", "    #ycywyy#", "    #yyywyy#",
        "    #yyyyyw#", "     #ywww#", "      ####"]
FLOWERS = [""] * 8 + ["    c", "   cyc", "    c      r", "    g     ryr", "  g g      r", "   gg g    g g",
                      "    gg   g gg", "    g     gg"]


def from_text(rows):
    c = Canvas(16, 16)
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            if letter != " ":
                c.blend(x, y, INKS[letter])
    return c


def strip(frames):
    c = Canvas(16 * len(frames), 16)
    for i, frame in enumerate(frames):
        c.paste(frame, 16 * i, 0)
    return c


def earth(grassy):
    c = Canvas(16, 16, mix(WOOD, BARK, 0.35), wrap=True, crisp=True)
    for x, y, colour in [(2, 9, BARK), (10, 13, BARK), (7, 3, BARK), (12, 7, WOOD), (4, 14, WOOD), (0, 2, WOOD)]:
        c.fill(box(x, y, 3, 2), colour)
    for x, depth in enumerate([5, 5, 6, 6, 5, 4, 4, 5, 6, 7, 6, 5, 4, 4, 5, 5] if grassy else []):
        for y, colour in enumerate([light(GRASS)] + [GRASS] * (depth - 3) + [LEAF, LEAF, BARK]):
            c.blend(x, y, colour)
    return c


def block(colour, height):
    c = Canvas(16, 16, crisp=True)
    c.fill(box(0, 0, 16, height), dark(colour, 0.5))
    c.fill(box(0, 0, 15, height - 1), light(colour))
    c.fill(box(1, 1, 14, height - 2), colour)
    c.fill(box(4, height // 2, 5, 1), dark(colour))
    return c


def ridge(c, level, waves, colour, crest, bottom=180):
    """Hills from sine waves that fit the width a whole number of times."""
    for x in range(320):
        top = round(level - sum(size * math.sin(math.tau * count * x / 320 + count) for count, size in waves))
        for y in range(top, bottom):
            c.blend(x, y, crest if y < top + 2 else colour)


def sky():
    c = Canvas(320, 180, wrap=True, crisp=True)
    for y in range(180):
        for x in range(320):
            step = min(5, (y + (x + y) % 2 * 3) // 20)
            c.blend(x, y, mix(mix(SKY, SEA, 0.3), light(SKY, 0.7), step / 5))
    c.fill(circle(250, 38, 17), CREAM, 0.4)
    c.fill(circle(250, 38, 13), light(SUN, 0.5))
    for x, y, size in [(48, 42, 1.2), (150, 26, 0.8), (205, 68, 1), (304, 58, 0.7)]:
        puffs = [(-14, 0, 7), (-4, -5, 10), (8, -2, 8), (17, 1, 5)]
        cloud = union(circle(x + dx * size, y + dy * size, r * size) for dx, dy, r in puffs)
        cloud &= box(x - 40, y - 40, 80, 40 + 3 * size)
        c.fill(cloud, FOAM)
        c.fill(cloud - cloud.moved(0, -2), light(SKY, 0.4))
    return c


def islands():
    c = Canvas(320, 180, wrap=True, crisp=True)
    haze = mix(SKY, DEEP, 0.35)
    ridge(c, 106, [(2, 17), (5, 7), (11, 2)], haze, light(haze), bottom=116)
    c.fill(box(0, 116, 320, 64), mix(SEA, SHALLOW, 0.45))
    for i in range(30):
        c.fill(box(i * 97 % 320, 117 + i * 7 % 29, 4 + i % 4 * 3, 1), light(SHALLOW, 0.5))
    return c


def hills():
    c = Canvas(320, 180, wrap=True, crisp=True)
    green = mix(PINE, SHALLOW, 0.25)
    for x, y, lean in [(40, 102, 5), (66, 114, -4), (178, 108, -6), (268, 100, 4)]:
        c.fill(line([(x - lean, 156), (x - lean * 0.7, y + 20), (x, y)], 1.5), dark(green, 0.15))
        for dx, dy in [(-15, 7), (15, 7), (-13, -4), (13, -4), (-8, 12), (8, 12), (2, -9)]:
            c.fill(line([(x, y), (x + dx * 0.6, y + dy * 0.5 - 3), (x + dx, y + dy)], 1.5), green)
    ridge(c, 142, [(3, 6), (7, 3), (16, 1)], green, mix(green, GRASS, 0.5))
    return c


def draw():
    strip([from_text(HERO + legs) for legs in LEGS]).save("PixelArt/hero")
    ground = [earth(True), earth(False), block(STONE, 16), block(WOOD, 6)]
    strip(ground + [from_text(FLOWERS), from_text(COIN)]).save("PixelArt/tiles")
    for layer in (sky, islands, hills):
        layer().save(f"PixelArt/{layer.__name__}")
