"""Installs the package in a fresh Wine prefix, uses it and removes it. Pictures go to build-windows/seen."""
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pefile
from PIL import Image, ImageChops, ImageDraw, ImageFilter

import wine
from wine import BUILD, PREFIX, ROOT, SEEN, look, window_named, windows_path, xdotool

USER = PREFIX / "drive_c/users" / os.environ.get("USER", "root")
INSTALLED = USER / "AppData/Local/Programs/Arcwise"
SHORTCUT = USER / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Arcwise.lnk"
WORK = USER / "Documents 文档/第 3 周"
CLIFF = ROOT / "resources/lessons/05-cliff.arcwise"


def arcwise(*words, **extra):
    return wine.run(INSTALLED / "arcwise.com", *words, folder=WORK, **extra)


def on_linux(*words, **extra):
    return subprocess.run([ROOT / "build/bin/arcwise", *words], cwd=SEEN, env=os.environ | {"ARCWISE_LANGUAGE": "en"} | extra,
                          capture_output=True, text=True, check=True).stdout


def share_unlike(first, second):
    """Of the first picture's ink. The blur forgives a glyph that lies a fraction of a pixel aside."""
    one, other = (Image.open(path).convert("L").filter(ImageFilter.GaussianBlur(2)) for path in (first, second))
    return sum(ImageChops.difference(one, other).histogram()[32:]) / sum(one.histogram()[:224])


def setUpModule():
    manager = subprocess.Popen(["openbox"], stderr=subprocess.DEVNULL)
    unittest.addModuleCleanup(manager.wait)
    unittest.addModuleCleanup(manager.terminate)
    unittest.addModuleCleanup(wine.shut_down)
    wine.boot()
    WORK.mkdir(parents=True)
    assert wine.run(next(BUILD.glob("arcwise-*-setup.exe")), "/S").returncode == 0


class Package(unittest.TestCase):
    """In the order of their names."""

    def open_window(self, *words):
        # Or a check that failed would leave the next one a question.
        shutil.rmtree(USER / "AppData/Local/arcwise/arcwise/recovery", ignore_errors=True)
        process = wine.start(INSTALLED / "arcwise.exe", *words, folder=WORK)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process, window_named("– Arcwise$")

    def test_1_it_is_a_windows_program(self):
        for package in BUILD.glob("arcwise-*-windows*"):
            self.assertLess(package.stat().st_size, 40e6)
        self.assertTrue(SHORTCUT.exists())
        self.assertIn(windows_path(INSTALLED / "arcwise.exe"), wine.run("reg", "query", r"HKCU\Software\Classes\Arcwise.Lesson", "/s").stdout)
        self.assertNotIn("Arcwise", wine.run("reg", "query", r"HKLM\Software", "/s").stdout)
        self.assertEqual(wine.run("reg", "query", r"HKCU\Software\Wine\Fonts\External Fonts").stdout.count(r"share\fonts"), 0)
        program = pefile.PE(INSTALLED / "arcwise.exe")
        self.assertEqual(program.OPTIONAL_HEADER.Subsystem, pefile.SUBSYSTEM_TYPE["IMAGE_SUBSYSTEM_WINDOWS_GUI"])
        self.assertLessEqual({"RT_GROUP_ICON", "RT_VERSION", "RT_MANIFEST"}, {pefile.RESOURCE_TYPE[kind.id] for kind in program.DIRECTORY_ENTRY_RESOURCE.entries})
        # With that of libstdc++, a worker thread crashes as it ends, and the program then never exits.
        for library in INSTALLED.rglob("*.dll"):
            imports = pefile.PE(library).DIRECTORY_ENTRY_IMPORT
            self.assertNotIn(b"__cxa_thread_atexit", [symbol.name for entry in imports for symbol in entry.imports], library)
        for name in ("arcwise", "qt6-base", "ffmpeg", "x264", "fonts-inter", "LGPL-3"):
            self.assertGreater((INSTALLED / f"licences/{name}.txt").stat().st_size, 1000)

    def test_2_the_command_line_prints_as_on_linux(self):
        for language in ("en", "zh_CN"):
            self.assertEqual(arcwise("derive", "projectile", ARCWISE_LANGUAGE=language).stdout, on_linux("derive", "projectile", ARCWISE_LANGUAGE=language))
        refusal = arcwise("solve", "θ角度")
        self.assertEqual((refusal.returncode, "“θ角度”" in refusal.stderr), (2, True))

    def test_2_the_launcher_says_why_the_program_did_not_start(self):
        folder = WORK / "launcher alone"
        folder.mkdir()
        launcher = Path(shutil.copy(INSTALLED / "arcwise.com", folder))
        missing = wine.run(launcher, "--version")
        self.assertEqual(missing.returncode, 1)
        self.assertRegex(missing.stderr, r"\(error 2\)\. \w.*\s+Keep arcwise.exe in the same folder")
        (folder / "arcwise.exe").mkdir()
        refused = wine.run(launcher, "--version")
        self.assertEqual(refused.returncode, 1)
        self.assertRegex(refused.stderr, r"\(error (?!2\))\d+\)\. \w")
        self.assertNotIn("same folder", refused.stderr)

    def test_3_pictures_are_as_on_linux(self):
        for name, words in {"charts.png": "projectile --with-equations", "page.png": "drag --view page", "stage.jpg": "arrow --view stage",
                            "derivation.png": "projectile --view derivation --detail full", "推导 1.pdf": "orbit --view derivation",
                            "中文.png": "projectile --view page --caption 抛体运动", "derivation.svg": "oscillator --view derivation"}.items():
            with self.subTest(name):
                language = {"ARCWISE_LANGUAGE": "zh_CN" if "中文" in name else "en"}
                self.assertEqual(arcwise("export", *words.split(), "-o", windows_path(WORK / name), **language).stderr, "")
                on_linux("export", *words.split(), "-o", f"linux {name}", **language)
                pair = [SEEN / f"linux {name}", Path(shutil.copy(WORK / name, SEEN / f"windows {name}"))]
                for i, path in enumerate(pair):
                    drawing = {".pdf": ["pdftoppm", "-png", "-singlefile", path, path], ".svg": ["rsvg-convert", "-b", "white", path, "-o", f"{path}.png"]}
                    if path.suffix in drawing:
                        subprocess.run(drawing[path.suffix], check=True)
                        pair[i] = Path(f"{path}.png")
                print(f"\n  {name}: {share_unlike(*pair):.2%} of the ink differs", end="", file=sys.stderr)
                self.assertLess(share_unlike(*pair), 0.02)

    def test_3_the_package_writes_a_single_file_for_students(self):
        for kind, name in (("html", "作业.html"), ("scorm", "作业.zip")):
            self.assertEqual(arcwise("assign", windows_path(CLIFF), "--format", kind, "-o", name).returncode, 0)
            self.assertTrue(5e6 < (WORK / name).stat().st_size < 12e6)
        self.assertIn("Launching from a cliff", (WORK / "作业.html").read_text(encoding="utf-8"))

    def test_4_a_clip_gives_g(self):
        with tempfile.TemporaryDirectory() as frames:
            # 200 pixels to the metre and 60 frames a second, drawn four times as large for smooth edges.
            for frame in range(40):
                t = frame / 60
                x, y = 60 + 200 * 2.5 * t, 260 - 200 * (3.2 * t - 9.81 * t * t / 2)
                picture = Image.new("RGB", (1920, 1280), (190, 200, 205))
                ImageDraw.Draw(picture).ellipse([4 * (x - 8), 4 * (y - 8), 4 * (x + 8), 4 * (y + 8)], (235, 110, 30))
                picture.reduce(4).save(f"{frames}/{frame:02}.png")
            subprocess.run(["ffmpeg", "-v", "error", "-framerate", "60", "-i", f"{frames}/%02d.png", "-pix_fmt", "yuv420p", WORK / "抛 球.mp4"], check=True)
        self.assertEqual(arcwise("track", "抛 球.mp4", "--start", "0", "--at", "60,260", "--scale", "40,300,40,100,1m", "-o", "轨迹.csv").returncode, 0)
        self.assertAlmostEqual(json.loads(arcwise("fit", "轨迹.csv", "--json").stdout)["parameters"]["gravity"], 9.81, delta=0.05)

    def test_5_a_slider_is_dragged_and_the_lesson_saved(self):
        process, window = self.open_window()
        xdotool("windowsize", "--sync", window, 1366, 740)
        time.sleep(2)
        xdotool("mousemove", "--window", window, 120, 109, "mousedown", 1, "mousemove", "--window", window, 150, 109,
                "sleep", "0.2", "mousemove", "--window", window, 183, 109, "sleep", "0.2", "mouseup", 1)
        look(window, "window")
        xdotool("key", "ctrl+s")
        dialog = window_named("^Save the lesson$")
        look(dialog, "file dialog")
        # Wine's dialog does not give the keys to its field for the name.
        xdotool("mousemove", "--window", dialog, 450, 445, "click", 1, "sleep", "0.3", "key", "End", "shift+Home")
        xdotool("type", windows_path(USER / "my throw"))
        xdotool("key", "Return")
        window_named("^my throw – Arcwise$")
        self.assertAlmostEqual(json.loads((USER / "my throw.arcwise").read_bytes())["slides"][0]["values"]["speed"], 34, delta=1.5)

        xdotool("key", "alt+7")
        time.sleep(8)
        # Wine shows no OpenGL in a child window, so the Atlantic is there only if the view fell back by itself.
        scene = Image.open(look(window, "3D")).convert("RGB").crop((350, 300, 500, 520)).getdata()
        self.assertGreater(sum(blue > red + 8 for red, _, blue in scene) / len(scene), 0.3)
        xdotool("key", "ctrl+s", "sleep", 1, "key", "ctrl+q")
        self.assertEqual(process.wait(30), 0)

    def test_6_a_lesson_opens_from_explorer_at_125_and_150_per_cent(self):
        lesson = Path(shutil.copy(CLIFF, WORK / "悬崖 1.arcwise"))
        self.addCleanup(wine.run, "reg", "delete", r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/f")
        for percent in (125, 150):
            wine.run("reg", "add", r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/t", "REG_DWORD", "/d", str(96 * percent // 100), "/f")
            # Wine 8 does not follow a file type that was registered for one user, so its command is run as Explorer would.
            process, window = self.open_window(windows_path(lesson))
            window = window_named("^悬崖 1 – Arcwise$")
            xdotool("key", "ctrl+End")
            look(window, f"{percent} per cent")
            xdotool("key", "ctrl+q")
            self.assertEqual(process.wait(30), 0)

    def test_7_the_suites_pass_from_the_portable_zip(self):
        # The suites look for the program where it was built, so the package's libraries and fonts are put round it.
        programs = BUILD / "bin"
        subprocess.run(["unzip", "-q", next(BUILD.glob("arcwise-*-portable.zip")), "-d", WORK], check=True)
        self.assertRegex(wine.run(WORK / "Arcwise/arcwise.com", "--version").stdout, r"^arcwise \d")
        shutil.copytree(WORK / "Arcwise", programs, dirs_exist_ok=True, ignore=shutil.ignore_patterns("arcwise*"))
        qt = re.search(r"Qt6Test_DIR:PATH=(.*)/lib/cmake", (BUILD / "CMakeCache.txt").read_text(encoding="utf-8"))[1]
        shutil.copy(f"{qt}/bin/Qt6Test.dll", programs)
        desk = tempfile.TemporaryDirectory()
        errands = subprocess.Popen([sys.executable, ROOT / "tests/windows/errands.py", desk.name, PREFIX])
        self.addCleanup(errands.wait)
        self.addCleanup(desk.cleanup)

        def outcome(suite):
            log = SEEN / f"{suite}.txt"
            run = wine.run(programs / f"arcwise-tests{'-extended' * (suite == 'extension')}.exe", suite, "-silent", "-o", f"{windows_path(log)},txt", folder=ROOT,
                           ARCWISE_TEST_ERRANDS=f"Z:{desk.name}", ARCWISE_TEST_PROGRAM=windows_path(INSTALLED / "arcwise.com"),
                           ARCWISE_TEST_NO_OPENGL_ON_SCREEN="1")
            said = log.read_text(encoding="utf-8", errors="replace") if log.exists() else ""
            print(f"\n  {suite}:", *re.findall("Totals: (.*)", said), end="", file=sys.stderr)
            return run.returncode, said + run.stderr

        suites = {path.name.removesuffix("_test.cpp"): path.parent.name for path in sorted(ROOT.glob("tests/*/*_test.cpp"))}
        wanted = os.environ.get("ARCWISE_SUITES", " ".join(suites)).split()
        # Those with windows share one pointer and keyboard, so they take turns.
        with ThreadPoolExecutor(1) as plain, ThreadPoolExecutor(1) as windowed:
            runs = {suite: (windowed if suites[suite] in ("ui", "extension") else plain).submit(outcome, suite) for suite in wanted}
        for suite, run in runs.items():
            with self.subTest(suite):
                status, said = run.result()
                self.assertEqual(status, 0, said)
                self.assertRegex(said, r"Totals: \d+ passed, 0 failed")

    def test_8_uninstalling_leaves_the_users_work(self):
        kept = [INSTALLED / "mine.arcwise", USER / "AppData/Local/arcwise/arcwise/homework/mine", WORK / "mine.arcwise"]
        for path in kept:
            path.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CLIFF, path)
        wine.run(INSTALLED / "uninstall.exe", "/S")
        # It goes on from a copy of itself.
        deadline = time.time() + 60
        while "Arcwise" in wine.run("reg", "query", r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall").stdout and time.time() < deadline:
            time.sleep(0.5)
        self.assertEqual(list(INSTALLED.rglob("*")), kept[:1])
        self.assertTrue(all(path.exists() for path in kept) and not SHORTCUT.exists())
        self.assertNotIn("arcwise", wine.run("reg", "query", r"HKCU\Software\Classes").stdout.lower())


if __name__ == "__main__":
    unittest.main()
