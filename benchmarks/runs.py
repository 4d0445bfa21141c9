"""One process of one tool on one case."""

import json
import os
import re
import resource
import signal
import subprocess
import time
from dataclasses import dataclass

from .cases import Case, Refused, has_loops


@dataclass(frozen=True)
class Run:
    verdict: str
    seconds: float
    processor_seconds: float
    method: str = ""

    @property
    def decided(self) -> bool:
        return self.verdict in ("proved", "refuted")


def processor_time() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def execute(command: list[str], limit: float) -> tuple[str | None, float, float]:
    """Both output streams, or None past the limit; then the wall time and the processor time."""
    used, start = processor_time(), time.perf_counter()
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.PIPE,
                          text=True, errors="replace", process_group=0) as process:
        try:
            output: str | None = "".join(process.communicate(timeout=limit))
        except subprocess.TimeoutExpired:
            output = None
        finally:
            if process.returncode is None:
                os.killpg(process.pid, signal.SIGKILL)
    return output, time.perf_counter() - start, processor_time() - used


def run_verifold(program: str, case: Case, timeout: float) -> Run:
    limits = ["--timeout", str(timeout), "--total-timeout", str(timeout)]
    command = [program, "check", *map(str, case.files), "--json", "--no-cache", "--jobs", "1", *limits]
    output, seconds, processor_seconds = execute(command, 2 * timeout + 2)
    try:
        report, _ = json.JSONDecoder().raw_decode(output or "")
        worst = next(result for result in report["results"] if result["verdict"] == report["verdict"])
    except (ValueError, KeyError):
        return Run("error", seconds, processor_seconds)
    return Run(worst["verdict"], seconds, processor_seconds, worst.get("method", ""))


def verdict_of_alive(output: str, case: Case) -> str:
    if "Transformation doesn't verify!" in output:
        return "refuted"
    if re.search("Unsupported|Could not translate", output):
        return "unsupported"
    if re.search("^ERROR: Timeout", output, re.M):
        return "timeout"
    if re.search("^ERROR: ", output, re.M):
        return "unknown"
    if "Transformation seems to be correct" not in output:
        return "error"
    # It unrolls loops, so its "correct" covers only the first iterations.
    try:
        return "bounded" if "syntactically equal" not in output and has_loops(case) else "proved"
    except Refused:
        return "error"


def run_alive(program: str, case: Case, timeout: float, flags: list[str]) -> Run:
    # Its own limit is for each of several queries.
    command = [program, *map(str, case.files), f"--smt-to={round(timeout * 1000)}", *flags]
    output, seconds, processor_seconds = execute(command, timeout)
    return Run("timeout" if output is None else verdict_of_alive(output, case), seconds, processor_seconds)
