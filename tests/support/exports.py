"""Small exports in each platform's shape, and importing them through the API."""

import pytest

NUVEMSHOP = """\
Identificador URL;Nome;Categorias;Nome da variação 1;Valor da variação 1;Preço;Preço promocional;\
Estoque;SKU;Exibir na loja;Descrição;Marca;Custo
bota;Bota Sertão;Calçados > Botas, Inverno;Tamanho;38;1,299.90;999.90;4;BOT;SIM;\
"<p>Couro; ""raiz""</p>
<p>&amp; sola</p>";Ipê;600.00
bota;;;Tamanho;39;1,349.90;;ND;BOT;;;;
meia;=Meia;calçados;;;19.90;;0;007;NÃO;;;
""".encode("latin-1")

SHOPIFY = b"""\
Handle,Title,Vendor,Type,Published,Option1 Name,Option1 Value,Variant SKU,\
Variant Inventory Tracker,Variant Inventory Qty,Variant Price,Variant Compare At Price,\
Image Src,Status
anel,Anel,Prata Fina,"Joias, finas",true,Aro,16,AN-16,shopify,2,79.90,100.00,a.jpg,active
anel,,,,,,18,AN-18,shopify,5,100.00,,b.jpg,
anel,,,,,,,,,,,,c.jpg,
vale,Vale,,,true,Title,Default Title,,,0,50,40,,draft
"""

WOOCOMMERCE = """\
ID,Tipo,SKU,Nome,Publicado,Data de preço promocional começa em,\
Data de preço promocional termina em,Em estoque?,Estoque,Preço promocional,Preço,Categorias,\
Ascendente,Marcas,Nome do atributo 1,Valores do atributo 1
12,variation,,Lençol - Azul,1,"2020-01-01 0:00:00",2099-01-31,1,'-2,"89,9",120,,id:10,,Cor,Azul
10,variable,LEN,Lençol,1,,,1,,,,"Cama\\, mesa > Quarto",,Sono,Cor,"Azul, Cru"
13,variation,LEN-C,Lençol - Cru,'-1,,,0,,,120,,LEN,,Cor,Cru
14,"simple, virtual",'+GAR,Garantia,1,,,1,,,"9,99",,,,Cor,Cinza
""".encode("utf-8-sig")

BLING = """\
"ID";"Código";"Descrição";"NCM";"Preço";"Situação";"Estoque";"Preço de custo";"Código Pai";"Marca"
"901";"CAM\t";"Camiseta";"6109";"59,90";"Ativo";"0,00";"0,00";"";"Algodoeira"
"902";"CAM-P";"Cor:Azul;Tamanho:P";"6109";"59,90";"Ativo";"1.200,00";"21,3450";"CAM";""
"903";"BON";"Boné";"6505";"1.045,00";"Inativo";"3,00";"0,00";"";""
""".encode()

TINY = [
    ["ID", "Código (SKU)", "Descrição", "Preço", "Situação", "Estoque", "Categoria", "GTIN/EAN"],
    [700100200, 1234, "Panela", 19.9 * 3, "Ativo", 7, "Casa >> Cozinha", 7891234567895],
]


@pytest.fixture
def load(api):
    async def load(data, name="export.csv", *, by=api, expect=200, **form):
        file = {"file": (name, data.encode() if isinstance(data, str) else data)}
        return await by.call("POST", "/admin/store/imports", files=file, data=form, expect=expect)

    return load
