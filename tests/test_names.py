import importlib
import random
import string

import pytest
from faker.config import AVAILABLE_LOCALES
from faker.providers import person

from multilife.names import is_rude

RUDE = [
    *("fuck", "FUCK you", "xXfuckerXx", "f u c k", "f.u.c.k", "fu ck", "fuuuuck", "f\u200duck"),
    *("sh1t", "5h1t", "$hit", "s h 1 t", "shit99", "BigShit", "a55hole", "Ass", "b1tch", "s1ut"),
    *("\uff46\uff55\uff43\uff4b", "sh\u0456t", "fück", "n1gg3r", "Adolf Hitler", "Nazi 88"),
    *("Big Dick", "Dick Head", "d1ck", "d i c k", "Mr Penis", "p3n15", "Wh0re", "c u n t"),
    *("puta", "P U T A", "put4", "Hijo de puta", "mierda", "m13rd4", "Cabrón", "cabron", "coño"),
    *("gili pollas", "Pendejo", "maric0n", "Arschloch", "4rschl0ch", "Huren Sohn", "F0tze"),
    *("Scheiße", "scheisse", "SCHEISSE1", "w i c h s e r", "Schlampe3000", "Fick dich"),
]
REAL = [
    *("Scunthorpe", "Cassandra", "Dickens", "Dick Smith", "Hancock", "Matsushita", "Yamashita"),
    *("Ana L", "Ana L.", "Concha", "Kike", "Semen", "Wang", "Phúc", "Analía", "Penistone"),
    *("Nazim", "Titus", "Essex", "Assad", "Sexton", "Kshitij", "Fukuda", "Nigel", "Cono", "P15"),
    *(
        "Семён",
        "Σοφία",
        "محمد",
        "李明",
        "さくら",
        "김민준",
        "प्रिया",
        "Sam 2",
        "Level 8",
        "Player 4",
    ),
]


# Real names that are also outright rude words. Their bearers are asked for another part of theirs.
SPELT_ALIKE = {"Boner", "De Cock", "Nazi", "Polla", "Puto", "Verga"}


def faker_names(kind):
    """Faker's list for each country."""
    for locale in AVAILABLE_LOCALES:
        try:
            provider = importlib.import_module(f"{person.__name__}.{locale}").Provider
        except ModuleNotFoundError:
            continue
        lists = [names for field, names in vars(provider).items() if kind in field]
        found = {n for each in lists if isinstance(each, tuple | list | dict) for n in each}
        yield sorted(name for name in found if isinstance(name, str))


@pytest.mark.parametrize("name", RUDE)
def test_a_rude_name_is_seen_through_its_disguise(name):
    assert is_rude(name)


def test_a_real_name_passes_whatever_it_contains():
    assert [name for name in REAL if is_rude(name)] == []


def test_the_names_of_many_countries_pass_alone_and_together():
    chance, names = random.Random(1), set()
    for given, family in zip(faker_names("first_"), faker_names("last_"), strict=True):
        names |= {*given, *family}
        for first in chance.choices(given, k=100) if given and family else ():
            names.add(f"{first} {chance.choice(family)}")
            names.add(f"{first} {chance.choice(string.ascii_uppercase)}")
    assert len(names) > 60_000
    refused = {name for name in names if is_rude(name)}
    assert [name for name in refused if not any(each in name for each in SPELT_ALIKE)] == []
