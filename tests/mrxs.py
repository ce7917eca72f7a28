"""Write a small MIRAX slide, following https://openslide.org/formats/mirax/."""

import struct

import cv2
import numpy as np

SIDE = 256
LEVELS = 4
SLIDE_ID = "0123456789ABCDEF0123456789ABCDEF"


def write_mrxs(path, pixels, mpp, origin_images=(8, 16), canvas_images=(32, 32)):
    """Put `pixels` on a larger canvas. Images with nothing but glass are left unscanned, as a scanner does."""
    across, down = canvas_images
    canvas = np.full((down * SIDE, across * SIDE, 3), 255, np.uint8)
    canvas[origin_images[1] * SIDE :, origin_images[0] * SIDE :][: pixels.shape[0], : pixels.shape[1]] = pixels
    scanned = canvas[..., 1].reshape(down, SIDE, across, SIDE).min((1, 3)) < 200

    data = bytearray(b"01.02" + SLIDE_ID.encode() + b"000" + bytes(256))

    def stored(blob):
        data.extend(blob)
        return len(data) - len(blob), len(blob), 0

    records = []
    for step in (2**level for level in range(LEVELS)):
        items = []
        for y, x in np.ndindex(down // step, across // step):
            y, x = y * step, x * step
            if scanned[y : y + step, x : x + step].any():
                image = cv2.resize(
                    canvas[y * SIDE : (y + step) * SIDE, x * SIDE : (x + step) * SIDE],
                    (SIDE, SIDE),
                    interpolation=cv2.INTER_AREA,
                )
                items.append((y * across + x, *stored(cv2.imencode(".jpg", image[..., ::-1])[1].tobytes())))
        records.append(items)
    positions = b"".join(
        struct.pack("<Bii", bool(scanned[y, x]), x * SIDE, y * SIDE) for y, x in np.ndindex(down, across)
    )
    records.append([(0, 0, *stored(positions))])

    folder = path.with_suffix("")
    folder.mkdir(parents=True)
    (folder / "Data0000.dat").write_bytes(data)
    (folder / "Index.dat").write_bytes(_index(records))
    (folder / "Slidedat.ini").write_text(_settings(mpp, across, down))
    path.write_bytes(cv2.imencode(".jpg", pixels[::4, ::4, ::-1])[1].tobytes())
    return path


def _index(records):
    """Two root pointers, a pointer for each record, and for each an empty page that leads to a full one."""
    header = b"01.02" + SLIDE_ID.encode()
    table = len(header) + 8
    pointers, pages = [], b""
    for items in records:
        pointers.append(at := table + 4 * len(records) + len(pages))
        values = [0, at + 8, len(items), 0, *(value for item in items for value in item)]
        pages += struct.pack(f"<{len(values)}i", *values)
    return header + struct.pack(f"<{2 + len(pointers)}i", table, table + 4 * LEVELS, *pointers) + pages


def _settings(mpp, across, down):
    lines = [
        f"[GENERAL]\nSLIDE_VERSION=01.02\nSLIDE_ID={SLIDE_ID}\nSLIDE_NAME=private-name\nCURRENT_SLIDE_VERSION=1.9",
        f"IMAGENUMBER_X={across}\nIMAGENUMBER_Y={down}\nOBJECTIVE_MAGNIFICATION=20\nCameraImageDivisionsPerSide=1",
        "[DATAFILE]\nFILE_COUNT=1\nFILE_0=Data0000.dat",
        f"[HIERARCHICAL]\nINDEXFILE=Index.dat\nHIER_COUNT=1\nHIER_0_NAME=Slide zoom level\nHIER_0_COUNT={LEVELS}",
        "NONHIER_COUNT=1\nNONHIER_0_NAME=VIMSLIDE_POSITION_BUFFER",
        "NONHIER_0_COUNT=1\nNONHIER_0_VAL_0=default",
        *(f"HIER_0_VAL_{level}_SECTION=LEVEL_{level}" for level in range(LEVELS)),
    ]
    for level in range(LEVELS):
        lines += [
            f"[LEVEL_{level}]\nIMAGE_FORMAT=JPEG",
            f"IMAGE_FILL_COLOR_BGR={0xF0F2F4}\nIMAGE_CONCAT_FACTOR={int(level > 0)}",
            f"DIGITIZER_WIDTH={SIDE}\nDIGITIZER_HEIGHT={SIDE}\nOVERLAP_X=0\nOVERLAP_Y=0",
            f"MICROMETER_PER_PIXEL_X={mpp * 2**level}\nMICROMETER_PER_PIXEL_Y={mpp * 2**level}",
        ]
    return "\n".join(lines) + "\n"
