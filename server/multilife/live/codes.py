"""Short codes that stand for a page for a while, to be read off a projector and typed."""

import time
import unicodedata

from multilife.protocol.routes import ShortCode
from multilife.store.database import Database
from multilife.store.queries import codes

LOOKALIKES = str.maketrans(
    "8526U0OD"
    "\u0412\u0421\u041d\u0408\u041a\u041c\u0420\u041e\u0405\u0422\u0425\u0417"  # Cyrillic
    "\u0392\u0397\u039a\u039c\u039d\u03a1\u039f\u03a4\u03a7\u0396",  # Greek
    "BSZGVQQQ" + "BCHJKMPQSTX3" + "BHKMNPQTXZ",
)
LENGTH = 6
LIFETIME_SECONDS = 3600  # from when it was last asked for


async def code_for(database: Database, path: str) -> ShortCode:
    """The page's code, which stays the same for as long as it is asked for in time."""
    now = time.time()
    code = await database.write(codes.renew, path, now, now + LIFETIME_SECONDS, _new_code)
    return {"code": code, "seconds": LIFETIME_SECONDS}


def read_code(typed: str) -> str:
    """The letters and digits of any keyboard, as a code has them, with nothing else."""
    marks = unicodedata.normalize("NFKD", typed).upper()
    kept = (mark for mark in marks if unicodedata.category(mark) in ("Lu", "Ll", "Lo", "Nd"))
    return "".join(str(unicodedata.decimal(mark, mark)) for mark in kept).translate(LOOKALIKES)


def _new_code() -> str:
    return codes.random_code(LENGTH)
