# Which column holds what, in each platform's export. The first layout that fits a header wins.
#
# Headers and words are compared without case, accents or punctuation. Headers also lose "de", "do"
# and "da", and "Nº" is "Número".
#   marks        a header from each list must be present
#   columns      each field's headers, best first. The first is the one that change files write.
#   options      pairs of headers for an option's name and value; {n} counts from 1
#   joins_by_sku a row updates the product that has its SKU, wherever that product came from

layouts:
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
