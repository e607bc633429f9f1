"""The deadline, and what lateness costs."""

import math
from dataclasses import dataclass
from datetime import datetime, timedelta, tzinfo
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from harness.classroom.dates import format_duration
from harness.classroom.students import Timing
from harness.errors import UsageError
from harness.spec.model import Strict

Percent = Annotated[float, Meta(ge=0, le=100)]
PERIODS = {"day": timedelta(days=1), "hour": timedelta(hours=1)}
ON_TIME = timedelta()
HOW_LATE = "It is late, but the platform does not say by how much."
WHEN = "It is not known when it was handed in."


class LatePolicy(Strict, kw_only=True):
    percent: Percent
    per: Literal["day", "hour", "once"] = "day"  # a period counts as soon as it has begun
    of: Literal["earned", "possible"] = "earned"
    max_percent: Percent = 100
    grace_minutes: Annotated[float, Meta(ge=0, le=1e6)] = 0
    cutoff_days: Annotated[float, Meta(ge=0, le=1e4)] | None = None  # later work scores 0


class Lateness(NamedTuple):
    late: bool = False
    delay: timedelta | None = None  # past the student's own deadline, if it is known
    submitted: datetime | None = None
    percent: float = 0  # the penalty
    of_possible: bool = False  # or it is a share of the points earned
    doubt: str = ""  # why the penalty cannot be worked out
    presumed: bool = False  # it is taken to be on time, for lack of a time

    def describe(self) -> str:
        return f"{format_duration(self.delay)} late" if self.delay else "late" * self.late


@dataclass(frozen=True)
class Deadline:
    """All times are those of the course's wall clock, so a change of clocks adds no hour."""

    due: datetime | None = None
    zone: tzinfo | None = None
    policy: LatePolicy | None = None

    def localise(self, time: datetime) -> datetime:
        """To the minute, so that 23:59:30 meets a deadline of 23:59."""
        if time.tzinfo and self.due and not self.zone:
            raise UsageError(
                "the submissions' times have a time zone, and `due` has none; add a line such as "
                "`timezone: America/New_York` to the assignment file"
            )
        local = time.astimezone(self.zone) if time.tzinfo and self.zone else time
        return local.replace(tzinfo=None, second=0, microsecond=0)

    def judge(self, timing: Timing, extension: timedelta | None, *, presume: bool) -> Lateness:
        """With `presume`, work of which nothing is known is on time."""
        submitted = timing.submitted and self.localise(timing.submitted)
        delay = ON_TIME if timing.late is False else timing.delay
        allowed = extension or ON_TIME
        if submitted and self.due:
            delay = submitted - self.due
            allowed = max(allowed, self.localise(timing.due or self.due) - self.due)
        if delay is not None:
            if delay <= allowed:
                return Lateness(submitted=submitted)
            return self._charge(Lateness(True, delay - allowed, submitted))
        if extension == timedelta.max:
            return Lateness(submitted=submitted)
        if extension or (presume and not timing.late):
            return Lateness(submitted=submitted, presumed=bool(self.policy))
        if timing.late:
            return self._charge(Lateness(True, None, submitted))
        if submitted and self.policy:
            raise UsageError("`late` needs a deadline here; add `due` to the assignment file")
        return Lateness(submitted=submitted, doubt=WHEN if self.policy else "")

    def _charge(self, lateness: Lateness) -> Lateness:
        if not (policy := self.policy):
            return lateness
        periods, delay = 1, lateness.delay
        if delay is None:
            if policy.per != "once" or policy.grace_minutes or policy.cutoff_days is not None:
                return lateness._replace(doubt=HOW_LATE)
        elif delay <= timedelta(minutes=policy.grace_minutes):
            return lateness
        elif policy.cutoff_days is not None and delay > timedelta(days=policy.cutoff_days):
            return lateness._replace(percent=100)
        elif policy.per != "once":
            periods = math.ceil(delay / PERIODS[policy.per])
        percent = min(policy.percent * periods, policy.max_percent)
        return lateness._replace(percent=percent, of_possible=policy.of == "possible")
