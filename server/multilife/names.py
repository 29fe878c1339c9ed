"""Tells rude names from real ones, in English, Spanish and German.

The words are glin-profanity's. The matching is ours, since a filter for sentences refuses too many
people: a word counts only whole, unless it is one that no real name contains.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache

NAMELESS = "A player"  # stands where a name has been taken out

# These count inside other words too.
STEMS = """
    adolfhitler arschloch asshole bitch blowjob cocksuck dickhead faggot fuck gilipolla heilhitler
    hurensohn masturbat mierda nigger orgasm pedophil pendej schlampe schwuchtel shithead wichser
"""
# What the lists lack.
MORE = """
    arse bellend bigcock bigdick chink dyke fag gook hitler joder kkk kys missgeburt mydick nazis
    niggas polla prick puto scheiss shits siegheil sluts spast suckmy wanker whore whores zorra
"""
# What they have that is no insult as a name.
HARMLESS = "asno bs domination escort hardcore infierno martillo mf rosette snatch trio xx xxx"
# What people are called more often than they are insulted with. These count only in disguise.
NAMES = """
    butt concha coon coons cumming dick dyke felch hooker kike kimme lolita marica mufti negro orina
    poon poppen santorum schiesser semen shota skeet swinger
"""

SHORTEST_JOINED = 6  # two names can spell a shorter word by chance
SHORTEST_STEM = 8  # a listed word of this length is a stem too
_DIGITS = str.maketrans("0134578@$!+", "oieastbasit")
_LOOKALIKES = str.maketrans(  # Cyrillic, and then Greek
    "\u0430\u0432\u0435\u0456\u043a\u043c\u043d\u043e\u0440\u0441\u0442\u0443\u0445\u0455"
    "\u03b1\u03b5\u03b9\u03ba\u03bd\u03bf\u03c1\u03c4\u03c5",
    "abeikmhopctyxs" + "aeikvoptu",
)
_LETTERS = re.compile(r"[^\W\d_]+")


@lru_cache(maxsize=4096)
def is_rude(name: str) -> bool:
    words, names, stems = _lists()
    written = _LETTERS.findall(_bare(name.casefold()))
    for reading in _readings(name):
        if any(stems.search(part) for part in _LETTERS.findall(reading)):
            return True
        for word in words.intersection(_spellings(reading)):
            if word not in names or word not in written:
                return True
    return False


def polite(name: str) -> str:
    return NAMELESS if is_rude(name) else name


@cache
def _lists() -> tuple[frozenset[str], frozenset[str], re.Pattern[str]]:
    from glin_profanity.data.dictionary import dictionary  # slow, and only a server needs it

    listed = [
        "".join(_LETTERS.findall(word.casefold()))
        for language in ("english", "spanish", "german")
        for word in dictionary.get_words(language)
        if word.replace(" ", "").replace("-", "").isalpha()
    ]
    # People leave out accents, but "cono" is a cone.
    words = {*listed, *(_bare(word) for word in listed if len(word) > 4)}
    words = (words | {*STEMS.split(), *MORE.split()}) - {*HARMLESS.split()}
    names = frozenset(NAMES.split())
    stems = {*STEMS.split(), *(word for word in words - names if len(word) >= SHORTEST_STEM)}
    return frozenset(words), names, re.compile("|".join(sorted(stems)))


def _readings(name: str) -> set[str]:
    """The name in lower case, as it is and with each disguise taken off."""
    name = "".join(mark for mark in name if unicodedata.category(mark) != "Cf")
    name = unicodedata.normalize("NFKC", name)
    found = {name.casefold(), re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).casefold()}
    if re.search("[a-z]", name.casefold()):  # a name in one other script is no disguise
        found |= {each.translate(_LOOKALIKES) for each in found}
    found |= {_bare(each) for each in found}
    found |= {re.sub(r"\d+\b", " ", each) for each in found}
    found = {re.sub(r"\b([a-z])\d+\b", r"\1", each) for each in found}  # P15 is only a label
    found |= {each.replace("1", one).translate(_DIGITS) for each in found for one in "il"}
    return found | {re.sub(r"(.)\1\1+", kept, each) for each in found for kept in (r"\1", r"\1\1")}


def _spellings(reading: str) -> Iterator[str]:
    """Each word, and what a run of them spells if that is long, or is spelt letter by letter."""
    parts = _LETTERS.findall(reading)
    for first in range(len(parts)):
        for last in range(first + 1, len(parts) + 1):
            run = parts[first:last]
            word, is_initial = "".join(run), len(run[-1]) == 1  # "Ana L" is a pupil
            is_long = len(word) >= SHORTEST_JOINED and not is_initial
            if len(run) != 2 or is_long or word in STEMS.split():
                yield word


def _bare(text: str) -> str:
    marks = unicodedata.normalize("NFKD", text)
    return "".join(mark for mark in marks if not unicodedata.combining(mark))
