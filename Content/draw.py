#!/usr/bin/env python3
"""Draws the samples' art. Name some parts to draw only those: draw.py sprites tiles"""

import argparse
import sys

sys.dont_write_bytecode = True
from art import animation, archipelago, lagoon, pixels, sprites, tiles, world

PARTS = {"sprites": sprites, "tiles": tiles, "pixels": pixels, "world": world,
         "animation": animation, "archipelago": archipelago, "lagoon": lagoon}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="part", help=", ".join(PARTS))
    names = parser.parse_args().parts or PARTS
    if unknown := set(names) - set(PARTS):
        parser.error(f"no part is called {', '.join(sorted(unknown))}; choose from {', '.join(PARTS)}")
    for name in names:
        PARTS[name].draw()
