"""The words that may follow a value without changing it: known units, and the question's own."""

from __future__ import annotations

import re

WORDS = re.compile(r"[^\W\d_]+")

# In the singular. A word that scales a value, as "ppm" and "cent" do, does not belong here.
_KNOWN_WORDS = """
    m mm cm dm km nm μm um meter metre millimeter millimetre centimeter centimetre kilometer
    kilometre in inch ft foot feet yd yard mi mile acre ha hectare
    g mg μg ug mcg kg gm gram gramme milligram microgram kilogram kilo lb pound oz ounce ton tonne
    l ml dl cl cc liter litre milliliter millilitre gal gallon quart pint cup fl
    s ms sec second millisecond min minute h hr hour day wk week mo month yr year old
    c f degree deg celsius fahrenheit kelvin rad radian mph kph kmh mpg rpm bpm mmhg psi kpa pa
    j v w kj kw kwh hz volt watt amp ohm joule newton cal kcal calorie mol mmol db gb mb kb byte
    gigabyte megabyte dollar euro usd eur gbp cad aud inr chf kr zł yen yuan peso rupee franc
    people person individual subject participant respondent patient student adult child children
    men women voter customer item unit observation case trial sample way outcome combination
    permutation arrangement possibility success point pt mark score test call count total
    chance probability likelihood df freedom standard deviation error sd se th st nd rd
    a an the of per each every on at for average mean approx approximately roughly about
    exactly needed required rounded
    minuten stunde stunden sekunde sekunden tag tage jahr jahre gramm grad personen punkte
    heure jour ans année seconde personne mètre degré año día hora minuto segundo persona gramo
    metro grado punto ano dia pessoa grama anni giorni ore minuti persone jaar uur mensen
    кг г м см мм км л мл мин сек ч лет года руб человек шт 人 个 個 名 명 元 円 岁 歳 天 秒 米 克
"""
_KNOWN = frozenset(_KNOWN_WORDS.split())
_PLURALS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"))
# Letters from here on belong to scripts that put no spaces between words.
_UNSPACED = "\u3040"


def is_known(word: str, wording: str) -> bool:
    """Whether `word` is a known unit or is in the question's `wording`, as singular or plural."""
    spellings = _singulars(word)
    if spellings & _KNOWN or (word >= _UNSPACED and word in wording):
        return True
    return any(spellings & _singulars(each) for each in WORDS.findall(wording))


def _singulars(word: str) -> set[str]:
    """The word in lower case, and each word that it could be the plural of."""
    word = word.lower()
    return {word} | {word.removesuffix(end) + one for end, one in _PLURALS if word.endswith(end)}
