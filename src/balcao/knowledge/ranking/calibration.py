"""Puts the cosines of any embedding model on one scale."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

#: Questions and their answers. No answer fits another's question.
PROBES = (
    ("Posso devolver se não servir?", "A troca de tamanho é gratuita em até trinta dias."),
    ("Vocês abrem no domingo?", "A loja funciona de segunda a sábado, das 9h às 18h."),
    ("Como lavo esta blusa?", "Peças de lã devem ser limpas à mão, com água fria."),
    ("Esqueci minha senha", "Para recuperar o acesso à conta, informe o e-mail cadastrado."),
    ("Aceitam Pix?", "O pagamento pode ser feito por Pix, boleto ou cartão."),
    ("O fogão veio com defeito", "Eletrodomésticos têm um ano de garantia do fabricante."),
    ("Tem ração para filhote?", "Alimento completo para cães de até doze meses."),
    ("Quanto dura a bateria?", "O fone toca por oito horas com uma carga."),
    ("O bolo leva leite?", "Nossas receitas não contêm lactose nem glúten."),
    ("Qual é a altura da estante?", "O móvel mede 180 cm por 60 cm e tem cinco prateleiras."),
    ("Quero trabalhar com vocês", "As vagas de emprego ficam na página de carreiras."),
    ("Serve para pele oleosa?", "O creme facial controla o brilho e não obstrui os poros."),
)
#: In standard deviations of the unrelated cosines, so that a poor model's noise counts for little.
_MIN_SPAN = 3


class Scale(NamedTuple):
    """The cosines that a model gives to a typical unrelated passage, and to a typical answer."""

    unrelated: float
    related: float

    def apply(self, cosines: NDArray[np.float32]) -> NDArray[np.float32]:
        """0 for the first of those, and 1 for the second."""
        return (cosines - self.unrelated) * (1 / (self.related - self.unrelated))


def measure_scale(questions: NDArray[np.float32], answers: NDArray[np.float32]) -> Scale:
    """From the unit vectors of `PROBES`."""
    cosines = questions @ answers.T
    others = cosines[~np.eye(len(cosines), dtype=np.bool_)]
    unrelated, least = float(others.mean()), max(_MIN_SPAN * float(others.std()), 0.05)
    return Scale(unrelated, max(float(cosines.diagonal().mean()), unrelated + least))
