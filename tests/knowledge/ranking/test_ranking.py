import math
import random

import numpy as np
import pytest

from balcao.knowledge.ranking.block import Passage, build_block
from balcao.knowledge.ranking.calibration import Scale, measure_scale
from balcao.knowledge.ranking.encoding import TITLE_WEIGHT, encode_text
from balcao.knowledge.ranking.hybrid import K1, MEANING_RANGE, MIN_PASSAGES, B, Ranking
from balcao.knowledge.ranking.passage_set import PassageSet
from balcao.knowledge.ranking.query import parse_query, without_courtesies
from balcao.knowledge.ranking.scanning import WINDOW_PENALTY, View, scan
from balcao.llm.embedder import quantize

WORDS = ["frete", "troca", "prazo", "cupom", "pix", "azul", "mesa", "nota", "loja", "cor"]
SCALES = {"a": Scale(0.0, 1.0), "b": Scale(0.2, 0.7)}
DIMENSIONS = {"a": 8, "b": 16}


def unit(rng, *shape):
    vectors = np.random.default_rng(rng.getrandbits(32)).standard_normal(shape, np.float32)
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


def ranked(views, text, vectors, top_k=1000):
    query = parse_query(text)
    ranking = Ranking(query, scan(views, query, vectors), SCALES)
    return {(each.owner, each.key): each.score for each in ranking.shortlist(top_k, 0)}


def test_scores_are_bm25_plus_the_best_windows_cosine():
    rng = random.Random(0)
    texts = [rng.choices(WORDS, k=rng.randint(1, 12)) for _ in range(40)]
    windows = [unit(rng, rng.randint(1, 4), 8) for _ in texts]
    passages = [
        Passage(1, key, encode_text(" de ".join(text)), quantize(vectors).tobytes())
        for key, (text, vectors) in enumerate(zip(texts, windows, strict=True))
    ]
    asked, vector = ["frete", "azul"], unit(rng, 8)

    scores = ranked([View(build_block("a", 8, passages))], "frete azul", {"a": vector})

    average = sum(map(len, texts)) / len(texts)
    spread = {word: sum(word in text for text in texts) for word in asked}
    idf = {word: math.log(1 + (MIN_PASSAGES + 0.5 - n) / (n + 0.5)) for word, n in spread.items()}
    for key, text in enumerate(texts):
        damping = K1 * (1 - B + B * len(text) / average)
        words = sum(idf[w] * text.count(w) * (K1 + 1) / (text.count(w) + damping) for w in asked)
        meaning = (windows[key] @ vector).max() - WINDOW_PENALTY * math.log(len(windows[key]))
        expected = words / sum(idf.values()) + MEANING_RANGE[0] * meaning
        assert scores[1, key] == pytest.approx(expected, abs=0.005)


@pytest.mark.parametrize("seed", range(4))
def test_a_passage_set_ranks_as_if_built_afresh_from_the_passages_searched(seed):
    rng, passage_set, live, key = random.Random(seed), PassageSet(), {}, 0
    for _ in range(40):
        owner = rng.randrange(6)
        model, own = "ab"[owner % 2], [each for each in live if each[0] == owner]
        gone = rng.choice([[], [], own, rng.sample(own, len(own) // 8)])
        if gone is own:
            passage_set = rng.choice([passage_set.without_owners, passage_set.purged_of])({owner})
        else:
            passage_set = passage_set.without_keys(
                owner, np.array([k for _owner, k in gone], np.int64)
            )
        live = {place: passage for place, passage in live.items() if place not in set(gone)}
        new = []
        for _ in range(rng.choice([1, 3, 200])):
            text = encode_text(" ".join(rng.choices(WORDS, k=rng.randint(0, 6))))
            vectors = quantize(unit(rng, rng.randint(1, 3), DIMENSIONS[model]))
            new.append(Passage(owner, key := key + 1, text, vectors.tobytes()))
            live[owner, key] = new[-1]
        passage_set = passage_set.plus([build_block(model, DIMENSIONS[model], new)])

        owners = {owner, *rng.sample(range(6), 2)}
        fresh = [
            View(build_block(name, size, passages))
            for name, size in DIMENSIONS.items()
            if (
                passages := [
                    p for p in live.values() if p.owner in owners and "ab"[p.owner % 2] == name
                ]
            )
        ]
        vectors = {name: unit(rng, size) for name, size in DIMENSIONS.items()}
        for question in (("frete da mesa", vectors), ("cupmo", dict.fromkeys(vectors))):
            assert ranked(passage_set.views(owners), *question, 5) == ranked(fresh, *question, 5)
    assert len(passage_set.views()) <= 6


def by_words(text, tokens):
    """The places of these passages, best first."""
    block = build_block("a", 1, [Passage(1, key, row, b"\1") for key, row in enumerate(tokens)])
    query = parse_query(text)
    ranking = Ranking(query, scan([View(block)], query, {"a": None}), SCALES)
    shortlist = ranking.shortlist(3, 0)
    return [each.key for each in ranking.rerank(shortlist, [tokens[c.key] for c in shortlist])]


def test_the_exact_words_in_order_come_first():
    texts = ["mesas de caixa", "caixa de mesas", "caixa de mesa"]

    assert by_words("caixa de mesa", [encode_text(text) for text in texts]) == [2, 1, 0]


def test_the_row_that_is_named_beats_rows_that_only_share_its_words():
    texts = ["cabo azul curto | fio azul longo", "cabo verde curto | cabo azul longo"]

    assert by_words("cabo azul longo", [encode_text(text) for text in texts]) == [1, 0]


def test_the_thing_asked_for_comes_before_its_accessories():
    items = [("Toalha de mesa", "linda"), ("Mesa dobrável", "linda"), ("Mesa", "linda " * 7)]
    tokens = [encode_text(name, weight=TITLE_WEIGHT) + encode_text(text) for name, text in items]

    assert by_words("mesa", tokens) == [2, 1, 0]


@pytest.mark.parametrize("text", ["de a o", "mesa de canto azul"])
def test_passages_with_no_terms_keep_their_order(text):
    assert by_words(text, [b"", encode_text("de")]) == [0, 1]


def test_a_model_whose_cosines_are_all_high_lands_on_the_same_scale():
    rng = random.Random(0)
    topics, common = unit(rng, 12, 256), unit(rng, 256)

    def embed():
        vectors = 2 * common + topics + 0.5 * unit(rng, 12, 256)
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)

    scale, cosines = measure_scale(embed(), embed()), embed() @ embed().T

    assert cosines.min() > 0.6
    assert scale.apply(cosines.diagonal()).mean() == pytest.approx(1, abs=0.1)
    assert abs(scale.apply(cosines[0, 1:]).mean()) < 0.2


@pytest.mark.parametrize("threshold", [0, 0.3, 0.55])
def test_the_shortlist_of_many_passages_is_the_best_of_them(threshold):
    rng = random.Random(0)
    texts = [encode_text(" ".join(rng.choices(WORDS, k=rng.randint(1, 9)))) for _ in range(4000)]
    vectors = quantize(unit(rng, len(texts), 8))
    passages = [Passage(1, key, text, vectors[key].tobytes()) for key, text in enumerate(texts)]
    query, views = parse_query("frete azul"), [View(build_block("a", 8, passages))]
    for vector in (unit(rng, 8), None):  # Words alone give many ties.
        ranking = Ranking(query, scan(views, query, {"a": vector}), SCALES)
        every = sorted(ranking.shortlist(len(texts), threshold), key=lambda c: (-c.score, c.key))

        assert len(every) > 40
        assert {c.key for c in ranking.shortlist(20, threshold)} == {c.key for c in every[:40]}


def test_refined_scores_have_none_of_the_querys_rounding():
    rng = random.Random(0)
    models = {key: "ab"[key % 2] for key in range(20)}
    stored = [quantize(unit(rng, rng.randint(1, 3), DIMENSIONS[models[key]])) for key in models]
    passages = [Passage(1, key, b"", rows.tobytes()) for key, rows in enumerate(stored)]
    views = [
        View(build_block("a", 8, passages[::2])),
        View(build_block("b", 16, passages[1::2])),
    ]
    query, asked = parse_query("frete"), {"a": unit(rng, 8), "b": unit(rng, 16)}
    ranking = Ranking(query, scan(views, query, asked), SCALES)
    shortlist = ranking.shortlist(20, 0)

    ranking.refine(shortlist, [passages[each.key].vectors for each in shortlist])

    assert {each.model for each in shortlist} == {"a", "b"}
    for each in shortlist:
        rows, model = stored[each.key], models[each.key]
        cosine = (rows @ asked[model] / np.linalg.norm(rows, axis=1)).max()
        meaning = SCALES[model].apply(cosine) - WINDOW_PENALTY * math.log(len(rows))
        assert each.score == pytest.approx(MEANING_RANGE[0] * meaning, abs=1e-6)


@pytest.mark.parametrize(
    ("cosine", "others", "threshold", "raised"),
    [
        pytest.param(0.9, 0.3, 0.3, True, id="the nearest by far"),
        pytest.param(0.9, 0.88, 0.3, False, id="others are as near"),
        pytest.param(0.6, 0.3, 0.0, False, id="less near than a typical answer"),
        pytest.param(0.9, 0.3, 0.5, False, id="under the threshold"),
    ],
)
def test_a_paraphrase_is_fifth_however_many_passages_share_a_word(
    cosine, others, threshold, raised
):
    def passage(key, text, cosine):
        vector = quantize(np.array([cosine, math.sqrt(1 - cosine**2)], np.float32))
        return Passage(1, key, encode_text(text), vector.tobytes())

    passages = [passage(key, "telefone sem fio", others) for key in range(60)]
    passages += [passage(key, "fale pelo WhatsApp", cosine) for key in (61, 60)]
    query, tokens = parse_query("telefone"), {each.key: each.tokens for each in passages}
    scans = scan([View(build_block("b", 2, passages))], query, {"b": np.array([1, 0], np.float32)})
    ranking = Ranking(query, scans, SCALES)
    shortlist = ranking.shortlist(5, threshold)

    hits = ranking.rerank(shortlist, [tokens[each.key] for each in shortlist])[:5]

    assert [each.key for each in hits] == ([0, 1, 2, 3, 60] if raised else [0, 1, 2, 3, 4])
    assert hits == sorted(hits, key=lambda each: -each.score)


@pytest.mark.parametrize(
    ("message", "asked"),
    [
        ("Oi, bom dia! Qual o prazo de troca? Obrigada :)", "Qual o prazo de troca?"),
        ("OLÁ\ntudo bem? Gostaria de saber se tem caneca", "se tem caneca"),
        ("bom dia qual o frete por favor", "qual o frete"),
        ("boa noite, por favor luminária", "luminária"),
        ("Tem cupom?\nDesde já, agradeço.", "Tem cupom?"),
        ("oi, caneca", "caneca"),
        *((same, same) for same in ("Oi Fibra", "caneca bom dia", "tag obrigado", "oito cadeiras")),
        *((same, same) for same in ("bom dia", "Oi, tudo bem?", "Olá! Obrigado", "OPA-12 azul")),
    ],
)
def test_greetings_and_thanks_are_not_searched_for_unless_they_may_be_the_subject(message, asked):
    assert without_courtesies(message) == asked
