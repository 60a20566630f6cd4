#!/usr/bin/env python3
"""Reads the benchmark's rows from several runs, and prints each row once, with its least and greatest values.

Each run begins with a line "Run". A row's share is its value divided by its own limit in the same run.
"""
import sys
from collections import Counter
from typing import NamedTuple


class Row(NamedTuple):
    value: float
    limit: float
    unit: str
    basis: str


def span(numbers: list[float]) -> str:
    return f"{min(numbers):.3g} to {max(numbers):.3g}"


def main() -> None:
    # A name such as "with ten pinned runs" comes several times in a run.
    rows: dict[tuple[str, int], list[Row]] = {}
    seen: Counter[str] = Counter()
    for line in sys.stdin:
        cells = line.rstrip().split("|")
        if line.startswith("Run"):
            seen.clear()
        elif len(cells) == 6:
            name = cells[1].rstrip()
            seen[name] += 1
            value, unit = cells[2].split()
            rows.setdefault((name, seen[name]), []).append(Row(float(value), float(cells[3].split()[0]), unit, cells[5]))
        else:
            print(line, end="", file=sys.stderr)
    for (name, _), runs in rows.items():
        misses = sum(run.value > run.limit for run in runs)
        verdict = f"MISSES in {misses} of {len(runs)}" if misses else "holds"
        print(f"|{name:<54} | {span([run.value for run in runs]):>16} {runs[0].unit:<2} | "
              f"{span([run.value / run.limit for run in runs]):>16} of its limit | {verdict:<16} |{runs[0].basis}")


main()
