"""python -m bench.fuzz [NAME ...]: runs the named fuzzers, or all. Exits 1 on a finding."""

import argparse
import os
import random
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from types import ModuleType

from bench.fuzz.findings import FOLDER, Findings, limit_memory
from bench.fuzz.lines import lines_of, lines_run
from bench.fuzz.parsers import NAMES

_LONG_AT_RANDOM = 50


def main() -> int:
    arguments = _arguments()
    limit_memory()
    if arguments.again:
        for name in arguments.names:
            import_module(f"bench.fuzz.parsers.{name}").check(arguments.again.read_bytes())
        return 0
    print(f"{'Parser':<10}{'Inputs':>10}{'Long':>6}{'Lines':>7}{'By seeds':>10}{'By all':>8}{'Findings':>10}")
    found = sum(_fuzz(name, arguments) for name in arguments.names or NAMES)
    if found:
        print(f"Each finding's input is in {FOLDER}. To run one again: python -m bench.fuzz NAME --again FILE")
    return 1 if found else 0


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m bench.fuzz", description=__doc__)
    parser.add_argument("names", metavar="NAME", nargs="*", help=", ".join(NAMES))
    parser.add_argument("--inputs", type=int, help="how many for each, instead of its own number")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--missed", action="store_true", help="list the lines that no input reached")
    parser.add_argument("--again", metavar="FILE", type=Path, help="give NAME only this input")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(NAMES):
        parser.error(f"no fuzzer is called {unknown.pop()}; use {', '.join(NAMES)}")
    if arguments.seed < 1 or (arguments.inputs is not None and arguments.inputs < 1):
        parser.error("--seed and --inputs must be 1 or more")
    if arguments.again and not arguments.names:
        parser.error("--again needs the NAME of a fuzzer")
    return arguments


def _fuzz(name: str, arguments: argparse.Namespace) -> int:
    """Prints the fuzzer's row, and returns how many findings it had."""
    fuzzer, findings = import_module(f"bench.fuzz.parsers.{name}"), Findings(name)
    findings.clear()
    inputs, corpus = _search(name, fuzzer, arguments.inputs or fuzzer.INPUTS, arguments.seed)
    lines = lines_of(fuzzer.PARSER)
    by_seeds = lines & lines_run(lambda: findings.try_all(fuzzer.check, fuzzer.seeds()), fuzzer.PARSER)
    by_all = by_seeds | lines & lines_run(lambda: findings.try_all(fuzzer.check, corpus), fuzzer.PARSER)
    long = len(fuzzer.WORDS) + _LONG_AT_RANDOM
    findings.try_all(fuzzer.check, _stretched(fuzzer, corpus, random.Random(arguments.seed)))
    shares = f"{len(by_seeds) / len(lines):>10.0%}{len(by_all) / len(lines):>8.0%}"
    print(f"{name:<10}{inputs:>10,}{long:>6}{len(lines):>7}{shares}{len(findings.files()):>10}", flush=True)
    for file, line in sorted(lines - by_all) if arguments.missed else ():
        print(f"  missed {os.path.relpath(file)}:{line}")
    return len(findings.files())


def _search(name: str, fuzzer: ModuleType, inputs: int, seed: int) -> tuple[int, list[bytes]]:
    """How many inputs atheris ran, and those that reached something new. It ends its process, so it gets its own."""
    with tempfile.TemporaryDirectory() as folder:
        corpus, words = Path(folder, "corpus"), Path(folder, "words")
        corpus.mkdir()
        for number, data in enumerate(fuzzer.seeds()):
            (corpus / f"seed{number}").write_bytes(data)
        words.write_text("".join('"\\x' + word.hex(" ").replace(" ", "\\x") + '"\n' for word in fuzzer.WORDS))
        options = {"runs": inputs, "seed": seed, "dict": words, "max_len": fuzzer.SEARCHED, "reload": 0}
        options |= {"print_final_stats": 1, "artifact_prefix": f"{FOLDER / name}-"}
        search = subprocess.run(
            [sys.executable, "-m", "bench.fuzz.search", name, corpus, *(f"-{k}={v}" for k, v in options.items())],
            env=os.environ | {"PYTHONHASHSEED": "0", "TMPDIR": folder},
            stderr=subprocess.PIPE,
            text=True,
            errors="replace",
        )
        if search.returncode or not (ran := re.search(r"number_of_executed_units: (\d+)", search.stderr)):
            sys.exit(f"{search.stderr[-3000:]}\nThe search for {name} did not finish.")
        return int(ran[1]), sorted(file.read_bytes() for file in corpus.iterdir())


def _stretched(fuzzer: ModuleType, corpus: list[bytes], chance: random.Random) -> Iterator[bytes]:
    """Inputs of the greatest length allowed, which show up work that is not linear.

    In each, one piece repeats: every word of the format in turn, and then pieces of the input itself.
    """
    for word in [*fuzzer.WORDS, *[b""] * _LONG_AT_RANDOM]:
        data = chance.choice(corpus)[: fuzzer.LONGEST // 2]
        at = chance.randint(0, len(data))
        piece = word or data[at : at + chance.choice((1, 2, 5, 40))] or b" "
        yield data[:at] + piece * ((fuzzer.LONGEST - len(data)) // len(piece)) + data[at:]


sys.exit(main())
