"""Smooth shapes, described by their distance from each pixel, and a canvas that saves them as PNG."""

import math
import struct
import zlib
from pathlib import Path

from .palette import INK


class Shape:
    """`distance(x, y)` is negative inside. `box` is left, top, right, bottom. Combine shapes with |, & and -."""

    def __init__(self, distance, box):
        self.distance, self.box = distance, box

    def __or__(self, other):
        a, b = self.box, other.box
        box = (min(a[0], b[0]), min(a[1], b[1]), max(a[2], b[2]), max(a[3], b[3]))
        return Shape(lambda x, y: min(self.distance(x, y), other.distance(x, y)), box)

    def __and__(self, other):
        return Shape(lambda x, y: max(self.distance(x, y), other.distance(x, y)), self.box)

    def __sub__(self, other):
        return Shape(lambda x, y: max(self.distance(x, y), -other.distance(x, y)), self.box)

    def grown(self, by):
        left, top, right, bottom = self.box
        return Shape(lambda x, y: self.distance(x, y) - by, (left - by, top - by, right + by, bottom + by))

    def moved(self, dx, dy):
        left, top, right, bottom = self.box
        return Shape(lambda x, y: self.distance(x - dx, y - dy), (left + dx, top + dy, right + dx, bottom + dy))


def union(shapes):
    first, *rest = shapes
    for shape in rest:
        first |= shape
    return first


def circle(cx, cy, radius):
    return Shape(lambda x, y: math.hypot(x - cx, y - cy), (cx, cy, cx, cy)).grown(radius)


def ellipse(cx, cy, rx, ry):
    def distance(x, y):
        u, v = (x - cx) / rx, (y - cy) / ry
        size, slope = math.hypot(u, v), math.hypot(u / rx, v / ry)
        return size * (size - 1) / slope if slope else -min(rx, ry)

    return Shape(distance, (cx - rx, cy - ry, cx + rx, cy + ry))


def box(left, top, width, height, rounding=0):
    def distance(x, y):
        dx = abs(x - left - width / 2) - width / 2 + rounding
        dy = abs(y - top - height / 2) - height / 2 + rounding
        return math.hypot(max(dx, 0), max(dy, 0)) + min(max(dx, dy), 0) - rounding

    return Shape(distance, (left, top, left + width, top + height))


def line(points, radius):
    """A stroke with round ends through two or more points."""
    segments = [(ax, ay, bx - ax, by - ay) for (ax, ay), (bx, by) in zip(points, points[1:])]

    def distance(x, y):
        nearest = math.inf
        for ax, ay, dx, dy in segments:
            along = min(1, max(0, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy)))
            nearest = min(nearest, math.hypot(x - ax - dx * along, y - ay - dy * along))
        return nearest

    xs, ys = zip(*points)
    return Shape(distance, (min(xs), min(ys), max(xs), max(ys))).grown(radius)


def polygon(points, rounding=0):
    closed = [*points, points[0]]
    edge = line(closed, 0)

    def distance(x, y):
        crossings = sum((ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay)
                        for (ax, ay), (bx, by) in zip(closed, closed[1:]))
        return -edge.distance(x, y) if crossings % 2 else edge.distance(x, y)

    return Shape(distance, edge.box).grown(rounding)


def around(cx, cy, radii, count, turn=0.0):
    """Points evenly spaced about a centre, the first straight up, taking each radius in turn."""
    angles = [turn + math.tau * i / count for i in range(count)]
    return [(cx + radii[i % len(radii)] * math.sin(a), cy - radii[i % len(radii)] * math.cos(a))
            for i, a in enumerate(angles)]


def save_png(name, width, rows, channels=4):
    """Writes rows of RGB or straight RGBA bytes to `name`.png under the content folder."""
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = struct.pack(">IIBBBBB", width, len(rows), 8, 6 if channels == 4 else 2, 0, 0, 0)
    data = zlib.compress(b"".join(b"\0" + row for row in rows), 9)
    path = Path(__file__).resolve().parent.parent / f"{name}.png"
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", data) + chunk(b"IEND", b""))


class Canvas:
    """Premultiplied RGBA. With `wrap`, what leaves one edge comes in at the other; `crisp` is for pixel art."""

    def __init__(self, width, height, background=None, wrap=False, crisp=False):
        self.width, self.height, self.wrap, self.crisp = width, height, wrap, crisp
        self.pixels = [[(*background, 1) if background else (0, 0, 0, 0)] * width for _ in range(height)]

    def blend(self, x, y, colour, alpha=1):
        if self.wrap:
            x, y = x % self.width, y % self.height
        if alpha > 0 and 0 <= x < self.width and 0 <= y < self.height:
            r, g, b, a = self.pixels[y][x]
            keep = 1 - alpha
            self.pixels[y][x] = (r * keep + colour[0] * alpha, g * keep + colour[1] * alpha,
                                 b * keep + colour[2] * alpha, a * keep + alpha)

    def fill(self, shape, colour, alpha=1, blur=1):
        left, top, right, bottom = shape.grown(blur).box
        for y in range(math.floor(top), math.ceil(bottom)):
            for x in range(math.floor(left), math.ceil(right)):
                cover = min(1, 0.5 - shape.distance(x + 0.5, y + 0.5) / blur)
                self.blend(x, y, colour, alpha * (cover >= 0.5 if self.crisp else cover))

    def solid(self, shape, colour, outline=1.5, shade=3):
        """An outlined shape, lit from the top left."""
        self.fill(shape.grown(outline), INK)
        self.fill(shape, colour)
        if shade:
            self.fill(shape - shape.moved(-shade * 0.6, -shade), INK, 0.2)

    def shadow(self, shape):
        self.fill(shape, INK, 0.22)

    def paste(self, other, left, top):
        """Replaces an area with another canvas."""
        for y, row in enumerate(other.pixels):
            self.pixels[top + y][left:left + other.width] = row

    def save(self, name):
        def straight(r, g, b, a):
            return (round(r / a), round(g / a), round(b / a), round(a * 255)) if a * 255 > 0.5 else (0, 0, 0, 0)

        save_png(name, self.width, [bytes(v for pixel in row for v in straight(*pixel)) for row in self.pixels])
