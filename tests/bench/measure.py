#!/usr/bin/env python3
"""measure.py COMMAND...: runs it, and prints its seconds and its peak resident megabytes."""
import resource
import subprocess
import sys
import time

start: float = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, capture_output=True)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * 1024 / 1e6)
