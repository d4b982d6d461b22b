# The exports of orders. They are tried before those of `layouts.yaml`, which explains the keys.
#   channel  where the orders were sold, when the file has no column for it
#   words    status words that only this platform writes. One that ends in … is a beginning.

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
    channels: {web: site, shopify_draft_order: admin}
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
      charges: [Outras despesas, Despesas, Acréscimo, Acréscimos]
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
      refunded: [Valor reembolsado, Valor estornado, Valor devolvido]
      channel: [Canal, Canal de venda, Marketplace]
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
      refunded: [Refunded amount, Order refund amount]
      channel: [Channel, Sales channel]
      estimated_delivery_at: [Estimated delivery]
      tracking_code: [Tracking number, Tracking code]
      carrier: [Carrier]
      tracking_url: [Tracking URL]
      email: [Email, E-mail, Customer email, Billing email, Email (Billing)]
      phone: [Phone, Customer phone, Billing phone, Phone (Billing)]
