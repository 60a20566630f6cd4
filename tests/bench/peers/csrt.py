"""Prints the milliseconds a frame, without decoding, that OpenCV's CSRT takes to follow a ball.

Usage: csrt.py VIDEO RADIUS FRAME:X:Y...
It starts at the first position. Whenever it gives up, it is started again at the next, as a user would click again.
"""
import sys
import time

import cv2


def main() -> None:
    half = 1.25 * float(sys.argv[2])
    places = {int(frame): (float(x), float(y)) for frame, x, y in (each.split(":") for each in sys.argv[3:])}
    first, last = min(places), max(places)
    cv2.setNumThreads(1)
    video = cv2.VideoCapture(sys.argv[1])
    tracker = cv2.TrackerCSRT_create()
    spent = 0.0
    for frame in range(last + 1):
        picture = video.read()[1]
        began = time.perf_counter()
        is_lost = frame == first or (frame > first and not tracker.update(picture)[0])
        if is_lost and frame in places:
            x, y = places[frame]
            tracker = cv2.TrackerCSRT_create()
            tracker.init(picture, (round(x - half), round(y - half), round(2 * half), round(2 * half)))
        spent += time.perf_counter() - began
    print(1000 * spent / (last - first))


main()
