"""Time the workstation on the large slide: the first view, corrections, and tiles beside `openslide.deepzoom`."""

import io
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import openslide
from openslide.deepzoom import DeepZoomGenerator

from benchmarks import big_slide, table
from tests import browsing
from tests.lab import another_scan
from tests.stack import Stack, until

_VIEW = [(across, down) for down in range(2) for across in range(3)]
"""The tiles of one laptop screen."""


def first_view_s(stack: Stack, session_id: str) -> float:
    """From a click in the worklist until the slide is sharp and its foci are listed, with nothing cached."""
    with browsing.browser() as chromium:
        page = browsing.logged_in_page(chromium, stack)
        page.goto("/")
        link = page.wait_for_selector(f"a[href='#/review/{session_id}']")
        script = """async (link) => {
            const started = performance.now();
            link.click();
            while (!document.querySelector('.station:has(.slide[aria-busy=false]) .foci li'))
                await new Promise(requestAnimationFrame);
            return (performance.now() - started) / 1000;
        }"""
        time.sleep(1)
        return page.evaluate(script, link)


def correction_ms(stack: Stack, path: str) -> dict[str, list[float]]:
    """Each request saves the draft, and gets the grades and the new map. The corrections pile up."""
    review = stack.http.get(f"{path}/review").json()
    slide, timed = review["slides"][0], {}
    foci = stack.http.get(f"/api/slides/{slide['id']}/proposal").json()["foci"]
    own, turn = {"store": slide["store"], "foci": {}, "regions": {}}, np.linspace(0, 2 * np.pi, 200)
    for kind, label in (("Relabel a focus", None), ("Draw a region", "g5"), ("Exclude an artefact", "artefact")):
        for number, focus in enumerate(foci[:8]):
            if label:
                ring = focus["finding"]["point_um"] + 300 * np.column_stack([np.cos(turn), np.sin(turn)])
                own["regions"][f"{len(own['regions']):03}"] = {"label": label, "rings": [ring.tolist()]}
            else:
                own["foci"][number] = "g4"
            body = {"version": review["version"], "draft": {"slides": {slide["id"]: own}}, "overlay_of": slide["id"]}
            response = stack.http.put(f"{path}/review", json=body).raise_for_status()
            review = response.json()
            timed.setdefault(kind, []).append(response.elapsed.total_seconds() * 1000)
    return timed


def tile_ms(stack: Stack, path: str, file: Path) -> tuple[float, float]:
    """The same tiles, one at a time, zooming in on six foci. The peer's are only made, and not sent over HTTP."""
    slide_id = stack.http.get(path).json()["slides"][0]["id"]
    foci = stack.http.get(f"/api/slides/{slide_id}/proposal").json()["foci"][:6]
    peer = DeepZoomGenerator(openslide.OpenSlide(file), 512, 0)
    tiles = {
        (shrink, column + across, row + down): None
        for focus in foci
        for shrink in range(6, -1, -1)
        for column, row in [
            (np.array(focus["finding"]["point_um"]) / big_slide.MPP // (512 << shrink)).astype(int).tolist()
        ]
        for across, down in _VIEW
        if np.less((column + across, row + down), peer.level_tiles[-1 - shrink]).all()
    }
    started = time.perf_counter()
    for shrink, column, row in tiles:
        stack.http.get(f"/api/slides/{slide_id}/tiles/{shrink}/{column}/{row}").raise_for_status()
    between = time.perf_counter()
    for shrink, column, row in tiles:
        peer.get_tile(peer.level_count - 1 - shrink, (column, row)).save(io.BytesIO(), "JPEG", quality=85)
    return (between - started) / len(tiles) * 1000, (time.perf_counter() - between) / len(tiles) * 1000


def crowded_view_ms(stack: Stack, path: str, file: Path) -> list[float]:
    """Each viewer moves to a new place twice a second, while the worker grades copies of the slide."""
    slide_id = stack.http.get(path).json()["slides"][0]["id"]
    foci = stack.http.get(f"/api/slides/{slide_id}/proposal").json()["foci"]

    def viewer(number: int) -> list[float]:
        times, rng = [], np.random.default_rng(number)
        for focus in rng.choice(foci, 12):
            time.sleep(rng.uniform(0, 1))
            shrink, started = int(rng.integers(4)), time.perf_counter()
            at = np.array(focus["finding"]["point_um"]) // (big_slide.MPP * (512 << shrink))
            for column, row in np.maximum(at.astype(int) - _VIEW, 0):
                stack.http.get(f"/api/slides/{slide_id}/tiles/{shrink}/{column}/{row}").raise_for_status()
            times.append((time.perf_counter() - started) * 1000)
        return times

    with tempfile.TemporaryDirectory(dir=file.parent) as copies, ThreadPoolExecutor(10) as pool:
        rows = [f"Q,T{n},{another_scan(file, Path(copies, f'{n}.tiff'))}" for n in range(5)]
        stack.http.post("/api/manifests", content="\n".join(["patient,session,slide", *rows])).raise_for_status()
        times = [one for own in pool.map(viewer, range(10)) for one in own]
        assert stack.http.get("/api/sessions", params={"state": "grading"}).json()["sessions"]
        return times


def main() -> None:
    file = big_slide.standard()
    with tempfile.TemporaryDirectory() as scratch, Stack(Path(scratch), slide_roots=file.parent) as stack:
        stack.start_api()
        (session_id,) = stack.http.post("/api/manifests", content=f"patient,session,slide\nP,S,{file}").json()["ids"]
        path = f"/api/sessions/{session_id}"
        until(lambda: stack.http.get(path).json()["result_id"])
        table.row("First view in the browser", f"{first_view_s(stack, session_id):.2f} s", target="1 s")
        ours, theirs = tile_ms(stack, path, file)
        table.row("A tile", f"{ours:.1f} ms, {theirs / ours:.1f} times", f"{theirs:.1f} ms by deepzoom", "2 times")
        for kind, times in correction_ms(stack, path).items():
            table.row(kind, f"{statistics.median(times):.0f} ms, at most {max(times):.0f} ms", target="300 ms")
        times = crowded_view_ms(stack, path, file)
        measured = f"{statistics.median(times):.0f} ms, p95 {statistics.quantiles(times, n=20)[-1]:.0f} ms"
        table.row("A screen of tiles, for ten viewers while grading", measured)
