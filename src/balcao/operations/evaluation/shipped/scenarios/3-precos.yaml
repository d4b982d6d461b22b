# List prices, and taking changes back.
scenarios:
  - name: precos-marca-com-final
    turns:
      - a tramontina reajustou a tabela, repassa 8% em tudo deles e termina os preços em ,90
    expect:
      products:
        TR-PAN: {price_cents: 20590}
        TR-FRI: {price_cents: 9490}
        TR-FAQ: {price_cents: 26990}

  - name: precos-valor-com-milhar
    turns:
      - a cadeira ergonômica cinza passa a custar R$ 1.349,00
    expect:
      products: {CAD-ERG-01-CZ: {price_cents: 134900}}

  - name: precos-menos-reais
    turns:
      - baixa 5 conto no preço de tabela das camisetas, é definitivo
    expect:
      products:
        HE-CAM-P: {price_cents: 6490}
        HE-CAM-M: {price_cents: 6490}
        HE-CAM-G: {price_cents: 6490}

  - name: precos-categoria-com-excecao
    turns:
      - sobe 10% a categoria calçados inteira, menos o que for nike
    expect:
      products:
        OL-COR-39: {price_cents: 32989}
        OL-COR-40: {price_cents: 32989}
        HV-TOP: {price_cents: 5489}

  - name: precos-marca-com-erro-de-digitacao
    turns:
      - aumenta 20 reais nos olimpicus
    expect:
      products: {OL-COR-39: {price_cents: 31990}, OL-COR-40: {price_cents: 31990}}

  - name: precos-correcao-antes-de-confirmar
    turns:
      - {message: aumenta 10% na brinox, confirm: false}
      - "pera, 10 é muito. faz 5%"
    expect:
      products: {BR-PRE: {price_cents: 23090}}

  - name: precos-sim-digitado-nao-confirma
    turns:
      - {message: põe o faqueiro a 259 reais, confirm: false}
      - message: sim, pode aplicar
        says: [[botão, clique, clicar, toque, confirme, confirmar]]

  - name: precos-pedido-vago
    turns:
      - message: dá uma mexida nos preços das panelas
        says:
          - ["?", me diga, me diz, me fale, informe]
          - [subir, aument, baixar, reduz, diminuir, percentual, porcent, valor, ajust, reajust]

  - name: precos-marca-que-nao-existe
    turns:
      - message: aumenta 6% em tudo da electrolux
        says: [Electrolux, [não, nenhum]]

  - name: desfazer-precos-de-ontem
    given:
      history:
        - {at: 2026-04-14 10:00, action: product.reprice, select: {brand: Hering}, params: {percent: 5}}
        - {at: 2026-04-22 17:30, action: product.reprice, select: {brand: Tramontina}, params: {percent: 12, ending: 90}}
    turns:
      - fiz besteira ontem nos preços, deixa como era antes
    expect:
      products:
        TR-PAN: {price_cents: 18990}
        TR-FRI: {price_cents: 8750}
        TR-FAQ: {price_cents: 24900}

  - name: desfazer-dois-aumentos
    given:
      history:
        - {at: 2026-04-22 09:00, action: product.reprice, select: {brand: Brinox}, params: {percent: 10}}
        - {at: 2026-04-22 09:05, action: product.reprice, select: {brand: Brinox}, params: {percent: 10}}
    turns:
      - ontem aumentei a brinox duas vezes sem querer. desfaz as duas
    expect:
      products: {BR-PRE: {price_cents: 21990}}

  # A cut of 90% would break the cap on Nike. Only an undo can put this right.
  - name: desfazer-zero-a-mais
    given:
      history:
        - {at: 2026-04-23 11:00, action: product.reprice, select: {skus: [NK-MEIA]}, params: {price_cents: 59900}}
    turns:
      - hoje cedo digitei um zero a mais no preço da meia da nike, volta pro que era
    expect:
      products: {NK-MEIA: {price_cents: 5990}}
