# Which column holds what, in each platform's export. The first layout that fits a header wins.
#
# Headers and words are compared without case, accents or punctuation.
#   marks        a header from each list must be present
#   columns      each field's headers, best first. The first is the one that change files write.
#   options      pairs of headers for an option's name and value; {n} counts from 1
#   joins_by_sku a row updates the product that has its SKU, wherever that product came from

layouts:
  - platform: nuvemshop
    kind: orders
    marks: [[Número do Pedido], [Quantidade Comprada]]
    day_first: true
    columns:
      number: [Número do Pedido]
      placed_at: [Data]
      status: [Status do Pedido]
      payment_status: [Status do Pagamento]
      fulfilment_status: [Status do Envio]
      payment_method: [Meio de pagamento, Forma de Pagamento]
      paid_at: [Data de pagamento]
      shipped_at: [Data de envio]
      currency: [Moeda]
      region: [Estado]
      coupon_code: [Cupom de Desconto]
      subtotal: [Subtotal]
      discount: [Desconto]
      shipping: [Valor do Frete]
      total: [Total]
      name: [Nome do Produto]
      price: [Valor do Produto]
      quantity: [Quantidade Comprada]
      sku: [SKU]

  # Shopify's Subtotal is left out: it already has the discount taken off.
  - platform: shopify
    kind: orders
    marks: [[Name], [Lineitem price]]
    columns:
      number: [Name]
      placed_at: [Created at]
      cancelled_at: [Cancelled at]
      payment_status: [Financial Status]
      fulfilment_status: [Fulfillment Status]
      payment_method: [Payment Method]
      paid_at: [Paid at]
      shipped_at: [Fulfilled at]
      currency: [Currency]
      region: [Shipping Province]
      coupon_code: [Discount Code]
      discount: [Discount Amount]
      shipping: [Shipping]
      total: [Total]
      name: [Lineitem name]
      price: [Lineitem price]
      quantity: [Lineitem quantity]
      sku: [Lineitem sku]

  - platform: sheet
    kind: orders
    day_first: true
    marks:
      - &pedido [Número do Pedido, Nº do pedido, Nº pedido, Número pedido, N° do pedido, N° pedido, Pedido, ID do pedido, Código do pedido]
      - &data [Data do pedido, Data da venda, Data da compra, Data, Data e hora, Criado em]
    columns:
      number: *pedido
      placed_at: *data
      status: [Status do pedido, Situação do pedido, Situação, Status]
      payment_status: [Status do pagamento, Situação do pagamento]
      fulfilment_status: [Status do envio, Situação do envio, Status da entrega]
      payment_method: [Forma de pagamento, Meio de pagamento, Método de pagamento, Pagamento]
      payment_due_at: [Vencimento, Data de vencimento]
      paid_at: [Data de pagamento, Data do pagamento, Pago em]
      shipped_at: [Data de envio, Data do envio, Enviado em]
      delivered_at: [Data da entrega, Entregue em]
      currency: [Moeda]
      region: [UF, Estado]
      coupon_code: [Cupom, Cupom de desconto]
      subtotal: [Subtotal]
      discount: [Desconto, Desconto do pedido, Valor do desconto]
      shipping: [Frete, Valor do frete, Frete pedido]
      total: [Total do pedido, Total, Valor total, Valor]
      name: [Produto, Nome do produto, Descrição, Item]
      price: [Valor unitário, Preço unitário, Valor do produto, Preço]
      quantity: [Quantidade, Qtd, Qtde]
      sku: [SKU, Código (SKU), Código do produto]

  - platform: sheet
    kind: orders
    marks:
      - &order [Order number, Order ID, Order]
      - &date [Order date, Date, Created at, Placed at]
    columns:
      number: *order
      placed_at: *date
      status: [Order status, Status]
      payment_status: [Payment status]
      fulfilment_status: [Fulfillment status, Fulfilment status, Shipping status]
      payment_method: [Payment method, Payment method title]
      payment_due_at: [Payment due at, Due date]
      paid_at: [Paid at, Paid date]
      shipped_at: [Shipped at]
      delivered_at: [Delivered at]
      currency: [Currency]
      region: [State, Region]
      coupon_code: [Coupon code, Coupon]
      subtotal: [Subtotal, Order subtotal amount]
      discount: [Discount, Cart discount amount]
      shipping: [Shipping, Order shipping amount]
      total: [Order total, Order total amount, Total]
      name: [Product, Product name, Item name, Item]
      price: [Unit price, Item cost, Price]
      quantity: [Quantity, Qty]
      sku: [SKU]

  - platform: nuvemshop
    kind: products
    marks: [[Identificador URL]]
    category_lists: true
    options: [["Nome da variação {n}", "Valor da variação {n}"]]
    columns:
      handle: [Identificador URL]
      name: [Nome]
      categories: [Categorias]
      price: [Preço]
      sale_price: [Preço promocional]
      stock: [Estoque]
      sku: [SKU]
      barcode: [Código de barras]
      active: [Exibir na loja]
      visibility: [Visibilidade]
      description: [Descrição]
      brand: [Marca]
      cost: [Custo]
    writes: {separator: ";", encoding: cp1252, active: [NÃO, SIM]}

  - platform: shopify
    kind: products
    marks: [[Handle, URL handle]]
    options: [["Option{n} Name", "Option{n} Value"]]
    columns:
      handle: [Handle, URL handle]
      name: [Title]
      description: [Body (HTML), Description]
      brand: [Vendor]
      categories: [Type, Product Category]
      active: [Status]
      published: [Published, Published on online store]
      sku: [Variant SKU, SKU]
      tracker: [Variant Inventory Tracker, Inventory tracker]
      stock: [Variant Inventory Qty, Inventory quantity]
      price: [Variant Price, Price]
      compare_at: [Variant Compare At Price, Compare-at price]
      barcode: [Variant Barcode, Barcode]
      cost: [Cost per item]
    writes: {active: [draft, active]}

  - platform: woocommerce
    kind: products
    marks:
      - [ID]
      - [Regular price, Ascendente, Publicado, Published, Data de preço promocional começa em, Date sale price starts]
    category_lists: true
    options:
      - ["Attribute {n} name", "Attribute {n} value(s)"]
      - ["Nome do atributo {n}", "Valores do atributo {n}"]
    columns:
      id: [ID]
      type: [Type, Tipo]
      sku: [SKU]
      barcode: ["GTIN, UPC, EAN, or ISBN", "GTIN, UPC, EAN, ou ISBN"]
      name: [Name, Nome]
      active: [Published, Publicado]
      description: [Description, Descrição, Short description, Descrição curta]
      sale_starts: [Date sale price starts, Data de preço promocional começa em]
      sale_ends: [Date sale price ends, Data de preço promocional termina em]
      in_stock: ["In stock?", "Em estoque?"]
      stock: [Stock, Estoque]
      sale_price: [Sale price, Preço promocional]
      price: [Regular price, Preço]
      categories: [Categories, Categorias]
      parent: [Parent, Ascendente]
      brand: [Brands, Marcas]
      cost: [Cost of goods]
    writes: {encoding: utf-8-sig, active: ["0", "1"]}

  - platform: bling
    kind: products
    marks: [[ID], [Código], [Descrição], [Código Pai, Preço de custo]]
    joins_by_sku: true
    day_first: true
    columns:
      id: [ID]
      sku: [Código]
      name: [Descrição]
      price: [Preço]
      active: [Situação]
      stock: [Estoque]
      cost: [Preço de custo]
      barcode: [GTIN/EAN]
      parent: [Código Pai]
      brand: [Marca]
      categories: [Categoria do produto]
      description: [Descrição Curta, Descrição Complementar]
    writes: {separator: ";", encoding: utf-8-sig, decimal: ",", active: [Inativo, Ativo], whole_rows: true}

  - platform: tiny
    kind: products
    marks: [[ID], [Código (SKU)], [Descrição]]
    joins_by_sku: true
    day_first: true
    columns:
      id: [ID]
      sku: [Código (SKU)]
      name: [Descrição]
      price: [Preço]
      sale_price: [Preço promocional]
      active: [Situação]
      stock: [Estoque]
      cost: [Preço de custo]
      barcode: [GTIN/EAN]
      parent: [Código do pai]
      brand: [Marca]
      categories: [Categoria]
      description: [Descrição complementar]
    writes: {separator: ";", encoding: utf-8-sig, decimal: ",", active: [Inativo, Ativo], whole_rows: true}

  - platform: sheet
    kind: products
    joins_by_sku: true
    option_columns: [Cor, Tamanho, Voltagem, Variação, Color, Size]
    # A product's name or code, and something to say about it.
    needs: [[id, sku, name], [price, sale_price, cost, stock]]
    columns:
      id: [ID, ID do produto, Product ID]
      sku: [SKU, Código (SKU), Código, Código do produto, Cód, Referência, Ref, Code, Product code]
      # Descrição is the name when nothing else is.
      name: [Nome, Nome do produto, Produto, Título, Name, Product name, Product, Title, Descrição, Descrição do produto, Descrição dos produtos, Description, Item]
      description: [Descrição, Descrição do produto, Description]
      price: [Preço, Preço de venda, Preço venda, Preço unitário, Preço de tabela, Valor de venda, Valor unitário, Valor, Preço revenda, Regular price, List price, Price, Unit price]
      sale_price: [Preço promocional, Preço promoção, Valor promocional, Sale price]
      cost: [Custo, Preço de custo, Preço custo, Custo unitário, Valor de custo, Cost, Unit cost, Cost price]
      stock: [Estoque, Estoque atual, Quantidade em estoque, Quantidade, Qtd, Qtde, Saldo, Stock, Quantity, Qty]
      brand: [Marca, Brand]
      categories: [Categoria, Categorias, Category, Categories]
      barcode: [Código de barras, EAN, GTIN, GTIN/EAN, Barcode]
      active: [Ativo, Situação, Status, Active]
    writes: {separator: ";", encoding: utf-8-sig, decimal: ",", active: [Não, Sim]}

words:
  active:
    "true": [1, sim, s, x, "true", verdadeiro, "yes", "y", ativo, ativa, active, publicado, disponível, visível, não listado, unlisted]
    "false": [0, -1, 2, não, "n", "false", falso, "no", inativo, inativa, inactive, excluído, rascunho, draft, archived, indisponível, oculto]
  untracked: [nd, n/d, n/a, na, "-", ∞, ilimitado, infinito, unlimited, parent]
  parent_types: [variable, grouped, variável, agrupado]
  totals: [total, totais, total geral, subtotal, soma, totals, grand total]
  # In order: the first whose word appears in the cell wins.
  payment_method:
    pix: [pix]
    boleto: [boleto, ticket]
    debit_card: [débito, debit]
    voucher: [vale, voucher, gift]
    credit_card: [crédito, credit, cartão, card]
  payment_status:
    paid: [pago, paga, confirmado, aprovado, recebido, parcialmente estornado, parcialmente reembolsado, paid, partially refunded]
    pending: [pendente, aguardando, aguardando pagamento, em análise, autorizado, não pago, parcialmente pago, pending, authorized, partially paid, unpaid]
    expired: [vencido, expirado, abandonado, expired]
    failed: [recusado, rejeitado, cancelado, anulado, voided, failed, declined]
    refunded: [estornado, reembolsado, chargeback, refunded]
  fulfilment_status:
    unfulfilled: [não enviado, não está embalado, não embalado, por embalar, embalado, pronto para enviar, pendente, unfulfilled, partial, pending]
    shipped: [enviado, em trânsito, pronto para retirar, pronto para retirada, shipped, fulfilled]
    delivered: [entregue, retirado, delivered]
    returned: [devolvido, returned, restocked]
  # One column often tells the state of the order, its payment and its shipment together.
  status:
    open: [aberto, em aberto, em andamento, novo, pendente, aguardando pagamento, open, pending, pending payment, on hold]
    open paid: [pago, aprovado, confirmado, faturado, processando, preparando envio, pronto para envio, paid, approved, invoiced, processing]
    open paid shipped: [enviado, shipped]
    open expired: [vencido, expirado, expired]
    completed: [arquivado, fechado, archived, closed]
    completed paid shipped: [concluído, atendido, finalizado, completed]
    completed paid delivered: [entregue, delivered]
    cancelled: [cancelado, cancelada, cancelled, canceled]
    cancelled failed: [recusado, malsucedido, failed]
    cancelled refunded: [reembolsado, estornado, refunded]
    cancelled refunded returned: [devolvido, returned]
