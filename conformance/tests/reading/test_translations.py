"""A solver may say in its author's language that there is no solution."""

import pytest
from fakes import certified, outcome, plain, solutions

DENIALS = [
    "No s'ha trobat cap solució",
    "Neexistuje žádné řešení",
    "Er is geen oplossing gevonden",
    "Ratkaisua ei löytynyt",
    "Il n'y a pas de solution pour {n} reines",
    "La solution n'existe pas",
    "Es wurde keine Lösung gefunden!",
    "Keine Loesung fuer n={n}",
    "Δεν υπάρχει λύση",
    "Nincs megoldás",
    "Solusi tidak ditemukan",
    "Non esiste soluzione",
    "Non c'è nessuna soluzione per {n} regine",
    "Rozwiązanie nie istnieje",
    "Não foi possível encontrar uma solução",
    "Nu există soluție",
    "Решения не существует",
    "Розв'язків немає",
    "Ingen lösning",
    "Nema rješenja",
    "Lo siento, no se encontró ninguna solución para un tablero de {n}x{n}",
    "LA SOLUCION NO EXISTE",
    "Çözüm bulunamadı",
    "Không có lời giải",
    "해가 없습니다",
    "해답이 존재하지 않습니다.",
    "解はありません",
]


def saying(sentence, at, encoding="utf-8"):
    return lambda n: sentence.format(n=n).encode(encoding) if n in at else plain(solutions(n)[:1])


@pytest.mark.parametrize("denial", DENIALS)
def test_a_denial_is_right_only_where_there_is_no_solution(denial):
    assert outcome(certified(saying(denial, (2, 3)), task="one")) == ("conforms",)
    assert outcome(certified(saying(denial, (2, 3, 6)), task="one"))[::2] == ("fails", 6)


@pytest.mark.parametrize("denial", ["No hay solución", "Não há solução", "Keine Lösung möglich"])
def test_its_accents_may_come_in_another_encoding(denial):
    assert outcome(certified(saying(denial, (2, 3), "cp1252"), task="one")) == ("conforms",)


@pytest.mark.parametrize(
    "sentence",
    [
        "Nicht eindeutige Lösung",
        "Keine weitere Lösung",
        "No hay solución única",
        "No hay más soluciones",
        "Pas une mauvaise solution",
        "Non solo una soluzione",
        "Не единственное решение",
        "Existe una solución",
    ],
)
def test_one_more_word_may_change_its_meaning(sentence):
    assert outcome(certified(saying(sentence, (2, 3)), task="one")) == ("undecided", "unreadable", 2)
