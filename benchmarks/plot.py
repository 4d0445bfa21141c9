"""The share of cases decided against the time allowed for one, as SVG."""

import math
from html import escape

from .runs import Run

WIDTH, HEIGHT = 720, 400
LEFT, RIGHT, TOP, BOTTOM = 64, 696, 48, 344
COLOURS = ["#0b62a4", "#c2410c", "#6b7280"]


def solved_against_time(tools: dict[str, list[Run]], timeout: float) -> str:
    every = [run.seconds for runs in tools.values() for run in runs]
    first = math.floor(math.log10(min(*every, timeout / 10)))
    last = math.log10(max([timeout] + [run.seconds for runs in tools.values() for run in runs if run.decided]))

    def x(seconds: float) -> float:
        return round(LEFT + (RIGHT - LEFT) * (math.log10(seconds) - first) / (last - first), 1)

    def y(share: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * share, 1)

    def text(at_x: float, at_y: float, words: str, anchor: str = "middle", colour: str = "#222") -> str:
        return f'<text x="{at_x}" y="{at_y}" text-anchor="{anchor}" fill="{colour}">{escape(words)}</text>'

    count = len(every) // len(tools)
    parts = [f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>',
             text(LEFT, TOP - 20, f"Share of {count} cases decided", "start"),
             text((LEFT + RIGHT) / 2, BOTTOM + 44, "Wall time of one process")]
    for tick in range(0, 101, 20):
        parts += [f'<path d="M{LEFT} {y(tick / 100)}H{RIGHT}" stroke="#ddd"/>',
                  text(LEFT - 8, y(tick / 100) + 5, f"{tick}%", "end")]
    for seconds in (10.0 ** power for power in range(first, math.floor(last) + 1)):
        parts += [f'<path d="M{x(seconds)} {TOP}V{BOTTOM}" stroke="#ddd"/>',
                  text(x(seconds), BOTTOM + 20, f"{seconds:g} s" if seconds >= 1 else f"{1000 * seconds:g} ms")]
    for index, ((name, runs), colour) in enumerate(zip(tools.items(), COLOURS)):
        times = sorted(run.seconds for run in runs if run.decided)
        steps = "".join(f"H{x(seconds)}V{y(solved / count)}" for solved, seconds in enumerate(times, 1))
        parts += [f'<path d="M{LEFT} {BOTTOM}{steps}H{RIGHT}" fill="none" stroke="{colour}" stroke-width="2"/>',
                  text(RIGHT - 12, BOTTOM - 20 * (len(tools) - index) + 6, f"{name}: {len(times)} decided", "end",
                       colour)]
    return (f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" width="{WIDTH}" '
            'font-family="sans-serif" font-size="14">\n' + "\n".join(parts) + "\n</svg>\n")
