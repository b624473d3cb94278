"""Sweeps, long runs, outputs and readers, each beside what it is measured against."""

import subprocess
from pathlib import Path

from .arena import lengthen, run_peers
from .timing import SHARED, peak_megabytes, vrsim

ROW = "{:<44}{:>10}{:>10}{:>8}  {}"
SWEEP_VALUES = 64


def pandas(job: str, *paths: Path) -> float:
    return float(subprocess.check_output([Path(__file__).with_name("pandas_peer.py"), job, *paths]))


def print_row(work: str, ours: float, other: float, against: str) -> None:
    print(ROW.format(work, f"{ours * 1e3:.1f}", f"{other * 1e3:.1f}", f"{other / ours:.2f}x",
                     against), flush=True)


def time_sweep(arena: Path, jolt: float) -> None:
    values = ",".join(str(0.44 + 0.005 * step) for step in range(SWEEP_VALUES))
    one, two = (vrsim("sweep", arena, "--vary", f"prop.friction={values}", "--jobs", jobs,
                      "--json", seconds=6).wall / SWEEP_VALUES for jobs in "12")
    print_row("A sweep on two cores, wall time per run", two, jolt, "Jolt's step loop")
    print_row("", two, one, "one core")


def time_outputs(arena: Path, jolt: float) -> None:
    print_row("--record", vrsim("run", arena, "--record", arena.with_name("arena.replay")).cpu,
              jolt, "Jolt's step loop")
    frames = arena.with_name("frames.csv")
    print_row("--frames, with the run", vrsim("run", arena, "--frames", frames).cpu,
              pandas("write", frames), "DataFrame.to_csv")


def time_archery(folder: Path) -> None:
    """pandas is given the files unpacked, while vrsim has to unpack them."""
    packed = sorted((SHARED / "data" / "archery").glob("Archery_*"))
    folder.mkdir(exist_ok=True)
    for path in packed:
        unpacked = folder / path.name.removesuffix(".zst")
        unpacked.write_bytes(subprocess.check_output(["zstdcat", path]))
    batch = vrsim("batch", packed[0].with_name("archery.scenario.json"), *packed, "--jobs", "1")
    print_row(f"batch over {len(packed)} archery files, one core", batch.cpu,
              pandas("read", *folder.glob("*.csv")), "read_csv alone")


def time_long_runs(arena: Path) -> None:
    track = lengthen(arena.parent, 41).with_name("long-track.csv")
    print_row(f"inspect a track of {track.stat().st_size / 1e6:.0f} MB",
              vrsim("inspect", track).cpu, pandas("read", track), "read_csv")
    long = lengthen(arena.parent, 10)
    print_row("The arena", vrsim("run", arena, "--json").cpu, vrsim("run", long, "--json").cpu,
              "ten times its length")
    for name, scenario in ("The arena", arena), ("Ten times its length", long):
        whole = peak_megabytes("run", scenario, "--json")
        loaded = peak_megabytes("run", scenario, "--json", "--set", "physics.rate=10")
        print(f"{name}: at most {whole:.1f} MB, or {loaded:.1f} MB with a ninth of the ticks")


def measure(folder: Path) -> None:
    jolt = run_peers(["jolt"], folder)[0].seconds
    arena = folder / "arena.json"
    print(ROW.format("Work", "ms", "other", "speed", "against"))
    time_sweep(arena, jolt)
    time_outputs(arena, jolt)
    time_archery(folder / "archery")
    time_long_runs(arena)
    print()
