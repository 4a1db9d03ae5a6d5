"""Why a file was not read, a score is held or a mark has a note, as values.

Code compares and stores these. `render/sentences.py` words them for an instructor or a student.
The names are stored in the record of hand-ins, so none may be renamed or removed.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto


class Why(str, Enum):
    """A kind of cause. Call it with its details to make a `Cause`."""

    @staticmethod
    def _generate_next_value_(name: str, *_: object) -> str:
        return name.lower()

    def __call__(self, *details: object) -> Cause:
        return Cause(self, tuple(map(str, details)))

    # Files that cannot be opened
    LINK = auto()
    NOT_A_FILE = auto()
    CANNOT_OPEN = auto()
    DAMAGED = auto()
    TOO_LARGE = auto()
    ZIP_PASSWORD = auto()
    ZIP_EMPTY = auto()
    ZIP_TOO_DEEP = auto()
    ZIP_TOO_MANY = auto()
    ZIP_TOO_LARGE = auto()
    # Files that hold no answers
    LITTER = auto()
    SYSTEMS_OWN = auto()
    USED_BY_CODE = auto()
    SENDERS_DAMAGED = auto()
    PDF = auto()
    PICTURE = auto()
    OTHER_LANGUAGE = auto()
    KNITTED = auto()
    OTHER_DOCUMENT = auto()
    EMPTY_FILE = auto()
    TOO_LONG = auto()
    FEEDBACK_PAGE = auto()
    QUIZ_PAGE = auto()
    BAD_DOCUMENT = auto()
    BAD_NOTEBOOK = auto()
    NO_CODE = auto()
    NO_ANSWER_LINE = auto()
    NOTHING_READ = auto()
    BAD_TABLE = auto()
    NO_COLUMNS = auto()
    NO_ROWS = auto()
    LONG_ROW = auto()
    OTHER_SHEET = auto()
    # Scans
    NEEDS_SCAN_EXTRA = auto()
    BAD_SCAN = auto()
    NO_CODE_IN_FILE = auto()
    READ_SINCE = auto()
    BLANK_PAGE = auto()
    SPARE_PAGE = auto()
    FURTHER_PAGE = auto()
    PAGE_WITHOUT_CODE = auto()
    SEVERAL_PAGES = auto()
    BESIDE_PAGE = auto()
    OTHER_QUIZS_PAGE = auto()
    PAGE_NOT_FITTED = auto()
    WHOSE_PAGE = auto()
    PAGE_CLASHES = auto()
    PAGES_UNPLACED = auto()
    PAGES_MISSING = auto()
    PAGES_LEFT_OUT = auto()
    PAGE_DOUBLED = auto()
    BLANK_PAPER = auto()
    EMPTY_BOXES = auto()
    UNCONFIRMED = auto()
    # Lines and cells
    LINE_WITHOUT_LABEL = auto()
    LINE_CELL_OR_ANSWER = auto()
    LINE_DASH = auto()
    LINE_LABEL_END = auto()
    MORE_LINES = auto()
    LINES_DIFFER = auto()
    COLUMNS_DIFFER = auto()
    COLUMN_NOT_READ = auto()
    DATE_IN_CELL = auto()
    UNREADABLE = auto()
    MAY_BE_RIGHT = auto()
    NO_SUCH_PART = auto()
    # Whose work it is
    NOBODY_NAMED = auto()
    MAY_BE_THEIRS = auto()
    UNKNOWN_STUDENT = auto()
    UNKNOWN_SENDER = auto()
    SENDER_NOT_MATCHED = auto()
    SEVERAL_SENDERS = auto()
    TWO_STUDENTS = auto()
    OTHER_NAME = auto()
    OTHERS_PAPER = auto()
    SAVED_OVER = auto()
    OTHER_QUIZ = auto()
    OTHER_QUIZS_DOWNLOAD = auto()
    WHICH_QUIZ = auto()
    CODE_MISTYPED = auto()
    NO_VERSION = auto()
    OLD_PAPER = auto()
    WHICH_PAPER = auto()
    TEAMMATE = auto()
    MAYBE_TEAMMATE = auto()
    OVER_THE_LIMIT = auto()
    TWO_VERSIONS = auto()
    FITS_OTHER_VERSION = auto()
    OTHER_PARTS = auto()
    EMPTY_ROW = auto()
    # Which work counts
    CONFLICT = auto()
    SHEET_AND_CODE_DIFFER = auto()
    FAR_FEWER = auto()
    NO_ANSWERS = auto()
    BLANK = auto()
    REPLACED = auto()
    COPY = auto()
    MENDED = auto()
    ATTACHMENT = auto()
    WITHDRAWN = auto()
    FILLED_IN = auto()
    DRAFT_WAITS = auto()
    DRAFT_COUNTS = auto()
    DRAFT_UNDATED = auto()
    DRAFT_TOO_LATE = auto()
    CHANGES_TOO_LATE = auto()
    TIME_UNCLEAR = auto()
    TIME_NOT_READ = auto()
    TOO_LATE = auto()
    LATENESS_UNKNOWN = auto()
    TRY_WAITS = auto()
    LATE_TRIES = auto()
    MAY_BE_THE_LATE_ONE = auto()
    SOLUTION_SHOWN = auto()
    AFTER_SOLUTION = auto()
    # Code
    NO_ISOLATION = auto()
    NOT_LINUX = auto()
    APPARMOR = auto()
    NO_NAMESPACES = auto()
    NO_CALL_FILTER = auto()
    ISOLATION_FAILS = auto()
    CODE_TOO_SLOW = auto()
    CODE_STOPPED = auto()
    CODE_WAITS = auto()
    NO_PACKAGE = auto()
    NO_R = auto()
    R_FAILS = auto()
    NO_R_PACKAGE = auto()
    R_MAY_BE_OLD = auto()
    NOTHING_IN_ANSWERS = auto()
    FAILED_HERE = auto()
    OUT_OF_ORDER = auto()
    CELL_FAILED = auto()
    BOX_FAILED = auto()
    # The instructor's word
    UNMARKED = auto()
    NOT_TYPED_IN = auto()
    READ_BY_HAND = auto()
    MARKED_IN_PART = auto()
    OVERRIDE_OUTDATED = auto()
    TOTAL_OUTDATED = auto()
    NOTHING_TO_KEEP = auto()
    TOTAL_SET = auto()
    TABLE_FAULTY = auto()
    # Why the solutions must wait
    TIMES_UNKNOWN = auto()
    OPENS_LATER = auto()
    OPEN_UNTIL = auto()
    OPEN_UNTIL_PUBLISHED = auto()
    MAKE_UP_NOT_SAT = auto()
    VERSION_IN_USE = auto()
    NOTHING_HANDED_IN = auto()
    # Once the solutions have been sent
    AFTER_SOLUTIONS = auto()
    STAYS_CLOSED = auto()
    # Why nothing more can be handed in
    PUBLISHED = auto()
    SOLUTIONS_SENT = auto()
    PAST_DUE = auto()
    PAST_LATE_DAYS = auto()
    OUT_OF_TIME = auto()
    NO_ATTEMPTS_LEFT = auto()
    NO_TRIES_LEFT = auto()
    #: A sentence that format 1 stored ready made.
    AS_STORED = auto()


@dataclass(frozen=True, slots=True)
class Cause:
    """A kind of cause, with the names and numbers that its sentence quotes."""

    why: Why
    details: tuple[str, ...] = ()


class CauseError(Exception):
    """Stops the reading, matching or running of one hand-in. Other hand-ins carry on."""

    def __init__(self, cause: Cause) -> None:
        super().__init__(cause)
        self.cause = cause
