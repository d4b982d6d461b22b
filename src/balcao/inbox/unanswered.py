"""Lets the merchant's side count unanswered questions without knowing about agents."""

from datetime import datetime
from uuid import UUID

from sqlalchemy import Select

#: The agents add one query here: each question's conversation and time, newest first.
UNANSWERED: list[Select[UUID | None, datetime]] = []
