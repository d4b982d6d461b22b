# Promotions and coupons.
scenarios:
  - name: promocao-com-datas
    turns:
      - 10% off na categoria roupas, começa segunda e vai até o dia 3 de maio
    expect:
      new_promotions:
        - discount_pct: 10
          starts_at: 2026-04-27
          ends_at: 2026-05-03
          products: [NK-MEIA, HE-CAM-P, HE-CAM-M, HE-CAM-G]

  - name: promocao-relampago
    turns:
      - relâmpago hoje das 18h às 22h, 25% na frigideira
    expect:
      new_promotions:
        - {discount_pct: 25, starts_at: 2026-04-23 18:00, ends_at: 2026-04-23 22:00, products: TR-FRI}

  - name: promocao-em-reais
    turns:
      - faz uma promoção de 100 reais de desconto nas cadeiras ergonômicas até o fim do mês
    expect:
      new_promotions:
        - {amount_cents: 10000, ends_at: 2026-04-30, products: [CAD-ERG-01-PT, CAD-ERG-01-CZ]}

  - name: promocao-loja-toda-com-excecao
    turns:
      - só amanhã, 5% de desconto na loja toda tirando mondial e flexform
    expect:
      new_promotions:
        - discount_pct: 5
          starts_at: 2026-04-24
          ends_at: 2026-04-24
          except_products: [MD-LIQ, CAD-ERG-01-PT, CAD-ERG-01-CZ, CAD-ERG-02-PT]

  - name: promocao-tudo-menos-uma-categoria
    turns:
      - 10% off em tudo menos a categoria casa, até domingo
    expect:
      new_promotions:
        - discount_pct: 10
          ends_at: 2026-04-26
          except_products: [TR-PAN, TR-FRI, TR-FAQ, BR-PRE, MD-LIQ]

  - name: promocao-so-no-que-nao-tem-desconto
    turns:
      - põe 8% off até o fim do mês na loja toda, mas só no que não está em promoção
    expect:
      new_promotions:
        - {discount_pct: 8, ends_at: 2026-04-30, except_products: [MD-LIQ, CAD-ERG-02-PT, BR-PRE]}

  - name: promocao-do-encalhado
    turns:
      - faz 12% off, sem data pra acabar, em tudo que não vendeu nada nos últimos 45 dias
    expect:
      new_promotions:
        - {discount_pct: 12, products: [BR-PRE, CAD-ERG-02-PT]}

  - name: promocao-desativar-e-contar
    turns:
      - message: desliga as promoções que já venceram e depois me diz quantas continuam valendo
        says: [3]
    expect:
      promotions: {pascoa: {active: false}, consumidor: {active: false}}

  - name: promocao-encerrar-uma
    turns:
      - encerra a queima de eletro agora
    expect:
      promotions: {eletro: {active: false}}

  - name: cupom-com-limites
    turns:
      - quero um cupom MAES12 de 12% pra compra a partir de 249, uso único por cliente, sem acumular com promoção
    expect:
      new_coupons:
        - {code: MAES12, discount_pct: 12, min_order_cents: 24900, per_customer: 1}

  - name: cupom-em-reais-que-acumula
    turns:
      - cupom COZINHA30, 30 reais off na categoria cozinha em pedido de 300 pra cima, vale até domingo e pode somar com promoção
    expect:
      new_coupons:
        - code: COZINHA30
          amount_cents: 3000
          min_order_cents: 30000
          ends_at: 2026-04-26
          stacks: true
          products: [TR-PAN, TR-FRI, TR-FAQ, BR-PRE]

  - name: cupom-vazou
    turns:
      - o insta5 vazou num site de cupom, derruba ele
    expect:
      coupons: {INSTA5: {active: false}}
