"""Labelled tiles, packed in one SQLite file, so that training holds only a batch in memory."""

import json
import os
import sqlite3
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from coregrade.annotations.labels import TOPICS, teaches
from coregrade.arrays import Array, Labels, Rgb
from coregrade.wsi.colour import optical_density, stained

_SCHEMA = """
    CREATE TABLE IF NOT EXISTS examples (key TEXT PRIMARY KEY, stain TEXT);
    CREATE TABLE IF NOT EXISTS tiles (example TEXT, areas BLOB, pixels BLOB, labels BLOB);
    CREATE INDEX IF NOT EXISTS by_example ON tiles (example, areas);
"""


@dataclass(frozen=True, slots=True)
class Tile:
    pixels: Rgb
    labels: Labels


@dataclass(frozen=True, slots=True)
class PackedExample:
    tile_ids: Array
    areas: Array
    """Labelled pixels of each tile, in the order of `TOPICS`."""
    stain_mean: Array
    stain_moment: Array
    """The second moment of the optical density of the stained pixels: the slide's colours, in 3 × 3 numbers."""


class TilePack:
    """Examples are keyed by their content and settings, so runs can share a pack."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._connections: dict[int, sqlite3.Connection] = {}
        with closing(sqlite3.connect(path, timeout=600)) as connection:
            connection.executescript(_SCHEMA)

    def __getstate__(self) -> dict[str, object]:
        return {"_path": self._path, "_connections": {}}

    @property
    def _database(self) -> sqlite3.Connection:
        """A connection must not cross into a loader's process."""
        if os.getpid() not in self._connections:
            self._connections[os.getpid()] = sqlite3.connect(self._path, timeout=600)
        return self._connections[os.getpid()]

    def close(self) -> None:
        self._database.close()

    def add(self, key: str, tiles: Iterable[Tile]) -> PackedExample:
        """Pack an example, unless it is there already; then `tiles` is never consumed."""
        find = "SELECT stain FROM examples WHERE key = ?"
        if not self._database.execute(find, [key]).fetchone():
            self._insert(key, tiles)
        mean, moment = json.loads(self._database.execute(find, [key]).fetchone()[0])
        rows = self._database.execute(
            "SELECT rowid, areas FROM tiles WHERE example = ? ORDER BY rowid", [key]
        ).fetchall()
        areas = np.frombuffer(b"".join(row[1] for row in rows), np.float32).reshape(-1, len(TOPICS))
        return PackedExample(np.array([row[0] for row in rows], np.int64), areas, np.array(mean), np.array(moment))

    def tile(self, tile_id: int) -> Tile:
        blobs = self._database.execute("SELECT pixels, labels FROM tiles WHERE rowid = ?", [tile_id]).fetchone()
        pixels, labels = (np.asarray(cv2.imdecode(np.frombuffer(b, np.uint8), cv2.IMREAD_UNCHANGED)) for b in blobs)
        return Tile(cv2.cvtColor(pixels, cv2.COLOR_BGR2RGB), labels)

    def _insert(self, key: str, tiles: Iterable[Tile]) -> None:
        rows, total, moment, count = [], np.zeros(3), np.zeros((3, 3)), 0
        jpeg = [cv2.IMWRITE_JPEG_QUALITY, 94, cv2.IMWRITE_JPEG_SAMPLING_FACTOR, cv2.IMWRITE_JPEG_SAMPLING_FACTOR_444]
        for tile in tiles:
            density = optical_density(tile.pixels)[stained(tile.pixels)][::7].astype(float)
            total, moment, count = total + density.sum(0), moment + density.T @ density, count + len(density)
            pixels = cv2.imencode(".jpg", tile.pixels[..., ::-1], jpeg)[1].tobytes()
            rows.append((key, _areas(tile.labels).tobytes(), pixels, cv2.imencode(".png", tile.labels)[1].tobytes()))
        stain = json.dumps([(total / max(count, 1)).tolist(), (moment / max(count, 1)).tolist()])
        with self._database as database:
            if database.execute("INSERT OR IGNORE INTO examples VALUES (?, ?)", [key, stain]).rowcount:
                database.executemany("INSERT INTO tiles VALUES (?, ?, ?, ?)", rows)


def _areas(labels: Labels) -> Array:
    return np.array([teaches(labels, topic).sum() for topic in TOPICS], np.float32)
