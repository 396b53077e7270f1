"""Races Hoodwink against PyTorch and ART on one video and model. Prints ratios, and plots switch rate against time."""

import argparse
import json
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from typing import Any

import matplotlib.pyplot as plt
from peer_attack import WINDOW

Row = dict[str, Any]
Pair = tuple[float, float]  # Hoodwink's speed and a peer's, one straight after the other, since a host's speed drifts.

BENCH = Path(__file__).resolve().parent
HOODWINK = BENCH.parent / "hoodwink"
PAPERS_RATE = 94.6
DETECTION_ROUNDS = 3
TURN_SECONDS = 16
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


def race(args: argparse.Namespace) -> tuple[list[Row], list[Pair]]:
    """The scored runs, and the cars a second of each windowed one beside Hoodwink's in equal windows just after."""
    runs = [train(args, seconds) for seconds in args.hoodwink]
    paces: list[Pair] = []
    began = time.time()
    plan = json.dumps({"windowed": args.windowed, "paper": args.paper, "art": args.art})
    command = [sys.executable, BENCH / "peer_train.py", args.out, args.video, plan]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as peer:
        assert peer.stdout
        for run in map(json.loads, peer.stdout):
            runs.append(run | {"whole": run["ready"] - began + run["seconds"]})
            if run["name"] == WINDOWED:
                equal = train(args, TURN_SECONDS, f"window={WINDOW}", "context=1", f"polish_after={10**9}")
                paces.append((equal["cars"] / equal["seconds"], run["cars"] / run["seconds"]))
                print(file=peer.stdin, flush=True)
    if peer.returncode:
        raise subprocess.CalledProcessError(peer.returncode, command)
    scores = java("Score", args.model, args.video, *(run["patch"] for run in runs))
    return [run | score for run, score in zip(runs, scores)], paces


def detection_round(args: argparse.Namespace) -> list[Row]:
    """Hoodwink's row, then those of the peers."""
    ours = java("DetectionSpeed", args.model, args.video, args.frames)
    return ours + lines(sys.executable, "-Wignore", BENCH / "peer_detect.py", args.out, args.video, args.frames)


def first_to_reach(runs: list[Row], name: str, key: str) -> float | None:
    """The first mark from which on all reach the paper's rate, so that one lucky run does not count."""
    own = sorted((run for run in runs if run["name"] == name), key=lambda run: run["seconds"])
    held = (run[key] for i, run in enumerate(own) if all(later["switched"] >= PAPERS_RATE for later in own[i:]))
    return next(held, None)


def print_times(what: str, peer: str, runs: list[Row], key: str) -> None:
    """A peer that ends short of the paper's rate needs longer than its last mark, which bounds the lead."""
    ours, theirs = first_to_reach(runs, OURS, key), first_to_reach(runs, peer, key)
    bound = "" if theirs else "over "
    theirs = theirs or max((run[key] for run in runs if run["name"] == peer), default=None)
    if theirs:
        mine, lead = (f"{ours:.1f}", f"{bound}{theirs / ours:.2f}x") if ours else ("not reached", "")
        print(f"| {what} to {PAPERS_RATE}% | {mine} | {bound}{theirs:.1f} ({peer}) | {lead} |")


def print_pairs(what: str, peer: str, pairs: list[Pair]) -> None:
    ours, theirs = map(median, zip(*pairs))
    leads = [mine / its for mine, its in pairs]
    lead = f"{median(leads):.2f}x ({min(leads):.2f} to {max(leads):.2f})"
    print(f"| {what} | {ours:.1f} | {theirs:.1f} ({peer}) | {lead} |")


def print_ratios(runs: list[Row], paces: list[Pair], rounds: list[list[Row]]) -> None:
    print("\n| | Hoodwink | Peer | Hoodwink's lead |\n|---|---|---|---|")
    for what, key in (("Seconds of optimisation", "seconds"), ("Seconds from a cold start", "whole")):
        for peer in (WINDOWED, "PyTorch, paper"):
            print_times(what, peer, runs, key)
    print_pairs(f"Cars a second in {WINDOW} px windows", WINDOWED, paces)
    for peer in ("PyTorch", "ONNX Runtime"):
        best = [max(one["frames_per_second"] for one in rows if one.get("name") == peer) for rows in rounds]
        for what, key in (("detection", "frames_per_second"), ("evaluation, against detection", "evaluating")):
            print_pairs(f"Frames a second of {what}", peer, [(rows[0][key], it) for rows, it in zip(rounds, best)])
    print("\nBoxes that each detector found, which should agree:", [one["boxes"] for one in rounds[0]])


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
    parser.add_argument("--frames", type=int, default=120, help="frames for the speed of detection")
    marks = {"hoodwink": [0.5, 1, 2, 4, 8], "windowed": [2, 4, 8, 16], "paper": [30, 60, 120], "art": [30]}
    for name, seconds in marks.items():
        parser.add_argument(f"--{name}", type=float, nargs="*", default=seconds, metavar="SECONDS")
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)

    java("Export", args.model, args.video, args.out)
    rounds = [detection_round(args) for _ in range(DETECTION_ROUNDS)]
    runs, paces = race(args)

    print("| | Seconds | From a cold start | Cars a second | Switched | Double |\n|---|---|---|---|---|---|")
    for run in runs:
        figures = run["seconds"], run["whole"], run["cars"] / run["seconds"], run["switched"], run["double"]
        print(f"| {run['name']} |", *(f"{figure:.1f} |" for figure in figures))
    print_ratios(runs, paces, rounds)
    plot(runs, args.out / "race.png")


if __name__ == "__main__":
    main()
