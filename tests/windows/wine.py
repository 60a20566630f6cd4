"""A fresh Windows, as near as Wine comes, with a pointer and keys."""
import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path
from typing import IO

ROOT: Path = Path(__file__).resolve().parents[2]
BUILD: Path = ROOT / "build-windows"
SEEN: Path = BUILD / "seen"
PREFIX: Path = BUILD / "wine"
ENVIRONMENT: dict[str, str] = {
    **{name: value for name, value in os.environ.items() if not name.startswith("QT_")},
    "WINEPREFIX": str(PREFIX), "WINEARCH": "win64", "WINEDEBUG": "-all", "LANG": "C.UTF-8", "LC_ALL": "C.UTF-8",
    "WINEDLLOVERRIDES": "mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=", "FONTCONFIG_FILE": str(BUILD / "fonts.conf")}


def windows_path(path: Path) -> str:
    drive = PREFIX / "drive_c"
    return ("C:/" + str(path.relative_to(drive)) if path.is_relative_to(drive) else f"Z:{path}").replace("/", "\\")


def start(program: Path | str, *words: str, folder: Path = SEEN, out: IO[bytes] | None = None, error: IO[bytes] | None = None,
          **extra: str) -> subprocess.Popen[bytes]:
    return subprocess.Popen(["wine", program, *words], cwd=folder, env=ENVIRONMENT | extra, stdin=subprocess.DEVNULL,
                            stdout=out or subprocess.DEVNULL, stderr=error or subprocess.DEVNULL)


def run(program: Path | str, *words: str, folder: Path = SEEN, **extra: str) -> subprocess.CompletedProcess[str]:
    # Not pipes, which Wine's desktop holds open for many seconds after the program has ended.
    with tempfile.NamedTemporaryFile() as out, tempfile.NamedTemporaryFile() as error:
        process = start(program, *words, folder=folder, out=out, error=error, **extra)
        try:
            process.wait(900)
        finally:
            process.kill()
        return subprocess.CompletedProcess(words, process.returncode,
                                           *(Path(file.name).read_bytes().decode(errors="replace") for file in (out, error)))


def boot() -> None:
    for folder in (PREFIX, SEEN):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
    # Only Wine's stand-ins for the fonts of Windows, without which its file dialog crashes.
    (BUILD / "fonts.conf").write_text("<fontconfig><dir>/usr/share/wine/fonts</dir></fontconfig>\n", encoding="utf-8")
    # Wine's services are started apart from any test, whose output they would otherwise hold open.
    for command in (["wineserver", "--persistent"], ["wineboot", "--init"], ["winecfg", "-v", "win10"]):
        subprocess.run(command, env=ENVIRONMENT, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)


def shut_down() -> None:
    subprocess.run(["wineserver", "--kill"], env=ENVIRONMENT, check=False)


def xdotool(*words: str | int) -> str:
    out = subprocess.run(["xdotool", *map(str, words)], capture_output=True, text=True, timeout=30, check=True).stdout
    time.sleep(0.4)
    return out


def window_named(pattern: str) -> str:
    window = xdotool("search", "--sync", "--onlyvisible", "--name", pattern).split()[-1]
    xdotool("windowactivate", "--sync", window)
    time.sleep(1.5)
    return window


def look(window: str, name: str) -> Path:
    path = SEEN / f"{name}.png"
    subprocess.run(["import", "-screen", "-window", window, path], check=True)
    return path
