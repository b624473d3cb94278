"""What a command costs."""

import os
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"
VRSIM = ROOT / os.environ.get("BUILD_DIR", "build") / "vrsim"

Word = str | Path


@dataclass
class Cost:
    cpu: float
    wall: float
    output: bytes


def run_once(words: tuple[Word, ...]) -> Cost:
    start = time.perf_counter()
    with subprocess.Popen([VRSIM, *words], stdout=subprocess.PIPE) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise subprocess.CalledProcessError(os.waitstatus_to_exitcode(status), process.args)
    return Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - start, output)


def vrsim(*words: Word, passes: int = 25, seconds: float = 3) -> Cost:
    """The best of as many passes of the whole process as fit in the seconds."""
    costs = [run_once(words)]
    while len(costs) < passes and sum(cost.wall for cost in costs) < seconds:
        costs.append(run_once(words))
    return Cost(min(cost.cpu for cost in costs), min(cost.wall for cost in costs), costs[0].output)


def peak_megabytes(*words: Word) -> float:
    """Through GNU time, as a child of Python would start with Python's own peak."""
    report = subprocess.run(["time", "--format=%M", VRSIM, *words], check=True,
                            stdout=subprocess.DEVNULL, stderr=subprocess.PIPE).stderr
    return int(report.split()[-1]) / 1024
