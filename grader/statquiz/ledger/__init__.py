"""The record of what was issued: the only truth about what a student was given."""

from statquiz.ledger.spool import Spool, spooling
from statquiz.ledger.store import Ledger, Record, open_blueprint, open_paper

__all__ = ["Ledger", "Record", "Spool", "open_blueprint", "open_paper", "spooling"]
