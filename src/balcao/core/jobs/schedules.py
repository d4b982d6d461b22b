"""Schedules on a store's own clock. A job that follows one asks for its next run each time."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, tzinfo

from cronsim import CronSim, CronSimError

from balcao.core.errors import Invalid
from balcao.core.i18n import _
from balcao.core.models import now


@dataclass(frozen=True)
class Schedule:
    """For example, `raise RunAgain(Schedule("0 8 * * MON", store.zone).wait())`."""

    #: Minute, hour, day of the month, month and day of the week, as in a crontab.
    cron: str
    zone: tzinfo

    def next_after(self, moment: datetime) -> datetime:
        """A time that daylight saving skips or repeats still comes once that day."""
        try:
            return next(CronSim(self.cron, moment.astimezone(self.zone))).astimezone(UTC)
        except (CronSimError, StopIteration):
            message = _('"{schedule}" is not a schedule whose time ever comes.', schedule=self.cron)
            raise Invalid(message, code="invalid_schedule") from None

    def wait(self) -> timedelta:
        return self.next_after(now()) - now()
