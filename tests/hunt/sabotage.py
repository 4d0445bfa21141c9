#!/usr/bin/env python3
"""Breaks the prover on purpose, one edit of sabotage.toml at a time, and sees that a test fails."""

import argparse
import dataclasses
import os
import pathlib
import re
import shutil
import subprocess
import sys
import tomllib

ROOT = pathlib.Path(__file__).resolve().parents[2]
CRASH = "a crash"


@dataclasses.dataclass(frozen=True)
class Edit:
    name: str
    file: str
    old: str
    new: str
    test: str
    only: str = "*"

    def apply(self, text: str) -> str:
        """The text must occur once, however it is laid out."""
        pattern = r"\s*".join(re.escape(token) for token in re.findall(r"\w+|\S", self.old))
        edited, count = re.subn(pattern, lambda _: self.new, text)
        if count != 1:
            sys.exit(f"{self.name}: {self.file} has this {count} times, so update sabotage.toml: {self.old}")
        return edited


def cmake(tree: pathlib.Path, *arguments: str) -> None:
    result = subprocess.run(["cmake", *arguments], cwd=tree, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        sys.exit(result.stdout + result.stderr)


def run_tests(program: pathlib.Path, only: str) -> str | None:
    command = [str(program), "--gtest_fail_fast", f"--gtest_filter={only}"]
    result = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if "[ RUN " not in result.stdout:
        sys.exit(f"{program.name} has no test named {only}")
    failed: list[str] = re.findall(r"^\[  FAILED  \] ([\w/.]+)", result.stdout, re.MULTILINE)
    return None if result.returncode == 0 else failed[0] if failed else CRASH


def first_failure(tree: pathlib.Path, test: str, only: str) -> str | None:
    """Builds and runs one test program. An edit that does not compile shows nothing, so it ends the run."""
    cmake(tree, "--build", "build", "--target", f"{test}_test", "--parallel", os.environ.get("VERIFOLD_JOBS", "2"))
    (program,) = tree.glob(f"build/tests/*/{test}_test")
    failure = run_tests(program, only)
    # A busy machine can fail a test once.
    if failure in (None, CRASH) or run_tests(program, str(failure)):
        return failure
    return first_failure(tree, test, only)


def copy_sources(tree: pathlib.Path) -> None:
    """Leaves alone what is the same, so that a second run builds little."""
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0")[:-1]:
        source, copy = ROOT / name, tree / name
        if source.is_file() and not (copy.exists() and copy.read_bytes() == source.read_bytes()):
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(source, copy)


def hunt(tree: pathlib.Path, edits: list[Edit]) -> int:
    copy_sources(tree)
    compiler = shutil.which("clang++") or sys.exit("clang++ is not on PATH: source scripts/toolchain.sh first")
    prefix = pathlib.Path(compiler).parents[1]
    cmake(tree, "-B", "build", "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={prefix}", f"-DCMAKE_CXX_COMPILER={compiler}",
          f"-DCMAKE_C_COMPILER={prefix}/bin/clang")
    for test in sorted({edit.test for edit in edits}):
        only = ":".join(sorted({edit.only for edit in edits if edit.test == test}))
        if failure := first_failure(tree, test, only):
            sys.exit(f"{failure} fails with no edit")
    survivors = 0
    for edit in edits:
        path = tree / edit.file
        original = path.read_text()
        path.write_text(edit.apply(original))
        try:
            failure = first_failure(tree, edit.test, edit.only)
        finally:
            path.write_text(original)
        survivors += failure is None
        print(f"{edit.name}: {f'caught by {failure}' if failure else 'SURVIVES'}", flush=True)
    print(f"{len(edits) - survivors} of {len(edits)} caught")
    return int(survivors > 0)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--in", dest="tree", type=pathlib.Path, metavar="FOLDER",
                        help="copy the project here and try the edits; otherwise only check that they apply")
    parser.add_argument("names", nargs="*", help="only these edits")
    arguments = parser.parse_args()
    table = tomllib.loads(pathlib.Path(__file__).with_suffix(".toml").read_text())
    if unknown := set(arguments.names) - set(table):
        parser.error(f"no edit is named {', '.join(sorted(unknown))}")
    edits = [Edit(name, **table[name]) for name in arguments.names or table]
    for edit in edits:
        edit.apply((ROOT / edit.file).read_text())
    if arguments.tree and arguments.tree.resolve() == ROOT:
        parser.error("the folder must not be the project itself")
    return hunt(arguments.tree.resolve(), edits) if arguments.tree else 0


if __name__ == "__main__":
    sys.exit(main())
