"""Work through cases into one table. A case that fails keeps its row, with the cause and no numbers."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from coregrade.errors import InputError
from coregrade.mri.cases import Case
from coregrade.mri.features import measure
from coregrade.mri.overlay import overlay_png
from coregrade.mri.scan import Scan, load_scan
from coregrade.store.atomic import replacing
from coregrade.store.names import safe_name

Result = dict[str, object]


def each_case(cases: Iterable[Case], work: Callable[[Case], Result]) -> Iterator[Result]:
    for case in cases:
        try:
            result = work(case)
        except InputError as error:
            result = {"error": str(error)}
        yield {"patient": case.patient, **case.facts, **result}


def case_features(case: Case, out: Path | None = None, encoder: Callable[[Scan], Result] | None = None) -> Result:
    """With `out`, the overlay is written there."""
    picture = out / "overlays" / f"{safe_name(case.patient)}.png" if out else None
    if picture:
        picture.unlink(missing_ok=True)  # One from an earlier run must not outlive a failure.
    features, lesions = measure(scan := load_scan(case))
    if picture:
        with replacing(picture) as draft:
            draft.write_bytes(overlay_png(scan, scan.mask("gland"), lesions))
    return features | (encoder(scan) if encoder else {})
