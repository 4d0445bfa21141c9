"""Holds every #include to the table of layers in docs/architecture.md."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ROWS = re.findall(r"^\| `([a-z/]+)` \|.*\|(.*)\|$", (ROOT / "docs/architecture.md").read_text(), re.MULTILINE)
USES = {layer: re.findall(r"`([a-z/]+)`", uses) for layer, uses in ROWS}
OWNERS = {
    "z3": "proofs/solver",
    "cadical": "proofs/solver",
    "sqlite3": "server/store",
    "hiredis": "server/queue",
    "httplib": "server/http",
    "CLI/": "cli",
}
SOURCES = sorted(
    path.relative_to(ROOT).as_posix()
    for top in {layer.split("/")[0] for layer in USES}
    for path in (ROOT / top).rglob("*")
    if path.suffix in (".h", ".cpp") and "node_modules" not in path.parts
)


def layer_of(path: str) -> str:
    return next((layer for layer in USES if path.startswith(layer + "/")), f"no layer: {path}")


def reach(layer: str) -> set[str]:
    return {layer}.union(*map(reach, USES[layer]))


def includes(path: str, opening: str) -> list[str]:
    return re.findall(rf'^#include {opening}([^">]+)', (ROOT / path).read_text(), re.MULTILINE)


class Layers(unittest.TestCase):
    def test_each_layer_uses_only_earlier_ones(self) -> None:
        for position, (layer, uses) in enumerate(USES.items()):
            self.assertLessEqual(set(uses), set(list(USES)[:position]), layer)

    def test_includes_follow_the_table(self) -> None:
        self.assertIn("cli/main.cpp", SOURCES)
        for path in SOURCES:
            self.assertIn(layer_of(path), USES)
            for header in includes(path, '"'):
                if (ROOT / header).exists():  # The others are generated.
                    self.assertIn(layer_of(header), reach(layer_of(path)), f"{path} includes {header}")

    def test_each_library_stays_in_its_layer(self) -> None:
        for path in SOURCES:
            for header in includes(path, "<"):
                for library, owner in OWNERS.items():
                    if header.startswith(library):
                        self.assertEqual(layer_of(path), owner, f"{path} includes {header}")


if __name__ == "__main__":
    unittest.main()
