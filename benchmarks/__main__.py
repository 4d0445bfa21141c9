"""Times Verifold, and alive-tv beside it, one process at a time.

An input is a file, or a folder of them at any depth:
  NAME.src.ll and NAME.tgt.ll, or a .ll file with @src and @tgt    is one case
  any other .ll file                gives a case for each function that a pass changes
  .c, .h, .cpp or .hpp              is compiled, and then gives cases in the same way
"""

import argparse
import csv
import itertools
import math
import os
import shlex
import shutil
import sys
from pathlib import Path

from . import cases, plot, tables
from .runs import Run, run_alive, run_verifold


def program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise argparse.ArgumentTypeError(f"cannot run {name}")


def existing(name: str) -> Path:
    if os.path.exists(name):
        return Path(name)
    raise argparse.ArgumentTypeError(f"there is no {name}")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("benchmark", description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    add = parser.add_argument
    add("inputs", nargs="+", type=existing, metavar="INPUT")
    add("--verifold", type=program, default="verifold", metavar="PATH")
    add("--alive-tv", type=program, metavar="PATH", help="run this too, right after Verifold on each case")
    add("--without-undef", action="store_true", help="also run alive-tv with --disable-undef-input")
    add("--pass", dest="passes", action="append", default=[], metavar="NAME",
        help=f"a function pass; repeat it for a sequence (default: {' '.join(cases.PASSES_FOR_IR)} for IR, "
             f"and {' '.join(cases.PASSES_FOR_CODE)} for code)")
    add("--cflags", type=shlex.split, default=[], metavar="FLAGS", help="for clang, as in --cflags=-DNAME")
    add("--sample", type=int, metavar="N", help="only so many cases, drawn with --seed")
    add("--seed", type=int, default=0)
    add("--timeout", type=float, default=10, metavar="SECONDS", help="for one tool on one case (default: 10)")
    add("--out", type=Path, default=Path("benchmark-results"), metavar="FOLDER",
        help="gets results.md, runs.csv, solved.svg and the pairs that were made (default: %(default)s)")
    arguments = parser.parse_args()
    if not 0 < arguments.timeout < math.inf or (arguments.sample is not None and arguments.sample < 1):
        parser.error("--timeout and --sample must be positive")
    if arguments.without_undef and not arguments.alive_tv:
        parser.error("--without-undef needs --alive-tv")
    for name in arguments.passes:
        try:
            cases.llvm("opt", f"-passes=function({name})", "-disable-output")
        except cases.Refused as why:
            parser.error(str(why))
    return arguments


def main() -> None:
    arguments = parse_arguments()
    out, timeout = arguments.out, arguments.timeout
    peers: dict[str, list[str]] = {"Alive2": []} if arguments.alive_tv else {}
    if arguments.without_undef:
        peers["Alive2 without undef"] = ["--disable-undef-input"]
    drawn = cases.shuffled_cases(arguments.inputs, arguments.passes, arguments.cflags, arguments.seed,
                                 out.absolute() / "pairs")
    chosen = list(itertools.islice(drawn, arguments.sample))
    if not chosen:
        sys.exit("benchmark: the inputs hold no pair, and no function that a pass changes")

    tools: dict[str, list[Run]] = {name: [] for name in ("Verifold", *peers)}
    with open(out / "runs.csv", "w", newline="", buffering=1) as file:
        rows = csv.writer(file)
        rows.writerow(["case", "file", "tool", "verdict", "method", "seconds", "processor_seconds"])
        for number, case in enumerate(chosen, 1):
            if sys.stderr.isatty():
                print(f"case {number} of {len(chosen)}", end="\r", file=sys.stderr)
            for name, runs in tools.items():
                run = (run_alive(arguments.alive_tv, case, timeout, peers[name]) if name in peers
                       else run_verifold(arguments.verifold, case, timeout))
                runs.append(run)
                rows.writerow([case.name, case.files[0], name, run.verdict, run.method, f"{run.seconds:.4f}",
                               f"{run.processor_seconds:.4f}"])

    ours = tools["Verifold"]
    sections = [f"# {len(chosen)} cases\n",
                f"The timeout was {timeout:g} s, and the load average {os.getloadavg()[1]:.1f} "
                f"on {os.cpu_count()} cores.\n",
                tables.totals(tools), tables.methods(ours)]
    for name in peers:
        sections += [f"## Beside {name}\n", tables.ratios(ours, tools[name], timeout),
                     tables.differences(chosen, ours, tools[name])]
    results = "\n".join(sections)
    (out / "results.md").write_text(results)
    (out / "solved.svg").write_text(plot.solved_against_time(tools, timeout))
    print(results, end="")


if __name__ == "__main__":
    try:
        main()
    except OSError as problem:
        sys.exit(f"benchmark: {problem}")
