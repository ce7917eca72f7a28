"""The state of the queue, for Prometheus and for health checks."""

from collections.abc import Callable, Iterator

from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from sqlalchemy import func, select

from coregrade.errors import ServiceError
from coregrade.forms import View
from coregrade.records.base import now
from coregrade.records.queue import live_workers
from coregrade.records.tables import UNFINISHED, JobRow, JobState, SessionRow, SessionState, SlideRole, SlideRow
from coregrade.service.context import Service


class Health(View):
    database: bool
    broker: bool
    workers: bool


def health(service: Service) -> Health:
    def has_workers() -> bool:
        with service.database.reading() as db:
            return bool(live_workers(db))

    workers = _unless_down(has_workers)
    return Health(database=workers is not None, broker=bool(_unless_down(service.broker.check)), workers=bool(workers))


def _unless_down(ask: Callable[[], bool]) -> bool | None:
    try:
        return ask()
    except ServiceError:
        return None


class QueueCollector(Collector):
    """Everything is counted in the database, so the figures cover every machine."""

    def __init__(self, service: Service) -> None:
        self._service = service

    def collect(self) -> Iterator[Metric]:
        with self._service.database.reading() as db:
            for name, column, states in (
                ("sessions", SessionRow.state, SessionState),
                ("jobs", JobRow.state, JobState),
            ):
                counts: dict[str, int] = dict(db.execute(select(column, func.count()).group_by(column)).all())
                gauge = GaugeMetricFamily(f"coregrade_{name}", f"How many {name} are in each state.", labels=["state"])
                for state in states:
                    gauge.add_metric([state], counts.get(state, 0))
                yield gauge
            held = db.scalar(select(func.count()).where(SlideRow.role == SlideRole.HELD))
            oldest = db.scalar(select(func.min(JobRow.created_at)).where(JobRow.state.in_(UNFINISHED)))
            waited_s = (now() - oldest).total_seconds() if oldest else 0
            yield GaugeMetricFamily("coregrade_held_slides", "Slides that wait for a person.", held)
            yield GaugeMetricFamily("coregrade_oldest_job_seconds", "The age of the oldest unfinished job.", waited_s)
            yield GaugeMetricFamily("coregrade_workers", "Workers that are running.", len(live_workers(db)))
