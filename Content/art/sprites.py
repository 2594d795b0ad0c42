"""The top-down sprites. Those in white are meant to be tinted."""

import math

from .canvas import Canvas, Shape, around, box, circle, ellipse, line, polygon, union
from .palette import (BARK, CORAL, CREAM, DUNE, FOAM, GRASS, INK, LEAF, PINE, PLUM, SAND, SEA, SHALLOW, SLATE, STONE,
                      SUN, WHITE, WOOD, dark, light, mix)


def player():
    c = Canvas(48, 64)
    skin = mix(SAND, CORAL, 0.2)
    c.shadow(ellipse(24, 58, 17, 5))
    c.solid(box(11, 32, 26, 16, 5), WOOD)
    for side in (-1, 1):
        c.solid(box(20.5 + side * 5, 50, 7, 8, 3), BARK, shade=0)
        c.solid(circle(24 + side * 13, 45, 3.2), skin, shade=0)
    c.solid(box(14.5, 33, 19, 18, 5), CORAL)
    c.fill(box(14.5, 45, 19, 3), BARK)
    c.fill(box(22, 44.5, 4, 4, 1), SUN)
    c.solid(ellipse(24, 26, 12, 10.5), skin, shade=2)
    for side in (-1, 1):
        c.fill(ellipse(24 + side * 5, 27.5, 1.6, 2.3), INK)
        c.fill(circle(24 + side * 8.3, 31, 1.9), CORAL, 0.5)
    c.fill(circle(24, 30.5, 2.8) - circle(24, 29, 3.2), INK)
    c.solid(ellipse(24, 17, 20, 5.5), SAND, shade=2)
    crown = ellipse(24, 15, 11.5, 12) & ellipse(24, 6, 20, 11)
    c.solid(crown, SAND, shade=0)
    c.fill(crown - ellipse(24, 2, 20, 11), SEA)
    c.fill(ellipse(20, 7.5, 3.5, 1.6), CREAM)
    return c


def foliage(c, blobs, colour):
    c.solid(union(circle(*blob) for blob in blobs), dark(colour, 0.15), shade=0)
    for x, y, radius in blobs:
        c.fill(circle(x - 1, y - 2, radius - 2.5), colour)
    for x, y, radius in blobs[-3:]:
        c.fill(circle(x - 2, y - 3, radius * 0.65) - circle(x + 1, y + 2, radius * 0.65), light(colour))


def tree(colour=LEAF, fruit=CORAL):
    c = Canvas(96, 112)
    c.shadow(ellipse(50, 100, 34, 10))
    c.solid(polygon([(43, 66), (53, 66), (54, 94), (59, 101), (37, 101), (42, 94)], 1), WOOD)
    foliage(c, [(48, 60, 21), (71, 54, 20), (25, 54, 20), (65, 32, 19), (30, 33, 19), (47, 24, 20)], colour)
    for x, y in [(24, 56), (60, 62), (70, 42), (45, 44)] if fruit else []:
        c.fill(circle(x, y, 3.5), fruit)
        c.fill(circle(x - 1, y - 1, 1.1), CREAM)
    return c


def palm():
    c = Canvas(96, 112)
    c.shadow(ellipse(48, 102, 27, 7))
    trunk = line([(42, 99), (44, 78), (47, 58), (50, 38)], 4.5)
    c.solid(trunk, WOOD)
    for y in range(58, 100, 9):
        c.fill(box(36, y, 20, 1.5) & trunk, BARK)
    for dx, dy in [(-29, 29), (29, 29), (-44, 8), (43, 9), (-35, -19), (34, -20), (3, -32)]:
        spine = [(49 + dx * t / 8, 36 + dy * t / 8 - abs(dx) * t * (8 - t) / 70) for t in range(9)]
        across = [math.sin(math.pi * t / 8) * 6.5 / math.hypot(dx, dy) for t in range(9)]
        left, right = ([(x + side * dy * w, y - side * dx * w) for (x, y), w in zip(spine, across)] for side in (-1, 1))
        c.solid(polygon(left + right[-2:0:-1], 0.5), LEAF, shade=4)
        c.fill(line(spine[:7], 0.7), GRASS)
    for x, y in [(45, 41), (54, 41), (49, 36)]:
        c.solid(circle(x, y, 3.5), BARK, 1, 0)
    return c


def bush():
    c = Canvas(56, 48)
    c.shadow(ellipse(29, 39, 25, 7))
    foliage(c, [(28, 30, 11), (41, 28, 11), (15, 28, 11), (28, 18, 13)], LEAF)
    for x, y in [(15, 30), (33, 19), (38, 31)]:
        c.fill(circle(x, y, 2.2), CREAM)
    return c


def rock():
    c = Canvas(64, 48)
    c.shadow(ellipse(33, 39, 29, 7))
    c.solid(polygon([(9, 36), (13, 19), (26, 8), (42, 11), (53, 27), (51, 38), (28, 40)], 2), STONE, shade=6)
    c.fill(polygon([(15, 20), (26, 10), (40, 13), (34, 22)], 1), light(STONE, 0.55))
    c.fill(line([(36, 25), (33, 31), (36, 35)], 0.7), SLATE)
    return c


def hut(roof=CORAL):
    c = Canvas(128, 120)
    c.shadow(box(16, 92, 106, 24, 10))
    c.solid(box(20, 56, 88, 52, 3), CREAM, shade=5)
    c.solid(box(54, 78, 20, 30, 3), WOOD)
    for x in (29, 85):
        c.solid(box(x, 79, 14, 14, 2), SHALLOW)
    top = polygon([(26, 14), (102, 14), (118, 66), (10, 66)], 3)
    c.solid(top, roof, shade=5)
    for y in (26, 39, 52):
        c.fill(box(0, y, 128, 2) & top, dark(roof))
    c.solid(box(84, 4, 12, 18, 1), STONE)
    return c


def lighthouse():
    c = Canvas(96, 192)
    c.shadow(ellipse(51, 177, 42, 12))
    tower = polygon([(31, 62), (65, 62), (75, 178), (21, 178)], 2)
    c.solid(tower, CREAM, shade=0)
    for y in (78, 124):
        c.fill(box(0, y, 96, 23) & tower, CORAL)
    c.fill(tower - tower.moved(-9, 0), INK, 0.2)
    c.solid(box(41, 158, 14, 22, 3), WOOD)
    c.solid(box(35, 30, 26, 26), SUN)
    c.fill(circle(48, 43, 6), WHITE)
    c.solid(box(24, 55, 48, 8, 3), SLATE)
    c.solid(polygon([(48, 8), (67, 28), (29, 28)], 2), CORAL)
    return c


def islet():
    def distance(x, y):
        angle = math.atan2(y - 160, x - 224)
        return oval.distance(x, y) + 6 * math.sin(3 * angle + 1) + 4 * math.sin(5 * angle)

    c = Canvas(448, 320)
    oval = ellipse(224, 160, 172, 108)
    shore = Shape(distance, oval.grown(10).box)
    for margin, colour, alpha in [(40, SHALLOW, 0.4), (22, SHALLOW, 1), (6, FOAM, 1), (0, mix(SAND, DUNE, 0.6), 1),
                                  (-8, SAND, 1), (-38, LEAF, 1), (-42, GRASS, 1)]:
        c.fill(shore.grown(margin), colour, alpha)
    return c


def coin():
    c = Canvas(32, 32)
    c.solid(circle(16, 16, 13), SUN, shade=2.5)
    c.fill(circle(16, 16, 9.5) - circle(16, 16, 8), mix(SUN, WOOD, 0.6))
    c.fill(polygon(around(16, 16.3, (5.5, 2.5), 10), 0.4), CREAM)
    return c


def gem():
    c = Canvas(32, 32)
    c.solid(polygon([(9, 5), (23, 5), (29, 13), (16, 28), (3, 13)], 0.5), PLUM, shade=0)
    c.fill(polygon([(9, 5), (23, 5), (29, 13), (3, 13)]), light(PLUM, 0.35))
    c.fill(polygon([(16, 5), (21, 13), (11, 13)]), light(PLUM, 0.75))
    c.fill(polygon([(21, 13), (29, 13), (16, 28)]), dark(PLUM))
    return c


def chest():
    c = Canvas(56, 48)
    c.shadow(ellipse(29, 41, 26, 6))
    body = box(7, 6, 42, 26, 9) | box(7, 18, 42, 24, 2)
    c.solid(body, WOOD)
    c.fill(box(7, 11, 42, 3) & body, light(WOOD))
    for x in (12, 39):
        c.fill(box(x, 0, 5, 48) & body, SUN)
    c.fill(box(7, 22, 42, 1.6), INK)
    c.solid(box(24, 19, 8, 10, 2), SUN, 1.2, 0)
    c.fill(circle(28, 24, 1.5), INK)
    return c


def crab():
    c = Canvas(56, 44)
    c.shadow(ellipse(28, 36, 22, 6))
    for side in (-1, 1):
        for reach, y in [(22, 28), (20, 34), (14, 38)]:
            c.solid(line([(28, 26), (28 + side * (reach - 4), y - 3), (28 + side * reach, y + 1)], 1), CORAL, 1.2, 0)
        x = 28 + side * 19
        c.solid(line([(28, 26), (x, 17)], 1.5) | (circle(x, 12, 6.5) - line([(x, 10), (x - side, 3)], 1.9)), CORAL)
    c.solid(ellipse(28, 26, 14, 10), CORAL)
    for side in (-1, 1):
        c.solid(circle(28 + side * 5, 16, 3.3), WHITE, 1.2, 0)
        c.fill(circle(28 + side * 4.6, 16.4, 1.6), INK)
    c.fill(circle(28, 25, 4) - circle(28, 23.3, 4.4), INK)
    return c


def boat():
    c = Canvas(112, 56)
    hull = box(5, 0, 106, 56, 0) & circle(42, 112, 106) & circle(42, -56, 106)
    c.solid(hull, CORAL, shade=0)
    c.fill(hull.grown(-2.5), CREAM)
    deck = hull.grown(-5.5)
    c.fill(deck, mix(WOOD, SAND, 0.35))
    for y in range(16, 44, 6):
        c.fill(box(0, y - 0.5, 112, 1) & deck, WOOD)
    c.shadow(box(33, 19, 32, 25, 5))
    c.solid(box(31, 17, 34, 22, 6), SHALLOW, shade=0)
    c.solid(box(30, 17, 26, 22, 4), CREAM, 1.2)
    c.solid(circle(41, 28, 4.5), SUN, 1.2, 0)
    c.fill(circle(41, 28, 2), INK)
    c.solid(circle(19, 28, 5.5) - circle(19, 28, 2.8), CORAL, 1, 0)
    c.solid(circle(82, 28, 2), STONE, 1, 0)
    return c


def rover():
    c = Canvas(80, 56)
    for x in (9, 49):
        for y in (4, 41):
            c.solid(box(x, y, 19, 11, 4), dark(SLATE, 0.5), shade=0)
            for tread in (4, 9, 14):
                c.fill(box(x + tread, y + 1, 1.5, 9), SLATE)
    body = box(5, 13, 56, 30, 7) | box(40, 16, 35, 24, 9)
    c.solid(body, SUN)
    c.fill(box(0, 25, 80, 6) & body, CORAL)
    c.solid(box(20, 18, 31, 20, 6), SHALLOW, 1.2, 0)
    c.solid(box(17, 18, 24, 20, 4), CREAM, 1.2)
    for y in (21, 35):
        c.fill(circle(70, y, 2.3), WHITE)
    return c


def flag():
    c = Canvas(48, 64)
    c.shadow(ellipse(13, 59, 10, 3.5))
    c.solid(polygon([(13, 10), (43, 20), (13, 31)], 1), CORAL)
    c.solid(line([(12, 8), (12, 58)], 1.7), CREAM, shade=0)
    c.solid(circle(12, 6, 3.3), SUN, shade=0)
    return c


def icon(width, height, shape, colour):
    c = Canvas(width, height)
    c.solid(shape, colour)
    return c


def arrow():
    return icon(48, 32, polygon([(4, 12), (27, 12), (27, 4), (44, 16), (27, 28), (27, 20), (4, 20)], 1), WHITE)


def star():
    return icon(32, 32, polygon(around(16, 17, (12.5, 6), 10), 1.2), SUN)


def heart():
    point = polygon([(5.8, 16), (16, 12), (26.2, 16), (16, 27)], 1)
    c = icon(32, 32, circle(10, 12, 7) | circle(22, 12, 7) | point, CORAL)
    c.fill(circle(8.5, 10, 2), CREAM)
    return c


def glow():
    c = Canvas(64, 64)
    for y in range(64):
        for x in range(64):
            c.blend(x, y, WHITE, max(0, 1 - (math.hypot(x - 31.5, y - 31.5) / 31) ** 2) ** 3)
    return c


def particle():
    c = Canvas(16, 16)
    c.fill(circle(8, 8, 6), WHITE, blur=2.5)
    return c


def logo():
    c = Canvas(512, 128)
    badge = circle(62, 64, 54)
    c.solid(badge.grown(4), CREAM, 2.5, 0)
    c.fill(badge, light(SHALLOW))
    c.fill(circle(86, 40, 13), SUN)
    c.fill(polygon([(24, 86), (54, 34), (68, 60), (76, 54), (98, 86)], 2), LEAF)
    c.fill(polygon([(54, 34), (68, 60), (76, 54), (98, 86), (58, 86)]), PINE)
    c.fill(ellipse(62, 87, 46, 8) & badge, SAND)
    c.fill(box(0, 88, 128, 40) & badge, SEA)
    c.fill(line([(38, 99), (58, 99)], 1.6) | line([(66, 106), (80, 106)], 1.6), FOAM)

    bend = [(16 - 19 * math.sin(a / 10), 26 - 26 * math.cos(a / 10)) for a in range(-8, 57, 4)]
    letters = {"V": [[(0, 0), (17, 52), (34, 0)]], "A": [[(0, 52), (17, 0), (34, 52)], [(6, 37), (28, 37)]],
               "N": [[(1, 52), (1, 0), (33, 52), (33, 0)]], "T": [[(0, 0), (34, 0)], [(17, 0), (17, 52)]],
               "G": [bend[:14] + [(35, 30), (21, 30)]],
               "E": [[(29, 0), (2, 0), (2, 52), (29, 52)], [(2, 26), (24, 26)]]}
    for letter, x in zip("VANTAGE", (142, 188, 243, 297, 342, 399, 456)):
        shape = union(line(stroke, 6) for stroke in letters[letter]).moved(x, 37)
        c.fill(shape.grown(2.5).moved(0, 4), INK)
        c.solid(shape, CREAM, 2.5, 0)
        c.fill(shape - shape.moved(0, -3), DUNE)
    return c


def draw():
    for sprite in (player, tree, palm, bush, rock, hut, lighthouse, islet, coin, gem, chest, crab, boat, rover, flag,
                   arrow, star, heart, glow, particle, logo):
        sprite().save(f"Sprites/{sprite.__name__}")
