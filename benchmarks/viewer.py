"""Time the workstation on the large slide: the first view, corrections, and tiles beside `openslide.deepzoom`."""

import argparse
import io
import statistics
import tempfile
import time
from pathlib import Path

import numpy as np
import openslide
from openslide.deepzoom import DeepZoomGenerator

from benchmarks import big_slide
from tests import browsing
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--slide", type=Path, default=Path("build/bench/slide.tiff"), help="`benchmarks.speed` builds it"
    )
    file = parser.parse_args().slide.resolve()
    with tempfile.TemporaryDirectory() as scratch, Stack(Path(scratch), slide_roots=file.parent) as stack:
        stack.start_api()
        (session_id,) = stack.http.post("/api/manifests", content=f"patient,session,slide\nP,S,{file}").json()["ids"]
        path = f"/api/sessions/{session_id}"
        until(lambda: stack.http.get(path).json()["result_id"])
        print(f"First view: {first_view_s(stack, session_id):.2f} s")
        ours, theirs = tile_ms(stack, path, file)
        print(f"A tile: {ours:.1f} ms, against {theirs:.1f} ms for openslide.deepzoom: {theirs / ours:.1f} times")
        for kind, times in correction_ms(stack, path).items():
            print(f"{kind}: {statistics.median(times):.0f} ms, at most {max(times):.0f} ms")


if __name__ == "__main__":
    main()
