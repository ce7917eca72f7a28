"""The Celery app. A message only says that there is work, so it holds no patient data, and a spare one does nothing."""

import logging

from celery import Celery
from kombu.exceptions import KombuError
from kombu.transport import sqlalchemy as embedded
from redis import RedisError
from sqlalchemy.exc import SQLAlchemyError

from coregrade.deployment import Deployment
from coregrade.errors import InputError, ServiceError

TASK = "coregrade.grade_next_slide"
QUEUE = "coregrade"
_MAX_MESSAGES = 200
_FAILURES = (KombuError, RedisError, SQLAlchemyError, OSError)
logger = logging.getLogger(__name__)


class Broker:
    def __init__(self, deployment: Deployment) -> None:
        self.is_embedded = deployment.broker_url is None
        if deployment.broker_url is None:
            url, options = f"sqla+sqlite:///{deployment.data / 'broker.sqlite'}", {}
            embedded.Transport.polling_interval = 0.1  # This transport takes it only as an attribute.
        else:
            url, options = deployment.broker_url.get_secret_value(), {"socket_connect_timeout": 2, "socket_timeout": 5}
            if not url.startswith(("redis://", "rediss://")):
                raise InputError("COREGRADE_BROKER_URL must look like redis://:PASSWORD@HOST:6379/0.")
        self.celery = Celery("coregrade", set_as_current=False)
        self.celery.conf.update(
            broker_read_url=url,
            broker_write_url=url,
            broker_url=url,
            broker_transport_options=options,
            broker_connection_retry_on_startup=True,
            broker_connection_max_retries=None,
            task_default_queue=QUEUE,
            task_ignore_result=True,
            # With a limit, an acknowledgement that Redis missed holds its place for good, and the worker stalls.
            # The solo pool fetches nothing while it works, so no messages pile up.
            worker_prefetch_multiplier=0,
            worker_enable_remote_control=False,
            worker_redirect_stdouts=False,
        )

    def wake(self, count: int) -> None:
        """Send a message for each of `count` jobs. If that fails, an idle worker finds them in the database."""
        if not count:
            return
        try:
            with self.celery.connection_for_write() as connection:
                connection.ensure_connection(max_retries=0)
                for _ in range(min(count, _MAX_MESSAGES)):
                    self.celery.send_task(TASK, connection=connection, retry=False, ignore_result=True)
        except _FAILURES as error:
            logger.warning("The broker can't be reached (%s). The jobs wait in the database.", type(error).__name__)

    def check(self) -> bool:
        try:
            with self.celery.connection_for_write() as connection:
                connection.ensure_connection(max_retries=0).default_channel.queue_declare(QUEUE)
        except _FAILURES as error:
            raise ServiceError(f"The broker can't be reached: {error}") from error
        return True

    def tidy(self) -> None:
        """The embedded transport keeps every message that it has delivered."""
        if self.is_embedded:
            with self.celery.connection_for_write() as connection:
                connection.default_channel.queue_purge(QUEUE)
