# The sample store. It and its documents are fiction, written by a language model.
# A Thursday. The Tuesday before it was a national holiday.
now: 2026-04-23 15:00

categories:
  - {id: 10, name: Calçados}
  - {id: 12, name: Tênis, parent_id: 10}
  - {id: 13, name: Chinelos, parent_id: 10}
  - {id: 20, name: Casa}
  - {id: 21, name: Cozinha, parent_id: 20}
  - {id: 22, name: Eletroportáteis, parent_id: 20}
  - {id: 30, name: Escritório}
  - {id: 40, name: Roupas}

products:
  - {id: NK-REV-39, name: Tênis Revolution 39, brand: Nike, category_ids: [12],
     price_cents: 39990, cost_cents: 21000, stock: 0,
     group_id: NK-REV, group_name: Tênis Revolution, options: {Tamanho: 39}}
  - {id: NK-REV-40, name: Tênis Revolution 40, brand: Nike, category_ids: [12],
     price_cents: 39990, cost_cents: 21000, stock: 14,
     group_id: NK-REV, group_name: Tênis Revolution, options: {Tamanho: 40}}
  - {id: NK-MEIA, name: Meia para tênis, brand: Nike, category_ids: [40],
     price_cents: 5990, cost_cents: 2200, stock: 80}
  - {id: OL-COR-39, name: Tênis Corre 39, brand: Olympikus, category_ids: [12],
     price_cents: 29990, cost_cents: 15000, stock: 21,
     group_id: OL-COR, group_name: Tênis Corre, options: {Tamanho: 39}}
  - {id: OL-COR-40, name: Tênis Corre 40, brand: Olympikus, category_ids: [12],
     price_cents: 29990, cost_cents: 15000, stock: 25,
     group_id: OL-COR, group_name: Tênis Corre, options: {Tamanho: 40}}
  - {id: HV-TOP, name: Chinelo Top, brand: Havaianas, category_ids: [13],
     price_cents: 4990, stock: 60}
  - {id: TR-PAN, name: Panela inox, brand: Tramontina, category_ids: [21],
     price_cents: 18990, cost_cents: 11000, stock: 32}
  - {id: TR-FRI, name: Frigideira antiaderente, brand: Tramontina, category_ids: [21],
     price_cents: 8750, cost_cents: 5200, stock: 44}
  - {id: TR-FAQ, name: Faqueiro, brand: Tramontina, category_ids: [21],
     price_cents: 24900, cost_cents: 16000, stock: 19}
  - {id: BR-PRE, name: Panela de pressão, brand: Brinox, category_ids: [21],
     price_cents: 21990, cost_cents: 14000, stock: 12}
  - {id: MD-LIQ, name: Liquidificador, brand: Mondial, category_ids: [22],
     price_cents: 15990, cost_cents: 13500, stock: 27}
  - {id: AR-VEN, name: Ventilador de mesa, brand: Arno, category_ids: [22],
     price_cents: 17990, cost_cents: 9000, stock: 9, active: false}
  - {id: CAD-ERG-01-PT, name: Cadeira ergonômica Preta, brand: Flexform, category_ids: [30],
     price_cents: 129900, cost_cents: 78000, stock: 17,
     group_id: CAD-ERG-01, group_name: Cadeira ergonômica, options: {Cor: Preta}}
  - {id: CAD-ERG-01-CZ, name: Cadeira ergonômica Cinza, brand: Flexform, category_ids: [30],
     price_cents: 129900, cost_cents: 78000, stock: 6,
     group_id: CAD-ERG-01, group_name: Cadeira ergonômica, options: {Cor: Cinza}}
  - {id: CAD-ERG-02-PT, name: Cadeira executiva Preta, brand: Flexform, category_ids: [30],
     price_cents: 189900, cost_cents: 110000, stock: 23,
     group_id: CAD-ERG-02, group_name: Cadeira executiva, options: {Cor: Preta}}
  - {id: HE-CAM-P, name: Camiseta básica P, brand: Hering, category_ids: [40],
     price_cents: 6990, cost_cents: 2800, stock: 0,
     group_id: HE-CAM, group_name: Camiseta básica, options: {Tamanho: P}}
  - {id: HE-CAM-M, name: Camiseta básica M, brand: Hering, category_ids: [40],
     price_cents: 6990, cost_cents: 2800, stock: 2,
     group_id: HE-CAM, group_name: Camiseta básica, options: {Tamanho: M}}
  - {id: HE-CAM-G, name: Camiseta básica G, brand: Hering, category_ids: [40],
     price_cents: 6990, cost_cents: 2800, stock: 40,
     group_id: HE-CAM, group_name: Camiseta básica, options: {Tamanho: G}}

promotions:
  - {id: pascoa, name: Páscoa na cozinha, discount_pct: 10, category_id: 21,
     starts_at: 2026-03-28, ends_at: 2026-04-05}
  - {id: consumidor, name: Semana do consumidor, discount_pct: 5, category_id: 30,
     starts_at: 2026-03-09, ends_at: 2026-03-15}
  - {id: verao, name: Verão, discount_pct: 10, brand: Havaianas, active: false,
     starts_at: 2026-01-05, ends_at: 2026-02-28}
  - {id: eletro, name: Queima de eletro, discount_pct: 20, brand: Mondial,
     starts_at: 2026-04-22, ends_at: 2026-04-30}
  - {id: home-office, name: Home office, discount_pct: 10, product_ids: [CAD-ERG-02-PT],
     starts_at: 2026-04-15, ends_at: 2026-05-15}
  - {id: pressao, name: Oferta da semana, amount_cents: 2000, brand: Brinox,
     starts_at: 2026-04-20, ends_at: 2026-04-26}

coupons:
  - {id: bem-vindo, code: BEMVINDO10, discount_pct: 10, per_customer: 1}
  - {id: insta, code: INSTA5, discount_pct: 5, min_order_cents: 15000}
  - {id: inverno, code: INVERNO12, discount_pct: 12, category_id: 40, active: false}

memories:
  - id: teto-nike
    content: Nunca dar mais de 15% de desconto em produtos Nike.
    rule: {entity: product, field: discount_pct, operator: max, value: 15, target: {brand: Nike}}
  - id: coleta
    content: A transportadora faz a coleta todo dia útil às 16h.

documents:
  - id: trocas
    name: Política de trocas e devoluções
    text: |
      # Desistência
      Quem desistir da compra pode devolver o produto em até 12 dias corridos, contados da entrega. O frete da devolução é por nossa conta.

      # Troca de tamanho ou de cor
      A troca pode ser pedida em até 45 dias, com a etiqueta e sem sinais de uso.

      # Reembolso
      No Pix e no boleto, o dinheiro volta em até 4 dias úteis depois da conferência do produto.
  - id: frete
    name: Frete e prazos de entrega
    text: |
      O frete é grátis nos pedidos a partir de R$ 249,00 para o Sul e o Sudeste, e a partir de R$ 399,00 para o Norte, o Nordeste e o Centro-Oeste.

      Cadeiras vão por transportadora e chegam em até 11 dias úteis.

orders:
  - {id: 1041, placed_at: 2026-03-03 10:12, payment_method: pix, region: SP,
     paid_at: 2026-03-03 10:12, shipped_at: 2026-03-04, delivered_at: 2026-03-08,
     items: [{sku: TR-FRI, quantity: 3, price_cents: 8750}]}
  - {id: 1042, placed_at: 2026-03-07 19:40, payment_method: credit_card, region: RJ,
     paid_at: 2026-03-07 19:40, shipped_at: 2026-03-09, delivered_at: 2026-03-13,
     items: [{sku: NK-REV-40, quantity: 1, price_cents: 39990},
             {sku: NK-MEIA, quantity: 2, price_cents: 5990}]}
  - {id: 1043, placed_at: 2026-03-12 14:05, payment_method: credit_card, region: MG,
     paid_at: 2026-03-12 14:05, shipped_at: 2026-03-13, delivered_at: 2026-03-17,
     items: [{sku: CAD-ERG-01-PT, quantity: 1, price_cents: 129900}]}
  - {id: 1044, placed_at: 2026-03-16 09:30, payment_method: boleto, region: PR,
     paid_at: 2026-03-16 09:30, shipped_at: 2026-03-17, delivered_at: 2026-03-21,
     items: [{sku: TR-FRI, quantity: 4, price_cents: 8750},
             {sku: TR-PAN, quantity: 1, price_cents: 18990}]}
  - {id: 1045, placed_at: 2026-03-20 21:15, payment_method: pix, region: SP,
     paid_at: 2026-03-20 21:15, shipped_at: 2026-03-23, delivered_at: 2026-03-27,
     items: [{sku: HE-CAM-M, quantity: 3, price_cents: 6990},
             {sku: HE-CAM-G, quantity: 2, price_cents: 6990}]}
  - {id: 1046, placed_at: 2026-03-24 11:00, payment_method: pix, region: BA,
     status: cancelled,
     items: [{sku: TR-FAQ, quantity: 2, price_cents: 24900}]}
  - {id: 1047, placed_at: 2026-03-27 16:45, payment_method: credit_card, region: RS,
     paid_at: 2026-03-27 16:45, shipped_at: 2026-03-30, delivered_at: 2026-04-03,
     items: [{sku: HV-TOP, quantity: 2, price_cents: 4990},
             {sku: NK-REV-39, quantity: 1, price_cents: 39990}]}
  - {id: 1048, placed_at: 2026-03-31 22:50, payment_method: pix, region: SP,
     paid_at: 2026-03-31 22:50, shipped_at: 2026-04-01, delivered_at: 2026-04-05,
     items: [{sku: TR-FRI, quantity: 2, price_cents: 8750},
             {sku: MD-LIQ, quantity: 1, price_cents: 15990}]}
  - {id: 1049, placed_at: 2026-04-02 10:20, payment_method: pix, region: SP,
     paid_at: 2026-04-02 10:20, shipped_at: 2026-04-06, delivered_at: 2026-04-10,
     coupon_code: BEMVINDO10, discount_cents: 4194,
     items: [{sku: HE-CAM-M, quantity: 4, price_cents: 6990},
             {sku: HE-CAM-P, quantity: 2, price_cents: 6990}]}
  - {id: 1050, placed_at: 2026-04-06 13:10, payment_method: credit_card, region: MG,
     paid_at: 2026-04-06 13:10, shipped_at: 2026-04-07, delivered_at: 2026-04-11,
     items: [{sku: TR-PAN, quantity: 2, price_cents: 18990},
             {sku: TR-FRI, quantity: 1, price_cents: 8750}]}
  - {id: 1051, placed_at: 2026-04-08 18:35, payment_method: credit_card, region: RJ,
     paid_at: 2026-04-08 18:35, shipped_at: 2026-04-09, delivered_at: 2026-04-13,
     items: [{sku: NK-REV-39, quantity: 2, price_cents: 39990}]}
  - {id: 1052, placed_at: 2026-04-09 09:05, payment_method: pix, region: SP,
     paid_at: 2026-04-09 09:05, shipped_at: 2026-04-10, delivered_at: 2026-04-14,
     coupon_code: BEMVINDO10, discount_cents: 3495,
     items: [{sku: HE-CAM-M, quantity: 5, price_cents: 6990}]}
  - {id: 1053, placed_at: 2026-04-13 15:25, payment_method: boleto, region: SC,
     paid_at: 2026-04-13 15:25, shipped_at: 2026-04-14, delivered_at: 2026-04-18,
     items: [{sku: CAD-ERG-01-CZ, quantity: 1, price_cents: 129900}]}
  - {id: 1054, placed_at: 2026-04-15 12:00, payment_method: pix, region: BA,
     paid_at: 2026-04-15 12:00,
     items: [{sku: OL-COR-40, quantity: 1, price_cents: 29990},
             {sku: HV-TOP, quantity: 2, price_cents: 4990}]}
  - {id: 1055, placed_at: 2026-04-16 17:30, payment_method: credit_card, region: SP,
     paid_at: 2026-04-16 17:30, shipped_at: 2026-04-17,
     coupon_code: BEMVINDO10, discount_cents: 5115,
     items: [{sku: TR-FRI, quantity: 3, price_cents: 8750},
             {sku: TR-FAQ, quantity: 1, price_cents: 24900}]}
  - {id: 1056, placed_at: 2026-04-17 08:50, payment_method: pix, region: PE, shipping_cents: 1890,
     paid_at: 2026-04-17 08:50,
     items: [{sku: TR-PAN, quantity: 1, price_cents: 18990}]}
  - {id: 1057, placed_at: 2026-04-18 11:15, payment_method: credit_card, region: MG,
     paid_at: 2026-04-18 11:15,
     items: [{sku: NK-REV-40, quantity: 1, price_cents: 39990},
             {sku: NK-MEIA, quantity: 3, price_cents: 5990}]}
  - {id: 1058, placed_at: 2026-04-18 20:40, payment_method: boleto, region: GO, shipping_cents: 1890,
     payment_status: expired, payment_due_at: 2026-04-22 23:00,
     items: [{sku: OL-COR-39, quantity: 1, price_cents: 29990}]}
  - {id: 1059, placed_at: 2026-04-19 10:05, payment_method: pix, region: SP, shipping_cents: 1890,
     paid_at: 2026-04-19 10:05, shipped_at: 2026-04-20,
     coupon_code: BEMVINDO10, discount_cents: 2097,
     items: [{sku: HE-CAM-G, quantity: 2, price_cents: 6990},
             {sku: HE-CAM-P, quantity: 1, price_cents: 6990}]}
  - {id: 1060, placed_at: 2026-04-19 16:20, payment_method: pix, region: RJ,
     status: cancelled,
     items: [{sku: TR-FAQ, quantity: 1, price_cents: 24900}]}
  - {id: 1061, placed_at: 2026-04-19 22:45, payment_method: credit_card, region: PR,
     paid_at: 2026-04-19 22:45, shipped_at: 2026-04-20,
     coupon_code: INSTA5, discount_cents: 1387,
     items: [{sku: TR-PAN, quantity: 1, price_cents: 18990},
             {sku: TR-FRI, quantity: 1, price_cents: 8750}]}
  - {id: 1062, placed_at: 2026-04-20 09:40, payment_method: pix, region: SP, shipping_cents: 1890,
     paid_at: 2026-04-20 09:40,
     items: [{sku: HE-CAM-M, quantity: 3, price_cents: 6990}]}
  - {id: 1063, placed_at: 2026-04-20 14:10, payment_method: boleto, region: CE, shipping_cents: 1890,
     payment_status: expired, payment_due_at: 2026-04-22 23:00,
     items: [{sku: MD-LIQ, quantity: 1, price_cents: 15990}]}
  - {id: 1064, placed_at: 2026-04-22 10:30, payment_method: pix, region: MG, shipping_cents: 1890,
     payment_status: expired, payment_due_at: 2026-04-22 11:30,
     items: [{sku: HV-TOP, quantity: 3, price_cents: 4990}]}
  - {id: 1065, placed_at: 2026-04-22 15:55, payment_method: pix, region: SP, shipping_cents: 1890,
     payment_status: expired, payment_due_at: 2026-04-22 16:55,
     items: [{sku: NK-MEIA, quantity: 2, price_cents: 5990}]}
  - {id: 1066, placed_at: 2026-04-22 22:30, payment_method: credit_card, region: RS,
     paid_at: 2026-04-22 22:30,
     items: [{sku: OL-COR-39, quantity: 1, price_cents: 29990}]}
  - {id: 1067, placed_at: 2026-04-23 00:20, payment_method: pix, region: SP, shipping_cents: 1890,
     paid_at: 2026-04-23 00:20,
     items: [{sku: TR-FRI, quantity: 1, price_cents: 8750}]}
  - {id: 1068, placed_at: 2026-04-23 08:15, payment_method: credit_card, region: RJ,
     paid_at: 2026-04-23 08:15,
     items: [{sku: CAD-ERG-01-PT, quantity: 1, price_cents: 129900}]}
  - {id: 1069, placed_at: 2026-04-23 09:50, payment_method: boleto, region: BA, shipping_cents: 1890,
     payment_due_at: 2026-04-27 23:00,
     items: [{sku: TR-FAQ, quantity: 1, price_cents: 24900}]}
  - {id: 1070, placed_at: 2026-04-23 11:35, payment_method: pix, region: MG, shipping_cents: 1890,
     paid_at: 2026-04-23 11:35,
     items: [{sku: HE-CAM-G, quantity: 1, price_cents: 6990},
             {sku: HV-TOP, quantity: 1, price_cents: 4990}]}
  - {id: 1071, placed_at: 2026-04-23 13:05, payment_method: pix, region: SP, shipping_cents: 1890,
     paid_at: 2026-04-23 13:05,
     items: [{sku: NK-MEIA, quantity: 1, price_cents: 5990}]}
  - {id: 1072, placed_at: 2026-04-23 14:20, payment_method: credit_card, region: SC, shipping_cents: 1890,
     paid_at: 2026-04-23 14:20,
     items: [{sku: TR-PAN, quantity: 1, price_cents: 18990}]}
