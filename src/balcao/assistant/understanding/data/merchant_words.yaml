# The merchant's cues. words.yaml explains the notation.

verbs: set remove create switch_off

# No intent needs to place these.
neutral: aside hide question wait greeting thanks only all those have total list value product units site lasting

filler: >-
  something anything
  sistema cadastro painel plataforma negocio empresa dados numero numeros informacao
  informacoes detalhe detalhes passa passe manda mande gera gerar monta montar calcula calcular
  somando contando conta considerando considera incluindo considere registrado registrados
  cedo tarde noite manha inteiro inteira completo completa geral acumulado periodo mercadoria
  mercadorias reajustou aumentou subiu mudou liberou vazou besteira errado errada engano querer
  digitei quiser deixar vale valer valido valida use usar dinheiro grana reais real compra
  compras linha pronto chamado chamada nome codigo called named code far report figure figures
  number numbers data overall each per mine come came go went take took worth money
  respeitando exporta exportar excel planilha export spreadsheet send envia envie

cues:
  aside: >-
    sem querer; de verdade; mais ou menos; nao sei; nao lembro; por acaso; por enquanto; ate agora; ate o momento; da uma (olhada|olhadinha|conferida|forca);
    me ajuda; (tira|tirar) uma duvida; (faz|faca|fazer) [um|o] favor; (somando|juntando) [todos|todas] (os tamanhos|as cores|as variacoes); para mim; mais uma (coisa|pergunta);
    (posso|podemos) (ver|saber); (da|daria|tem como) para; tem como; de novo; me (da|de); no momento; so far; right now; by (mistake|accident); can i (see|get|have); do i; do we
  all: >-
    tudo; tod(o|a|os|as); (loja|site|catalogo) (toda|todo|inteira|inteiro); geral; all; everything;
    every; (whole|entire) (store|shop|catalog|catalogue); store wide; storewide; sitewide
  those: >-
    [n|d]ess(es|as); [n|d]est(es|as); [n|d]el(e|a|es|as); it; (those|these|them); [n|d]ess(es|as) 0;
    (those|these) 0
  have: tenho; temos; tem; ha; resta[m]; restou; restaram; sobr(a|am|ou|aram|ando); possuo; have; left; remaining
  total: total; totais; soma total; ao todo; no total
  list: list(a|e|ar|agem); mostr(a|e|ar); exib(e|a|ir); relacao; relatorio; list; show; give me
  value: valor; valores; vale[m]; value; worth
  product: produto[s]; ite(m|ns); artigo[s]; modelo[s]; catalogo; cadastrad(o|a|os|as); product[s]; item[s]
  units: unidade[s]; peca[s]; pares; unit[s]; pieces
  variant: sku[s]; variac(ao|oes); variante[s]; variant[s]
  site: site; ecommerce; loja virtual; vitrine; website
  lasting: definitiv(o|a|amente); de vez; permanente[mente]; sem (data|prazo) [para acabar|para terminar|de fim|de validade|final]; [por] tempo indeterminado; no end date; for good; permanently
  wait: pera [ai]; perai; espera; na verdade; melhor; alias; corrigindo; quis dizer; actually; instead; wait; i meant
  should: >-
    devo; deveria; posso; podemos; sera que; vale a pena; compensa; faz sentido; e se; se eu; se a gente;
    o que acontece; recomenda; sugere; sugest(ao|oes); dica[s]; ideia[s]; acha que; o que [voce] acha;
    por que; porque; should; what if; if i; can i; why; recommend; suggest; advice
  how_to: como ([eu] faco|faz|fazer|funciona|funcionam|[eu] posso|eu|se); how (do|can) (i|we); how to
  policy: >-
    politica[s]; prazo[s]; garantia; troc(a|as|ar) de (tamanho|cor|produto); devolver; arrepend(eu|imento);
    desist(ir|iu|encia); obrigad(o|a) a; lei; cdc; procon; contrato; manual; documento[s]; procedimento;
    horario de (atendimento|funcionamento); pedido minimo; policy; policies; warranty; law; contract

  # Sales
  sold: >-
    vend(i|eu|emos|eram|e|em|o|a|as|endo|ido|ida|idos|idas|er|inhas); fatur(ei|ou|amos|aram|a|am|ando|ado|amento|ar);
    receita; sa(iu|iram|i|em|indo); rend(eu|eram|e|endo); fech(ei|ou|amos|amento); arrecad(ei|ou|amos);
    moviment(o|ou|amos|ei); desempenho; performance; compraram; (quanto|o que) [ja] (entrou|fiz|fizemos);
    (esta|estao|estamos|estou) indo [bem]; como (foi|foram|esta|estao|fomos|estamos|fui) [indo]; sale[s]; sold; sell[s]; selling; revenue;
    turnover; (did|have) (i|we) (make|made|take|do); how (was|did)
  how_many: (quanto|o que) [ja] (entrou|fiz|fizemos)
  revenue: >-
    fatur(ei|ou|amos|aram|a|am|ando|ado|amento|ar); receita; rend(eu|eram|e|endo); (em|por) (valor|reais|dinheiro);
    revenue; by value
  came_in: entr(ou|aram|a|ando); ca(iu|iram); receb(i|emos|ido|idos); pingou; pingaram; (came|come) in; received; placed
  order: pedido[s]; encomenda[s]; order[s]
  profit: lucr(o|os|ei|ou|amos|ando|a|ativo|ativos|ativa|atividade); rentave(l|is); rentabilidade; ganh(ei|amos|o); profit[s]; profitable; earn[ed]
  margin: marge(m|ns); margin[s]
  average: (ticket|tiquete|tiket|valor|gasto|pedido) medio; ticket; media (por|de cada|dos|do) (pedido|pedidos|venda|compra); average (order|ticket|basket) [value|size]; aov
  freight: frete[s]; shipping (fees|charges|cost|costs); freight
  refunds: reembols(o|os|ei|ado|ados|amos); estorn(o|os|ei|ado|ados|amos); devoluc(ao|oes); devolvid(o|os|a|as); mais volta[m]; refund[s|ed]; return(s|ed)
  most: >-
    mais; maior; maiores; melhor; melhores; ranking; top; top 0; campe(ao|a|oes|as); carro chefe; lider[es];
    bomb(ou|ando|aram); principa(l|is); pico; preferid(o|a); popular[es]; mais forte; most; best; biggest;
    highest; largest; busiest; best (seller|sellers); bestseller[s]; peak; mais volta[m]
  best_seller: campe(ao|a|oes|as); carro chefe; bomb(ou|ando|aram); top 0; ranking; best (seller|sellers); bestseller[s]
  limit: top 0; (os|as|meus|minhas|the|my|months) 0; 0 primeiros; ultimos 0 (pedidos|vendas); last 0 orders
  compare: >-
    compar(a|e|ar|ado|ada|ados|adas|ando|acao|ativo|ed|ing); em relacao; versus; vs; x; contra; frente; cresc(i|eu|emos|eram|imento|endo);
    (melhor|pior|mais|menos) [ou (menos|pior|melhor)] [do] que; (subiu|subiram|aumentaram|melhorou|melhoraram|caiu|cairam) ou (caiu|cairam|diminuiram|piorou|pioraram|subiu|subiram);
    (better|worse|more|less) than; against; grow; growth
  previous: >-
    [mes|semana|periodo|dia|ano] anterior; [os] 0 [dias] anteriores; anteriores; the 0 [days] before;
    previous (period|month|week); the (month|week|period) before
  same_period: mesm(o|a) (periodo|mes|epoca|dia|semana); same (period|month|time)
  paid: pag(o|a|os|as); aprovad(o|a|os|as); confirmad(o|a|os|as); paid
  paid_or_not: pag(o|a|os|as) ou nao
  by_day: por dia; dia a dia; diari(o|a|as|amente); cada dia; dia; (by|per|each) day; daily; day
  by_week: por semana; semana a semana; semana(l|is); (by|per|each) week; weekly
  by_month: por mes; mes a mes; mensa(l|is); cada mes; mes; meses; (by|per|each) month; monthly; month
  by_year: por ano; ano a ano; (by|per) year; yearly
  by_weekday: dia[s] da semana; day[s] of the week; weekday[s]
  by_hour: horario[s]; hora[s] [do dia]; hour[s]; time of day
  by_product: por (produto|item|modelo); cada produto; (by|per) product
  chart: grafico; evolucao; chart; graph; trend
  brand_word: marca[s]; fabricante[s]; brand[s]
  category_word: categoria[s]; departamento[s]; secao; secoes; setor; categor(y|ies)
  tag_word: tag[s]; colecao; etiqueta; collection
  supplier_word: fornecedor[a|es]; supplier[s]
  region: estado[s]; uf; regiao; regioes; state[s]; region[s]
  state: >-
    sp; rj; mg; rs; sc; pr; ba; pe; df; sao paulo; rio de janeiro; minas [gerais]; rio grande do (sul|norte);
    santa catarina; parana; bahia; pernambuco; ceara; goias; distrito federal; espirito santo; amazonas;
    paraiba; maranhao; alagoas; sergipe; piaui; mato grosso [do sul]; tocantins
  channel: cana(l|is) [de venda|de vendas]; origem; marketplace[s]; channel[s]
  channel_name: whatsapp; instagram; mercado livre; shopee; amazon; magalu; facebook; tiktok; loja fisica; pelo site
  payment: (forma|formas|meio|meios|metodo|metodos|tipo|tipos) de pagamento; payment (method|methods|type|types)
  payment_word: pagamento[s]; payment[s]
  buyer: cliente[s]; comprador[a|es|as]; pessoas; quem; customer[s]; buyer[s]; client[s]; shopper[s]; who
  bought: compr(ou|aram|a|am); gast(ei|ou|amos|aram|a|am); bought; buy[s]; spent
  repeat: recompra; recorrente[s]; fieis; (voltaram|voltou) a comprar; compraram (de novo|novamente|mais de uma vez); repeat; returning
  used: usad(o|a|os|as); us(ou|aram|o|os); utilizad(o|os); vezes; used; uses; times

  agents: (o|do|no|pelo) (robo|bot|agente|chat); atendimentos; conversas; chatbot; the (bot|agent|agents); conversations; chats
  asked: pergunt(ou|aram|am|ando|as); duvidas; resolv(eu|idas|idos) [sozinho]; ask[ed|ing]; resolve[d]

  # Orders
  order_number: >-
    (pedido|order|venda|compra) [numero|number|no|nao] [#] 0; # 0
  tracking: rastre(io|amento|ar); status; situacao; andamento; cade; onde esta; aconteceu; tracking; where is
  latest: ultim(o|a|os|as); [mais] recente[s]; ultimos 0 (pedidos|vendas); last 0 orders; latest; last; [most] recent; newest
  order_list: ultimos 0 (pedidos|vendas); last 0 orders; (ultima|maior) venda; (ultimas|maiores) vendas
  largest: maior(es|) (pedido|pedidos|venda|vendas); pedido[s] mais (caro|caros|alto|altos); pedido[s] de maior valor; (largest|biggest) order[s]
  oldest: mais antig(o|os); oldest
  cancelled: cancel(ado|ados|ada|adas|amento|amentos|aram|ou); cancel[l]ed; cancellation[s]
  pending: >-
    pendente[s] [de pagamento]; (aguardando|esperando) [o] (pagamento|pagar); em aberto; (a|para) receber; falta[m|ndo] pagar;
    pagamento[s] pendente[s]; pending [payment|payments]; awaiting payment; waiting for payment
  unpaid: >-
    nao [foi|foram|esta|estao] pag(o|a|os|as|ou|aram); sem (pagar|pagamento); ninguem pagou; deixei de ganhar;
    unpaid; not [been] paid
  lapsed: venc(eu|eram|ido|idos|ida|idas); expir(ou|aram|ado|ados|ada|adas); (acabaram|terminaram|passaram) do prazo; expired; lapsed; overdue
  failed: recusad(o|a|os|as); negad(o|os); reprovad(o|os); declined; failed
  unshipped: >-
    (sem|para|a|por|falta|faltam|faltando|preciso|tenho que|aguardando|esperando|pendente de|pendentes de) [ser] (enviar|envio|despachar|despacho|postar|postagem|separar|embalar|expedir|enviado|enviados|mandar);
    nao [foi|foram] (enviad|despachad|postad)(o|a|os|as); nao (enviei|despachei|postei|mandei|enviamos|sairam para entrega); envio[s] pendente[s];
    unshipped; unfulfilled; (to|not|awaiting|waiting to|need to) [be|been|yet] (ship|shipped|shipment|shipping)
  late: atrasad(o|a|os|as); atraso[s]; late; delayed; waited
  stuck: parad(o|a|os|as); travad(o|os); stuck
  shipped: enviad(o|a|os|as); despachad(o|os); postad(o|os); enviei; enviamos; despachei; em transito; a caminho; shipped; in transit
  delivered: entregue[s]; delivered

  # Products
  stock: estoque[s]; inventario; saldo; disponive(l|is); stock; inventory; available; on hand
  price: preco[s]; custa[m]; custando; precinho; preco de (venda|tabela); tabela; (esta|estao) (saindo|custando); (por|a) quanto; quanto (esta|estao); price[s|d]; how much (is|are)
  cost: custo[s]; (o|do) custo; the cost; preco de custo; paguei; cost[s]
  sold_out: >-
    sem estoque; fora de estoque; esgot(ado|ada|ados|adas|ou|aram); zerad(o|a|os|as); zer(ou|aram); acab(ou|aram); em falta; faltando;
    estoque (zero|zerado); ruptura; nao (tem|tenho) [mais] [em|no] estoque; out of stock; sold out; no stock; zero stock
  running_out: >-
    acab(ando|a|am|ar); (vai|vao|perto de|prestes a|para|quase) (acabar|esgotar|zerar|faltar|acabando|esgotando|zerando|zerado|zerados|esgotado|esgotados); esgotando; no fim;
    run[s|ning] (out|low); about to run out
  low_stock: estoque[s] [esta|estao] [mais] (baixo|baixos|critico|minimo); (baixo|pouco|menor|menos) estoque; poucas (unidades|pecas); ultimas (unidades|pecas); low [on|in] stock; lowest stock
  most_stock: (mais|maior|muito) [em|no] estoque; estoque (alto|mais alto); excesso de estoque; most stock; overstock[ed]
  reorder: >-
    repo(r|sicao|nho); reabastecer; recomprar; (preciso|devo|tenho que) (comprar|pedir|encomendar|repor); lista de compra[s]; o que (comprar|pedir|encomendar);
    pedido (para o|ao|de) (fornecedor|compra); restock; reorder; (should i|to) (order|buy|reorder|restock)
  idle: >-
    encalh(ado|ada|ados|adas|ou|aram|e|ando); empacad(o|os); sem (venda|vendas|vender|giro|saida|sair|girar); baixo giro;
    nao [esta|estao|teve|tiveram] (vende|vendem|vendeu|venderam|vendendo|vendi|sai|saem|saiu|sairam|saindo|gira|giram|girando|venda|vendas) [nada|nenhuma unidade];
    (menos|pior|piores) (vende|vendem|vendeu|venderam|vendido|vendidos|sai|saiu|saem); (vende|vendem|vendeu|sai) (menos|pouco); nunca (vendeu|venderam);
    dead stock; slow (moving|movers); not (selling|sold|sell|moving); unsold; no sale[s]; idle; worst (sellers|selling)
  below_cost: abaixo do [preco de] custo; (menos|menor|mais barato) [do] que o custo; prejuizo; margem negativa; no vermelho; perdendo dinheiro; below cost; at a loss; losing money
  low_margin: marge(m|ns) [mais|muito] (baixa|baixas|ruim|apertada); (pior|piores|menor|menores) marge(m|ns); (low|lowest|worst) margin[s]
  no_cost: (sem|nao tem|falta|faltando) [o] [preco de] custo [cadastrado|informado|preenchido]; (no|without|missing) [a] cost
  stock_value: >-
    valor [total] (do|de|em|no) [meu|nosso] estoque; vale [todo] [o] [meu|nosso] estoque; estoque vale; (dinheiro|capital|grana) (parado|parada|empatado|investido);
    investido; (stock|inventory) (value|worth); value of [my|the|our] (stock|inventory)
  broken_run: grade[s] (furada|furadas|quebrada|quebradas|incompleta|incompletas); broken size run[s]
  on_sale: (em|na|com) (promocao|oferta|liquidacao); com desconto; on (sale|promotion|offer); discounted
  not_on_sale: (nao [esta|estao|estiver|tem] [em|na|com]|sem|fora de|fora da) (promocao|oferta); (nao tem|sem) desconto; not [already] (on sale|discounted)
  inactive: inativ(o|a|os|as); desativad(o|a|os|as); desligad(o|a|os|as); pausad(o|a|os|as); ocult(o|os); escondid(o|os); fora do (ar|site); inactive; hidden; disabled
  active: ativ(o|os|as); (esta|promocao) ativa; valendo; rolando; rodando; vigente[s]; validos; no ar; em (vigor|andamento); continuam; funcionando; active; running; live; valid
  scheduled: agendad(o|a|os|as); programad(o|a|os|as); futur(o|a|os|as); scheduled; upcoming
  promotion: >-
    promoc(ao|oes); promocao ativa; promocional; oferta[s]; liquidac(ao|oes); liquida; queima [de estoque]; queimao; saldao; campanha[s]; relampago;
    promotion[s]; (a|flash) sale; offer[s]; deal[s]
  ends_when: (quando|ate quando) (acaba|termina|vence|vai|vale|expira); validade; when does; end[s]

  # Changes
  raise: >-
    aument(a|e|ar|o|em); sob(e|a); sub(a|ir); reajust(a|e|ar); repass(a|e|ar); acrescent(a|e|ar); acrescimo; encarec(e|er); elev(a|e|ar);
    raise; increase; bump; mark up; put up
  lower: >-
    [a]baix(a|e|ar|em); reduz[a|ir]; reducao; diminu(i|a|ir); desc(e|a|er); cort(a|e|ar); barate(ia|ar); abat(e|er);
    lower; reduce; decrease; cut; drop; mark down
  remove: tir(a|e|ar); remov(e|a|er); retir(a|e|ar); subtra(i|ia|ir); (da|dar|de) baixa; perdi; quebr(ou|aram); remove; subtract; take
  set: >-
    coloc(a|ar); coloque; poe; ponha; bot(a|e|ar); mud(a|e|ar); alter(a|e|ar); ajust(a|e|ar); atualiz(a|e|ar); defin(e|a|ir); deix(a|e);
    troc(a|ar) o (preco|valor); acert(a|e|ar); corrig(e|ir); corrija; jog(a|ar); jogue; met(e|er); lanc(a|e|ar); aplic(a|ar); aplique; set(a|ar); fix(a|ar); mex(e|er|ida);
    (passa|passam|vai|vao) [a] (custar|ser); passa para; agora (e|custa|custam|sai); set; change; update; put; apply; adjust; make
  create: cri(a|e|ar); faz; faca; fazer; mont(a|e|ar) uma; ger(a|e|ar) um; cadastr(a|e|ar); (quero|queria|preciso de) (um|uma); rod(a|ar); agend(a|e|ar); program(a|ar); solt(a|ar); liber(a|ar); create; make; run; start; launch; schedule
  give: dar; damos; dou; (da|de) (um|uma); conced(e|er); oferec(e|er); ofereca; give
  discount: desconto[s]; descontinho; off; abatimento; discount[s]
  ends_in: >-
    (termin(a|e|ar|ando|ado|ados|em)|final|finais|acabando|ending|end|ends) [os precos|tudo] [em|com|in|with] 0
  rounding: termin(a|e|ar|ando|ado|ados|em); arredond(a|e|ar|ando); final; finais; centavos; ending; round
  times_cost: o custo; do custo; sobre o custo; markup; [the] cost
  deepest: (maior|maximo de|maximo) desconto [possivel|que der|permitido]; desconto maximo possivel; (deepest|biggest) discount [possible]
  arrived: cheg(ou|aram); entrada; receb(i|emos); entr(ou|aram); repus; arrived; received; came in
  add: som(a|e|ar); adicion(a|e|ar); acrescent(a|e|ar); inclu(i|a|ir); (da|dar|de) entrada; repoe; add
  counted: contei; contagem; contamos; conferi; counted; count
  zero: zer(a|e|ar); (marca|marcar|marque|coloca|deixa) como esgotad(o|a); zero out
  switch_off: >-
    desativ(a|e|ar); deslig(a|ar); desligue; encerr(a|e|ar); paus(a|e|ar); cancel(a|e|ar); suspend(e|a|er); derrub(a|e|ar); inativar; desabilit(a|e|ar);
    finaliz(a|e|ar); mat(a|ar); limp(a|e|ar); bloque(ia|ie|ar); (para|parar|pare|acaba|acabar) com; deactivate; disable; (turn|switch) off; stop; end the; cancel; pause
  switch_on: reativ(a|e|ar); ativ(a|e|ar); [re]lig(a|ar); ligue; habilit(a|e|ar); activate; reactivate; enable; (turn|switch) [back] on
  delete: apag(a|ar); apague; exclu(i|a|ir); delet(a|e|ar); delete; erase
  hide: ocult(a|e|ar); escond(e|a|er); despublic(a|ar); do (site|ar|catalogo); da (loja|vitrine); de venda; hide; unpublish; (off|from) the (site|store|shop)
  hide_verb: ocult(a|e|ar); escond(e|a|er); despublic(a|ar); hide; unpublish
  unhide: volt(a|e|ar) com; de volta; [re]public(a|ar); publique; volta a vender; unhide; publish; back on the (site|store)
  undo: >-
    desfa(z|ca|zer); revert(e|a|er); (volta|voltar|volte|deixa|deixe) [tudo] (como|ao que|para o que|o que|do jeito que) (era|estava|estavam|eram) [antes]; volta[r] atras;
    como (era|estava) antes; (volta|voltar|volte) [o|os] (preco|precos) [antigo|antigos|anterior|de antes]; (cancela|cancelar|anula|anular) (a|o|essa|esse) [ultima|ultimo] (alteracao|mudanca|aumento|reajuste); undo; revert; roll back; take back
  both: as 2; os 2; ambas; ambos; both
  history: alterac(ao|oes); mudanca[s]; historico; alter(ei|ou|ado|ados|amos); mud(ei|amos); mex(i|eu); changes; changed; history
  minimum_order: (pedido|compra|valor) minim(o|a); minimo; minimum [order|purchase|spend]
  once: uso unico [por (cliente|pessoa|cpf)]; (1|um|uma) (uso|vez) por (cliente|pessoa|cpf); 0 [uso|usos|vez|vezes] por (cliente|pessoa|cpf); um por (cliente|pessoa|cpf); (once|one use) per customer; single use
  stacks: (pode|que) (somar|acumular|acumula|soma) [com] [promocao|promocoes|outras promocoes]; [a]cumulativo; acumula com (promocao|promocoes); stacks; stackable
  no_stacking: (sem|nao) [pode] (acumular|acumula|somar|cumulativo|acumulativo) [com] [promocao|promocoes|outras promocoes|outros descontos]; not stackable
  max_uses: (para|so para) (os|as) 0 primeir(os|as) [clientes|pessoas|compras|pedidos]; (limite de|limitado a|maximo de|ate) 0 (usos|utilizacoes); 0 usos; first 0 [customers|orders]; 0 uses
  free_shipping: frete (gratis|gratuito|free|de graca); free (shipping|delivery)
  agree: sim; pode (aplicar|confirmar|fazer|ser|mandar); confirm(a|o|ar|e); manda (ver|bala); isso [mesmo]; aprovo; yes; go ahead; confirm; do it
  never_mind: deixa (para la|quieto); esquece isso; cancela isso; nao precisa; never mind; forget it

  # Memory
  never: nunca; jamais; proibido; nao (pode|podem|podemos|quero|damos|dou|aceito|deixa|deixe|permita|vender|venda|dar|de|da); nada; nenhum[a]; ninguem; never; do not (give|allow|sell|discount); must not
  always: sempre; de agora em diante; daqui (para frente|em diante); a partir de agora; tem que (ser|ter|ficar); always; from now on
  ceiling: maxim(o|a); teto; limite; limit(a|ar|e); maximum; cap; limit
  floor: minim(o|a); piso; minimum; floor
  rule_word: regra[s]; rule[s]
  memory_word: memoria[s]; anotac(ao|oes); anotad(o|os); anotei; (voce|o que) [voce] (lembra|sabe|anotou|guardou); lembra sobre; memories; you remember; notes
  forget: esquec(e|a|er); forget
  prefer: prefiro; i prefer
  tell_agents: avis(a|e|ar) [o|os|para o] (robo|bot|agente|agentes|atendimento|atendente) [do atendimento]; tell the (bot|agent|agents)

  # Beyond the tools
  help: ajuda; socorro; menu; comandos; o que [mais] (voce|vc) (faz|sabe fazer|pode fazer|consegue fazer); quem e voce; como [voce] pode me ajudar; o que [eu] posso (perguntar|pedir); help; what can (you do|i ask); who are you
  summary: resumo; resumao; panorama; visao geral; balanco; briefing; como (esta|vai|anda) (a|minha|a minha) loja; novidades; [minha] atencao; prioridade[s]; pendencias; o que [eu] (tenho que|preciso|devo) (fazer|resolver|olhar); attention; summary; overview; how is (the|my) (store|shop) [doing]
  stale: dados [estao] (atualizados|em dia|desatualizados); ultima (sincronizacao|importacao); data up to date; last sync
  sales_drop: (venda|vendas|faturamento) (cair|cairem); sales (drop|fall)
  breach: (fora d(a|as)|ferem|fere|quebram|violam|descumprem|furam) [minhas|as|a|alguma] regra[s]; break[ing] [my|the|a] rule[s]
  waiting_shoppers: (esperando|aguardando) [por] (atendimento|resposta|atendente|uma pessoa); waiting for [a] (person|reply|human)
  unanswered: (pergunta|perguntas|duvidas) [que] [ficaram|estao] (sem resposta|nao respondidas); questions [went] unanswered; unanswered questions
  not_in_shop: nao (chegaram|chegou|subiram|foram) (a|na|para a|no|para o) (loja|site); not reached the (shop|store)
  no_data: >-
    carrinho[s] [abandonado|abandonados]; conversao; visita(s|ntes); acessos; trafego; anuncio[s]; ads; roas; roi; cac; seguidores; imposto[s]; taxa[s] d(o|a|e); tarifa[s];
    concorren(te|tes|cia); avaliac(ao|oes); nps; lucro liquido; despesa[s]; fluxo de caixa; contas a pagar; cidade[s]; idade; vendedor[a|es|as];
    abandoned cart[s]; carts; conversion; visit(s|ors); traffic; tax[es]; competitor[s]; reviews; net profit; expenses
  forecast: previsao; projecao; prever; estimativa; (vou|vamos|devo) (vender|faturar|fechar|lucrar); forecast; predict; will (i|we) sell
  writing: >-
    escrev(e|a|er); redi(ge|gir|ja); legenda[s]; post[s]; texto; descricao; descricoes; seo; slogan; roteiro; traduz[a|ir]; copy; newsletter; stories;
    write; caption[s]; description; translate
  no_tool: >-
    nota[s] fisca(l|is); nfe; nf; (cadastra|cadastrar|cadastre|cria|criar|adiciona) [um] [novo] produto [novo]; leve 0 pague 0; compre 0 (leve|ganhe) 0; brinde; cashback;
    (manda|mandar|envia|enviar|dispara|disparar) [um|uma] (email|e mail|mensagem|whatsapp|sms); (gera|gerar|imprime|imprimir|emite|emitir) [a|as|uma] (etiqueta|etiquetas|boleto); foto[s];
    invoice[s]; (add|create) a [new] product; buy 0 get 0; send [an|a] (email|message)
