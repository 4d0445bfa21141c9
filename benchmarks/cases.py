"""Finds pairs of functions, or makes them by putting one function through one pass."""

import random
import re
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

LANGUAGES = {".c": "c", ".h": "c", ".cpp": "c++", ".hpp": "c++"}
INSTCOMBINE = "instcombine<no-verify-fixpoint>"  # As in LLVM's own pipelines.
PASSES_FOR_IR = [INSTCOMBINE]
PASSES_FOR_CODE = ["sroa", "early-cse", "simplifycfg", INSTCOMBINE, "reassociate", "loop-rotate",
                   "loop-mssa(licm)", "indvars", "gvn", "dse"]


class Refused(Exception):
    """An LLVM tool would not take its input."""


@dataclass(frozen=True)
class Case:
    name: str
    files: tuple[Path, ...]


@dataclass(frozen=True)
class Step:
    """A case that is yet to be made: the last of the passes, on what the others leave."""

    origin: Path
    module: Path
    function: str
    passes: list[str]


def llvm(*command: str | Path, given: bytes = b"") -> subprocess.CompletedProcess[bytes]:
    ran = subprocess.run(command, input=given, capture_output=True)
    if ran.returncode:
        raise Refused(ran.stderr.decode(errors="replace").strip().partition("\n")[0])
    return ran


def has_loops(case: Case) -> bool:
    return any(b"depth=" in llvm("opt", "-passes=print<cycles>", "-disable-output", file).stderr
               for file in case.files)


def defined_in(module: Path) -> list[str]:
    names = re.findall(r'^define [^@\n]*@([-\w$.]+|"[^"\\\n]+")\(', module.read_text(errors="replace"), re.M)
    return [name.strip('"') for name in names]


def compile_code(file: Path, flags: list[str], module: Path) -> None:
    # Single-header libraries hold their code back until NAME_IMPLEMENTATION is defined.
    macro = re.sub(r"\W", "_", file.stem).upper() + "_IMPLEMENTATION"
    llvm("clang", "-x", LANGUAGES[file.suffix], "-O2", "-Xclang", "-disable-llvm-passes", "-femit-all-decls", "-w",
         "-idirafter", "/usr/include", f"-D{macro}", *flags, "-S", "-emit-llvm", file, "-o", module)


def candidates_in(file: Path, passes: list[str], flags: list[str], module: Path) -> list[Case | Step]:
    if file.name.endswith(".tgt.ll"):
        return []
    if file.name.endswith(".src.ll"):
        name = file.name.removesuffix(".src.ll")
        target = file.with_name(name + ".tgt.ll")
        if not target.exists():
            raise Refused(f"there is no {target.name}")
        return [Case(name, (file, target))]
    if file.suffix == ".ll":
        module, passes = file, passes or PASSES_FOR_IR
    else:
        compile_code(file, flags, module)
        passes = passes or PASSES_FOR_CODE
    functions = defined_in(module)
    if "src" in functions and "tgt" in functions:
        return [Case(file.stem, (module,))]
    return [Step(file, module, function, passes[:count])
            for function in functions for count in range(1, len(passes) + 1)]


def make(step: Step, stem: Path) -> Case | None:
    """None if the pass changes nothing."""
    def optimise(ir: bytes, passes: list[str]) -> bytes:
        pipeline = ",".join(f"function({name})" for name in passes) or "verify"
        return llvm("opt", "-S", f"-passes={pipeline}", given=ir).stdout

    def instructions(ir: bytes) -> list[bytes]:
        return re.findall(rb"^  [^;\n]*", ir, re.M)

    alone = llvm("llvm-extract", "--keep-const-init", f"--func={step.function}", step.module, "-o", "-").stdout
    source = optimise(alone, step.passes[:-1])
    target = optimise(source, step.passes[-1:])
    if instructions(source) == instructions(target):
        return None
    files = stem.with_suffix(".src.ll"), stem.with_suffix(".tgt.ll")
    for file, ir in zip(files, (source, target)):
        file.write_bytes(ir)
    return Case(f"{step.origin.stem}:{step.function}:{step.passes[-1]}", files)


def shuffled_cases(inputs: list[Path], passes: list[str], flags: list[str], seed: int, folder: Path) -> Iterator[Case]:
    """Makes each case only when it is asked for, so that a small sample of a large checkout is quick."""
    folder.mkdir(parents=True, exist_ok=True)
    files = [file.absolute() for path in inputs for file in (sorted(path.rglob("*")) if path.is_dir() else [path])
             if file.suffix in (".ll", *LANGUAGES) and file.is_file()]
    candidates: list[Case | Step] = []
    for number, file in enumerate(files):
        try:
            candidates += candidates_in(file, passes, flags, folder / f"{number}.module")
        except Refused as why:
            print(f"skipped {file}: {why}", file=sys.stderr)
    random.Random(seed).shuffle(candidates)
    for number, candidate in enumerate(candidates):
        if isinstance(candidate, Case):
            yield candidate
            continue
        try:
            if case := make(candidate, folder / str(number)):
                yield case
        except Refused as why:
            print(f"skipped @{candidate.function} of {candidate.origin}: {why}", file=sys.stderr)
