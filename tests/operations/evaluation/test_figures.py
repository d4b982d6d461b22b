import pytest

from balcao.operations.evaluation.figures import Mention


@pytest.mark.parametrize(
    ("wanted", "reply"),
    [
        ("R$ 1.050,76", "Deu **R$\xa01.050,76**."),
        ("R$ 1.050,76", "It came to R$1,050.76, paid."),
        ("R$ 1.050,76", "1050,76 reais"),
        ("R$ 1.050,76", "BRL 1050.76"),
        ("R$ 399,00", "a partir de R$ 399."),
        ("R$ 52000", "uns R$ 52 mil"),
        ("1299", "1.299 unidades"),
        ("1299", "1,299 units"),
        ("15%", "até 15 por cento"),
        ("12.5%", "de 12,50 %"),
        ("3", "São três pedidos"),
        ("0", "Nenhum pedido"),
        ("1054", "1. Pedido #1054, de 15/04"),
        ("16", "às 16h"),
        ("12", "a 12-day window"),
        ("São Paulo", "SAO  PAULO"),
        ("não trata", "Eles não tratam disso"),
        ("HE-CAM-M", "(he-cam-m)"),
        ("?", "Quanto?"),
    ],
)
def test_a_reply_may_write_it_in_any_usual_way(wanted, reply):
    assert Mention.of(wanted).is_in(reply)


@pytest.mark.parametrize(
    ("wanted", "reply"),
    [
        ("R$ 1.050,76", "R$ 11.050,76 ou R$ 1.050,77"),
        ("R$ 50,76", "R$ 1.050,76"),
        ("R$ 52", "R$ 52 mil"),
        ("7", "17 pedidos, 7,5 dias, 0.7 e 70"),
        ("7", "R$ 7,00, 7 reais e 7%"),
        ("7", "em 7/4, 2026-04-07, 7 de abril, 7:30 ou 7h30"),
        ("7", "Veja [7] e [2, 7]"),
        ("7", "Lista:\n7. Panela"),
        ("1", "CAD-ERG-01 e INSTA1"),
        ("15%", "15 produtos"),
        ("SP", "resposta"),
        ("08/05", "108/05 e 08/051"),
    ],
)
def test_other_digits_and_letters_do_not_pass_for_it(wanted, reply):
    assert not Mention.of(wanted).is_in(reply)
