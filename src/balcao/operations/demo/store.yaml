categories:
  calcados: Calçados
  calcados/tenis: Tênis
  calcados/chinelos: Chinelos e sandálias
  roupas: Roupas
  roupas/camisetas: Camisetas
  roupas/treino: Treino
  casa: Casa
  casa/cozinha: Cozinha
  casa/escritorio: Escritório
  acessorios: Acessórios

options:
  shoes: {Tamanho: ["37", "38", "39", "40", "41", "42"]}
  sandals: {Tamanho: ["35-36", "37-38", "39-40", "41-42"]}
  clothes: {Tamanho: [P, M, G, GG]}
  colours: {Cor: [Preta, Cinza]}

# SKU, name, brand, category, price and cost in cents, options, and how well it sells.
products:
  - [TEN-COR, Tênis de Corrida Leve, Nike, calcados/tenis, 49990, 28900, shoes, 9]
  - [TEN-URB, Tênis Urbano de Couro, Nike, calcados/tenis, 59990, 33000, shoes, 4]
  - [TEN-CAM, Tênis de Caminhada Conforto, Olympikus, calcados/tenis, 22990, 11500, shoes, 10]
  - [TEN-TRI, Tênis de Trilha Impermeável, Olympikus, calcados/tenis, 37990, 24900, shoes, 3]
  - [TEN-LON, Tênis de Lona Clássico, Maré Alta, calcados/tenis, 15990, 6800, shoes, 6]
  - [CHI-PRA, Chinelo de Praia, Maré Alta, calcados/chinelos, 3990, 1450, sandals, 14]
  - [SAN-PAP, Sandália Papete, Maré Alta, calcados/chinelos, 12990, 6100, sandals, 4]
  - [CAM-BAS, Camiseta Básica de Algodão, Maré Alta, roupas/camisetas, 5990, 2200, clothes, 16]
  - [CAM-LIN, Camisa de Linho, Maré Alta, roupas/camisetas, 17990, 8400, clothes, 5]
  - [CAM-DRY, Camiseta de Treino Respirável, Nike, roupas/treino, 12990, 6900, clothes, 8]
  - [BER-COR, Bermuda de Corrida, Olympikus, roupas/treino, 8990, 4100, clothes, 6]
  - [JAQ-VEN, Jaqueta Corta-Vento, Olympikus, roupas/treino, 21990, 14500, clothes, 2]
  - [PAN-JG5, Jogo de Panelas Antiaderente 5 Peças, Tramontina, casa/cozinha, 38990, 24500, ~, 7]
  - [PAN-PRE, "Panela de Pressão 4,5 L", Tramontina, casa/cozinha, 18990, 11200, ~, 8]
  - [FRI-24, Frigideira 24 cm, Tramontina, casa/cozinha, 7450, 3900, ~, 11]
  - [FAQ-24, Faqueiro Inox 24 Peças, Tramontina, casa/cozinha, 11900, 6700, ~, 6]
  - [FAC-CHE, Faca do Chef 8 Polegadas, Tramontina, casa/cozinha, 6490, 3100, ~, 7]
  - [KIT-CHU, Kit Churrasco com Tábua, Tramontina, casa/cozinha, 15500, 9000, ~, 5]
  - [GAR-TER, Garrafa Térmica 1 L, Casa Ipê, casa/cozinha, 8990, 4300, ~, 8]
  - [COA-PAN, Coador de Café com Suporte, Casa Ipê, casa/cozinha, 4590, ~, ~, 5]
  - [XIC-CER, Jogo de 4 Xícaras de Cerâmica, Casa Ipê, casa/cozinha, 7990, 8400, ~, 3]
  - [CAD-ERG-01, Cadeira Ergonômica, Casa Ipê, casa/escritorio, 89990, 52000, colours, 3]
  - [MES-120, Mesa de Escritório 120 cm, Casa Ipê, casa/escritorio, 54990, 31000, ~, 2]
  - [LUM-LED, Luminária de Mesa LED, Casa Ipê, casa/escritorio, 12990, ~, colours, 4]
  - [MOC-NOT, Mochila para Notebook, Maré Alta, acessorios, 19990, 9200, colours, 6]
  - [MEI-KIT, Kit 3 Pares de Meias, Nike, acessorios, 6990, 3400, ~, 12]
  - [BON-ABA, Boné de Aba Curva, Maré Alta, acessorios, 5990, 2100, ~, 5]
  - [JAQ-INV, Jaqueta Acolchoada de Inverno, Maré Alta, roupas, 27990, 12900, colours, 0]

# The drawing that stands for each category's products. The others get the bag.
pictures: {calcados/tenis: shoe, calcados/chinelos: shoe, roupas/camisetas: shirt, roupas/treino: shirt,
  casa/cozinha: pan, casa/escritorio: desk}

terms: {pix_discount_pct: 5, max_instalments: 6, min_instalment_cents: 5000}

# `days` are the start and end, counted from the day on which the demo is created.
promotions:
  - {id: dia-do-cliente, name: Dia do Cliente, discount_pct: 10, days: [-60, -57]}
  - {id: semana-do-tenis, name: Semana do Tênis, discount_pct: 12, category_id: calcados/tenis, days: [-35, -28]}
  - {id: home-office, name: Home Office, amount_cents: 2000, category_id: casa/escritorio, days: [-18, -4]}
  - {id: moda-praia, name: Moda Praia, discount_pct: 15, category_id: calcados/chinelos, days: [-5, 25]}
  - {id: cadeira, name: Cadeira em Oferta, price_cents: 79990, product_ids: [CAD-ERG-01-PRETA, CAD-ERG-01-CINZA], days: [-3, 27]}
  - {id: volta-ao-treino, name: Volta ao Treino, discount_pct: 10, category_id: roupas/treino, days: [10, 20]}
coupons:
  - {id: bemvindo, code: BEMVINDO5, discount_pct: 5, per_customer: 1, public: true, days: [-90, 365]}
  - {id: casa, code: CASA20, amount_cents: 2000, min_order_cents: 25000, public: true, category_id: casa, days: [-10, 20]}
  - {id: amigo, code: AMIGO10, discount_pct: 10, days: [-50, -20]}

memories:
  - kind: rule
    content: Nunca dar mais de 15% de desconto em produtos da Nike.
    structured: {entity: product, field: discount_pct, operator: max, value: 15, target: {brand: Nike}}
  - kind: rule
    content: Manter margem mínima de 25% em calçados.
    structured: {entity: product, field: margin_pct, operator: min, value: 25, target: {category_id: calcados}}
  - kind: fact
    content: Pedidos pagos até as 15h de um dia útil são despachados no mesmo dia.
    surfaces: [admin, seller, site]
  - kind: preference
    content: Prefiro respostas curtas, com os números primeiro.

sources:
  - {name: Política de trocas e devoluções, kind: text, file: trocas.txt}
  - {name: Perguntas frequentes, kind: faq, file: perguntas.txt}
catalogue: Catálogo da loja

agent:
  name: Atendimento do site
  system_prompt: >-
    Você atende os clientes da Loja Demo, que vende calçados, roupas e artigos para casa.
    Seja cordial e breve. Quando não souber a resposta, passe a conversa para a equipe.
