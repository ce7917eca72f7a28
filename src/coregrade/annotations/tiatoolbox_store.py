"""Write TIAToolbox's annotation store, version 1.0.1. Importing TIAToolbox for it would take a gigabyte and 10 s."""

import json
import sqlite3
import uuid
import zlib
from collections.abc import Sequence
from contextlib import closing

import shapely

_TABLES = """
CREATE TABLE metadata (key TEXT UNIQUE, value TEXT);
INSERT INTO metadata VALUES ('version', '"1.0.1"'), ('compression', '"zlib"'), ('compression_level', '6');
CREATE VIRTUAL TABLE rtree USING rtree(id, min_x, max_x, min_y, max_y);
CREATE TABLE annotations (
    id INTEGER PRIMARY KEY, key TEXT UNIQUE, objtype TEXT, cx FLOAT NOT NULL, cy FLOAT NOT NULL,
    geometry BLOB, properties TEXT, area FLOAT NOT NULL
);
"""


def annotation_store(outlines_px: Sequence[tuple[str, shapely.Geometry]]) -> bytes:
    with closing(sqlite3.connect(":memory:")) as store:
        store.executescript(_TABLES)
        for number, (name, outline) in enumerate(outlines_px, 1):
            left, top, right, bottom = outline.bounds
            shape = outline.geom_type, outline.centroid.x, outline.centroid.y, zlib.compress(outline.wkb)
            row = number, str(uuid.uuid4()), *shape, json.dumps({"type": name}), outline.area
            store.execute("INSERT INTO annotations VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)
            store.execute("INSERT INTO rtree VALUES (?, ?, ?, ?, ?)", (number, left, right, top, bottom))
        store.commit()
        return store.serialize()
