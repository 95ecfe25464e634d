"""Gives each player one plan a day, and their progress over time."""

from dataclasses import asdict
from datetime import datetime, time, timedelta, tzinfo
from typing import Any

from kibitz.app.opponents.results import MIN_PLIES
from kibitz.app.today import planning
from kibitz.app.today.activity import Activity, Sources
from kibitz.app.today.items import KIND_NAMES, KINDS, Item, Step
from kibitz.app.today.progress import Progress
from kibitz.store.daily_plans import DailyPlanStore, StoredPlan

_RESULTS, _REVIEWED_GAMES, _PUZZLE_TRIES = 1000, 40, 200


class TodayService:
    def __init__(self, plans: DailyPlanStore, sources: Sources) -> None:
        self._plans, self._sources = plans, sources

    def plan(self, player: str, zone: tzinfo | None = None) -> list[Step] | None:
        """Returns the day's steps, or None for a newcomer. Without `zone`, the day is the system's.

        The first call of a day fixes its items and when it ends. Later calls only add to them.
        """
        now, stored = self._sources.games.utc_now(), self._plans.read(player)
        plan = stored if stored and stored.starts_at <= now < stored.ends_at else _empty(now, zone)
        activity = Activity(self._sources, player, now, plan.starts_at)
        if stored is None and planning.is_newcomer(activity):
            return None
        items = list(map(_item, plan.items)) or planning.first_items(activity)
        items += planning.extra_items(activity, items)
        if len(items) > len(plan.items):
            plan = self._plans.replace(player, stored, plan._replace(items=list(map(_data, items))))
        return [step for data in plan.items if (step := _item(data).check(activity))]

    def progress(self, player: str) -> Progress:
        return Progress(
            self._sources.store.results(player, MIN_PLIES, _RESULTS),
            self._sources.reviews.history(player, _REVIEWED_GAMES),
            self._sources.store.puzzle_ratings(player, _PUZZLE_TRIES),
        )


def _empty(now: datetime, zone: tzinfo | None) -> StoredPlan:
    today = now.astimezone(zone).date()
    start, end = (
        datetime.combine(day, time(), zone).astimezone() for day in (today, today + timedelta(1))
    )
    return StoredPlan(start, end, [])


def _data(item: Item) -> dict[str, Any]:
    return {"kind": KIND_NAMES[type(item)]} | asdict(item)


def _item(data: dict[str, Any]) -> Item:
    fields = dict(data)
    return KINDS[fields.pop("kind")](**fields)
