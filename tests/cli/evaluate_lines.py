"""Evaluates both sides of each line of the JSON given as the argument, and prints how many there were."""
import json
import math
import sys

derivation = json.loads(sys.argv[1])
names = {"__builtins__": {}, **vars(math), "abs": abs, **derivation["symbols"]}
count = 0
for step in derivation["steps"]:
    for line in step["lines"]:
        assert line["reason"], line
        if "text" not in line:
            left, right = eval(line["left"], names), eval(line["right"], names)
            assert math.isclose(left, right, rel_tol=1e-7, abs_tol=1e-7), (line, left, right)
            count += 1
print(count)
