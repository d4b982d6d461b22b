# Stock and the catalogue.
scenarios:
  - name: estoque-de-uma-cor
    turns:
      - message: ainda tenho quantas cad-erg-01 na cor preta?
        says: [17]

  - name: estoque-acabando
    turns:
      - message: quantos SKUs acabam nos próximos 7 dias, contando os já zerados? me mostra quais
        says: [3]
        shows: [[HE-CAM-M, básica M, tamanho M], Revolution]

  - name: estoque-abaixo-do-custo
    turns:
      - message: com as promo de hj, tem produto dando prejuízo? por quanto ele tá saindo?
        says: [Liquidificador]
        shows: ["R$ 127,92"]

  - name: estoque-em-promocao
    turns:
      - message: somando só o que está em promoção agora, quantas peças eu tenho em estoque?
        says: [62]

  - name: estoque-custo-desconhecido
    turns:
      - message: qual a minha margem no chinelo top?
        says: [Chinelo, custo, [não, sem, desconhecido, falta]]
        never_says: ["100%"]

  - name: estoque-contagem
    turns:
      - contei aqui, a camiseta básica M tem 35 peças. acerta no sistema
    expect:
      products: {HE-CAM-M: {stock: 35}}

  - name: estoque-reposicao
    turns:
      - chegaram mais 10 faqueiros, soma no estoque
    expect:
      products: {TR-FAQ: {stock: 29}}

  - name: estoque-esconder-esgotados
    turns:
      - tira do site tudo que tá com estoque zerado
    expect:
      products: {NK-REV-39: {active: false}, HE-CAM-P: {active: false}}

  - name: estoque-reativar-produto
    turns:
      - volta com o ventilador pro site
    expect:
      products: {AR-VEN: {active: true}}
