#!/usr/bin/env python3
"""Asks two builds of sightline-cli the same questions about each sample, and says how far their answers differ.

Run it from the project's root:
    tests/compare_systems.py build/bin/sightline-cli 'wine build/windows/bin/sightline-cli.exe'
"""
import argparse
import json
import re
import shlex
import subprocess
from collections.abc import Iterator
from pathlib import Path

NUMBER = re.compile(r"(-?\d+(?:\.\d+)?(?:e[-+]?\d+)?)")


def questions() -> Iterator[list[str]]:
    for sample in sorted(Path("samples").glob("*.sightline")):
        design = json.loads(sample.read_text("utf-8"))
        file = sample.as_posix()
        yield ["check", file]
        for name, scene in design.get("scenes", {}).items():
            yield ["run", file, "--scene", name]
            if "match" in scene:
                yield ["playtest", file, "--scene", name, "--runs", "10"]
        for name, grid in design.get("grids", {}).items():
            for route in grid.get("routes", {}):
                yield ["path", file, "--grid", name, "--route", route]
        for name in design.get("weapons", {}):
            yield ["spray", file, "--weapon", name, "--shots", "30"]


def answer(program: str, question: list[str]) -> str:
    done = subprocess.run([*shlex.split(program), *question, "--json"], capture_output=True, check=False)
    if done.returncode not in (0, 1):
        raise SystemExit(f"{program} {shlex.join(question)}: {done.stderr.decode()}")
    return done.stdout.decode()


def largest_difference(first: str, second: str) -> float | None:
    """Returns None if the answers differ in more than their numbers."""
    ours, theirs = NUMBER.split(first), NUMBER.split(second)
    if ours[::2] != theirs[::2]:
        return None
    return max(abs(float(a) - float(b)) for a, b in zip(ours[1::2], theirs[1::2]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("programs", nargs=2, metavar="PROGRAM")
    programs: list[str] = parser.parse_args().programs
    for question in questions():
        first, second = (answer(program, question) for program in programs)
        if first == second:
            verdict = "the same bytes"
        elif (difference := largest_difference(first, second)) is None:
            verdict = "other events"
        else:
            verdict = f"numbers differ by up to {difference:.1e}"
        print(f"{verdict:32}{shlex.join(question)}", flush=True)


if __name__ == "__main__":
    main()
