"""Expiry dates are compared in UTC, so that every machine agrees on them."""

from datetime import date, datetime, timezone


def utc_today() -> date:
    return datetime.now(timezone.utc).date()
