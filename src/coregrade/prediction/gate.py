"""Run the data-quality gate: a report by row and rule, and the rows that pass."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import get_args

from coregrade.errors import InputError
from coregrade.outcomes.record import record_of
from coregrade.pages import plots
from coregrade.pages.document import Document, Figure, Section, Table
from coregrade.prediction.records import Record, read_records
from coregrade.prediction.rules import RANGES, Finding, Gate, Rule, check

_SHOWN = 300


def run_gate(gate: Gate, tables: Mapping[str, Path]) -> Document:
    sheet, records = read_records(tables["table"], gate.table)
    for name in {*(gate.required or ()), *gate.ranges, *gate.allowed} - sheet.readers.keys():
        raise InputError(f"A rule names {name}, which the table doesn't have. Map its column.")
    second = read_records(tables["second"], gate.second or gate.table)[1] if "second" in tables else None
    if second is not None and "patient" not in sheet.readers:
        raise InputError("Two extractions are matched by patient, so map that column.")
    findings = list(check(gate, records, second))
    first_failure: dict[int, Rule] = {}
    for finding in sorted((one for one in findings if one.fails), key=lambda one: get_args(Rule).index(one.rule)):
        first_failure.setdefault(finding.line, finding.rule)
    clean = [record.row.cells for record in records if record.row.line not in first_failure]
    exits = [f"{len(who):,}: {reason}" for reason, who in sheet.left_out.items()]
    failures = [f"{count:,}: {rule}" for rule, count in Counter(first_failure.values()).items()]
    flow = [
        (f"Rows read: {sheet.rows_read:,}", exits + failures or ["None was left out"]),
        (f"Clean rows: {len(clean):,}", []),
    ]
    unchecked = [column for column in records[0].row.cells if column not in {*sheet.columns, "patient_id"}]
    counts = Counter((one.rule, one.variable, one.fails) for one in findings)
    by_rule = [
        {"Rule": rule, "Variable": variable, "Rows": count, "Effect": "Left out" if fails else "Warning"}
        for (rule, variable, fails), count in sorted(counts.items())
    ]
    rows = list(map(asdict, findings))
    sections = [
        Section(
            "Flow",
            "A row that breaks several rules is counted under the first.",
            [f"Columns that no rule checked, since they aren't mapped: {', '.join(unchecked)}."] if unchecked else [],
            [Figure("flow", "The rows that were left out.", plots.flow_diagram(flow))],
            [Table("clean", "The rows that passed", clean, [])],
        ),
        Section(
            "Completeness",
            tables=[Table("completeness", "By variable", _completeness(records, findings, second is not None))],
        ),
        Section(
            "Findings",
            f"The page shows the first {_SHOWN}." if rows[_SHOWN:] else "" if rows else "No rule was broken.",
            tables=[Table("by-rule", "By rule", by_rule), Table("by-row", "By row", rows, rows[:_SHOWN])],
        ),
    ]
    settings = gate.model_dump(mode="json", exclude_defaults=True) | {"ranges": RANGES | gate.ranges}
    return Document(gate.title, sections, record_of(settings, tables, rows=len(records), clean=len(clean)))


def _completeness(records: Sequence[Record], findings: Sequence[Finding], is_compared: bool) -> list[dict[str, object]]:
    differing = Counter(one.variable for one in findings if one.rule == "accuracy")
    return [
        {
            "Variable": name,
            "Usable": (count := sum(one.values[name] is not None for one in records)),
            "Share": f"{count / len(records):.1%}",
        }
        | ({"Differs in the second extraction": differing[name]} if is_compared else {})
        for name in records[0].values
    ]
