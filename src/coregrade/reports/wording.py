"""How a grade is put into words, in reports and in the terminal alike."""

from coregrade.store.results import Graded, Status

_WITHOUT_GRADE = {
    Status.INCOMPLETE: "Incomplete: no grade",
    Status.NOT_GRADABLE: "Not gradable",
    Status.FAILED: "Failed: no grade",
}


def verdict(graded: Graded) -> str:
    """Group 0 is never called benign: only a pathologist can say that."""
    if graded.status != Status.GRADED:
        return _WITHOUT_GRADE[graded.status]
    return (
        f"Grade group {graded.grade_group} ({graded.gleason})" if graded.grade_group else "No cancer above the filter"
    )
