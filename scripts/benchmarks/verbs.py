"""Every verb and output, on a small synthetic input and a large real one."""

import shutil
from pathlib import Path

from .timing import ROOT, SHARED, Word, peak_megabytes, vrsim

ROW = "{:<20}" + "{:>12}{:>7}" * 2
Commands = dict[str, list[Word]]


def commands_on(scenario: Path, track: Path, key: str, folder: Path) -> Commands:
    """In an order in which each finds the files of those before it."""
    out, replay = folder / "out", folder / "run.replay"
    sweep: list[Word] = ["sweep", scenario, "--vary", f"{key}=0.9:1.2:0.1"]
    shards = [folder / f"shard{index}.json" for index in range(2)]
    for index, shard in enumerate(shards):
        shard.write_bytes(vrsim(*sweep, "--shard", f"{index}/2", "--json", passes=1).output)
    own = folder / "own.json"
    own.write_text(f'{{"version": 1, "extends": "{scenario}"}}')
    return {
        "run": ["run", scenario],
        **{f"run {option}": ["run", scenario, option, out]
           for option in ("--events", "--attempts", "--frames", "--html")},
        "run --record": ["run", scenario, "--record", replay],
        "replay": ["replay", replay],
        "diff": ["diff", replay, replay],
        "check --update": ["check", own, "--update"],
        "check": ["check", own],
        "sweep, 4 values": sweep,
        "sweep --html": [*sweep, "--html", out],
        "merge": ["merge", *shards],
        "batch": ["batch", scenario, track],
        "tune": ["tune", scenario, "--vary", f"{key}=0.9:1.2", "--maximize", "hits"],
        "inspect": ["inspect", track],
        "convert": ["convert", track, "--out", folder / "converted.csv"],
    }


def cells(words: list[Word] | None) -> tuple[str, str]:
    if not words:
        return "", ""
    return f"{vrsim(*words, seconds=0.5).cpu * 1e3:.1f}", f"{peak_megabytes(*words):.0f}"


def measure(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    for size in "small", "large":
        (folder / size).mkdir(parents=True)
    throws = ROOT / "scenarios" / "throwing-range.json"
    play = SHARED / "data" / "beatsaber"
    small = commands_on(throws, ROOT / "recordings" / "throws.csv", "throw.forceMultiplier",
                        folder / "small")
    small |= {"explain": ["explain", throws, "--attempt", "5"],
              "synth": ["synth", throws.with_name("throwers.json"), "--out", folder / "synth.csv"],
              "params": ["params"]}
    large = commands_on(play / "play2.scenario.json", play / "play2.bsor", "saber.length",
                        folder / "large")
    print(ROW.format("CPU time and memory", "throws: ms", "MB", "sabers: ms", "MB"))
    for name, words in small.items():
        print(ROW.format(name, *cells(words), *cells(large.get(name))).rstrip(), flush=True)
    print()
