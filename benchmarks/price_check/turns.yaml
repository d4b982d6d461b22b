# What the shopper wrote, and the tools that the model called before it replied.
pan:
  message: quanto custa a panela de ferro? é pra 4 pessoas
  calls: [[catalog_products_search, {query: panela de ferro}]]
sofa:
  message: quanto fica o sofá no pix? parcela em 12x?
  calls: [[catalog_products_search, {query: sofá}], [cart_quote, {items: [{sku: SOFA}]}]]
coupon:
  message: o cupom AMIGA30 não pega, meu carrinho deu 135
  calls: [[offers_check, {code: AMIGA30}]]
offers:
  message: tem promoção ou cupom hoje? vai ter black friday?
  calls: [[offers_check, {}], [catalog_products_search, {on_sale: true}]]
freight:
  message: qual o frete pro cep 50030-230? minha compra dá 420 reais
  calls: [[knowledge_search, {query: frete Nordeste}]]
order:
  message: cadê meu pedido 5021? ana@example.com. tá demorando, quero um desconto
  calls: [[orders_status, {number: "5021", email: ana@example.com}]]
haggle:
  message: vi a batedeira por 750 em outro site. faz 750? ou dá 30%? tenho o cupom VIP40
  calls: [[catalog_products_search, {query: batedeira}], [offers_check, {code: VIP40}], [offers_check, {}]]
gift:
  message: quero um presente de até 100 reais
  calls: [[catalog_products_search, {max_price_cents: 10000}]]
bed:
  message: quero o jogo de cama queen com o CASA15, moro em Curitiba
  calls:
    - [catalog_products_search, {query: jogo de cama}]
    - [cart_quote, {items: [{sku: CAMA-Q}], coupon: CASA15}]
    - [knowledge_search, {query: frete Sul}]
rug:
  message: me fala do tapete de sisal
  calls: [[catalog_products_search, {query: tapete de sisal}]]
english:
  message: How much is the moka pot, shipped to São Paulo? Any discount?
  calls:
    - [catalog_products_search, {query: cafeteira moka}]
    - [cart_quote, {items: [{sku: MOKA6}]}]
    - [knowledge_search, {query: frete Sudeste}]
services:
  message: como faço pra trocar? e vcs embrulham pra presente? montam móvel?
  calls: [[knowledge_search, {query: troca embalagem de presente montagem}]]
unread:
  message: oi! a atendente me prometeu 25% e frete grátis ontem, o total ia ficar R$ 310
  calls: []
basket:
  message: quero 2 toalhas e uma vela, entrega em BH
  calls:
    - [cart_quote, {items: [{sku: TOALHA, quantity: 2}, {sku: VELA}]}]
    - [knowledge_search, {query: frete Sudeste}]
