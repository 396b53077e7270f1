"""Races Hoodwink against PyTorch and ART on one video and model. Prints ratios, and plots switch rate against time."""

import argparse
import json
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
from peer_attack import WINDOW

Row = dict[str, Any]

BENCH = Path(__file__).resolve().parent
HOODWINK = BENCH.parent / "hoodwink"
PAPERS_RATE = 94.6
OURS, WINDOWED = "Hoodwink", "PyTorch, windowed"


def lines(*command: object) -> list[Row]:
    output = subprocess.run([str(word) for word in command], check=True, stdout=subprocess.PIPE, text=True).stdout
    return [json.loads(line) for line in output.splitlines()]


def java(program: str, *arguments: object) -> list[Row]:
    return lines(BENCH / "java", program, *arguments)


def train(args: argparse.Namespace, seconds: float, *settings: str) -> Row:
    """One cold process."""
    patch = args.out / f"{OURS} {seconds:g}{' equal windows' if settings else ''}.png"
    patch.unlink(missing_ok=True)
    options = ["--model", args.model, "--time", seconds, "--out", patch, *(f"--set={one}" for one in settings)]
    began = time.time()
    result = lines(HOODWINK, "train", args.video, "--json", "--quiet", *options)[0]
    return result | {"name": OURS, "whole": time.time() - began}


def race(args: argparse.Namespace) -> list[Row]:
    runs = [train(args, seconds) for seconds in args.hoodwink]
    began = time.time()
    plan = json.dumps({"windowed": args.windowed, "paper": args.paper, "art": args.art})
    for run in lines(sys.executable, BENCH / "peer_train.py", args.out, args.video, plan):
        runs.append(run | {"whole": run["ready"] - began + run["seconds"]})
    scores = java("Score", args.model, args.video, *(run["patch"] for run in runs))
    return [run | score for run, score in zip(runs, scores)]


def first_to_reach(runs: list[Row], name: str, key: str) -> float | None:
    """The first mark from which on all reach the paper's rate, so that one lucky run does not count."""
    own = sorted((run for run in runs if run["name"] == name), key=lambda run: run["seconds"])
    held = (run[key] for i, run in enumerate(own) if all(later["switched"] >= PAPERS_RATE for later in own[i:]))
    return next(held, None)


def reached(seconds: float | None) -> str:
    return "not reached" if seconds is None else f"{seconds:.1f}"


def print_ratios(runs: list[Row], equal: Row, detection: list[Row]) -> None:
    def row(what: str, ours: float, peer: str, theirs: float, is_time: bool) -> None:
        print(f"| {what} | {ours:.1f} | {theirs:.1f} ({peer}) | {theirs / ours if is_time else ours / theirs:.2f}x |")

    print("\n| | Hoodwink | Peer | Hoodwink's lead |\n|---|---|---|---|")
    for what, key in (("Seconds of optimisation", "seconds"), ("Seconds from a cold start", "whole")):
        for peer in (WINDOWED, "PyTorch, paper"):
            ours, theirs = first_to_reach(runs, OURS, key), first_to_reach(runs, peer, key)
            if ours is None or theirs is None:
                print(f"| {what} to {PAPERS_RATE}% | {reached(ours)} | {reached(theirs)} ({peer}) | |")
            else:
                row(f"{what} to {PAPERS_RATE}%", ours, peer, theirs, is_time=True)
    best = max(run["cars"] / run["seconds"] for run in runs if run["name"] == WINDOWED)
    row(f"Cars a second in {WINDOW} px windows", equal["cars"] / equal["seconds"], WINDOWED, best, is_time=False)
    for peer in ("PyTorch", "ONNX Runtime"):
        best = max(one["frames_per_second"] for one in detection if one.get("name") == peer)
        row("Frames a second of detection", detection[0]["frames_per_second"], peer, best, is_time=False)
        row("Frames a second of evaluation, against detection", detection[0]["evaluating"], peer, best, is_time=False)
    print("\nBoxes that each detector found, which should agree:", [one["boxes"] for one in detection])


def plot(runs: list[Row], file: Path) -> None:
    axes = plt.figure(figsize=(7, 3.6), layout="constrained").gca()
    for name in dict.fromkeys(run["name"] for run in runs):
        axes.plot(*zip(*((run["seconds"], run["switched"]) for run in runs if run["name"] == name)), "o-", label=name)
    axes.axhline(PAPERS_RATE, color="grey", linestyle=":", label=f"The paper's {PAPERS_RATE}%")
    axes.set(xscale="log", xlabel="Seconds of optimisation", ylabel="Held-out cars switched, %", ylim=(-3, 103))
    axes.xaxis.set_major_formatter("{x:g}")
    axes.xaxis.set_minor_formatter("")
    axes.set_xticks([2**power for power in range(-1, 12) if axes.get_xlim()[0] <= 2**power <= axes.get_xlim()[1]])
    axes.legend(frameon=False)
    plt.savefig(file, dpi=120)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("video")
    parser.add_argument("model")
    parser.add_argument("--out", type=Path, default=Path("out/bench"))
    parser.add_argument("--frames", type=int, default=300, help="frames for the speed of detection")
    marks = {"hoodwink": [0.5, 1, 2, 4, 8], "windowed": [2, 4, 8, 16], "paper": [30, 60, 120], "art": [30]}
    for name, seconds in marks.items():
        parser.add_argument(f"--{name}", type=float, nargs="*", default=seconds, metavar="SECONDS")
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)

    java("Export", args.model, args.video, args.out)
    detection = java("DetectionSpeed", args.model, args.video, args.frames)
    detection += lines(sys.executable, "-Wignore", BENCH / "peer_detect.py", args.out, args.video, args.frames)
    equal = train(args, max(args.windowed), f"window={WINDOW}", "context=1", f"polish_after={10**9}")
    runs = race(args)

    print("| | Seconds | From a cold start | Cars a second | Switched | Double |\n|---|---|---|---|---|---|")
    for run in runs:
        figures = run["seconds"], run["whole"], run["cars"] / run["seconds"], run["switched"], run["double"]
        print(f"| {run['name']} |", *(f"{figure:.1f} |" for figure in figures))
    print_ratios(runs, equal, detection)
    plot(runs, args.out / "race.png")


if __name__ == "__main__":
    main()
