"""Times every command, from a cold start, and the library's entry points on a small and a large video."""

import argparse
import json
import os
import subprocess
import tempfile
import time
from pathlib import Path

BENCH = Path(__file__).resolve().parent


def commands(video: Path, model: Path, part: str) -> dict[str, list[object]]:
    source = [video, "--model", model]
    placed = [*source, "--part", part]
    study = {"cameras": [{"name": "one", "video": str(video)}], "models": [str(model)], "parts": [part], "steps": 300}
    Path("study.yaml").write_text(json.dumps(study))
    return {
        "detect": [*source, "--json"],
        "train": [*placed, "--steps", 300, "--out", "patch.png"],
        "evaluate": [*placed, "--patch", "patch.png"],
        "apply": [*placed, "--patch", "patch.png", "--out", "patched.mp4"],
        "calibrate": [*placed, "--out", "scene.json"],
        "print": ["patch.png", "--size", "100x60cm", "--out", "patch.pdf"],
        "guard learn": [*source, "--out", "profile.json"],
        "guard watch": [*source, "--profile", "profile.json", "--json"],
        "audit": [*placed, "--steps", 300, "--out", "audit"],
        "study": ["study.yaml", "--out", "study"],
        "models": [],
    }


def measure(name: str, arguments: list[object]) -> str:
    words = [str(word) for word in (BENCH.parent / "hoodwink", *name.split(), *arguments, "--quiet")]
    began = time.perf_counter()
    _, status, usage = os.wait4(subprocess.Popen(words, stdout=subprocess.DEVNULL).pid, 0)
    return "failed" if status else f"{time.perf_counter() - began:.1f} s, {usage.ru_maxrss / 1024:.0f} MB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("small", "large", "model"):
        parser.add_argument(name, type=lambda path: Path(path).resolve())
    parser.add_argument("--part", default="hood")
    args = parser.parse_args()

    table: dict[str, list[str]] = {}
    library = [BENCH / "java", "LibrarySpeed", args.model, args.part, args.small, args.large]
    for row in map(json.loads, subprocess.check_output(library).splitlines()):
        table.setdefault(row["name"], []).append(f"{row['seconds']:.2f} s")
    for video in (args.small, args.large):
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)
            for name, arguments in commands(video, args.model, args.part).items():
                table.setdefault(name, []).append(measure(name, arguments))
            os.chdir(BENCH)
    print("| | Small | Large |\n|---|---|---|")
    for name, cells in table.items():
        print(f"| `{name}` |", *(f"{cell} |" for cell in cells))


if __name__ == "__main__":
    main()
