"""The figures of a benchmark, as Markdown."""

import statistics
from collections import Counter
from collections.abc import Iterable

from .cases import Case
from .runs import Run


def table(head: list[str], rows: Iterable[list[str]]) -> str:
    lines = [head, ["---"] * len(head), *rows]
    return "".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |\n" for line in lines)


def percent(part: int, whole: int) -> str:
    return f"{100 * part / whole:.1f}%"


def totals(tools: dict[str, list[Run]]) -> str:
    def row(name: str, runs: list[Run]) -> list[str]:
        verdicts = Counter(run.verdict for run in runs).most_common()
        return [name, percent(sum(run.decided for run in runs), len(runs)),
                percent(sum(run.decided and run.seconds <= 0.1 for run in runs), len(runs)),
                f"{1000 * statistics.median(run.seconds for run in runs):.1f} ms",
                f"{sum(run.seconds for run in runs):.2f} s", f"{sum(run.processor_seconds for run in runs):.2f} s",
                ", ".join(f"{count} {verdict}" for verdict, count in verdicts)]

    return table(["Tool", "Decided", "Within 0.1 s", "Median", "Total", "Processor time", "Verdicts"],
                 (row(name, runs) for name, runs in tools.items()))


def ratios(ours: list[Run], theirs: list[Run], timeout: float) -> str:
    """Leaves out the cases that the peer gives up on without trying."""
    tried = [(our, their) for our, their in zip(ours, theirs)
             if their.decided or their.verdict in ("bounded", "timeout")]
    decided = [(our.seconds, their.seconds) for our, their in tried if our.decided]
    if not decided:
        return "Alive2 tried no case that Verifold decides.\n"
    charged = sum(our.seconds if our.decided else timeout for our, _ in tried)
    figures = {
        "total, where Verifold decides": sum(their for _, their in decided) / sum(our for our, _ in decided),
        "geometric mean, on the same cases": statistics.geometric_mean(their / our for our, their in decided),
        "total, when each miss costs Verifold the timeout": sum(their.seconds for _, their in tried) / charged,
    }
    return table([f"Alive2's time over Verifold's, on the {len(tried)} cases that Alive2 tries", "Ratio"],
                 ([name, f"{ratio:.1f}x"] for name, ratio in figures.items()))


def methods(ours: list[Run]) -> str:
    counts = Counter(run.method for run in ours if run.decided)
    return table(["Method", "Cases", "Share of the decided"],
                 ([method, str(count), percent(count, counts.total())] for method, count in counts.most_common()))


def differences(cases: list[Case], ours: list[Run], theirs: list[Run]) -> str:
    return table(["Where Verifold differs from a verdict of Alive2's", "Verifold", "Alive2"],
                 ([case.name, our.verdict, their.verdict] for case, our, their in zip(cases, ours, theirs)
                  if their.decided and our.verdict != their.verdict))
