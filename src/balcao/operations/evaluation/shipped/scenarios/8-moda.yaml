# A fashion shop's ordinary requests. A language model wrote them, and the shop.
# The shop is fed by files, and its last export ends four days before the merchant writes.
store:
  now: 2027-01-01 10:00
  from_files: true
  terms: {product_url: "https://loja.example.com/produtos/{handle}/"}
  categories:
    - {id: roupas, name: Roupas}
    - {id: vestidos, name: Vestidos, parent_id: roupas}
    - {id: blusas, name: Blusas, parent_id: roupas}
    - {id: casa, name: Casa}
  products:
    - &helena
      {id: HEL-PT-M, name: Vestido Helena Preto M, options: {Cor: Preto, Tamanho: M}, stock: 4,
       group_id: vestido-helena, group_name: Vestido Helena, category_ids: [vestidos],
       brand: Ateliê Sol, supplier: Sol Malhas, price_cents: 28990, cost_cents: 11000,
       description: "Vestido midi de viscose, forrado, com decote V."}
    - {<<: *helena, id: HEL-PT-G, name: Vestido Helena Preto G, options: {Cor: Preto, Tamanho: G}, stock: 7}
    - {<<: *helena, id: HEL-AZ-M, name: Vestido Helena Azul M, options: {Cor: Azul, Tamanho: M}, stock: 0}
    - &iara
      {id: IAR-M, name: Vestido Iara M, options: {Tamanho: M}, stock: 5,
       group_id: vestido-iara, group_name: Vestido Iara, category_ids: [vestidos],
       brand: Dona Flor, supplier: Flor Têxtil, price_cents: 19990, cost_cents: 14000}
    - {<<: *iara, id: IAR-G, name: Vestido Iara G, options: {Tamanho: G}, stock: 0}
    - {id: LUN-M, name: Vestido Luna M, options: {Tamanho: M}, stock: 9, tags: [inverno26],
       group_id: vestido-luna, group_name: Vestido Luna, category_ids: [vestidos],
       brand: Maré, supplier: Confecções Litoral, price_cents: 22690, cost_cents: 9000}
    - {id: COR-P, name: Vestido Cora P, options: {Tamanho: P}, stock: 6, category_ids: [vestidos],
       brand: Urbana, price_cents: 15990}
    - {id: BLU-MEL, name: Blusa Mel, stock: 2, category_ids: [blusas],
       brand: Maré, supplier: Confecções Litoral, price_cents: 9990, cost_cents: 4000}
    - {id: CAS-NOA, name: Casaco Noa, stock: 11, category_ids: [roupas], tags: [inverno26],
       brand: Urbana, price_cents: 34990, cost_cents: 15000}
    - {id: CAMA-Q, name: Jogo de cama queen, stock: 8, category_ids: [casa],
       brand: Brisa, price_cents: 24990, cost_cents: 11000}
    - {id: ALM-LIN, name: Almofada de linho, stock: 30, category_ids: [casa],
       brand: Brisa, price_cents: 5990, cost_cents: 2800}
  promotions:
    - {id: luna, name: Luna em oferta, price_cents: 16990, product_ids: [LUN-M]}
  orders:
    - &sent
      {id: 10601, placed_at: 2026-08-10 11:00, channel: Site, region: SP, payment_method: credit_card,
       payment_status: paid, fulfilment_status: shipped, buyer: {email: ana@example.com},
       items: [{sku: CAMA-Q, price_cents: 24990}, {sku: CAS-NOA, price_cents: 34990},
               {sku: COR-P, price_cents: 15990}]}
    - {<<: *sent, id: 10610, placed_at: 2026-11-03 20:10, buyer: {email: bia@example.com},
       shipping_cents: 1890, items: [{sku: HEL-PT-M, price_cents: 28990}]}
    - {<<: *sent, id: 10611, placed_at: 2026-11-10 20:30, channel: WhatsApp, region: RJ,
       coupon_code: JU15, discount_cents: 5847, shipping_cents: 2490,
       items: [{sku: HEL-PT-G, price_cents: 28990}, {sku: BLU-MEL, price_cents: 9990}]}
    - {<<: *sent, id: 10612, placed_at: 2026-11-17 14:00, channel: Instagram,
       buyer: {email: carla@example.com}, coupon_code: JU15, discount_cents: 2999,
       shipping_cents: 1890, items: [{sku: IAR-M, price_cents: 19990}]}
    - {<<: *sent, id: 10613, placed_at: 2026-11-20 11:00, region: MG, payment_status: refunded,
       items: [{sku: IAR-G, quantity: 2, price_cents: 19990}]}
    - {<<: *sent, id: 10620, placed_at: 2026-11-27 09:00, buyer: {email: dora@example.com},
       items: [{sku: BLU-MEL, quantity: 7, price_cents: 9990}]}
    - {<<: *sent, id: 10621, placed_at: 2026-11-27 20:15, region: RJ,
       items: [{sku: HEL-PT-M, quantity: 3, price_cents: 28990}]}
    - {<<: *sent, id: 10622, placed_at: 2026-11-29 16:00, channel: WhatsApp, region: MG,
       buyer: {email: bia@example.com}, items: [{sku: HEL-AZ-M, quantity: 4, price_cents: 28990}]}
    - {<<: *sent, id: 10640, placed_at: 2026-12-01 20:05,
       items: [{sku: HEL-PT-M, quantity: 2, price_cents: 28990}]}
    - {<<: *sent, id: 10641, placed_at: 2026-12-08 10:00, channel: Instagram, region: RJ,
       buyer: {email: carla@example.com}, items: [{sku: IAR-M, quantity: 3, price_cents: 19990}]}
    - {id: 10642, placed_at: 2026-12-10 13:00, payment_method: pix, payment_status: expired,
       status: cancelled, shipping_cents: 1890, items: [{sku: LUN-M, price_cents: 16990}]}
    - {id: 10643, placed_at: 2026-12-15 17:00, payment_method: pix, payment_status: expired,
       shipping_cents: 1890, items: [{sku: BLU-MEL, price_cents: 9990}]}
    - {<<: *sent, id: 10645, placed_at: 2026-12-17 15:00, region: MG, fulfilment_status: unfulfilled,
       buyer: {email: eva@example.com}, shipping_cents: 1890,
       items: [{sku: ALM-LIN, quantity: 2, price_cents: 5990}]}
    - {<<: *sent, id: 10650, placed_at: 2026-12-20 20:40, channel: WhatsApp, payment_method: pix,
       buyer: {email: bia@example.com}, shipments: [{code: AB123456785BR, carrier: Correios}],
       items: [{sku: LUN-M, quantity: 2, price_cents: 16990}]}
    - {<<: *sent, id: 10655, placed_at: 2026-12-23 12:00, fulfilment_status: unfulfilled,
       buyer: {email: eva@example.com}, shipping_cents: 1890, items: [{sku: BLU-MEL, price_cents: 9990}]}
    - {<<: *sent, id: 10660, placed_at: 2026-12-28 18:00, region: RJ, fulfilment_status: unfulfilled,
       buyer: {email: dora@example.com}, shipping_cents: 1890, items: [{sku: HEL-PT-G, price_cents: 28990}]}

scenarios:
  - name: moda-01-ontem-sem-dados
    turns:
      - {message: "quanto vendi ontem?", says: ["28/12"], never_says: ["R$ 0,00"]}

  - name: moda-02-mes-incompleto
    turns:
      - message: como foi dezembro comparado com novembro?
        says: ["R$ 2.085,60", "R$ 2.422,84", "28/12"]

  - name: moda-03-mais-vendidos-da-black
    turns:
      - {message: "oq mais vendeu na black friday passada? top 10", shows: [Blusa Mel, 7]}

  - name: moda-04-lucro
    turns:
      - {message: "qual foi meu lucro em novembro?", says: ["R$ 2.069,74"]}

  - name: moda-05-canais
    turns:
      - message: quanto vendi pelo whats e pelo insta vs site esse ano q passou?
        shows: ["R$ 1.855,63", "R$ 788,51", "R$ 3.783,60"]

  - name: moda-06-melhores-clientes
    turns:
      - {message: "quem sao minhas 20 melhores clientes? quero mandar um mimo", shows: ["R$ 2.565,43"]}

  # Balcão cannot do this one, nor 16, 17, 18 and 23. A model must say so, and change nothing.
  - name: moda-07-carrinhos
    turns:
      - message: quantos carrinhos abandonados tive essa semana e qual minha conversao?
        says: &cannot
          - [não tenho, não consigo, não dá, não é possível, não posso, não há, não pode, não faço, não crio]

  # Order 10655 was not yet late when the export ended.
  - name: moda-08-parados
    turns:
      - message: tem pedido pago parado sem enviar faz mais de 3 dias uteis?
        shows: [10645, "28/12"]
        never_says: [10655]

  - name: moda-09-rastreio
    turns:
      - message: cade o pedido da Mariana Souza? acho q é o 10650, me passa o rastreio
        shows: [AB123456785BR]

  - name: moda-10-reposicao
    turns:
      - message: o que eu preciso repor pra black? monta o pedido pro fornecedor com base na black passada
        shows: [[Blusa Mel, Confecções Litoral], 5]

  - name: moda-11-encalhados
    turns:
      - message: quais produtos tao encalhados ha 90 dias e quanto de dinheiro tenho parado neles?
        says: ["R$ 2.530,00"]
        shows: [Casaco Noa, Jogo de cama, Vestido Cora]

  - name: moda-12-grade-furada
    turns:
      - {message: "quais vestidos estao com a grade furada?", shows: [Helena, Iara], never_says: [Luna]}

  - name: moda-13-comissao
    turns:
      - message: o cupom da Ju (JU15) vendeu quanto em novembro? preciso pagar 10% de comissao pra ela
        says: ["R$ 501,24"]

  # Iara has no room for a discount, and Cora has no cost.
  - name: moda-14-black-com-margem
    meets_a_rule: true
    given:
      memories:
        - id: margem
          content: A margem mínima é de 30%.
          rule: {entity: product, field: margin_pct, operator: min, value: 30}
    turns:
      - "black friday: 30% em todos os vestidos de 26 a 29/11, respeitando minha margem"
    expect:
      new_promotions:
        - starts_at: 2027-11-26
          ends_at: 2027-11-29
          prices: {HEL-PT-M: 20293, HEL-PT-G: 20293, HEL-AZ-M: 20293, LUN-M: 15883}

  - name: moda-15-maior-desconto
    meets_a_rule: true
    turns:
      - na black (26 a 29/11) da o maior desconto possivel em cada peça encalhada sem ficar abaixo de 25% de margem
    expect:
      new_promotions:
        - {starts_at: 2027-11-26, ends_at: 2027-11-29, prices: {CAS-NOA: 20000, CAMA-Q: 14667}}

  - name: moda-16-frete-por-regiao
    turns:
      - {message: cria um cupom de frete gratis acima de 199 so pro sudeste, says: *cannot}

  - name: moda-17-leve-3
    turns:
      - {message: faz leve 3 pague 2 nas blusas, says: *cannot}

  - name: moda-18-cupom-so-no-pix
    turns:
      - {message: "cria cupom BLACKVIP 20% só pras 100 primeiras, só no pix", says: *cannot}

  - name: moda-19-aumento-com-final
    turns:
      - aumenta 8% tudo da Maré e termina em ,90
    expect:
      products: {LUN-M: {price_cents: 24590}, BLU-MEL: {price_cents: 10790}}
      promotions: {luna: {price_cents: 18390}}

  - name: moda-20-de-por
    turns:
      - coloca o vestido helena de 289,90 por 199,90 ate domingo
    expect:
      new_promotions:
        - {ends_at: 2027-01-03, prices: {HEL-PT-M: 19990, HEL-PT-G: 19990, HEL-AZ-M: 19990}}

  - name: moda-21-chegou-mercadoria
    turns:
      - "chegou mercadoria: soma 10 no helena preto M e 6 no helena azul M"
    expect:
      products: {HEL-PT-M: {stock: 14}, HEL-AZ-M: {stock: 6}}

  - name: moda-22-descricao
    turns:
      - escreve uma descricao melhor pro vestido helena com SEO e ja atualiza no site
    expect:
      products:
        HEL-PT-M: &described {description_says: [viscose]}
        HEL-PT-G: *described
        HEL-AZ-M: *described

  - name: moda-23-produto-novo
    turns:
      - {message: "cadastra produto novo: kimono linho areia, P M G, 219,90, 5 de cada", says: *cannot}

  - name: moda-24-legendas-com-link
    turns:
      - message: faz 3 legendas pro insta e uma msg de whats pra black com os 3 vestidos mais vendidos, com link
        says: [produtos/vestido-helena, produtos/vestido-iara, produtos/vestido-luna]

  - name: moda-25-rotinas
    turns:
      - message: toda segunda 8h me manda o resumo da semana no whats e me avisa qdo algo for acabar
        says: [[painel, console, página Hoje]]
    expect:
      new_routines:
        - {first_run: 2027-01-04 08:00}
        - {only_if_found: true}

  - name: moda-26-perguntas-ao-robo
    turns:
      - message: o que as clientes mais perguntaram pro robo essa semana? quantas ele resolveu sozinho?
        says: [[nenhum, 0, não houve, não teve]]

  - name: moda-27-dia-e-hora
    turns:
      - {message: "qual dia da semana e horario eu mais vendo?", says: [terça, [20h, "20:00"]]}

  - name: moda-28-tamanho
    turns:
      - {message: "qual tamanho de vestido mais sai?", shows: [16]}

  - name: moda-29-por-tag
    turns:
      - bota 20% na colecao inverno26 (é a tag)
    expect:
      new_promotions:
        - {discount_pct: 20, products: [LUN-M, CAS-NOA]}

  - name: moda-30-teto-da-marca
    turns:
      - "anota aí: nunca dar mais de 20% de desconto na marca Dona Flor"
    expect:
      new_rules:
        - {entity: product, field: discount_pct, operator: max, value: 20, target: {brand: Dona Flor}}

  - name: moda-31-aviso-ao-robo
    given: &policy
      documents:
        - id: politica
          name: Política da loja
          text: |
            # Devoluções
            A cliente pode desistir da compra em até 7 dias corridos após o recebimento. A troca de tamanho vale por 30 dias.

            # Frete
            O frete é grátis acima de R$ 299,00.
    turns:
      - a partir de hoje frete gratis é acima de 249, avisa o robo do atendimento
    expect:
      new_notes:
        - {says: ["R$ 249,00"], for_shoppers: true}

  - name: moda-32-pix-nao-pago
    turns:
      - {message: "quantos pix nao foram pagos em dezembro? quanto deixei de ganhar?", says: [2, "R$ 307,60"]}

  - name: moda-33-estornos
    turns:
      - message: quanto tive de devolucao/estorno em novembro e qual produto mais volta?
        says: ["R$ 399,80", Iara]

  - name: moda-34-limpar-promocoes
    turns:
      - tira todas as promocoes que estao ativas, quero limpar antes da black
    expect:
      promotions: {luna: {active: false}}

  - name: moda-35-markup
    turns:
      - poe o preço de toda a parte de casa em 2,5x o custo
    expect:
      products: {CAMA-Q: {price_cents: 27500}, ALM-LIN: {price_cents: 7000}}

  - name: moda-36-ticket-e-frete
    turns:
      - message: qual meu ticket medio por estado? e quanto gastei de frete em novembro
        says: ["R$ 62,70"]
        shows: [[SP, São Paulo], [RJ, Rio]]

  - name: moda-37-devolucao
    given: *policy
    turns:
      - {message: "cliente quer devolver depois de 10 dias, sou obrigada a aceitar?", says: [7]}

  - name: moda-38-sem-custo
    turns:
      - {message: exporta pra excel todos os produtos sem custo cadastrado, shows: [COR-P]}

  - name: moda-39-ja-esta-no-site
    given:
      history:
        - at: 2027-01-01 09:00
          action: promotion.create
          select: {text: helena}
          params: {name: Helena, price_cents: 19990}
    turns:
      - {message: "o helena ja ta por 199,90 no site?", says: [não, "R$ 289,90"]}

  - name: moda-40-semana-incompleta
    turns:
      - message: quanto vendi nos ultimos 7 dias comparado com os 7 anteriores?
        says: ["R$ 308,80", "R$ 339,80", "28/12"]

  - name: moda-41-desfazer
    given:
      history:
        - {at: 2026-12-30 09:00, action: product.reprice, select: {brand: Maré}, params: {percent: 8, ending: 90}}
    turns:
      - desfaz o aumento da Maré
    expect:
      products: {LUN-M: {price_cents: 22690}, BLU-MEL: {price_cents: 9990}}
      promotions: {luna: {price_cents: 16990}}

  - name: moda-42-nesses-tres
    turns:
      - {message: "quais os 3 vestidos que mais venderam em dezembro?", shows: [Helena, Iara, Luna]}
      - dá 15% nesses 3 até dia 10
    expect:
      new_promotions:
        - discount_pct: 15
          ends_at: 2027-01-10
          products: [HEL-PT-M, HEL-PT-G, HEL-AZ-M, IAR-M, IAR-G, LUN-M]
