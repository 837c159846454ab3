"""The sentence "There is no solution", in languages other than English.

It counts only if each word from its "no" to its end is known, since one more can turn it into "no unique solution".
"""

import re
from typing import NamedTuple

from nqueens_conformance.reading.text.phrases import any_of, words_of


class _Words(NamedTuple):
    """Each field is a regular expression. A dot stands for an accented letter, which may come in any encoding."""

    no: str
    solution: str
    fillers: str
    """Articles, and the forms of "be", "have", "find", "possible" and "valid"."""
    about: str
    """The words for "for" and "with", after which the sentence only names the board."""

    def deny_in(self, clause: str) -> bool:
        if not re.search(self.solution, clause):
            return False
        more, no, solution = rf"(?: (?:{self.fillers}|{self.no}))*", f"(?:{self.no})", rf"(?:{self.solution})\S*"
        denial = rf"(?<!\S)(?:{no}{more} {solution}|{solution}{more} {no}){more}(?:\Z| (?:{self.about})(?!\S))"
        return bool(re.search(denial, clause))


_LANGUAGES = {
    "Catalan": _Words("no|cap|sense", "soluci", r"hi|ha|s|t.|exist\S+|troba\S+|possibles?", "per|amb"),
    "Czech, Slovak": _Words(r"neexistuje|nem.|nebyl\S|nenalezeno|..dn.", "[rř]i?e.en", r"nalezeno|existuje", "pro|pre"),
    "Dutch": _Words("geen|niet", "oplossing", "is|zijn|er|bestaat|gevonden|mogelijke?|geldige", "voor|met"),
    "Finnish": _Words("ei", "ratkaisu", r"ole|olemassa|l.yty\S*", "kun"),
    "French": _Words(
        "pas|aucune|sans", "solution", r"de|n|ne|a|.t.|est|existe|trouv\S+|possibles?|valides?", "pour|avec|.|au|sur"
    ),
    "German": _Words(
        "keine|nicht", "l.{1,2}sung", r"es|gibt|existier\S+|wurden?|gefunden|vorhanden|m.{1,2}glich\S*|g.{1,2}ltig\S*",
        "f.{1,2}r|mit|bei|auf",
    ),
    "Greek": _Words("δεν|καμ.α", "λ.σ[ηε]", r"υπ.ρχ\S+|βρ.θηκ\S+|.χει", "για"),
    "Hungarian": _Words("nincs|nincsen|nem", "megold", r"l.tezik|tal.l\S+|lehets.ges", "ha|n|x"),
    "Indonesian": _Words("tidak|tak", "solusi|penyelesaian", "ada|ditemukan|memiliki|yang|mungkin", "untuk"),
    "Italian": _Words(
        "non|nessuna|senza", "soluzion", r"c|ci|.|sono|ha|una|alcuna|stat.|esist\S+|trovat.|possibil.|valid.", "per|con"
    ),
    "Polish": _Words("nie|brak", "rozwi", r"ma|istniej.|znaleziono|.adn\S+", "dla"),
    "Portuguese": _Words(
        "n.o|nenhuma|sem", "solu..", r"h.|tem|foi|foram|uma|possui|exist\S+|encontr\S+|poss.ve\S+|v.lidas?", "para|com"
    ),
    "Romanian": _Words("nu|nicio", "solu.i", r"are|s|a|au|exist.|g.sit.?", "pentru"),
    "Russian, Ukrainian": _Words(
        "не|нет|нема.?", "решени|розв|рішен", r"язк\S+|име.т|существу.т|існу.|найден.?|знайден.", "для|при"
    ),
    "Scandinavian": _Words("ing[ae]n?|ikke|inte", "l.sning", r"finn\S+|findes|hittades|fun[dn]et", "f.r"),
    "Serbo-Croatian": _Words("nema|ne|nije", "rj?e.enj", r"postoji|prona.eno", "za"),
    "Spanish": _Words(
        "no|ninguna|sin", "soluci", r"se|ha[ny]?|tiene|una|pudo|puede|exist\S+|encontr\S+|encuentran?|hall\S+|posibles?"
        r"|v.lidas?|factible", "para|con|al?|en|del?",
    ),
    "Turkish": _Words(r"yok\S*|bulunamad.|de.il\S*", "[cç].z.m", "mevcut", "n"),
    "Vietnamese": _Words("kh.ng", "nghi.m|l.i gi.i|gi.i ph.p|c.ch x.p", "c.|t.m|th.y|t.n|t.i|n.o", "cho|v.i"),
}  # fmt: skip
_denies_in_one_word = any_of(
    "(?:해|해답|해결책)(?:가|이|는|은) (?:없|존재하지 않)", "无解 没有解 不存在 解なし 解はありません 解がありません"
)
"""Chinese, Japanese and Korean do not set their words apart as the others do."""


def denies_in_translation(text: str) -> bool:
    clauses = [" ".join(words_of(each)) for each in re.split("[.,;:!?()]", text)]
    return _denies_in_one_word(text) or any(words.deny_in(each) for each in clauses for words in _LANGUAGES.values())
