"""Prints the milliseconds that OpenCV's CSRT takes a frame, without decoding, until it loses the ball.

Usage: csrt.py VIDEO FIRST LAST X Y RADIUS
"""
import sys
import time

import cv2


def main() -> None:
    first, last = int(sys.argv[2]), int(sys.argv[3])
    x, y, radius = map(float, sys.argv[4:7])
    cv2.setNumThreads(1)
    video = cv2.VideoCapture(sys.argv[1])
    tracker = cv2.TrackerCSRT_create()
    spent: list[float] = []
    for frame in range(last + 1):
        picture = video.read()[1]
        began = time.perf_counter()
        if frame == first:
            half = 1.25 * radius
            tracker.init(picture, (round(x - half), round(y - half), round(2 * half), round(2 * half)))
        elif frame > first:
            found = tracker.update(picture)[0]
            spent.append(time.perf_counter() - began)
            if not found:
                break
    print(1000 * sum(spent) / len(spent))


main()
