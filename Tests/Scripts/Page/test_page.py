"""Runs the report's script in headless Chromium. Usage: test_page.py PATH_OF_PANTOGRAPH"""

import json
import struct
import subprocess
import sys
import tempfile
import unittest
import zlib
from pathlib import Path

from browser import Browser

TOOL = Path(sys.argv.pop(1)).resolve()
MARKUP = "<img src=x onerror=window.hacked=1>"

# A label 120 wide, which its German does not fit, over an image view that shows the app's image.
XIB = """<?xml version="1.0" encoding="UTF-8"?>
<document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB" version="3.0" useAutolayout="YES">
  <objects><view id="root" userLabel="Greeting"><rect key="frame" x="0" y="0" width="390" height="844"/>
    <subviews>
      <label text="Hello" id="hello"><rect key="frame" x="20" y="100" width="120" height="30"/>
        <fontDescription key="fontDescription" type="system" pointSize="17"/></label>
      <imageView image="logo" id="logo"><rect key="frame" x="20" y="200" width="80" height="80"/></imageView>
    </subviews></view></objects>
  <resources><image name="logo" width="1" height="1"/></resources>
</document>
"""


def green_pixel():
    def chunk(kind, content):
        return (
            struct.pack(">I", len(content))
            + kind
            + content
            + struct.pack(">I", zlib.crc32(kind + content))
        )

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", 1, 1, 8, 2, 0, 0, 0))
    return (
        b"\x89PNG\r\n\x1a\n"
        + header
        + chunk(b"IDAT", zlib.compress(b"\0\0\xff\0"))
        + chunk(b"IEND", b"")
    )


def scene(name, *views, constraints=()):
    views = [{"id": "root"}] + [{"parent": "root", **view} for view in views]
    return json.dumps(
        {"format": 1, "name": name, "views": views, "constraints": constraints}
    )


def box(name, width, height=100, also=(), **keys):
    """A scene with one view at (20, 100), on a baseline 390 wide."""
    rules = ["box.left == root.left + 20", "box.top == root.top + 100"]
    rules += [f"box.width == {width}", f"box.height == {height}", *also]
    return scene(
        name, {"id": "box", "background": "#ff0000", **keys}, constraints=rules
    )


# The two narrowest screens are 320 and 375 wide. So 'Slight' is 10 pt too wide on one, and 'Grave' 65 and 10 on two.
# The German of 'Greeting' lacks over 100 pt on all.
FILES = {
    "1.json": box("Slight", 310),
    "2.json": box("Grave", 365),
    "3.json": box(MARKUP, 100),
    "4.json": box("Tap", 100, 44, kind="button"),
    "5.json": scene(
        "Long",
        {"id": "scroll", "kind": "scroll", "frame": [0, 100, 300, 300]},
        {
            "id": "last",
            "parent": "scroll",
            "frame": [10, 900, 50, 100],
            "background": "#0000ff",
        },
    ),
    "Package.swift": "// swift-tools-version: 6.1\n",
    "Base.lproj/Greeting.xib": XIB,
    "de.lproj/Greeting.strings": '"hello.text" = "Guten Tag und herzlich willkommen";',
    "Art.xcassets/logo.imageset/Contents.json": '{"images": [{"filename": "logo.png"}]}',
    "Art.xcassets/logo.imageset/logo.png": green_pixel(),
}


class PageTests(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        for name, content in FILES.items():
            path = cls.folder / "App" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(
                content if isinstance(content, bytes) else content.encode()
            )
        for policy in ["none", "uniform"]:
            screens = [
                f"--device=iphone-{name}"
                for name in ["se-1", "8", "13", "15", "16-pro-max"]
            ]
            command = [
                TOOL,
                "check",
                "App",
                "--scale",
                policy,
                "--html",
                f"{policy}.html",
                *screens,
            ]
            run = subprocess.run(
                command, cwd=cls.folder, capture_output=True, text=True, check=False
            )
            assert run.returncode < 2, run.stderr
        also = ["box.height == 70 @500", "box.width >= 320"]
        (cls.folder / "Half.json").write_text(box("Half", 300, also=also))
        half = "check Half.json --scale uniform --device 195x400 --html half.html"
        subprocess.run(
            [TOOL, *half.split()], cwd=cls.folder, capture_output=True, check=False
        )
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.close)

    def setUp(self):
        self.browser.open(self.folder / "none.html")

    def tearDown(self):
        self.assertEqual(self.browser.complaints, [])

    def each(self, selector, property="textContent"):
        """A property of every element that matches and shows."""
        nodes = f"[...document.querySelectorAll({json.dumps(selector)})].filter(node => node.checkVisibility())"
        return self.browser.value(f"{nodes}.map(node => node.{property})")

    def run_on(self, selector, action):
        self.browser.value(
            f"(node => {{ {action} }})(document.querySelector({json.dumps(selector)}))"
        )
        self.browser.settle()

    def choose(self, name, value):
        self.run_on(
            f"#{name}",
            f"node.value = '{value}'; node.dispatchEvent(new Event('input'))",
        )

    def show(self, number):
        self.browser.value(f"location.hash = 'scene{number}'")
        self.browser.wait(f"document.querySelector('#scene{number} .card')")
        self.browser.settle()

    def open_page_of(self, command):
        arguments = [TOOL, *command.split(), "--html", "other.html"]
        subprocess.run(arguments, cwd=self.folder, capture_output=True, check=False)
        self.browser.open(self.folder / "other.html")

    def test_a_design_shows_its_phones_in_a_row_unscaled_above_planned(self):
        screens = "--device iphone-16-pro-max --device iphone-13 --device iphone-se-1"
        self.open_page_of(f"plan App/1.json --same-design {screens}")
        self.assertEqual(
            self.each(".card", "dataset.device"),
            ["iphone-se-1", "iphone-13", "iphone-16-pro-max"],
        )
        captions = [text.split(":")[0] for text in self.each("figcaption")]
        self.assertEqual(captions, ["Unscaled", "Planned"] * 3)
        tops = self.each("figure", "getBoundingClientRect().top")
        self.assertEqual(tops, tops[:2] * 3)
        self.assertLess(tops[0], tops[1])

    def test_a_fix_for_a_translation_shows_that_translation_before_and_after(self):
        xib = self.folder / "Short/Base.lproj/Greeting.xib"
        table = self.folder / "Short/de.lproj/Greeting.strings"
        for path, text in [
            (xib, XIB),
            (table, '"hello.text" = "Herzlich willkommen";'),
        ]:
            path.parent.mkdir(parents=True)
            path.write_text(text)
        self.open_page_of("fix Short --device iphone-13")
        self.assertEqual(
            self.each(".extra figcaption"), ["Before · In de", "After · In de"]
        )

    def test_the_summary_leads_with_the_worst_and_its_thumbnail(self):
        self.assertEqual(
            self.each("#fails .tile h3", "firstChild.data"),
            ["Greeting", "Grave", "Slight"],
        )
        self.assertEqual(
            self.each("#fails .tile .picture", "getAttribute('width')"), ["320"] * 3
        )
        self.assertEqual(
            self.each("#fails .tile .mark", "getAttribute('x')"), ["20"] * 3
        )
        self.assertIn("65 pt past the right edge", self.each("#fails .tile p")[1])

    def test_passing_scenes_are_folded_and_not_drawn(self):
        self.assertEqual(
            self.each(".scene > summary b"), ["Greeting", "Grave", "Slight"]
        )
        self.assertEqual(
            self.browser.value("document.querySelectorAll('#passing .card').length"), 0
        )

    def test_a_scene_shows_its_worst_screen_and_the_rest_on_request(self):
        self.show(1)
        self.assertEqual(
            self.each("#scene1 .card", "dataset.device"), ["iphone-13", "iphone-se-1"]
        )
        self.run_on("#scene1 .more", "node.click()")
        self.assertEqual(
            self.each("#scene1 .card.fails", "dataset.device"),
            ["iphone-se-1", "iphone-8"],
        )
        self.assertEqual(len(self.each("#scene1 .card")), 5)

    def test_messages_are_whole_in_a_narrow_window(self):
        self.browser.open(self.folder / "none.html", width=360)
        self.assertEqual(
            self.each(".faults p, .tile p", "scrollHeight - node.clientHeight"), [0] * 6
        )
        self.assertLessEqual(
            self.browser.value("document.documentElement.scrollWidth"), 360
        )

    def test_the_filters(self):
        self.choose("screen", "iphone-8")
        self.assertEqual(
            self.each("#fails .tile h3", "firstChild.data"), ["Greeting", "Grave"]
        )
        self.assertEqual(
            self.each("#fails .tile .picture", "getAttribute('width')"), ["375"] * 2
        )
        self.choose("screen", "")
        for name, value in [("kind", "truncated"), ("language", "de")]:
            self.choose(name, value)
            self.assertEqual(self.each(".scene > summary b"), ["Greeting"])
            self.assertEqual(self.each(".tile h3", "firstChild.data"), ["Greeting"])
        self.choose("kind", "offscreen")
        self.assertEqual(self.each("#empty"), ["Nothing matches."])

    def test_what_scaling_cured_and_made_worse(self):
        self.browser.open(self.folder / "uniform.html")
        self.assertEqual(
            self.each("#cured .tile h3", "firstChild.data"), ["Slight", "Grave"]
        )
        self.assertEqual(self.each("#worsened .tile h3", "firstChild.data"), ["Tap"])
        self.assertEqual(self.each("#worsened .tile b"), ["small-target"])
        self.assertEqual(
            self.each("#worsened .picture", "querySelectorAll('.mark').length"), [0, 1]
        )

    def test_scrolling_content_is_drawn_whole(self):
        self.show(4)
        self.assertEqual(
            self.each("#scene4 .content .picture", "getAttribute('height')"), ["1000"]
        )
        self.assertEqual(
            self.each("#scene4 .content [fill='#0000ff']", "getAttribute('y')"), ["900"]
        )

    def test_the_apps_image_is_on_the_screen(self):
        self.show(5)
        self.run_on("#scene5 use", "node.scrollIntoView({block: 'center'})")
        place = self.each("#scene5 use", "getBoundingClientRect().toJSON()")[0]
        picture = self.browser.call("Page.captureScreenshot")["data"]
        colour = self.browser.value(f"""(async () => {{
            const bytes = Uint8Array.from(atob("{picture}"), letter => letter.charCodeAt(0));
            const context = new OffscreenCanvas(1280, 900).getContext("2d");
            context.drawImage(await createImageBitmap(new Blob([bytes])), 0, 0);
            return [...context.getImageData({place["x"] + 20}, {place["y"] + 20}, 1, 1).data];
        }})()""")
        self.assertEqual(colour, [0, 255, 0, 255])

    def test_a_faults_number_covers_no_words(self):
        self.show(5)
        box = "getBoundingClientRect().toJSON()"
        number = self.each("#scene5 .extra .badge", box)[0]
        label = self.each("#scene5 .extra .mark", box)[0]
        self.assertTrue(
            number["bottom"] <= label["top"] or number["right"] <= label["left"]
        )

    def test_the_keyboard_leads_from_the_summary_to_a_views_frame(self):
        def tab_to(selector):
            for _ in range(12):
                self.browser.press("Tab")
                if self.browser.value(
                    f"document.activeElement.matches({json.dumps(selector)})"
                ):
                    return
            self.fail(f"Tab does not reach {selector}")

        tab_to(".tile[href='#scene1']")
        self.browser.press("Enter")
        self.assertEqual(self.each("summary:focus b"), ["Grave"])
        tab_to("[data-device=iphone-se-1] .picture")
        self.browser.press("ArrowDown")
        self.assertIn("x 20, y 100, width 365, height 100", self.each("#inspector")[0])
        self.browser.press("Escape")
        self.assertEqual(self.each("#inspector"), [])
        for key in "/sli":
            self.browser.press(key)
        self.assertEqual(self.each(".scene > summary b"), ["Slight"])

    def test_the_pointer_finds_a_view(self):
        self.show(0)
        place = self.each("#scene0 .mark", "getBoundingClientRect().toJSON()")[0]
        self.browser.call(
            "Input.dispatchMouseEvent",
            type="mouseMoved",
            x=place["x"] + 30,
            y=place["y"] + 30,
        )
        self.browser.settle()
        self.assertIn("box.width == 310", self.each("#inspector li"))

    def rules_of_box(self, picture):
        self.run_on(picture, "node.focus()")
        self.browser.press("ArrowDown")
        return self.each("#inspector li")

    def test_a_view_gives_its_scaled_frame_and_its_unmet_constraints_first(self):
        self.browser.open(self.folder / "half.html")
        self.show(0)
        self.assertEqual(self.each(".card", "dataset.device"), ["iphone-13", "195x400"])
        self.assertEqual(
            self.rules_of_box("[data-device='195x400'] figure:last-of-type .picture"),
            [
                "box.width >= 320 → 160 (broken)",
                "box.height == 70 @500 → 35 (gives way)",
                "box.left == root.left + 20 → 10",
                "box.top == root.top + 100 → 50",
                "box.width == 300 → 150",
                "box.height == 100 → 50",
            ],
        )
        self.assertIn("x 10, y 50, width 150, height 50", self.each("#inspector")[0])

    def test_words_have_contrast_in_light_and_dark(self):
        def luminance(colour):
            parts = [int(part) / 255 for part in colour[4:-1].split(",")]
            return sum(
                share * ((part + 0.055) / 1.055) ** 2.4
                for share, part in zip([0.21, 0.72, 0.07], parts)
            )

        for scheme in ["light", "dark"]:
            self.browser.open(self.folder / "none.html", scheme)
            paper = luminance(
                self.browser.value(
                    "getComputedStyle(document.querySelector('.tile')).backgroundColor"
                )
            )
            self.assertEqual(paper < 0.5, scheme == "dark")
            inks = self.browser.value(
                "[...document.querySelectorAll('.tile :is(h3, b, small, p), .pass, .warning')]"
                ".filter(node => !node.closest('svg')).map(node => getComputedStyle(node).color)"
            )
            for ink in map(luminance, inks):
                self.assertGreater(
                    (max(ink, paper) + 0.05) / (min(ink, paper) + 0.05), 4.5
                )

    def test_a_change_is_shown_before_beside_after_with_what_moved(self):
        repository = self.folder / "Change"
        repository.mkdir()
        (repository / "Box.json").write_text(box("Box", 100))
        author = "-c user.name=Test -c user.email=test@example.com"
        for words in ["init -qb main", "add -A", f"{author} commit -qm Box"]:
            subprocess.run(["git", *words.split()], cwd=repository, check=True)
        (repository / "Box.json").write_text(box("Box", 150))
        words = "check . --since main --html ../change.html"
        subprocess.run(
            [TOOL, *words.split()], cwd=repository, capture_output=True, check=True
        )
        self.browser.open(self.folder / "change.html")
        self.show(0)
        self.assertEqual(self.each("figcaption"), ["Before", "After"])
        self.assertEqual(
            self.each(".mark.moved", "getAttribute('width')"), ["100", "150"]
        )

    def test_a_sweep_has_a_map_and_its_worst_size(self):
        words = "sweep App/2.json --height 600...700 --html sweep.html"
        subprocess.run(
            [TOOL, *words.split()], cwd=self.folder, capture_output=True, check=False
        )
        self.browser.open(self.folder / "sweep.html")
        self.show(0)
        self.assertIn("offscreen of 'box'", self.each(".map text"))
        self.assertEqual(self.each(".card", "dataset.device"), ["280x600"])

    def test_a_scenes_name_stays_text(self):
        self.show(2)
        self.assertEqual(self.each("#scene2 > summary b"), [MARKUP])
        self.assertIsNone(self.browser.value("window.hacked"))


if __name__ == "__main__":
    unittest.main()
