"""The arena on vrsim and on other physics engines."""

import json
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

from .timing import SHARED, vrsim

HITS_TOLERANCE = 0.05
AWAKE_TOLERANCE = 0.20
ROW = "{:<24}{:>10}{:>10}{:>7}{:>8}  {}"


@dataclass
class Result:
    engine: str
    steps: int
    seconds: float
    hits: int
    awake: float


def run_peers(peers: list[str], folder: Path, seed: int = 1, scale: int = 1) -> list[Result]:
    """Also writes the arena for vrsim into the folder."""
    output = subprocess.check_output([SHARED / "peers" / "run.sh", folder, str(seed), str(scale)],
                                     env={**os.environ, "PEERS": " ".join(peers)})
    return [Result(peer["engine"], peer["steps"], peer["microsecondsPerStep"] * peer["steps"] / 1e6,
                   peer["enemyHits"], peer["awakeBodiesMean"])
            for peer in map(json.loads, output.splitlines())]


def run_vrsim(folder: Path) -> Result:
    cost = vrsim("run", folder / "arena.json", "--json")
    run = json.loads(cost.output)
    return Result("vrsim", run["ticks"], cost.cpu, run["hits"], run["awakeBodiesMean"])


def differences_in_work(ours: Result, peer: Result) -> list[str]:
    checks = [("steps", ours.steps, peer.steps, 0.0),
              ("hits", ours.hits, peer.hits, HITS_TOLERANCE),
              ("awake bodies", ours.awake, peer.awake, AWAKE_TOLERANCE)]
    return [name for name, own, other, tolerance in checks if abs(own - other) > tolerance * other]


def print_row(result: Result, remark: str) -> None:
    print(ROW.format(result.engine, f"{result.seconds * 1e3:.1f}",
                     f"{result.seconds * 1e6 / result.steps:.2f}", result.hits,
                     f"{result.awake:.1f}", remark).rstrip())


def compare(engines: list[str], folder: Path, seed: int, scale: int) -> bool:
    """Prints one arena's table, and says whether every comparison in it is fair."""
    peers = run_peers(engines, folder, seed, scale)
    ours = run_vrsim(folder)
    print(ROW.format(f"Seed {seed}, scale {scale}", "ms", "us/step", "hits", "awake",
                     "vrsim's speed"))
    print_row(ours, "")
    for peer in peers:
        differences = differences_in_work(ours, peer)
        verdict = f" (not fair: {' and '.join(differences)} differ)" if differences else ""
        print_row(peer, f"{peer.seconds / ours.seconds:.2f}x{verdict}")
    print(flush=True)
    return not any(differences_in_work(ours, peer) for peer in peers)


def lengthen(folder: Path, laps: int) -> Path:
    """Writes an arena whose track, enemies' paths and launches repeat."""
    scene = json.loads((folder / "arena.json").read_text())
    starts = [lap * scene["duration"] for lap in range(laps)]
    header, *rows = (folder / scene["track"]).read_text().splitlines()
    samples = [row.partition(",") for row in rows[:-1]]
    scene["track"] = "long-track.csv"
    (folder / scene["track"]).write_text("".join(
        [f"{header}\n"] + [f"{start + float(time)},{rest}\n"
                           for start in starts for time, _, rest in samples]))
    for target in scene["targets"]:
        # Back and forth, so that no enemy jumps.
        way = [key for key in target["path"] if key["time"] <= scene["duration"]]
        back = [{**key, "time": 2 * way[-1]["time"] - key["time"]} for key in way[-2::-1]]
        target.update(path=way + back, loop=True)
    scene["launches"] = [{**launch, "id": f"{launch['id']}-{start}", "time": launch["time"] + start}
                         for start in starts for launch in scene["launches"]]
    scene["duration"] *= laps
    (folder / "long.json").write_text(json.dumps(scene))
    return folder / "long.json"
