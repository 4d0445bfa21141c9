"""Runs the benchmark command on each kind of input. `verifold alive-tv` stands in for the peer."""

import csv
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from benchmarks import tables
from benchmarks.runs import Run


def function(name: str, instruction: str) -> str:
    return f"define i8 @{name}(i8 %x) {{\n  %r = {instruction}\n  ret i8 %r\n}}\n"


class Benchmark(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.folder / "in/deep").mkdir(parents=True)
        (self.folder / "alive-tv").symlink_to(str(shutil.which("verifold")))

    def write(self, name: str, text: str) -> None:
        (self.folder / name).write_text(text)

    def benchmark(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run([sys.executable, "-B", "-m", "benchmarks", "--out", "out", *arguments],
                              cwd=self.folder, capture_output=True, text=True)

    def verdicts(self, tool: str) -> dict[str, str]:
        with open(self.folder / "out/runs.csv", newline="") as file:
            return {row["case"]: row["verdict"] for row in csv.DictReader(file) if row["tool"] == tool}

    def test_pairs_tests_and_headers_side_by_side(self) -> None:
        self.write("in/wrong.ll", function("src", "add i8 %x, 1") + function("tgt", "add nsw i8 %x, 1"))
        self.write("in/right.src.ll", function("f", "mul i8 %x, 4"))
        self.write("in/right.tgt.ll", function("f", "shl i8 %x, 2"))
        self.write("in/deep/plain.ll", function("changed", "mul i8 %x, 8") + function("kept", "add i8 %x, 1"))
        self.write("in/tiny.h", "#ifdef TINY_IMPLEMENTATION\n"
                                "static inline void wait(volatile int* p) { while (*p) {} }\n#endif\n")
        self.write("in/broken.h", "not C")
        ran = self.benchmark("in", "--alive-tv", "./alive-tv", "--without-undef", "--pass", "instcombine")

        self.assertEqual(ran.returncode, 0, ran.stderr)
        self.assertIn("broken.h", ran.stderr)
        expected = {"wrong": "refuted", "right": "proved", "plain:changed:instcombine": "proved",
                    "tiny:wait:instcombine": "proved"}
        self.assertEqual(self.verdicts("Verifold"), expected)
        self.assertEqual(self.verdicts("Alive2"), expected | {"tiny:wait:instcombine": "bounded"})
        self.assertEqual(ran.stdout, (self.folder / "out/results.md").read_text())
        self.assertIn("| Verifold | 100.0% |", ran.stdout)
        self.assertIn("| induction | 1 | 25.0% |", ran.stdout)
        labels = list(ElementTree.parse(self.folder / "out/solved.svg").getroot().itertext())
        self.assertIn("Verifold: 4 decided", labels)
        self.assertIn("Alive2 without undef: 3 decided", labels)

    def test_a_peer_that_hangs_is_stopped(self) -> None:
        self.write("in/plain.ll", function("a", "mul i8 %x, 8") + function("b", "mul i8 %x, 4"))
        self.write("hangs", "#!/bin/sh\nsleep 600\n")
        (self.folder / "hangs").chmod(0o755)
        self.benchmark("in", "--alive-tv", "./hangs", "--timeout", "0.2", "--sample", "1")
        self.assertEqual(list(self.verdicts("Alive2").values()), ["timeout"])

    def test_bad_input_names_its_cause(self) -> None:
        for arguments, cause in [(["in"], "no pair"), (["missing"], "there is no missing"),
                                 (["in", "--pass", "nonsense"], "nonsense"),
                                 (["in", "--alive-tv", "./absent"], "cannot run ./absent")]:
            ran = self.benchmark(*arguments)
            self.assertNotEqual(ran.returncode, 0)
            self.assertIn(cause, ran.stderr)

    def test_ratios_leave_out_refusals_and_charge_for_misses(self) -> None:
        ours = [Run("proved", 1, 0), Run("proved", 1, 0), Run("unknown", 0.1, 0), Run("proved", 5, 0)]
        theirs = [Run("proved", 2, 0), Run("timeout", 8, 0), Run("refuted", 5, 0), Run("unsupported", 0.1, 0)]
        rows = tables.ratios(ours, theirs, timeout=8).splitlines()[2:]
        self.assertEqual([row.split()[-2] for row in rows], ["5.0x", "4.0x", "1.5x"])


if __name__ == "__main__":
    unittest.main()
