"""Runs the manual's examples. Usage: examples_test.py BUILD LLVM_TOOLS

A line of a code block that calls the program, `opt` or the API must not end in an error. After a `$`, it must also
print what follows it. A pair that opens with `; expect:` must get that verdict, and C++ that is said to be from a file
must be in it. Links must lead somewhere.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import textwrap
import unittest
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD, LLVM_TOOLS = map(os.path.abspath, sys.argv[1:3])
PAGES = {page: page.read_text() for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]}

CALL = re.compile(r"(^|[|)] )(build/)?(verifold|opt|curl) ")
# These need another machine, a corpus, a fold that the reader writes, or minutes. Only their flags are checked.
NOT_RUN = re.compile(r"verifold (serve|worker)|corpus|or-minus-and")
MANUAL_URL, MANUAL_ID, MANUAL_OPT = "http://127.0.0.1:8080", "5f1c09ab3e7d42c6", "~/llvm/build/bin/opt"

FOLDABLE = (ROOT / "docs/example.ll").read_text()
FOLDED = "define i32 @price(i1 %member) {\n  %total = select i1 %member, i32 65, i32 1\n  ret i32 %total\n}\n"
WRONG_PAIR = "".join(
    f"define i8 @{name}(i8 %x) {{\n  %r = add {flag} i8 %x, 1\n  ret i8 %r\n}}\n"
    for name, flag in [("src", ""), ("tgt", "nsw")]
)
FILES = {"pair.ll": WRONG_PAIR, "after.ll": FOLDED} | dict.fromkeys(
    ["before.ll", "file.ll", "f.ll", "test.ll", "stb.ll", "big.bc"], FOLDABLE
)


def code_blocks(page: str) -> Iterator[str]:
    for fenced, indented in re.findall(r"^```\w*\n((?s:.*?))^```|((?:^    .*\n|^\n(?=    ))+)", page, re.MULTILINE):
        yield textwrap.dedent(fenced or indented).replace("\\\n", " ")


def calls(block: str) -> Iterator[tuple[str, str]]:
    """Each command, and the output that the block shows for it."""
    transcript = re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE)
    for command, output in transcript or [(line, "") for line in block.splitlines()]:
        if CALL.search(command):
            yield command, output


class Manual(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.folder / "build").symlink_to(BUILD)
        shutil.copytree(ROOT / "docs", self.folder / "docs")
        for name, text in FILES.items():
            (self.folder / name).write_text(text)
        self.environment = {"PATH": f"{BUILD}:{LLVM_TOOLS}:{os.environ['PATH']}", "HOME": str(self.folder)}

    def shell(self, command: str, given: str = "") -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            ["bash", "-o", "pipefail", "-c", command],
            input=given, cwd=self.folder, env=self.environment, text=True, capture_output=True, check=False,
        )

    def start_server(self) -> str:
        command = [f"{BUILD}/verifold", "serve", "--port", "0"]
        server = self.enterContext(
            subprocess.Popen(command, env=self.environment, text=True, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        )
        self.addCleanup(server.kill)
        assert server.stdout
        return server.stdout.readline().split()[-1]

    def expect_known_flags(self, command: str) -> None:
        name, rest = re.findall(r"verifold ([\w-]+)([^#|]*)", command)[0]
        known = self.shell(f"verifold {name} --help").stdout.split()
        self.assertLessEqual({name, *re.findall(r"(?<= )--[\w-]+", rest)}, set(known))

    def expect_to_run(self, command: str, output: str) -> None:
        if "curl " in command:
            self.assertEqual(set(re.findall(r"\w+://[^/ ]+", command)), {self.url})
        ran = self.shell(command)
        # The other statuses of the program are verdicts.
        self.assertIn(ran.returncode, (0, 1, 3) if "verifold " in command else (0,), ran.stderr)
        self.assertNotRegex(ran.stderr + ran.stdout, r'error: |"error"')
        if output:
            without_ids = [re.sub(r"\b[0-9a-f]{16}\b", "ID", text).split() for text in (ran.stdout, output)]
            self.assertEqual(*without_ids)

    def test_commands(self) -> None:
        self.url = self.start_server()
        report = json.loads(self.shell("verifold check pair.ll --json").stdout)["id"]
        examples = [call for text in PAGES.values() for block in code_blocks(text) for call in calls(block)]
        self.assertGreater(len(examples), 20)
        for command, output in examples:
            with self.subTest(command):
                if NOT_RUN.search(command):
                    self.expect_known_flags(command)
                    continue
                for placeholder, real in [(MANUAL_URL, self.url), (MANUAL_ID, report), (MANUAL_OPT, f"{LLVM_TOOLS}/opt")]:
                    command = command.replace(placeholder, real)
                self.expect_to_run(command, output)

    def test_pairs(self) -> None:
        pairs = [block for text in PAGES.values() for block in code_blocks(text) if block.startswith("; expect: ")]
        self.assertTrue(pairs)
        for pair in pairs:
            self.assertEqual(json.loads(self.shell("verifold check - --json", pair).stdout)["verdict"], pair.split()[2])

    def test_quoted_code(self) -> None:
        quotes = re.findall(r"From `(\S+)`:\n\n```cpp\n(.*?)```", "".join(PAGES.values()), re.DOTALL)
        self.assertTrue(quotes)
        for path, code in quotes:
            self.assertTrue(code in (ROOT / path).read_text(), f"{path} no longer has\n{code}")

    def test_links(self) -> None:
        for page, text in PAGES.items():
            for path, anchor in re.findall(r"\]\((?!\w+:)([^)#\s]*)#?([^)\s]*)\)", text):
                target = (page.parent / path).resolve() if path else page
                self.assertTrue(target.exists(), f"{page.name} links to {path}")
                if anchor:
                    headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.MULTILINE)
                    anchors = [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]
                    self.assertIn(anchor, anchors, f"{page.name} links to {path}")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
