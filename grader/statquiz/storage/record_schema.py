"""The tables of `private/class.sqlite`, which a new record and an upgraded one both get."""

from __future__ import annotations

from statquiz.storage.desk import SCHEMA as DESK_SCHEMA
from statquiz.storage.drafts import TABLE as DRAFTS_TABLE

FORMAT = 2
SCHEMA = (
    """CREATE TABLE steps (
        id INTEGER PRIMARY KEY, route TEXT NOT NULL, time TEXT NOT NULL, given TEXT NOT NULL,
        undone TEXT)""",
    "CREATE INDEX steps_by_route ON steps (route)",
    "CREATE TABLE contents (digest TEXT PRIMARY KEY, bytes BLOB NOT NULL)",
    """CREATE TABLE hand_ins (
        id INTEGER PRIMARY KEY, fingerprint TEXT NOT NULL UNIQUE, receipt TEXT NOT NULL,
        digest TEXT NOT NULL, online_paper TEXT NOT NULL, reading BLOB NOT NULL)""",
    "CREATE INDEX hand_ins_by_paper ON hand_ins (online_paper)",
    "CREATE TABLE arrivals (step INTEGER NOT NULL, hand_in INTEGER NOT NULL, source TEXT NOT NULL)",
    "CREATE INDEX arrivals_by_hand_in ON arrivals (hand_in)",
    """CREATE TABLE decisions (
        step INTEGER NOT NULL, receipt TEXT NOT NULL, action TEXT NOT NULL,
        student TEXT NOT NULL, who TEXT NOT NULL, undone_by TEXT NOT NULL DEFAULT '')""",
    DRAFTS_TABLE,
    *DESK_SCHEMA,
    "CREATE TABLE runs (paper TEXT, job TEXT, reply BLOB NOT NULL, PRIMARY KEY (paper, job))",
    "CREATE TABLE overrides (name TEXT PRIMARY KEY, made TEXT NOT NULL)",
    "CREATE TABLE links (student TEXT PRIMARY KEY, secret TEXT NOT NULL UNIQUE)",
    "CREATE TABLE published (paper TEXT PRIMARY KEY)",
    "CREATE TABLE marks (student TEXT PRIMARY KEY, result TEXT NOT NULL)",
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
)
