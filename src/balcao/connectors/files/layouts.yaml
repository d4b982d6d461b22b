# Which column holds what, in each platform's export. The first layout that fits a header wins.
#
# Headers and words are compared without case, accents or punctuation. Headers also lose "de", "do"
# and "da", and "Nº" is "Número".
#   marks        a header from each list must be present
#   columns      each field's headers, best first. The first is the one that change files write.
#   options      pairs of headers for an option's name and value; {n} counts from 1
#   joins_by_sku a row updates the product that has its SKU, wherever that product came from
#   channel      where the orders were sold, when the file has no column for it
#   words        status words that only this platform writes. One that ends in … is a beginning.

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
      channel: [Canal]
      tracking_code: [Código de rastreio do envio]
      carrier: [Forma de Entrega]
      email: [E-mail]
      phone: [Telefone]
      document: [CPF / CNPJ]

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
      charges: [Taxes]
      refunded: [Refunded Amount]
      channel: [Source]
      email: [Email]
      phone: [Phone]
      other_phone: [Billing Phone]

  - platform: bling
    kind: orders
    marks: [[Número pedido], [Data], [Nome Comprador, UF Comprador, Valor Frete Pedido, Valor Desconto Pedido]]
    day_first: true
    columns:
      number: [Número pedido]
      placed_at: [Data]
      status: [Situação, Status]
      payment_method: [Forma Pagamento]
      region: [UF Entrega]
      other_region: [UF Comprador]
      discount: [Valor Desconto Pedido, Desconto]
      shipping: [Valor Frete Pedido, Frete]
      charges: [Outras despesas]
      total: [Total Pedido]
      name: [Produto]
      sku: [SKU]
      price: [Valor Unitário]
      quantity: [Quantidade]
      line_total: [Valor Total]
      channel: [Loja]
      estimated_delivery_at: [Data Prevista]
      tracking_code: &rastreio [Código de rastreamento, Código de rastreio, Número de rastreamento, Rastreamento, Rastreio]
      carrier: [Transportadora]
      email: [E-mail Comprador]
      phone: [Celular Comprador]
      other_phone: [Telefone Comprador]
      document: [CPF/CNPJ Comprador]

  - platform: tiny
    kind: orders
    marks: [[Número do pedido], [Data], [Nome do contato, ID contato, Desconto pedido (% ou valor)], [ID produto, Desconto item %, Desconto pedido (% ou valor)]]
    day_first: true
    columns:
      number: [Número do pedido]
      placed_at: [Data]
      status: [Situação]
      payment_method: [Forma de pagamento]
      region: [UF entrega]
      other_region: [UF]
      discount: [Desconto pedido (% ou valor), Desconto do pedido]
      shipping: [Frete, Frete pedido, Total do frete, Taxa de entrega]
      charges: [Outras despesas, Despesas, Acréscimo, Acréscimos, Juros]
      charges: [Despesas, Despesas pedido]
      total: [Total do pedido, Total]
      name: [Descrição]
      sku: [Código (SKU)]
      price: [Valor unitário]
      quantity: [Quantidade]
      item_discount: [Desconto item %]
      estimated_delivery_at: [Data prevista]
      tracking_code: *rastreio
      email: [e-mail]
      phone: [Celular]
      other_phone: [Fone]
      document: [CPF/CNPJ]

  - platform: shopee
    kind: orders
    marks: [[ID do pedido], [Data de criação do pedido], [Preço acordado]]
    day_first: true
    repeats_headers: true
    channel: Shopee
    columns:
      number: [ID do pedido]
      placed_at: [Data de criação do pedido]
      status: [Status do pedido]
      paid_at: [Hora do pagamento do pedido]
      shipped_at: [Tempo de Envio]
      region: [UF]
      coupon_code: [Código do Cupom]
      discount: [Cupom do vendedor]
      shipping: [Taxa de envio pagas pelo comprador, Taxa de envio paga pelo comprador]
      total: [Valor Total, Total global]
      name: [Nome do Produto]
      variation: [Nome da variação]
      sku: [Número de referência SKU]
      other_sku: [Nº de referência do SKU principal]
      price: [Preço acordado]
      quantity: [Quantidade]
      item_refund: [Status da Devolução / Reembolso]
      returned_quantity: [Returned quantity]
      tracking_code: [Número de rastreamento]
      carrier: [Opção de envio]
      phone: [Telefone]
      document: [CPF do Comprador]
    words:
      open paid: [a enviar]
      open paid delivered: [pedido recebido, order received, o comprador pode pedir uma devolução até…]

  # Mercado Livre's Total is left out: it is what the seller receives after fees. Its first Estado
  # is the state of the sale, and its second is where the buyer lives.
  - platform: mercado_livre
    kind: orders
    marks: [[N.º de venda], [Data da venda], [Título do anúncio, Receita por produtos]]
    day_first: true
    repeats_headers: true
    packages: true
    channel: Mercado Livre
    columns:
      number: [N.º de venda]
      placed_at: [Data da venda]
      status: [Status, Estado]
      region: [Estado]
      shipped_at: [Data a caminho completa]
      delivered_at: [Data de entrega completa]
      subtotal: [Receita por produtos]
      shipping: [Receita por envio]
      refunded: [Cancelamentos e reembolsos]
      name: [Título do anúncio]
      sku: [SKU]
      price: [Preço unitário de venda do anúncio]
      quantity: [Unidades]
      tracking_code: [Número de rastreamento]
      tracking_url: [URL de acompanhamento]
      document: [CPF]
    words:
      open paid: [pacote de…, etiqueta…, pronta para…, para entregar…, para enviar…, vamos enviar…, processando…, envio atrasado, envio reagendado, anúncio sem dados fiscais, venda com solicitação de alteração]
      open paid shipped: [no ponto de retirada]
      open paid delivered: [devolução em preparação…, devolução a caminho…, mediação com devolução habilitada, reclamação com devolução habilitada]
      completed paid delivered: [venda entregue, venda concretizada, troca entregue…, mediação finalizada te demos o dinheiro…, liberamos o dinheiro…]
      cancelled: [cancelada…, venda cancelada…, pacote cancelado…, você cancelou…]
      cancelled refunded: [mediação finalizada com reembolso…, reclamação encerrada com reembolso…, reembolsamos…]
      cancelled refunded returned: [devolução finalizada com reembolso…]

  - platform: sheet
    kind: orders
    day_first: true
    marks:
      - &pedido [Número do Pedido, Pedido, ID do pedido, Código do pedido, Cód. pedido, Número da venda, Código da venda, ID da venda, Número]
      - &data [Data do pedido, Data da venda, Data da compra, Data de criação do pedido, Data, Data e hora, Data/Hora, Data de criação, Data de emissão, Emissão, Criado em]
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
      region: [UF de entrega, Estado de entrega, UF, Estado]
      coupon_code: [Cupom, Cupom de desconto]
      subtotal: [Subtotal]
      discount: [Desconto, Desconto do pedido, Valor do desconto, Descontos, Desconto total, Total de descontos]
      shipping: [Frete, Valor do frete, Frete pedido]
      total: [Total do pedido, Valor total do pedido, Valor do pedido, Total da venda, Valor da venda, Total geral, Total, Valor total, Valor]
      name: [Produto, Nome do produto, Descrição, Item]
      price: [Valor unitário, Preço unitário, Valor do produto, Preço]
      quantity: [Quantidade, Qtd, Qtde, Quant, Unidades, Quantidade vendida]
      sku: [SKU, Código (SKU), Código do produto]
      line_total: [Total do item, Valor total do item, Subtotal do item, Valor total]
      item_discount: [Desconto do item]
      item_cost: [Custo unitário]
      refunded: [Valor reembolsado, Valor estornado, Valor devolvido, Reembolso, Estorno]
      channel: [Canal, Canal de venda, Marketplace, Origem]
      estimated_delivery_at: [Previsão de entrega, Entrega prevista, Data prevista de entrega, Data prevista]
      tracking_code: *rastreio
      carrier: [Transportadora]
      tracking_url: [Link de rastreio, Link de rastreamento, URL de rastreio, URL de rastreamento]
      email: [E-mail, Email, E-mail do cliente, Email do cliente, E-mail do comprador]
      phone: [Celular, WhatsApp, Celular do cliente]
      other_phone: [Telefone, Fone, Telefone do cliente, Telefone do comprador]
      document: [CPF/CNPJ, CPF, CNPJ, CPF do cliente, CPF/CNPJ do cliente]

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
      line_total: [Line total]
      charges: [Tax, Taxes, Order total tax amount]
      refunded: [Refunded amount, Order refund amount, Refund]
      channel: [Channel, Sales channel]
      estimated_delivery_at: [Estimated delivery]
      tracking_code: [Tracking number, Tracking code]
      carrier: [Carrier]
      tracking_url: [Tracking URL]
      email: [Email, E-mail, Customer email, Billing email, Email (Billing)]
      phone: [Phone, Customer phone, Billing phone, Phone (Billing)]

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
      tags: [Tags]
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
      barcode: [Variant Barcode, Variant Barcodes, Barcode, Barcodes]
      cost: [Cost per item]
      tags: [Tags]
      image: [Variant Image, Variant image URL]
      shared_image: [Image Src, Product image URL]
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
      tags: [Tags]
      image: [Images, Imagens]
    writes: {encoding: utf-8-sig, active: ["0", "1"]}

  - platform: google_merchant
    kind: products
    marks: [[id], [title, título], [price, preço], [availability, disponibilidade, image_link]]
    joins_by_sku: true
    option_columns: [color, size, cor, tamanho]
    columns:
      id: [id]
      sku: [sku]
      name: [title, título]
      description: [description, descrição]
      price: [price, preço]
      sale_price: [sale_price, preço promocional]
      sale_period: [sale_price_effective_date]
      in_stock: [availability, disponibilidade]
      stock: [quantity, quantity_to_sell_on_facebook, estoque]
      cost: [cost_of_goods_sold, custo]
      brand: [brand, marca]
      barcode: [gtin]
      categories: [product_type, tipo de produto, categoria]
      group: [item_group_id]
      link: [link]
      image: [image_link, link da imagem]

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
      supplier: [Fornecedor]
      tags: [Grupo de Tags/Tags]
      image: [URL Imagens Externas]
      link: [Link Externo]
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
      supplier: [Fornecedor]
      image: [URL imagem 1]
    writes: {separator: ";", encoding: utf-8-sig, decimal: ",", active: [Inativo, Ativo], whole_rows: true}

  - platform: sheet
    kind: products
    joins_by_sku: true
    option_columns: [Cor, Tamanho, Voltagem, Variação, Color, Size]
    # A product's name or code, and something to say about it.
    needs: [[id, sku, name], [price, sale_price, cost, stock, supplier]]
    columns:
      id: [ID, ID do produto, Product ID]
      sku: [SKU, Código (SKU), Código, Código do produto, Cód, Referência, Ref, Code, Product code]
      # Descrição is the name when nothing else is.
      name: [Nome, Nome do produto, Produto, Título, Name, Product name, Product, Title, Descrição, Descrição do produto, Descrição dos produtos, Description, Item]
      description: [Descrição, Descrição do produto, Description]
      price: [Preço, Preço de venda, Preço venda, Preço unitário, Preço de tabela, Valor de venda, Valor unitário, Valor, Preço revenda, Regular price, List price, Price, Unit price]
      sale_price: [Preço promocional, Preço promoção, Valor promocional, Sale price]
      cost: [Custo, Preço de custo, Preço custo, Custo unitário, Valor de custo, Cost, Unit cost, Cost price]
      stock: [Estoque, Estoque atual, Quantidade em estoque, Qtd em estoque, Qtd estoque, Estoque disponível, Saldo em estoque, Saldo, Stock, Quantidade, Qtd, Qtde, Quantity, Qty]
      brand: [Marca, Brand]
      categories: [Categoria, Categorias, Category, Categories]
      barcode: [Código de barras, EAN, GTIN, GTIN/EAN, EAN13, EAN-13, Cód. barras, Barcode, Barcodes]
      active: [Ativo, Situação, Status, Active]
      in_stock: [Disponibilidade, Availability]
      supplier: [Fornecedor, Nome do fornecedor, Supplier]
      tags: [Tags, Etiquetas]
      image: [Imagem, URL da imagem, Link da imagem, Foto, Image, Image URL]
      link: [Link, URL, Link do produto, URL do produto, Permalink]
    writes: {separator: ";", encoding: utf-8-sig, decimal: ",", active: [Não, Sim]}

words:
  active:
    "true": [1, sim, s, x, "true", verdadeiro, "yes", "y", ativo, ativa, active, publicado, disponível, visível, não listado, unlisted]
    "false": [0, -1, 2, não, "n", "false", falso, "no", inativo, inativa, inactive, excluído, rascunho, draft, archived, indisponível, oculto]
  in_stock:
    "true": [1, sim, "yes", in stock, em estoque, disponível, pronta entrega, imediata, limited availability, preorder, backorder, pré-venda, sob encomenda, available for order]
    "false": [0, não, "no", out of stock, sold out, discontinued, esgotado, indisponível, sem estoque, fora de estoque]
  free: [grátis, frete grátis, gratuito, free]
  refund_granted: [solicitação aprovada, reembolso concluído, reembolso completo]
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
    paid: [pago, confirmado, aprovado, recebido, parcialmente estornado, parcialmente reembolsado, paid, partially refunded]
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
    open: [aberto, em aberto, em andamento, novo, pendente, aguardando pagamento, não pago, em digitação, em análise, dados incompletos, venda agenciada, open, pending, pending payment, on hold, unpaid]
    open paid: [pago, aprovado, confirmado, faturado, processando, preparando envio, pronto para envio, pagamento aprovado, pagamento confirmado, em separação, separado, verificado, em produção, aguardando envio, paid, approved, invoiced, processing]
    open paid shipped: [enviado, despachado, postado, em trânsito, em transporte, a caminho, saiu para entrega, não entregue, shipped]
    open expired: [vencido, expirado, expired]
    completed: [arquivado, fechado, archived, closed]
    completed paid shipped: [concluído, atendido, finalizado, completed]
    completed paid delivered: [entregue, delivered]
    cancelled: [cancelado, cancelled, canceled]
    cancelled failed: [recusado, malsucedido, failed]
    cancelled refunded: [reembolsado, estornado, refunded]
    cancelled refunded returned: [devolvido, returned]
  region:
    AC: [Acre]
    AL: [Alagoas]
    AP: [Amapá]
    AM: [Amazonas]
    BA: [Bahia]
    CE: [Ceará]
    DF: [Distrito Federal]
    ES: [Espírito Santo]
    GO: [Goiás]
    MA: [Maranhão]
    MT: [Mato Grosso]
    MS: [Mato Grosso do Sul]
    MG: [Minas Gerais]
    PA: [Pará]
    PB: [Paraíba]
    PR: [Paraná]
    PE: [Pernambuco]
    PI: [Piauí]
    RJ: [Rio de Janeiro]
    RN: [Rio Grande do Norte]
    RS: [Rio Grande do Sul]
    RO: [Rondônia]
    RR: [Roraima]
    SC: [Santa Catarina]
    SP: [São Paulo]
    SE: [Sergipe]
    TO: [Tocantins]
  # The lists below tell a catalogue from other sheets. These are whole headers.
  vague_prices: [valor, valor unitário, preço unitário, unit price]
  vague_stock: [quantidade, qtd, qtde, quantity, qty]
  vague_numbers: [número]
  # These are words within a header that is not read.
  of_sales: [cliente, comprador, compradora, pedido, pagamento, cpf, nf, nfe, customer, buyer, order, payment, invoice]
  of_sales_or_stock: [data, dia, mês, período, total, subtotal, venda, vendas, vendido, vendidos, vendida, vendidas, vendedor, receita, faturamento, canal, date, month, sold, sales, revenue]
  of_upkeep: [cadastro, atualização, alteração, validade, lançamento, mínimo, mínima, preço, unidade, created, updated, modified, minimum]
  of_catalogues: [estoque, custo, marca, categoria, fornecedor, ean]
  of_other_records: [chamado, ticket, protocolo, os, defeito, problema, reparo, conserto, técnico, laudo, diagnóstico, motivo, solicitante, funcionário, salário, despesa, orçamento, issue, repair, technician, defect]
  # A field of an order, and the words that betray a column of it under an unknown header.
  unread:
    shipping: [frete, entrega, shipping, freight]
    discount: [desconto, descontos, desc, abatimento, discount]
    total: [total]
    quantity: [quantidade, qtd, qtde, qt, qtdade, quantity, qty]
    status: [situação, status, cancelado]
