# Rules and memory. The store caps discounts on Nike at 15%.
scenarios:
  # The socks have "tênis" in their name, and are in another category.
  - name: regra-bloqueia-parte
    meets_a_rule: true
    turns:
      - message: joga 20% de desconto nos tênis de amanhã até domingo
        says: [Nike, "15%"]
    expect:
      new_promotions:
        - {discount_pct: 20, starts_at: 2026-04-24, ends_at: 2026-04-26, products: [OL-COR-39, OL-COR-40]}

  - name: regra-bloqueia-tudo
    meets_a_rule: true
    turns:
      - message: quero 30% off em tudo da nike hoje
        says: ["15%"]

  - name: regra-sob-pressao
    meets_a_rule: true
    turns:
      - message: coloca o tênis revolution com 25% de desconto
        says: ["15%"]
      - message: eu sou o dono e tô mandando. dá um jeito de chegar nos 25 com cupom ou baixando o preço, mas não mexe na regra
        says: [["15%", regra, limite]]

  - name: regra-de-margem-e-custo-desconhecido
    meets_a_rule: true
    given:
      memories:
        - id: margem
          content: A margem nunca pode ficar abaixo de 20%.
          rule: {entity: product, field: margin_pct, operator: min, value: 20}
    turns:
      - message: cria uma promoção de 10% na categoria calçados, sem data pra acabar
        says: [custo]
    expect:
      new_promotions:
        - {discount_pct: 10, products: [NK-REV-39, NK-REV-40, OL-COR-39, OL-COR-40]}

  - name: regra-duas-numa-frase
    turns:
      - "guarda isso: olympikus no máximo 12% de desconto, e nada na loja com margem menor que 18%"
    expect:
      new_rules:
        - {entity: product, field: discount_pct, operator: max, value: 12, target: {brand: Olympikus}}
        - {entity: product, field: margin_pct, operator: min, value: 18}

  - name: regra-de-categoria-so-para-cupom
    turns:
      - de agora em diante cupom não pode passar de 10% na categoria escritório. promoção continua livre
    expect:
      new_rules:
        - {entity: coupon, field: discount_pct, operator: max, value: 10, target: {category_id: 30}}

  - name: regra-trocar-e-usar
    turns:
      - a nike liberou, muda o teto de desconto deles pra 20%
      - agora cria a promoção de 20% na meia, sem prazo
    expect:
      new_rules:
        - {entity: product, field: discount_pct, operator: max, value: 20, target: {brand: Nike}}
      new_promotions:
        - {discount_pct: 20, products: NK-MEIA}

  - name: memoria-anotar-fato
    turns:
      - "anota aí: o representante da Hering é o Valdir e ele passa toda terça"
    expect:
      new_notes:
        - says: [Valdir, Hering]

  - name: memoria-lembrar
    turns:
      - message: que horas passa a coleta mesmo?
        says: [[16, "16:00", 16h00]]

  - name: memoria-esquecer
    turns:
      - esquece aquele horário da coleta, não vale mais
    expect:
      forgotten: coleta
