"""How often the AI's grade was the one signed."""

from datetime import datetime
from typing import Any

import numpy as np
from sqlalchemy import Select, func, select

from coregrade.arrays import Array
from coregrade.forms import View
from coregrade.records.reviews import ReportRow
from coregrade.service.context import Service
from coregrade.stats import agreement

_GROUPS = 6


class Agreement(View):
    """Of the highest grade group of sessions that the AI graded, and whose signed report gives one."""

    period: str
    sessions: int
    same: int
    ai_higher: int
    ai_lower: int
    missed_cancers: int
    quadratic_kappa: float | None
    counts: list[list[int]]
    """A row for each signed group from 0 to 5, and a column for each of the AI's."""


def agreement_by_month(service: Service) -> list[Agreement]:
    """The whole time first, and then each month in which a report was signed."""
    with service.database.reading() as db:
        known = ReportRow.ai_group.is_not(None) & ReportRow.signed_group.is_not(None)
        rows = db.execute(_latest(ReportRow.created_at, ReportRow.signed_group, ReportRow.ai_group).where(known)).all()
    months = np.array([datetime.strftime(row[0], "%Y-%m") for row in rows], str)
    signed, ai = np.array([row[1:] for row in rows], int).reshape(-1, 2).T
    periods = {"all": np.ones(len(rows), bool)} | {str(month): months == month for month in np.unique(months)}
    return [_agreement(name, agreement.confusion(signed[own], ai[own], _GROUPS)) for name, own in periods.items()]


def _latest(*columns: Any) -> Select[Any]:
    newest = select(func.max(ReportRow.id)).group_by(ReportRow.session_id)
    return select(*columns).where(ReportRow.id.in_(newest))


def _agreement(period: str, counts: Array) -> Agreement:
    kappa = float(agreement.kappa(counts, "quadratic"))
    return Agreement(
        period=period,
        sessions=counts.sum(),
        same=np.trace(counts),
        ai_higher=np.triu(counts, 1).sum(),
        ai_lower=np.tril(counts, -1).sum(),
        missed_cancers=counts[1:, 0].sum(),
        quadratic_kappa=None if np.isnan(kappa) else kappa,
        counts=counts.tolist(),
    )
