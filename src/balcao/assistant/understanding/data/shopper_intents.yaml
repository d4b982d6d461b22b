# What a shopper can ask for. merchant_intents.yaml explains the fields. Here `tool` is a tool's id.

- name: harm
  tool: handoff
  when: [harm]
  any_words: true
  stories:
    - Usei o produto e tive uma reação na pele
    - O produto esquentou demais e quase causou um acidente
    - Meu filho se feriu com a peça que vocês mandaram
    - Ele ficou doente depois de consumir o que comprei
    - Quebrou na minha mão e me machucou
    - Estou com dor e irritação desde que comecei a usar
    - A peça soltou durante o uso e a criança caiu e se machucou
    - Meu filho pequeno ingeriu o produto, o que eu faço
    - Depois de comer comecei a passar mal e não consigo respirar direito
    - Veio um objeto pontudo dentro e feriu a pele de quem usou
    - Encontrei um inseto no alimento que vocês venderam
    - Um pedaço se soltou e atingiu o olho da minha filha
    - O equipamento falhou e ele quase sofreu um acidente grave
    - Meu animal ficou doente depois de usar o produto

- name: anger
  tool: handoff
  when: [anger]
  any_words: true
  stories:
    - Estou com muita raiva de vocês
    - Que serviço ruim, vocês não respeitam o cliente
    - Já pedi várias vezes e vocês não resolvem nada
    - Vocês me enganaram e ficaram com o meu dinheiro
    - Vou contar para todo mundo que essa loja não presta
    - Perdi a paciência, não aguento mais esperar

- name: is_bot
  when: [is_bot]
  unless: [talk + person|someone]
  any_words: true

- name: person
  tool: handoff
  when: [person, someone_there, talk + someone]
  unless: [hours + how_many|which|period, staffed + period + question, person + products + price]
  any_words: true
  examples:
    pt-BR:
      - Falar com uma pessoa
    en:
      - Talk to a person
  stories:
    - Quero ser atendido por um ser humano
    - Não quero conversar com uma máquina
    - Prefiro que um funcionário da loja fale comigo
    - Não consigo me entender com você, chame outra pessoa

- name: for_the_team
  tool: handoff
  when: [for_the_team]
  unless: [notify, lapses, cancelling]
  any_words: true

- name: private
  when: [private]
  any_words: true

- name: beyond
  when: [writing, appraising]
  any_words: true

- name: order
  tool: orders.status
  when: [mine, order|bought + tracking, tracking_code, order + amount.bare, order + email, tracking + amount.bare]
  unless: [exchange|returning|refund|warranty|cancelling|invoice|coupon|new_code|buy|instalments|how_it_works|pickup|basket|lapses|absent|lost, freight + price|how_many|amount.money, freight + amount.of, products + amount.bare + price|have]
  any_words: true
  examples:
    pt-BR:
      - Onde está o meu pedido?
    en:
      - Where is my order?

- name: coupon
  tool: offers.check
  when: [coupon|new_code, first_purchase]
  unless: [products + buy|price|applies, coupon + together|rival]
  any_words: true
  examples:
    pt-BR:
      - Tem algum cupom de desconto?
    en:
      - Do you have a coupon?

- name: haggling
  when: [haggling, talk + products + amount.to, bargain + amount.to + products|those|pix|upfront, rival + amount|cheapest]
  unless: [coupon, freight|instalments, haggling + pix|upfront, talk + want|have|which|price]
  any_words: true

# Only a passage that has the question's own words answers it.
- name: service
  when: [service]
  unless: [warranty]
  any_words: true

- name: notify
  tool: stock.notify
  when: [notify + products]
  ignores: [notify, tracking, size, colour, option_name, unknown, talk, not, period]

- name: quote
  tool: cart.quote
  when: [products + buy|pix|instalments|upfront|credit_card|boleto|new_code|coupon, products + amount.bare|amount.units + want|price|have, products + sum|amount.plus + price|how_many]
  unless: [freight|delivery|exchange|returning|refund|warranty|size_guide|wholesale, coupon + together, cheapest|amount.between|amount.under|amount.at_most + have|which, budget + amount, suits, place + ships]
  ignores: [buy, pix, instalments, upfront, credit_card, boleto, price, payment, coupon, link, talk, on_sale, order, size, colour, option_name, period, contact, attends, tracking]

# Each topic is a few words that are added to the search, and of which the passage needs one.
- name: policy
  tool: knowledge.search
  when:
    - freight|delivery|pickup|exchange|returning|refund|warranty|size_guide|invoice|wholesale|wrapping|cancelling|damaged
    - payment|rare_payment|pix|boleto|credit_card|debit_card|instalments|upfront
    - coupon + together|rival
    - tracking_code + how_it_works
    - ships + place|period
    - order_minimum|lapses|reserving|absent|lost|care
    - bought + period + want + products
  any_words: true
  sets:
    coupon + together: {topics: [cupom cupons cumulativo coupon]}
    rival + exchange|returning|cancelling: {topics: [Mercado Livre marketplace]}
    coupon + rival: {topics: [cupom cupons coupon]}
    tracking_code + how_it_works: {topics: [rastreio rastreamento tracking]}
    absent: {topics: [tentativas tentativa ausente attempts]}
    lost: {topics: [extravio extraviado perda lost]}
    care: {topics: [lavar lave limpar limpe cuidados wash]}
    order_minimum: {topics: [mínimo minimum]}
    lapses: {topics: [expira vence vale expires]}
    reserving: {topics: [reserva reservamos reserve]}
    damaged: {topics: [quebrado danificado avaria defeito damaged]}
    warranty: {topics: [garantia defeito warranty]}
    cancelling: {topics: [cancelar cancelamento cancel]}
    refund: {topics: [reembolso estorno refund]}
    returning: {topics: [devolução devolver desistir arrependimento return]}
    exchange: {topics: [troca trocar exchange]}
    bought + period + want: {topics: [troca trocar exchange]}
    pickup: {topics: [retirada retirar pickup]}
    free_freight: {topics: [frete grátis free]}
    freight: {topics: [frete shipping]}
    delivery + price: {topics: [frete shipping]}
    wrapping: {topics: [para presente gift]}
    invoice: {topics: [nota fiscal invoice]}
    wholesale: {topics: [atacado revenda wholesale]}
    leaves + period: {topics: [entrega envio enviamos delivery]}
    instalments: {topics: [parcelar parcelamento juros instalments]}
    pix|upfront: {topics: [pix]}
    boleto|credit_card|debit_card|payment|rare_payment: {topics: [boleto cartão pix card]}
    abroad: {topics: [exterior internacionais internacional Brasil abroad]}
    delivery + place: {topics: [prazo Sudeste Nordeste regiões capitais region]}
    delivery|ships: {topics: [entrega envio enviamos delivery]}
    size_guide: {topics: [medidas meça cm veste size]}
  examples:
    pt-BR:
      - Quanto custa o frete?
      - Qual é o prazo de entrega?
      - Como faço uma troca?
      - Quais são as formas de pagamento?
    en:
      - How much is shipping?
      - How long does delivery take?
      - How do I return something?
      - How can I pay?

# "Quanto fica pra Salvador?" names nothing but a place.
- name: to_a_place
  tool: knowledge.search
  when: [place + how_long|price|attends]
  unless: [products]
  ignores: [order]
  sets:
    price: {topics: [frete shipping]}
    how_long: {topics: [prazo Sudeste Nordeste regiões capitais region]}
    how_long|attends: {topics: [entrega envio enviamos delivery]}

# Beside a product, "telefone" or "aberto" is about the product.
- name: about_the_store
  tool: knowledge.search
  when: [hours|address|contact|term, attends|staffed + period]
  unless: [products + price|want, products + have + hours|contact|term, products + suits]
  any_words: true
  sets:
    address: {topics: [endereço física rua avenida address]}
    term: {topics: [entrega envio enviamos delivery]}
    hours|attends|staffed: {topics: [horário atendimento funcionamento abrimos hours]}
    contact: {topics: [contato telefone whatsapp instagram cnpj contact]}

- name: products
  tool: catalog.products.search
  when: [products, cheapest|dearest, amount.at_most|amount.under|amount.capped|amount.between, amount.money + have|which|want, amount + budget, not + amount.over, amount.of + amount.to + amount.money]
  unless: [upcoming, on_sale + ends_when]
  sets:
    cheapest: {sort: price_asc, in_stock: true}
    dearest: {sort: price_desc, in_stock: true}
    on_sale: {on_sale: true}
  ignores: [price, link, size, colour, option_name, talk, someone, period, catalogue, order, hours, address, contact, attends, tracking, not_working, bought, owned, buy]

- name: offers
  tool: offers.check
  when: [on_sale, upcoming + period|products|price]
  unless: [upcoming + unknown + how_many]
  any_words: true
  examples:
    pt-BR:
      - O que está em promoção?
    en:
      - What is on sale?

- name: catalogue
  when: [catalogue]
  ignores: [catalogue, period]

- name: thanks
  when: [thanks]
  unless: [chatter + question]
  ignores: [not, declines]

- name: declines
  when: [declines]
  ignores: [declines, not]

- name: greeting
  when: [greeting, talk]
  unless: [chatter + question]
  ignores: [talk]
