#!/usr/bin/python3
"""Prints the best CPU seconds that pandas takes: pandas_peer.py read|write CSV...

It is a program of its own, as only Debian's Python sees Debian's pandas.
"""

import sys
import time
import timeit

import pandas  # type: ignore[import]


def main() -> None:
    job, *paths = sys.argv[1:]
    tables = [pandas.read_csv(path, low_memory=False) for path in paths]
    jobs = {"read": lambda: [pandas.read_csv(path) for path in paths],
            "write": lambda: [table.to_csv("/dev/null", index=False) for table in tables]}
    print(min(timeit.repeat(jobs[job], timer=time.process_time, repeat=3, number=1)))


if __name__ == "__main__":
    main()
