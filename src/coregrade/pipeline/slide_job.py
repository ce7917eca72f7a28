"""One slide, from its file to its store."""

from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from pathlib import Path

from coregrade.clinical.classes import Tissue
from coregrade.errors import CoregradeError, NotGradableError, SlideError, StoreError
from coregrade.grading import trust
from coregrade.grading.assessment import Assessment, SlideMaps, assess
from coregrade.grading.quality import MIN_TISSUE_MM2, Quality, check_gradable
from coregrade.models.runtime import Runtime
from coregrade.pipeline.grade_stage import map_grades
from coregrade.pipeline.isolation import SlideJob
from coregrade.pipeline.progress import Progress, part_of
from coregrade.pipeline.tissue_stage import survey_slide
from coregrade.store.results import Provenance, SlideResult, Status
from coregrade.store.slide_store import CLOSEUP_UM, CLOSEUPS, Closeup, StoredSlide, writing_slide
from coregrade.wsi.geometry import Box
from coregrade.wsi.slide import Slide
from coregrade.wsi.sparse import SparseMap


def grade_slide(job: SlideJob, runtime: Runtime, progress: Progress) -> SlideResult:
    """Grade a slide, or reuse its store. A slide that can't be graded gives a result that says why."""
    try:
        with Slide(job.slide, job.scale) as slide:
            provenance = _provenance(job, slide, runtime)
            return _reused(job.store, provenance) or _graded(job.store, slide, runtime, provenance, progress)
    except NotGradableError as error:
        return SlideResult(name=job.slide.name, status=Status.NOT_GRADABLE, error=str(error))
    except (CoregradeError, OSError) as error:
        return SlideResult(name=job.slide.name, status=Status.FAILED, error=str(error))


def refilter(stored: StoredSlide, filter_um2: float, target: Path) -> SlideResult:
    """Apply another filter to stored maps."""
    if stored.provenance.filter_um2 == filter_um2 and target == stored.path:
        return stored.result
    maps = stored.maps()
    provenance = stored.provenance.model_copy(update={"filter_um2": filter_um2})
    with writing_slide(target, maps) as finish:
        assessment = assess(maps, filter_um2)
        result = _result(stored.result.name, maps, assessment, stored.quality, provenance)
        finish(result, assessment, stored.closeups())
    return result.model_copy(update={"zarr": target})


def _reused(store: Path, wanted: Provenance) -> SlideResult | None:
    """The stored result, if it is whole and of the same input and model. A partly read slide is tried again."""
    same = {"slide_fingerprint", "slide_mpp", "model_sha256"}
    try:
        stored = StoredSlide(store)
        is_same = stored.provenance.model_dump(include=same) == wanted.model_dump(include=same)
        if is_same and stored.result.status == Status.GRADED:
            return refilter(stored, wanted.filter_um2, store)
    except StoreError:
        pass  # There is no usable store, so the slide is graded afresh.
    return None


def _graded(store: Path, slide: Slide, runtime: Runtime, provenance: Provenance, progress: Progress) -> SlideResult:
    with ThreadPoolExecutor(runtime.threads) as pool:
        survey = survey_slide(slide, runtime, pool, part_of(progress, 0, 0.15))
        if not _is_mostly_unread(survey.tissue):
            check_gradable(slide.name, survey.image, survey.tissue, survey.brightness)
        maps, quality = map_grades(slide, runtime, survey, pool, part_of(progress, 0.15, 0.9))
    if _is_mostly_unread(maps.tissue):
        raise SlideError(f"{slide.name} is damaged: next to none of its tissue could be read.")
    with writing_slide(store, maps) as finish:
        assessment = assess(maps, provenance.filter_um2)
        boxes = [Box.around(*finding.point_um, CLOSEUP_UM) for finding in assessment.findings[:CLOSEUPS]]
        result = _result(slide.name, maps, assessment, quality, provenance)
        finish(result, assessment, [Closeup(box, slide.read(box, 1.0).pixels) for box in boxes])
    return result.model_copy(update={"zarr": store})


def _is_mostly_unread(tissue: SparseMap) -> bool:
    return tissue.area_mm2(Tissue.UNREAD) > 0 and tissue.area_mm2(Tissue.TISSUE) < MIN_TISSUE_MM2


def _provenance(job: SlideJob, slide: Slide, runtime: Runtime) -> Provenance:
    card = runtime.bundle.card
    return Provenance(
        coregrade_version=version("coregrade"),
        slide_fingerprint=job.fingerprint,
        slide_format=slide.pyramid.format,
        slide_mpp=(slide.mpp_x, slide.mpp_y),
        slide_origin_px=(slide.pyramid.bounds.left, slide.pyramid.bounds.top),
        model_sha256=card.sha256,
        model_mpp=card.grade.mpp,
        model_calibration=card.calibration,
        runtime=runtime.name,
        in_training_data=job.fingerprint in card.grade.training.fingerprints,
        filter_um2=job.filter_um2,
        join_um=card.join_um,
    )


def _result(
    name: str, maps: SlideMaps, assessment: Assessment, quality: Quality, provenance: Provenance
) -> SlideResult:
    unread = maps.tissue.area_mm2(Tissue.UNREAD)
    confidence = trust.confidence(maps, assessment, quality)
    coarseness = max(provenance.slide_mpp) / provenance.model_mpp
    flags = [*trust.scan_flags(maps, quality, coarseness), *trust.grade_flags(maps, assessment, confidence)]
    kinds = [finding.kind for finding in assessment.findings]
    return SlideResult(
        name=name,
        status=Status.INCOMPLETE if unread else Status.GRADED,
        error=f"{unread:.3g} mm² of {name} is damaged and could not be read." if unread else None,
        area_mm2=assessment.areas,
        unread_mm2=unread,
        counted_foci=kinds.count("counted"),
        subthreshold_foci=kinds.count("subthreshold"),
        confidence=None if unread else round(confidence, 3),
        flags=flags,
        pieces=assessment.pieces,
        quality=quality,
        provenance=provenance,
    )
