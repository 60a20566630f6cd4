"""errands.py DESK PREFIX: runs this machine's tools for the test suites under Wine, which cannot wait for a Linux program."""
import json
import re
import subprocess
import sys
import time
from pathlib import Path

TOOLS: set[str] = {"ffmpeg", "ffprobe", "pdfimages", "pdfinfo", "pdftoppm", "pdftotext", "python3", "rsvg-convert", "zbarimg"}


def run(errand: dict, prefix: str) -> dict[str, int | str]:
    def local(text: str) -> str:
        return re.sub(r"\b([A-Z]):/", lambda drive: f"{prefix}/dosdevices/{drive[1].lower()}:/", text)

    name, *arguments = errand["command"]
    if Path(name).name not in TOOLS:
        return {"status": -1, "out": "", "error": f"{name} is not among the tests' tools"}
    done = subprocess.run([f"/usr/bin/{Path(name).name}", *map(local, arguments)], cwd=local(errand["folder"]),
                          capture_output=True, text=True, errors="replace", stdin=subprocess.DEVNULL, check=False)
    return {"status": done.returncode, "out": done.stdout, "error": done.stderr}


def serve(desk: Path, prefix: str) -> None:
    while desk.exists():
        for note in desk.glob("*.errand"):
            note.write_text(json.dumps(run(json.loads(note.read_text(encoding="utf-8")), prefix)), encoding="utf-8")
            note.rename(note.with_suffix(".done"))
        time.sleep(0.02)


if __name__ == "__main__":
    serve(Path(sys.argv[1]), sys.argv[2])
