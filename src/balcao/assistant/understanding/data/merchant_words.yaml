# The merchant's cues. words.yaml explains the notation.

verbs: set remove create switch_off light stuck

# No intent needs to place these.
neutral: >-
  aside hide question wait greeting thanks only all those have total list value product units site
  lasting chatter money how_goes agree left_over back tell light so_far each becomes the_promotion
  orders figures supposing remaining even called when likewise clearing

# What a merchant calls all that the store sells, as in "qual sapato vende mais?". It counts only
# where no product or category has that name.
wares: >-
  sapato[s] calcado[s] roupa[s] joia[s] brinquedo[s] aparelho[s] equipamento[s] cosmetico[s]
  maquina[s] tralha[s]

filler: >-
  something anything sistema cadastro painel plataforma negocio empresa dados numero numeros
  informacao informacoes detalhe detalhes passa passe manda mande gera gerar monta montar calcula
  calcular somando contando considerando considera incluindo considere registrado registrados cedo
  tarde noite manha inteiro inteira completo completa geral periodo mercadoria mercadorias reajustou
  aumentou subiu mudou liberou besteira errado errada engano querer digitei quiser deixar vale valer
  valido valida use usar reais real compra compras linha pronto chamado chamada nome codigo called
  named code far report figure figures number numbers data overall each per mine come came go went
  take took worth respeitando exporta exportar excel planilha export spreadsheet send envia envie
  bruto bruta brutos parcial vez cobrado cobrei cobramos cobrando cobro cobra cobrar praticado
  anunciado hand currently sitting tied via codigos encareceu encareceram barateou daqui indicador
  competencia extrai extrair gerencial armarinho prateleira deposito livraria joalheria sapataria
  relojoaria floricultura escuta proporcionalmente somado somados

cues:
  aside: >-
    sem querer; de verdade; mais ou menos; nao sei; nao lembro; por acaso; por enquanto; ate agora;
    ate o momento; da uma (olhada|olhadinha|conferida|forca); me ajuda; (tira|tirar) uma duvida;
    (faz|faca|fazer) [um|o] favor; (somando|juntando) [todos|todas] (os tamanhos|as cores|as
    variacoes); para mim; mais uma (coisa|pergunta); (posso|podemos) (ver|saber); (da|daria|tem
    como) para; tem como; de novo; me (da|de); no momento; so far; right now; by (mistake|accident);
    can i (see|get|have); do i; do we; por gentileza; quebra (essa|um galho); (da|de) um
    (help|toque|confere); me (ajuda|ajude) (aqui|ai|com); com (calma|urgencia); sem
    (pressa|enrolacao); nao (to|estou) (achando|lembrando); nem (sei|lembro); so (para|por)
    (saber|conferir|confirmar|curiosidade); so (queria|quero|uma coisa|uma duvida); no fim das
    contas; no final das contas; de cabeca; ou nao; ate aqui; i (do not|can not) remember; at the
    moment; by the way; in total; o seguinte; [em|de] (todas as cores|todos os tamanhos|todas as
    variacoes|todos os tons|todos os sabores); [in] all (colors|colours|sizes); no caso; falando
    (de|em|do|da); ever; nem a pau; nem com reza; de jeito maneira; nao
    (mexe|muda|altera|mexa|mude|altere) [em] nada; sem (mexer|mudar|alterar) [em] nada; e nao 0; not
    0; enchendo o saco; ponto de interrogacao; se nao for (incomodo|pedir muito); nao (entendo|sou
    bo(m|a)) [muito|nada] (disso|de computador|com isso); quebra; pelo amor de deus; ou o que; nada
    (demais|urgente); no (fim|final) (de|do|da); (no|na|em|do|da) (deposito|prateleira|galpao);
    deixa eu [te|lhe] (perguntar|ver|saber|falar|entender); (e que|acontece que); (tira|tirar|tire)
    (um|o) (relatorio|extrato de vendas); uma (coisa|pergunta|duvida); (sem|nao quero)
    (incomodar|atrapalhar); se (der|puder|possivel); quando puder; (faz|faca|me faz) (a|uma)
    gentileza; (da|dar) uma (puxada|checada|verificada|olhadela); (logo|de) cara; mais uma vez; a
    proposito; por (alto|cima); quick (question|one); real quick; if you can; para o
    (cliente|consumidor) [final]; fech(ei|amos) [uma] parceria; (ate|enquanto nao) chegar [mais];
    que nao vem mais; nada (abaixo|acima) disso; ate chegar [a] reposicao; na mao; ou (e impressao
    [minha]|flopou); (diferente|diferentes) que; somando (os|as) 0 (tamanhos|cores); agora cedo; no
    ritmo (atual|que esta|de hoje); todo mundo; no ritmo que (esta|estou) vendendo; para [eu] nao
    [me] esquecer [de] [nada]; [que esta] sem previsao de (chegar|voltar|volta); nao
    (soube|sei|consegui) (responder|dizer); [d|n]a mesma cor; [d|n]o mesmo (tamanho|modelo); ate
    segunda ordem; for now; ja aproveita; aproveita e; fica de regra; e (norma|regra|lei) da casa; e
    norma; afinal; o mes mal comecou; tanto; no ritmo que (esta|estao|vai|anda) (saindo|indo); nesse
    ritmo; at this (pace|rate); so (simulando|simula|uma simulacao|para simular); (no|ao) telefone;
    em (nada|nenhum produto|produto nenhum); (somando|juntando) (as|os) 0 (cor|cores|tamanho); para
    (sair|vender|girar) (logo|rapido); (as|nas|das) 0 cores; falo de; (semana|dia) do halloween;
    para eu ver; digo; na real; down to; nao vem mais; tudo junto; por fora; nao faturamento;
    (no|do) fundo; (nas|das|em) 0 (voltagens|voltagem); both (voltages|sizes|colors|colours); se
    continuar [vendendo] assim; pelo giro; redondo; e nao o que (esta|aparece) no sistema; para
    [o|a] cliente; alguma vez; sem (me avisar|falar comigo); e tabelado; ja teve; em reais nao em
    quantidade; nas 0 cor; ja (tive|tivemos); id like [to]; that gives; ao longo; no decorrer; em
    termos de; (faz|faca|fazer|monta|monte|prepara|prepare) (um|o|uma|a) (levantamento|apanhado
    rapido); em nenhum (item|produto|caso); nessa (situacao|condicao); (ao|para o) cliente final;
    (preco|valor) ao cliente; mal comecou; para (oferecer|vender) [hoje] aqui; no ritmo atual; pelo
    ritmo (das|de) vendas; de pe; depois de pagar (as|os|a|o)
    (pecas|produtos|mercadoria|mercadorias|fornecedor|fornecedores); pode
    (somar|lancar|alterar|mudar|atualizar) [ai]; como (ele|ela) esta; a seu dispor; this morning;
    hoje (cedo|de manha cedo); na casa d(o|a) (cliente|pessoa); (ai|aqui) no sistema; por obsequio;
    se nao me engano; (pelo que|que) eu (lembro|sei|saiba); (nem|nao) me lembro [mais]; so que;
    (acabei|acabamos) de; (acabou|acabaram) sendo; de uma vez [so]; [la] na fabrica; la atras;
    (que|pois) me fugiu o nome; (estou|to) sem tempo [de olhar]; antes que (falte|acabe); (e|que)
    merecem [minha] atencao; em termos percentuais; nao por (volume|quantidade|faturamento|valor);
    ou nem; e eu nao (estou|to) sabendo; no bazar; no fim das contas; para (mandar|enviar|passar)
    (ao|para o|para a) (escritorio|contador|contadora|contabilidade); mandar fazer de novo;
    (esta|estao) muito (barat|car)(o|a|os|as); ja deu; para o seguro; do jeito que (esta|estao)
    (saindo|vendendo); nesse verao; agora no (verao|inverno); (continua|continuam) ainda; (a|uma)
    short; so o principal; por ai; ou (perdeu|ficou atras); nao (em|por)
    (venda|vendas|unidade|unidades); e nao por (unidade|quantidade|valor); (nem|nao) (uma|1)
    unidade; (que|q) eu esqueci ligad(a|o); (estou|to) fora da loja; quero dar uma olhada; inclusive
    os que nao (divulgamos|divulgo|aparecem); (a ultima|o ultimo)
    (rasgou|quebrou|vazou|trincou|estragou|eu dei de (brinde|presente)); (neste|nesse) comeco de
    ano; onde [que] eu vejo; nem se eu (mandar|pedir); (d|n)(essa|esse) mesm(a|o) (cor|tamanho);
    (em|de) cada (medida|tamanho) e cor; antes de ir embora; (estou|to) falando [so] d(a|o); (num|em
    um|no) grupo; e impressao; (na|em uma) (feirinha|barraca); na etiqueta; (faca|faz) me; me
    comprometo; nao em quantidade; (vendi|vendemos) (as|os) 0 por fora; nada nada; antes das aulas;
    pois bem; (esta|ficou) forte demais; para (o|a) (fregues|freguesa); (que|o que) compramos;
    depois das vendas de natal; depois d(as|e) festas; refaca a conta; para nao faltar; nem para
    remedio; rs; qual ganhou; [la] na importadora; (as|nas) 0 cor; contando os que nao sao publicos;
    de boas vindas; esta de bom tamanho; com a correria do fim de ano; que eu quero comparar; antes
    de (eu|a gente); da maior para [a] menor; lado a lado; on the shelf; voce sabe [me] dizer; para
    eu tirar a duvida; que (revendemos|oferecemos)
  so_far: >-
    ate agora; ate o momento; so far; ever; ate aqui; alguma vez; ja teve; recorde de venda; ja
    (tive|tivemos); recorde de vendas
  size: >-
    (qual|que) (numero|numeracao); (por|cada) numero; comprimento; length
  which: >-
    (qual|que) (numero|numeracao); (com|de) que margem; (estou|estamos) sem o que
  among: >-
    (qual|quais|quem) d(os|as) 0; [qual|quais|quem] (d(esses|essas|estes|estas)|entre
    (os|as|esses|essas)) 0; qual del(es|as); which of the 0; compara (os|as) 0
  each: >-
    cada; cada (um|uma) [deles|delas]; (em|de|por|a|com) cada; each [of them]; tod(os|as)
    (eles|elas); (de|em) cada tamanho; no mesmo preco; [em|de] (todas as cores|todos os
    tamanhos|todas as variacoes|todos os tons|todos os sabores); em cada sabor
  all: >-
    tudo; tod(o|a|os|as); (loja|site|catalogo) (toda|todo|inteira|inteiro); geral; all; everything;
    every; (whole|entire) (store|shop|catalog|catalogue); store wide; storewide; sitewide; tudinho;
    geralzao; (em|na) loja (toda|inteira); across the board; (contando|incluindo) (os|as)
    escondid(os|as); (linha|marca|categoria) (toda|inteira); tudo da marca; iguala[r] tudo; em cima
    de tudo
  those: >-
    [n|d]ess(es|as); [n|d]est(es|as); [n|d]el(e|a|es|as); it; (those|these|them); [n|d]ess(es|as) 0;
    (those|these) 0; [n|d]isso; desse (total|valor); (n|d)ess(es|e) (dias|periodo);
    (n|d)(ess|aquel)e dia; (nesse|com esse) (preco|valor); com isso; quanto isso (da|representa) em
    custo; that day; soma[m] quanto; quanto soma[m]; that (month|week); o primeiro (ai|da lista)
  remaining: >-
    (resta|restam|restou|restaram|sobram|sobraram) quant(o|a|os|as); quant(o|a|os|as) [ainda]
    (resta|restam|restou|restaram|sobram|sobraram); quant(os|as) (sobrou|sobra); (sobrou|sobra)
    quant(os|as); quant(o|a|os|as) ainda (tem|tenho); ainda (tem|tenho) quant(o|a|os|as); how many
    [are] left; sobrou quanto de cada; quanto sobrou de cada; tem quant(os|as) ainda
  have: >-
    tenho; temos; tem; ha; resta[m]; restou; restaram; sobr(a|am|ou|aram|ando); possuo; have; left;
    remaining; restando; restante[s]; ainda tem; got; agora (tem|tenho); trabalha[mos] com
  total: >-
    total; totais; soma total; ao todo; no total; acumulado; apanhado geral; soma; somatoria; some
    as; soma as; quanto da tudo isso
  list: >-
    list(a|e|ar|agem); mostr(a|e|ar); exib(e|a|ir); relacao; relatorio; list; show; give me;
    relaciona; me (ve|arruma); display; o que [eu|a gente] (compro|compra|pego|pega) d(a|o);
    (faz|faca|monta|monte|prepara|prepare) (a|uma) (lista|relacao); (faz|faca) um levantamento; uma
    por uma; um por um; levanta; levante; conhecer; (o que|que|quais) [eu|nos|a gente]
    (compramos|compro|compra) d(a|o); o que vem d(a|o); indique; deix(a|e) eu ver; me passa a lista;
    ficha d(a|o); detalhes d(o|a); quais [que] eu vendo; (faca|faz) me uma (lista|relacao);
    discrimin(e|a) os; apresent(e|a); relacione; fornecid(o|os|as) pel(a|o); me alerta sobre
  value: valor; valores; vale[m]; value; worth; (a|pelo|no) preco cheio (entra|da) quanto
  product: >-
    produto[s]; ite(m|ns); artigo[s]; modelo[s]; catalogo; cadastrad(o|a|os|as); product[s];
    item[s]; rotulo[s]; titulo[s]; quantos modelos; how many models
  models: quantos modelos; how many models
  units: unidade[s]; peca[s]; pares; unit[s]; pieces; pairs; pc; copia[s]; exemplar[es]
  variant: sku[s]; variac(ao|oes); variante[s]; variant[s]
  site: site; ecommerce; loja virtual; vitrine; website
  lasting: >-
    definitiv(o|a|amente); de vez; permanente[mente]; sem (data|prazo) [para acabar|para terminar|de
    fim|de validade|final]; [por] tempo indeterminado; no end date; for good; permanently; (no|do)
    preco (normal|base|de tabela)
  wait: >-
    pera [ai]; perai; espera; na verdade; melhor; alias; corrigindo; quis dizer; actually; instead;
    wait; i meant; pensando (bem|melhor); mudei de ideia; ou melhor; errei; me enganei; make
    (it|that); on second thought; correcao; eram; (ops|opa|ih) (era|eram|e|sao); o certo
    (e|era|sao); mentira [foram|foi|era|eram|sao]; refa(z|ca) com; refa(z|ca); (faca|faz) com
  supposing: >-
    simul(a|ar|ando|acao); supondo; so (simulando|simula|uma simulacao|para simular); ainda
    (da|tem|tenho|sobra|fica); suppose; ainda sobra quanto; (me|nos) deixando quanto; quanto [esta]
    (me|nos) deixando; ficaria; vendesse; ainda sobra (algo|alguma coisa); ainda (fico|fica) no
    azul; ainda tiro (algo|alguma coisa); tomo preju; tomo prejuizo
  should: >-
    devo; deveria; posso; podemos; vale a pena; compensa; faz sentido; e se; se eu; se a gente; o
    que acontece; recomenda; sugere; sugest(ao|oes); dica[s]; ideia[s]; acha que; o que [voce] acha;
    porque; should; what if; if i; can i; why; recommend; suggest; advice; devia; seria
    (bom|melhor|legal); e (bom|melhor|boa ideia); (pensando|pensei) em; (voce|o que)
    (acha|faria|indica|sugere); conselho[s]; estrategia[s]; opiniao; ajuda a (vender|decidir);
    explica (por que|porque); worth it; do you think; tips; vale mais a pena; onde (aplico|invisto);
    me (indica|indique); (falo|respondo|digo) o que; o que [eu] (falo|respondo|digo); o que [eu]
    faco; por que
  wondering: sera que
  how_to: >-
    como ([eu] faco|faz|fazer|funciona|funcionam|[eu] posso|eu|se); how (do|can) (i|we); how to;
    como
    (vender|aumentar|melhorar|atrair|divulgar|conseguir|montar|calcular|calculo|precificar|reduzir|diminuir|evitar|fidelizar|lidar);
    ensina; como (arrumo|organizo|monto|melhoro|aumento|vendo|divulgo|atraio|consigo|evito)
  when: quando [e]; when is
  likewise: >-
    (faz|faca) (igual|o mesmo|a mesma coisa); same for; [faz|faca] (essa|a|o) mesm(a|o)
    (lista|coisa|conta|ranking|relatorio|consulta) [so que]; mesma coisa; idem; [the] same
    (thing|list|again); igual so que
  tell: >-
    me (fala|diz|diga|informa|informe|conta|lembra); saber; confer(e|ir); confira; consult(a|ar|e);
    verific(a|ar); checa[r]; ve se; (quero|queria) ver; tell me; check
  light: >-
    deixa[m]; deixou; faz; faca; fazer; mont(a|e|ar); ger(a|e|ar); prepar(a|e|ar);
    pergunt(ou|ando|aram); dar; arrum(a|e); faltou; abr(e|ir); joga; solta; roda; deixar
  occasion: >-
    natal; advento; pascoa; carnaval; halloween; ano novo; dia d(as maes|os pais|as criancas|os
    namorados|e reis); fim de ano
  part_of_day: >-
    (de|pela|na|a) (manha|tarde|noite|madrugada); (in the|this) (morning|afternoon|evening)
  in_documents: >-
    documento[s]; regulamento; (nosso|no) texto; termos; escrit(o|a); (a gente|nos)
    (promete|fala|diz|garante|informa|combina); prometemos; (o que|como) esta escrito; que esta
    escrito; policy; policies; (diz|fala) [a] [nossa|minha] regra; politica[s]; segundo (o|a)
    [nosso|nossa] (site|politica); o que consta sobre; segundo o texto [do site]; escrito nas
    regras; (qual|diz|diz la) [e] [a|nas|na] (nossa|nossas) regra[s]; our terms; segundo a politica
    [vigente]; what do we tell [people|customers] about
  policy: >-
    politica[s]; prazo[s]; garantia; troc(a|as|ar) de (tamanho|cor|produto); devolver;
    arrepend(eu|imento); desistir; obrigad(o|a) a; lei; cdc; procon; contrato; manual; documento[s];
    procedimento; horario de (atendimento|funcionamento); pedido minimo; policy; policies; warranty;
    law; contract; parcel(a|amos|amento); retirada; a gente (troca|aceita); (o que|como) esta
    escrito; que esta escrito; pela [nossa] regra; regulamento; (nosso|no) texto; termos;
    escrit(o|a); (a gente|nos) (promete|fala|diz|garante|informa|combina|segura|guarda); prometemos;
    segundo (o|a) [nosso|nossa] (site|politica); o que consta sobre; return (window|policy); pick up
    in person; (quantas|em quantas) parcelas; frete gratis (e|esta) a partir; (segunda|primeira)
    troca; (se|para se) arrepender; se arrepende; swap; (nas|pelas) regras; (qual|diz|diz la) [e]
    [a|nas|na] (nossa|nossas) regra[s]; qual [e] a regra; exchange (window|policy); free shipping
    threshold; our terms; temos que postar; aceitamos; segundo a politica [vigente]; what do we tell
    [people|customers] about

  # Sales
  sold: >-
    vend(i|eu|emos|eram|e|em|o|a|as|endo|ido|ida|idos|idas|er|inhas);
    fatur(ei|ou|amos|aram|a|am|ando|ado|amento|ar); receita; sa(iu|iram|i|em|indo);
    rend(eu|eram|e|endo); fech(ei|ou|amos|amento); arrecad(ei|ou|amos); moviment(o|ou|amos|ei);
    desempenho; performance; compraram; (quanto|o que) [ja] (entrou|fiz|fizemos); sale[s]; sold;
    sell[s]; selling; revenue; turnover; (did|have) (i|we) (make|made|take|do);
    (fiz|fizemos|fez|entrou|tirei|tiramos|bati|batemos|bateu) quanto; quanto [eu|a gente|a loja|que]
    [ja] (fiz|fez|fizemos|tirei|tiramos|bati|batemos|bateu); apur(ei|ou|amos|ado); gir(ou|aram|o);
    vendagem; saida[s]; resultado[s]; (fecha|fechar) [o] (caixa); (o|do) caixa; tenho vendido;
    vendendo bem; comercializ(ei|ou|ado|ados); (did|have|has) (i|we) (bring|brought|gross|grossed);
    takings; income; gross; fecha; fechar; sair; giro; gmv; performou; (horario|hora) de pico;
    volume; feria; apanhado de vendas; movimentacao; vendeu se; negociad(o|os); escoou; escoaram;
    nenhuma venda; nenhum pedido; (vendas|faturamento)
    (cairam|caiu|subiram|subiu|aumentou|diminuiu); quem (vendeu|vende|faturou|fatura|saiu|sai) mais;
    deu (alguma coisa|algo); faturo; (foi|foram) embora; pux(ou|a|aram) mais; giram; gira; voou;
    voaram; (traz|trazem|trazendo|trouxe|da|deu|dando|gera|gerou|gerando|faz|fez|pesa|pesou) mais
    (grana|dinheiro|receita|no caixa|no faturamento); (brought|brings|made|makes) [in] the most
    (money|revenue); nunca (vende|vendem); vendesse; vendermos; media de (venda|vendas); girando;
    mais pedid(a|as); mais (mando|envio|despacho); (faturamento|resultado) fechado; quanto d(o|a|as)
    [meu|nosso|minhas] (faturamento|vendas) (vem|veio|e); pesa mais; trouxe quanto [de venda];
    quanto trouxe; trouxe mais (faturamento|venda|vendas); (tem|teve) (que|qual) (parcela|parte) do
    faturamento; tem saido; puxou; (vendeu|vendi|vendemos) menos [do] que; recorde de vendas;
    (fiz|fizemos|fez) quanto de caixa; fez quanto de caixa; (we|i) took [in sales]; took in;
    concentra[m] [o|as] [nosso|nossas|meu] (faturamento|vendas); fewest units; sold the fewest
    [units]; mais despachamos; top [0] sellers; recebimento[s]; apurad(o|a); (botou|botamos|botei)
    para fora; encerr(ou|amos|ei) com; bota mais dinheiro; makes (us|me) the most money; bring in;
    lider(ou|aram|a) as vendas; movimento [esta] (caindo|subindo); vendas (estao|esta)
    (subindo|caindo) ou (caindo|subindo); flop(ou|aram); mais geraram receita; pux(ando|a) mais;
    bota mais dinheiro no caixa; (com|d)a venda de; a venda de; encerramos; deu de venda; some as
    vendas; (mais|que mais) esta levando; (estamos|estou) (despachando|mandando|enviando) mais;
    earns (us|me) the most; (venda|vendas) (caiu|cairam|subiu); (venda|vendas) (esta|estao)
    (subindo|caindo) ou (caindo|subindo); (esta|estao) voando; lanterna de vendas; take in; placar
    [de vendas]; mais pede; (esta|estao) saindo que nem agua; (receita|venda) paga;
    desov(ou|amos|ei); totaliz(ou|aram); obteve de receita
  figures: numeros; numbers; figures; parcial
  how_goes: >-
    (esta|estao|estamos|estou) indo [bem]; como [e] [que]
    (foi|foram|esta|estao|fomos|estamos|fui|anda|andam|vai|vao|ficou|ficaram|fechou) [indo]; foi
    (bom|boa|bem); how (was|did|were|is|are)
  money: dinheiro; grana; capital; bufunfa; money; cash
  how_many: >-
    (quanto|o que) [ja] (entrou|fiz|fizemos);
    (fiz|fizemos|fez|entrou|tirei|tiramos|bati|batemos|bateu) quanto; quanto [eu|a gente|a loja|que]
    [ja] (fiz|fez|fizemos|tirei|tiramos|bati|batemos|bateu); nao de pedidos;
    (numero|volume|contagem) de (pedidos|vendas); order count; number of;
    (deixa|deixam|deixou|sobra|sobram|fica|ficou|rende) quanto (para mim|para a gente|limpo); quanto
    (deixa|deixou|sobra|sobrou|fica|ficou) (para mim|para a gente|para nos|limpo); quanto
    (sobrou|sobra); (sobrou|sobra) quanto; quanto e; [por] quanto [eu|a gente]
    (compro|compra|comprei|compramos); (compro|comprei) (por|a) quanto;
    (resta|restam|restou|restaram|sobram|sobraram) quant(o|a|os|as); quant(o|a|os|as) [ainda]
    (resta|restam|restou|restaram|sobram|sobraram); quant(os|as) (sobrou|sobra); (sobrou|sobra)
    quant(os|as); quant(o|a|os|as) ainda (tem|tenho); ainda (tem|tenho) quant(o|a|os|as); how many
    [are] left; sobrou quanto de cada; quanto sobrou de cada; (da|de|e) quantos (%|por
    cento|porcento); ainda sobra quanto; quanto me (sobra|sobrou|resta); me dando quanto; quanto
    [esta] me dando; soma[m] quanto; quanto soma[m]; deixa quanto; quantos modelos; how many models
  revenue: >-
    fatur(ei|ou|amos|aram|a|am|ando|ado|amento|ar); receita; rend(eu|eram|e|endo); (em|por)
    (valor|reais|dinheiro); revenue; by value; faturo;
    (traz|trazem|trazendo|trouxe|da|deu|dando|gera|gerou|gerando|faz|fez|pesa|pesou) mais
    (grana|dinheiro|receita|no caixa|no faturamento); (brought|brings|made|makes) [in] the most
    (money|revenue); trouxe mais faturamento; bota mais dinheiro; makes (us|me) the most money; em
    grana; mais geraram receita; bota mais dinheiro no caixa; por grana; earns (us|me) the most;
    receita paga
  by_units: >-
    (por|em) (quantidade|unidades|volume|pecas); by (units|quantity); se for por unidade [vendida]
  came_in: >-
    entr(ou|aram|a|ando); ca(iu|iram); receb(i|emos|ido|idos); pingou; pingaram; (came|come) in;
    received; placed; pinga; pingando; caindo; entrar
  order: >-
    pedido[s]; encomenda[s]; order[s]; nao de pedidos; (numero|volume|contagem) de (pedidos|vendas);
    order count; pedidinho[s]; volumetria de pedidos; compras; (teve|alguma|tem|houve) compra
  profit: >-
    lucr(o|os|ei|ou|amos|ando|a|ativo|ativos|ativa|atividade); rentave(l|is); rentabilidade;
    ganh(ei|amos|o); profit[s]; profitable; earn[ed]; lucrinho; lucratividade; ganho[s]; ganhando;
    ganha; sobr(ou|a|ando) (limpo|liquido|de lucro|para mim|no bolso); (no|para o) [meu] bolso;
    tirando (o|os) custo[s]; descontando (o|os) custo[s]; gross profit;
    (deixa|deixam|deixou|sobra|sobram|fica|ficou|rende) quanto (para mim|para a gente|limpo); quanto
    (deixa|deixou|sobra|sobrou|fica|ficou) (para mim|para a gente|para nos|limpo); limpo; limpinho;
    retorno; menos (lucro|lucrativo|lucrativos|rentavel); least profitable; tirando o que [eu]
    paguei [na|nas|no|nos] [peca|pecas|mercadoria|produtos]; (me|nos) deixando quanto; quanto [esta]
    (me|nos) deixando; (trouxe|traz|trouxeram) mais lucro; (de lucro|lucro) por
    (lata|pote|caixa|pacote|par|garrafa|frasco); bota mais dinheiro no [meu] bolso; me dando quanto;
    quanto [esta] me dando; deixa quanto; rende cada; mais dinheiro por (peca|unidade);
    (ganho|ganha|ganhamos) em cima d(e|o|a); (eu fico|fico|ficamos) com quanto; tinha sobrado; ficou
    limpo; (poe|bota) mais dinheiro no [meu] bolso; mais poe dinheiro no [meu] bolso;
    (deixa|deixam|deixou) mais dinheiro; deduzid(o|os) (o|os) custo[s]; ganho quanto em cima;
    (fico|fica) no azul; ainda tiro (algo|alguma coisa); quanto tiro; descontando o que [eu] paguei
    [pela|pelas|pelo|pelos] [mercadoria|mercadorias|produtos]; deu para tirar quanto limpo;
    (estou|estamos) ganhando quanto em cima d(e|o|a); (ganho|ganha|ganhamos) em cima de cada;
    resultado bruto; (bota|poe|coloca|colocou) mais (lucro|dinheiro) no (caixa|bolso); mais bota
    dinheiro no bolso; tirando a mercadoria; tomo preju
  left_over: >-
    quanto (sobrou|sobra); (sobrou|sobra) quanto; ainda sobra quanto; ainda sobra (algo|alguma
    coisa); quanto me (sobra|sobrou|resta)
  uncancelled: >-
    (sem|tirando|fora|menos|sem contar) [os|as] cancelad(os|as); (excluding|without) cancel[l]ed
  margin: >-
    marge(m|ns); margin[s]; margem de lucro; profit margin[s]; markup; (com|de) que margem; margem
    [a gente tem|eu tenho|tenho|temos] [hoje] em cima d(e|o|a); (ganho|lucro) quantos (%|por cento);
    margem que [eu] tenho em cima d(e|o|a); (tiro|ganho) em cima de [cada]; margem [que eu tenho] em
    cima d(a|o)
  per_unit: >-
    (em|de|por|a|com) cada; por (unidade|peca); unitari(o|a); (per|each) unit; on each; (de
    lucro|lucro) por (lata|pote|caixa|pacote|par|garrafa|frasco); por unidade vendida; por
    (frasco|pote|saco|pacote|caixa); rende cada; a unidade; mais dinheiro por (peca|unidade);
    (ganho|ganha|ganhamos) em cima d(e|o|a) [cada]; cada [um|uma] que [eu] vendo
  average: >-
    (ticket|tiquete|tiket|valor|gasto|pedido) medio; ticket; media (por|de cada|dos|do)
    (pedido|pedidos|venda|compra); average (order|ticket|basket) [value|size]; aov; (valor|tamanho)
    medio (do|dos|de|por|da|das) (pedido|pedidos|compra|compras|venda|vendas|carrinho); carrinho
    medio; tiket; tikete; tique medio; media de gasto [por pedido]; tiquete medio; gasta mais ou
    menos quanto; valor medio do carrinho [fechado]; cada cliente gasta por compra
  mean: >-
    [em|na] media; medi(o|a); on average; average; costuma[m]; geralmente; normalmente; usually;
    typically; media de (venda|vendas); (costumam|costuma) comprar
  share: >-
    porcentagem; percentual; participacao; proporcao; fatia; represent(a|am|ou|aram); divisao;
    distribuicao; quantos (%|por cento); share; percentage; quanto (%|por cento); (da|de|e) quantos
    (%|por cento|porcento); quant(o|os) porcento; que (%|porcentagem|parte); what
    (%|percent|percentage|share); qual %; quanto d(o|a|as) [meu|nosso|minhas] (faturamento|vendas)
    (vem|veio|e); (qual|que) [a] parcela d(o|as); qual [e] a %; representando; representatividade
  freight: frete[s]; shipping (fees|charges|cost|costs); freight
  refunds: >-
    reembols(o|os|ei|ado|ados|amos); estorn(o|os|ei|ado|ados|amos); devoluc(ao|oes);
    devolvid(o|os|a|as); mais volta[m]; refund[s|ed]; return(s|ed); reembolsaram; estornaram;
    reembolsad(a|as); estornad(a|as); devolveram; devolvi
  discounts_given: >-
    (dei|demos|dado|dados|concedi|concedemos) (de|em) desconto[s]; total de desconto[s]; de desconto
    [eu|a gente] [ja] (dei|demos|deu|concedi|concedeu|concedemos); discounts (did (i|we)
    give|given); desconto total [concedido|dado]; deixamos de receber; foi embora em desconto[s];
    (deu|demos|dei) de desconto
  most: >-
    mais; maior; maiores; melhor; melhores; ranking; top; top 0; campe(ao|a|oes|as); carro chefe;
    lider[es]; bomb(ou|ando|aram); principa(l|is); pico; preferid(o|a); popular[es]; mais forte;
    most; best; biggest; highest; largest; busiest; best (seller|sellers); bestseller[s]; peak; mais
    volta[m]; queridinh(o|a|os|as); favorit(o|a|os|as); forte[s]; recorde; dominante; maioria;
    prefer(e|em); xodo; strongest; record; leading; favo[u]rite;
    (queridinh|preferid|favorit)(o|a|os|as) d(o|a)s clientes; (horario|hora) de pico; (os|as) 0
    (melhores|maiores|principais); quem (vendeu|vende|faturou|fatura|saiu|sai) mais; pux(ou|a|aram)
    mais; (traz|trazem|trazendo|trouxe|da|deu|dando|gera|gerou|gerando|faz|fez|pesa|pesou) mais
    (grana|dinheiro|receita|no caixa|no faturamento); (brought|brings|made|makes) [in] the most
    (money|revenue); prefere levar; (trouxe|traz|trouxeram) mais lucro; mais pedid(a|as); mais
    (alto|alta); mais (mando|envio|despacho); pesa mais; bota mais dinheiro no [meu] bolso; paga
    mais de que jeito; trouxe mais (faturamento|venda|vendas); puxou; recorde de venda; recorde de
    vendas; mais dinheiro por (peca|unidade); concentra[m]; concentra[m] mais; (ficou|esta|vem) em
    primeiro [lugar]; mais despachamos; concentra[m] [o|as] [nosso|nossas|meu] (faturamento|vendas);
    top [0] sellers; lider(ou|aram|a) [as vendas]; bota mais dinheiro; makes (us|me) the most money;
    (poe|bota) mais dinheiro no [meu] bolso; mais poe dinheiro no [meu] bolso; numero (um|1); mais
    gastad(eira|eiras|or|ores|ora|oras); maior parte; mais geraram receita; (deixa|deixam|deixou)
    mais dinheiro; ordene; ordena; pux(ando|a) mais; bota mais dinheiro no caixa; pico de vendas foi
    quando; (mais|que mais) esta levando; (estamos|estou) (despachando|mandando|enviando) mais;
    earns (us|me) the most; mais repete compra; (bota|poe|coloca|colocou) mais (lucro|dinheiro) no
    (caixa|bolso); mais bota dinheiro no bolso; (esta|estao) voando; mais (gordo|pede); maior peso;
    (esta|estao) saindo que nem agua; (o povo|o pessoal|os clientes|a clientela)
    (prefere|preferem|mais prefere)
  runner_up: >-
    (o|a|em) segund(o|a) (lugar|colocad(o|a)); e o segundo; second place; the second
  least: >-
    pior; piores; mais (fraco|fraca|parado); worst; slowest; weakest; piorzinh(o|a); lanterninha[s];
    lanterna; (menos|pior|piores)
    (vende|vendem|vendeu|venderam|vendido|vendidos|vendida|vendidas|vendi|sai|saiu|saem|sairam);
    (vende|vendem|vendeu|venderam|sai|saiu|sairam) menos; (least|worst) (sold|selling|sellers); sold
    [the] least; menos (lucro|lucrativo|lucrativos|rentavel); least profitable; menos
    (compra|compram|comprou|compraram|gira|giram|girou|fatura|faturou|rende|rendeu|usad(o|a));
    (compra|comprou|fatura|faturou|rende|rendeu|gira|giram) menos; menos (faturaram|renderam|deram
    dinheiro); que (da|deu|rende|vende) menos; o que (da|deu|rende) menos; fewest [units]; sold the
    fewest [units]; lanterna de vendas; ultimo colocado; em ultimo [lugar]; flop(ou|aram); patinho
    feio; (os|as|o|a) que menos; the bottom; piores em venda
  least_sold: >-
    (menos|pior|piores)
    (vende|vendem|vendeu|venderam|vendido|vendidos|vendida|vendidas|vendi|sai|saiu|saem|sairam);
    (vende|vendem|vendeu|venderam|sai|saiu|sairam) menos; (least|worst) (sold|selling|sellers); sold
    [the] least; menos (gira|giram|girou|fatura|faturou|rende|rendeu);
    (fatura|faturou|rende|rendeu|gira|giram) menos; menos (faturaram|renderam|deram dinheiro); que
    (da|deu|rende|vende) menos; o que (da|deu|rende) menos; sold the fewest [units]; sells the
    least; menos faturaram; lanterninha[s]; flop(ou|aram); patinho feio; (os|as|o|a) que menos;
    lanterna de vendas
  best_seller: >-
    campe(ao|a|oes|as); carro chefe; bomb(ou|ando|aram); top 0; ranking; best (seller|sellers);
    bestseller[s]; queridinh(o|a|os|as); xodo; top; curva abc; best selling; top
    (seller|sellers|selling); (queridinh|preferid|favorit)(o|a|os|as) d(o|a)s clientes;
    (ficou|esta|vem) em primeiro [lugar]; top [0] sellers; (mais|que mais) esta levando;
    (esta|estao) voando; (esta|estao) saindo que nem agua; (o povo|o pessoal|os clientes|a
    clientela) (prefere|preferem|mais prefere)
  limit: >-
    top 0; (os|as|meus|minhas|the|my|months) 0; 0 primeiros; ultimos 0 (pedidos|vendas); last 0
    orders; (os|as) 0 (primeiros|primeiras|melhores|maiores|principais); first 0; [os] 0 maiores
    (pedidos|vendas); [os|as] 0 primeir(os|as); top 0 sellers; ultimas 0 (vendas|compras); [as] 0
    maiores compras
  compare: >-
    compar(a|e|ar|ado|ada|ados|adas|ando|acao|ativo|ed|ing); em relacao; versus; vs; x; contra;
    frente (a|ao); cresc(i|eu|emos|eram|imento|endo); (melhor|pior|mais|menos) [ou
    (menos|pior|melhor)] [do] que; (subiu|subiram|aumentaram|melhorou|melhoraram|caiu|cairam) ou
    (caiu|cairam|diminuiram|piorou|pioraram|subiu|subiram); (better|worse|more|less) than; against;
    grow; growth; diferenca; melhor(ou|aram|amos|ei); pior(ou|aram|amos|ei); aumentaram; diminuiram;
    lado a lado; comparison; up or down;
    (cresci|cresceu|crescemos|subi|subiu|subimos|melhorei|melhorou) ou
    (cai|caiu|caimos|diminui|diminuiu|piorei|piorou); (caiu|cairam|cai) ou
    (subiu|subiram|cresceu|cresci); ganhou d(e|o|a); perdeu para; superou; super(amos|ei); bateu
    (o|a); ficou (acima|abaixo) d(e|o|a); beat; (vendas|faturamento)
    (cairam|caiu|subiram|subiu|aumentou|diminuiu); mais (fraco|fraca|forte) [do] que; (melhor|pior)
    que a outra; em cima de; (poe|bota|coloca) lado a lado; (subiu|aumentou|cresceu) ou
    (caiu|diminuiu); compara (os|as) 0; (maior|menor) [do] que; (vendeu|vendi|vendemos) menos [do]
    que; acima ou abaixo [do que]; abaixo ou acima [do que]; (cresceu|cresci|crescemos) ou
    (encolheu|encolhi|encolhemos|recuou); (higher|lower) than; next to;
    (coloca|coloque|poe|ponha|bota) ao lado [o de]; movimento [esta] (caindo|subindo); vendas
    (estao|esta) (subindo|caindo) ou (caindo|subindo); (ganhou|perdeu) d(e|o|a); (venda|vendas)
    (caiu|subiu); (venda|vendas) (esta|estao) (subindo|caindo) ou (caindo|subindo);
    (subiu|caiu|melhorou|piorou) de; variacao (percentual|do|das); (mais (fraca|forte)|melhor|pior)
    que a outra; acima ou abaixo do que (fizemos|fiz|vendemos|vendi); (melhor|pior) ou (pior|melhor)
    do que na outra; super(ou|aram) [as|os|a|o]; mais ou menos (que|do que); terminou melhor ou pior
    (que|do que); (esta|estao) (caindo|subindo)
  previous: >-
    [mes|semana|periodo|dia|ano] anterior; [os] 0 [dias] anteriores; anteriores; the 0 [days]
    before; previous (period|month|week); the (month|week|period) before; [mes|semana|dia|ano] antes
    [desse|dessa|disso]; the (day|year) before; (com|que|e) (a|o) passad(o|a); (a|o|na|no|da|do)
    passad(o|a); (no|o|do) anterior; (no|o) mes anterior a esse
  same_period: mesm(o|a) (periodo|mes|epoca|dia|semana); same (period|month|time)
  paid: >-
    pag(o|os|as); (foi|esta) paga; aprovad(o|a|os|as); confirmad(o|a|os|as); paid; pagaram; pagou;
    quitad(o|os); compensad(o|os); (receita|venda|compra) paga
  paid_or_not: pag(o|a|os|as) ou nao
  by_day: >-
    por dia; dia a dia; diari(o|a|as|amente); cada dia; dia; (by|per|each) day; daily; day; dia por
    dia; dias; por data; num dia; pico de vendas foi quando; quando foi o pico [de vendas]
  by_week: >-
    por semana; semana a semana; semana(l|is); (by|per|each) week; weekly; semana; semanas; cada
    semana; week; semana por semana
  by_month: >-
    por mes; mes a mes; mensa(l|is); cada mes; mes; meses; (by|per|each) month; monthly; month; mes
    por mes; months; month by month; mes fechado
  by_year: por ano; ano a ano; (by|per) year; yearly
  by_weekday: dia[s] da semana; day[s] of the week; weekday[s]; dia de semana
  by_hour: >-
    horario[s]; hora[s] [do dia]; hour[s]; time of day; que horas; periodo do dia; what time;
    (horario|hora) de pico
  by_product: por (produto|item|modelo); cada produto; (by|per) product
  chart: >-
    grafico; evolucao; chart; graph; trend; graficos; curva; historico de vendas; tendencia; semana
    por semana
  brand_word: marca[s]; fabricante[s]; brand[s]; editora[s]
  category_word: >-
    categoria[s]; departamento[s]; secao; secoes; setor; categor(y|ies); tipo[s] de produto[s];
    segmento[s]; familia[s] de produto[s]; (qual|que|por|quais) linha[s]
  tag_word: tag[s]; colecao; etiqueta; collection
  supplier_word: fornecedor[a|es]; supplier[s]
  supplied_by: >-
    quem [me|nos] fornece; de quem [eu|a gente] (compro|compra|comprei|compramos); (qual|quem) [e] o
    fornecedor d(o|a|e); who supplies; who is the supplier; de quem; e quem; quem [e] [o]
    fornecedor; quem (faz|fabrica|produz); qual fornecedor d(o|a); quem que [me] fornece; quem
    (me|nos) vende; quem [e] [mesmo] que [me|nos] fornece; qual (empresa|fabrica|distribuidora)
    [me|nos] fornece; vem de (qual|que) fornecedor; de (qual|que) fornecedor [e|vem|eu compro]; de
    quem [mesmo] que [eu|a gente] (compro|compra); fornecedor d(o|a|os|as); which supplier does
  region: >-
    estado[s]; uf; regiao; regioes; state[s]; region[s]; lugar[es]; de onde (vem|sao); para onde; de
    (quais|que) estados (vem|sao); unidade[s] da federacao
  state: >-
    sp; rj; mg; rs; sc; pr; ba; pe; df; sao paulo; rio de janeiro; minas [gerais]; rio grande do
    (sul|norte); santa catarina; parana; bahia; pernambuco; ceara; goias; distrito federal; espirito
    santo; amazonas; paraiba; maranhao; alagoas; sergipe; piaui; mato grosso [do sul]; tocantins;
    es; ms; rn; pb; rio; sampa; brasilia; rondonia; roraima; acre; amapa
  channel: >-
    cana(l|is) [de venda|de vendas]; origem; marketplace[s]; channel[s]; por onde; plataformas; de
    onde (vem|veio|vieram)
  channel_name: >-
    whatsapp; instagram; mercado livre; shopee; amazon; magalu; facebook; tiktok; loja fisica; pelo
    site; shein; americanas; elo7; enjoei; olx; ifood; netshoes; aliexpress; magazine luiza; face;
    presencial; ml; showroom
  payment: >-
    (forma|formas|meio|meios|metodo|metodos|tipo|tipos) de pagamento; payment
    (method|methods|type|types); como [os clientes|o pessoal|o povo|a galera] [mais]
    (paga|pagam|pagou|pagaram); (jeito|modo|opcao|opcoes) de (pagamento|pagar); forma[s] de pagar;
    como (os|as) (fregueses|freguesas|clientes|compradores|pessoas) [mais] (pagam|pagaram|estao
    pagando); how (do|did) (people|customers) pay; paga mais de que jeito; de que jeito [o povo]
    paga; (paga|pagam) mais e como; pay more by; (esta|estao) pagando mais de que jeito;
    (galera|povo|pessoal) paga como; (esta|estao) pagando mais de que jeito; (o povo|o pessoal) paga
    mais como
  payment_word: pagamento[s]; payment[s]; paga; pagam; pagando; pay
  buyer: >-
    cliente[s]; comprador[a|es|as]; pessoas; quem; customer[s]; buyer[s]; client[s]; shopper[s];
    who; fregues[es|a|as]; clientela; consumidor[es]; influencer[s]; paciente[s]; alun(o|a|os|as);
    assinante[s]; afiliad(o|a|os|as); leitor[es]; tutor[es]; seguidoras
  bought: >-
    compr(ou|aram|a|am); gast(ou|aram|a|am); bought; buy[s]; spent; comprando; gastando; pediram;
    pedem; lev(a|am|ou|aram); spend[s]; purchased; ordered; gastar; comprad(o|a|os|as); prefere
    levar; mais gastad(eira|eiras|or|ores|ora|oras); (costumam|costuma) comprar; mais repete compra
  repeat: >-
    recompra; recorrente[s]; fieis; (voltaram|voltou) a comprar; compraram (de novo|novamente|mais
    de uma vez); repeat; returning; (voltou|voltaram) (para|a) comprar [de novo]
  used: >-
    usad(o|a|os|as); us(ou|aram|o|os); utilizad(o|os); vezes; used; uses; times; usa; usam; usando;
    utiliz(ou|aram|a|am|ada|adas|acao|acoes); resgat(ou|aram|ado|ados); usage; redeemed;
    (chegou|chegaram) a usar

  agents: (o|do|no|pelo) (robo|bot|agente|chat); atendimentos; conversas; chatbot; the (bot|agent|agents); conversations; chats
  asked: pergunt(ou|aram|am|ando|as); duvidas; resolv(eu|idas|idos) [sozinho]; ask[ed|ing]; resolve[d]

  # Orders
  order_number: >-
    (pedido|order|venda|compra) [numero|number|no|nao] [#] 0; # 0; (a|da) encomenda 0
  tracking: >-
    rastre(io|amento|ar); status; situacao; andamento; cade; onde esta; aconteceu; tracking; where
    is; rastreios; codigo de rastre(io|amento); que pe; que fim
  personal: >-
    telefone; celular d(o|a); whatsapp d(o|a); email; e mail; cpf; endereco; contato; nome d(o|a)
    (cliente|comprador|compradora); phone; address; nome completo; nome de quem; nome e telefone;
    nome d(a|o) (moca|moco|menina|rapaz|senhor|senhora|pessoa)
  last_time: ultima vez [que]; ultima venda d(e|o|a); last (time|sold)
  latest: >-
    ultim(o|a|os|as); [mais] recente[s]; ultimos 0 (pedidos|vendas); last 0 orders; latest; last;
    [most] recent; newest; de agora; mais nov(o|os); ultim(o|a) a comprar; ultimas 0
    (vendas|compras)
  order_list: >-
    ultimos 0 (pedidos|vendas); last 0 orders; (ultima|maior) venda; (ultimas|maiores) vendas;
    ultima compra; ultimas compras; (last|latest|biggest|largest) sale[s]; maior compra; primeiro
    pedido; primeira venda; first (order|sale); (venda|compra) mais recente; (most recent|newest)
    sale; ultim(o|a) a comprar; (compra|venda) de maior valor; ultimas 0 (vendas|compras)
  largest: >-
    maior(es|) (pedido|pedidos|venda|vendas); pedido[s] mais (caro|caros|alto|altos); pedido[s] de
    maior valor; (largest|biggest) order[s]; maior compra; (compra|venda) mais (cara|alta);
    (largest|biggest) sale[s]; (highest|most expensive) order[s]; (qual|que) pedido (foi|e) o
    (maior|mais caro|mais alto); [os] 0 maiores (pedidos|vendas); compra mais gorda; pedido mais
    gordo; (compra|venda) de maior valor; maiores compras; [as] 0 maiores compras
  smallest: >-
    menor[es] (pedido|pedidos|venda|vendas|compra); pedido[s] (mais (barato|baratos|baixo)|de menor
    valor); smallest order[s]
  oldest: >-
    mais antig(o|os); oldest; primeiro pedido; primeira venda; first (order|sale); (esta|estao)
    esperando (ha|faz) mais tempo; (ha|faz) mais tempo; waiting [the] longest; (esta|estao)
    parad(o|a) (ha|a) mais tempo; qual del(es|as) esta parad(o|a) (ha|a) mais tempo
  cancelled: >-
    cancel(ado|ados|ada|adas|amento|amentos|aram|ou); cancel[l]ed; cancellation[s]; cancelei;
    cancelamos; desistencia[s]; (taxa|indice) de cancelamento[s]; desistiram; desistiu;
    (acabaram|acabou) sendo cancelad(o|a|os|as); desistindo de (pedido|pedidos|compra);
    (acabou|acabaram) cancelad(o|a|os|as)
  orders: pedidos; orders; encomendas
  pending: >-
    pendente[s] [de pagamento]; (aguardando|esperando) [o] (pagamento|pagar); em aberto; (a|para)
    receber; falta[m|ndo] pagar; pagamento[s] pendente[s]; pending [payment|payments]; awaiting
    payment; waiting for payment; [ainda] nao (pagou|pagaram); ainda nao [foi|foram|esta|estao]
    pag(o|a|os|as); devendo; (aguardando|esperando) (o|a) (confirmacao|compensacao|aprovacao); nao
    (compensou|compensaram|caiu|cairam) [ainda]; para (cair|compensar|pagar); abertos;
    pendurad(o|os); (has|have) not paid [yet]; not paid yet; outstanding; parad(o|os)
    (aguardando|esperando) [o] pagamento; parad(o|os) sem (pagar|pagamento); (esperando|aguardando)
    (o|a|os) (cliente|clientes|pessoa|comprador) pagar; waiting on payment; [ainda] nao [foi|foram]
    quitad(o|os); sem paga; (continua|continuam) (aguardando|esperando) [o] pagamento;
    (aguarda|aguardam|espera|esperam) [o] pagamento; (gerou|geraram) [o] boleto e ainda nao
    (pagou|pagaram); (continua|continuam) sem pagamento; (tirou|tiraram) [o] boleto e nao
    (pagou|pagaram); sem o pagamento confirmado; ate agora nao pagou; (tirou|tiraram) [o] boleto e
    ainda nao (pagou|pagaram)
  unpaid: >-
    nao [foi|foram|esta|estao] pag(o|a|os|as|ou|aram); sem (pagar|pagamento); ninguem pagou; deixei
    de ganhar; unpaid; not [been] paid; (gerou|geraram|gerado|gerados|emitido|emitidos) e nao
    (pagou|pagaram|pago|pagos); (gerou|geraram) [o] boleto e nao (pagou|pagaram); parad(o|os) por
    falta de pagamento; nada de pagar
  lapsed: venc(eu|eram|ido|idos|ida|idas); expir(ou|aram|ado|ados|ada|adas); (acabaram|terminaram|passaram) do prazo; expired; lapsed; overdue
  failed: recusad(o|a|os|as); negad(o|os); reprovad(o|os); declined; failed
  unshipped: >-
    (sem|para|a|por|falta|faltam|faltando|preciso|tenho que|aguardando|esperando|pendente
    de|pendentes de) [ser]
    (enviar|envio|despachar|despacho|postar|postagem|separar|embalar|expedir|enviado|enviados|mandar);
    nao [foi|foram] (enviad|despachad|postad)(o|a|os|as); nao
    (enviei|despachei|postei|mandei|enviamos|sairam para entrega); envio[s] pendente[s]; unshipped;
    unfulfilled; (to|not|awaiting|waiting to|need to) [be|been|yet]
    (ship|shipped|shipment|shipping);
    (sem|para|a|por|falta|faltam|faltando|preciso|precisa|precisam|precisando|tenho que|temos
    que|tenho para|aguardando|esperando) [eu] [ser]
    (enviar|envio|despachar|postar|separar|embalar|empacotar|enviad(o|os)|despachad(o|os)|postad(o|os));
    (para|falta|faltam|preciso) (entregar|sair|levar no correio|levar para o correio); nao
    (despachamos|postamos|mandamos); ainda nao (saiu|sairam); fila de (envio|expedicao|separacao);
    (to|need to) (send|pack|dispatch|fulfill|fulfil); not [been] (sent|dispatched); para
    (ir|sair|levar) (para o|ao|no|para os) (correio|correios); para (ir|seguir) viagem; esperando
    (sair|ir); (aguardando|esperando) [a] coleta; [still] (need|needs) (shipping|to go out|to be
    sent|packing); waiting to (go out|be sent); yet to (ship|be shipped);
    (para|aguardando|esperando|em) (separacao|expedicao); [ainda] nao despachou; para
    (embalar|separar|empacotar) e (postar|enviar|despachar|mandar); (tenho que|preciso)
    (embalar|separar) e (enviar|postar|despachar); para postar no correio; fila de despacho;
    (para|preciso|tenho que) [eu] (embalar|separar|empacotar) e (despachar|postar|enviar|mandar);
    caixa[s] para (despachar|postar|enviar); (continua|continuam|ainda esta|ainda estao) aqui;
    esperando (a gente|eu) (despachar|postar|enviar); [ainda] nao (foi|foram) (para o|ao) correio;
    (have not|not) gone out; pacote[s] para [eu] (embalar|postar|despachar); esperando nos entregar;
    para separar e embalar; pront(o|os) para (enviar|postar|despachar)
  late: >-
    atrasad(o|a|os|as); atraso[s]; late; delayed; waited; envio[s] atrasad(o|os); entrega[s]
    atrasad(a|as); demorando [demais|muito]; (envio|envios|entrega|entregas) em atraso; parad(o|os)
    ha dias; running late; entrega enrolada
  stuck: >-
    parad(o|a|os|as); travad(o|os); stuck; mais parad(o|a); empacad(o|os); (esta|estao) parad(o|a)
    (ha|a) mais tempo
  shipped: >-
    enviad(o|a|os|as); despachad(o|os); postad(o|os); enviei; enviamos; despachei; em transito; a
    caminho; shipped; in transit; postei; postamos; despachamos; (na|em) (transporte|rota);
    dispatched; postad(a|as); despachad(a|as); (saiu|sairam|postad(o|a|os|as)|enviad(o|a|os|as))
    (mas|e) [ainda] nao (chegou|chegaram|foi entregue|foram entregues); na rua [ainda] [sem
    entregar]; (ja saiu|ja sairam|enviad(o|os)) [daqui] (e|mas) [ainda] nao
    (chegou|chegaram|entregue|entregues); (saiu|sairam) para entrega; (estao|esta) na rua; na rua
    ainda sem entrega; (foram|foi) postad(o|a|os|as) e ainda nao (chegou|chegaram);
    enviad(o|a|os|as) que ainda nao (chegou|chegaram); enviad(o|os) mas ainda nao (consta|constam)
    como (entregue|entregues); shipped but not delivered [yet]
  delivered: >-
    entregue[s]; delivered; consta como entregue; ja chegaram (na casa do|ao|no|para o) cliente

  # Products
  stock: >-
    estoque[s]; inventario; saldo; disponive(l|is); stock; inventory; available; on hand;
    estocad(o|a|os|as); disponibilidade; grade[s]; pronta entrega; conta (os|as); posicao d(o|a);
    para vender ainda; contagem d(a|o|as|os)
  price: >-
    preco[s]; custa[m]; custando; precinho; preco de (venda|tabela); tabela; (por|a) quanto; quanto
    (esta|estao); price[s|d]; how much (is|are); valendo quanto; quanto e; quanto [eu] (cobro|estou
    cobrando); preco atual; sells for; selling for; charge; charging; novo (preco|valor); preco
    novo; derruba o preco; reprice; precificad(o|a); agora (e|custa|custam|sai|vale|fica|vai ser|vai
    custar); (passa|passam|vai|vao) [a] (custar|ser); e para (ficar|ser|custar|vender a|vender por);
    antes da (promocao|oferta); preco cheio; (nao e|nao quero) (promocao|oferta); preco fixo;
    (vendo|vendendo|vendid(o|a)) (por|a) quanto; (esta|estao) custando; (esta|estao) saindo (por|a)
    quanto; quanto (esta|estao) saindo; sem (a|o) (promocao|oferta|desconto); quanto sai (o|a); [o]
    cliente paga (na|no|pela|pelo); (vai|vao) passar a custar; (passar|passe) a custar; quanto
    (esta|estao) marcad(o|a); (esta|estao) saindo para o cliente
  cost: >-
    custo[s]; (o|do) custo; the cost; preco de custo; paguei; cost[s]; me
    (custa|custam|custou|sai|saiu); cust(a|am|ou) para (mim|a gente|a loja|nos); custou; (eu|a
    gente|quanto) (pago|paga|pagou|pagamos) [ao fornecedor|para o fornecedor]; preco de compra; cmv;
    cost price; (i|we) pay; [por] quanto [eu|a gente] (compro|compra|comprei|compramos);
    (compro|comprei) (por|a) quanto; preco de (fabrica|fornecedor); (to|estou|estamos) pagando
    quanto; mais (caro|barato) para (mim|a gente|a loja); (custa|custam|sai) quanto para (mim|a
    gente|a loja|nos); pago quanto; me (cobra|cobram); (nos|me) custa[m]; quanto (nos|eu)
    (pagamos|pago) [ao|para o] [fornecedor]; novo custo; custo d(o|a); (esta|estamos) pagando
    quanto; what do (we|i) pay; (esta|estamos) pagando (no|na); (eu|a gente) (pago|paga)
    (no|na|pelo|pela|para a fabrica no|para a fabrica na)
  sold_out: >-
    sem estoque; fora de estoque; esgot(ado|ada|ados|adas|ou|aram); zerad(o|a|os|as); zer(ou|aram);
    acab(ou|aram); em falta; faltando; estoque (zero|zerado); ruptura; nao (tem|tenho) [mais]
    [em|no] estoque; out of stock; sold out; no stock; zero stock; sem (nada|nenhuma
    unidade|unidade|unidades|saldo) [no estoque|em estoque]; indisponive(l|is); (em|no|com) zero; em
    ruptura; nao (tem|tenho|temos) mais; ran out; faltou; faltaram; (tem|esta|estao) [algo|alguma
    coisa] em falta; saldo zero; (estou|estamos) sem o que; sem nenhum[a] [unidade|peca]; (are we|am
    i) out of; (are|is) gone; (esta|estao) furad(a|as); (are we|am i) completely out of; run out of
    stock; completely run out [of stock]; nao tem mais nenhum[a]
  running_out: >-
    acab(ando|a|am|ar); (vai|vao|perto de|prestes a|para|quase)
    (acabar|esgotar|zerar|faltar|acabando|esgotando|zerando|zerado|zerados|esgotado|esgotados);
    esgotando; no fim; about to run out; no (finalzinho|osso|limite|talo); (quase|perto do|perto de)
    (no fim|fim|zero|sem estoque); risco de (acabar|faltar|ruptura); (almost|nearly) (out|gone|sold
    out) [of stock]; no finzinho; (por|sobrando) um fio; raspando; minguando; ponto de
    (reposicao|pedido); (esta|estao) quase; quase la; run[s|ning] out; esgota; por um fio [de
    acabar]; na rapa [do tacho]
  lasts: >-
    (dura|durar|duram|aguenta|da para) [mais] (quantos dias|quanto tempo|ate quando); (quantos
    dias|quanto tempo) [ainda] (dura|duram|de estoque|vai durar|aguenta); cobertura; how long will;
    (acaba|zera) (quando|em quantos dias); quando [vai] (acabar|zerar|esgotar); aguenta[m]; guenta;
    em quantos dias (acaba|zera); para quantos dias da; em quanto tempo (acaba|esgota|zera); da para
    segurar; (vai dar|da) para quantos dias; (aguenta|dura) ate; da para (a semana|o mes|semana); da
    para quantos dia; [ainda] (da|dao) para quanto tempo [de venda]; cobertura em dias; para quantos
    dias ainda da
  low_stock: >-
    estoque[s] [esta|estao] [mais] (baixo|baixos|critico|minimo); (baixo|pouco|menor|menos) estoque;
    poucas (unidades|pecas); ultimas (unidades|pecas); low [on|in] stock; lowest stock;
    (tem|tenho|com|resta|restam) (pouco|pouca|poucos|poucas|pouquinho) [unidades|pecas|estoque|no
    estoque|em estoque]; (esta|estao) (baixo|baixos|pouco) [no estoque|de estoque]; baix(o|a|os|as)
    (no|de|em) estoque; menos (unidades|pecas|tenho); estoque (curto|fraco|apertado); (least|little)
    stock; [is|are] low; (nivel|estado) critico [de estoque]; pouquinh(a|as)
    (peca|pecas|unidade|unidades); running low; que esta pouc(o|a)
  most_stock: >-
    (mais|maior|muito) [em|no] estoque; estoque (alto|mais alto); excesso de estoque; most stock;
    overstock[ed]; mais (unidades|pecas) (em|no) estoque; mais (tenho|tem|temos) [em estoque|no
    estoque]; sobrando demais; estoque (demais|sobrando); (tenho|temos) mais; (tenho|temos) em maior
    quantidade; maior quantidade (em|no|de) estoque; (tem|tenho) mais sobrando; mais parado em
    quantidade; mais (unidade|unidades) parad(a|as); demais (em|no) estoque; (tenho|tem|temos) mais
    sobrando [em quantidade]; mais unidades guardadas; maior quantidade armazenada; too much of
    [anything]; tem mais (unidade|unidades); mais unidades sobrando
  reorder: >-
    repo(r|sicao|nho); reabastecer; recomprar; (preciso|devo|tenho que)
    (comprar|pedir|encomendar|repor); lista de compra[s]; o que (comprar|pedir|encomendar); pedido
    (para o|ao|de) (fornecedor|compra); restock; reorder; (should i|to) (order|buy|reorder|restock);
    (precisa|precisam|precisando|precisamos|temos que|tem que|falta) [de]
    (comprar|repor|reposicao|pedir); (comprar|pedir|encomendar) (do|para o|ao|com o|no) fornecedor;
    need[s] [to] (restocking|reordering|restock|reorder); pedido (para os|aos) fornecedores;
    (deveria|deveriamos|devemos) (repor|comprar|encomendar|pedir); comprar de novo; (preciso|tenho
    que) trazer; o que [eu] peco; seria bom [eu] (repor|comprar|encomendar); should be
    (reordered|restocked); (do|o) que encomendar; fechar compra com; (voce acha|acha) que (tenho
    que|devo|preciso) (repor|comprar|pedir); sugestao de (reposicao|compra); [voce] sugere
    (repor|recomprar|comprar); vale a pena (encomendar|repor|comprar)
  idle: >-
    encalh(ado|ada|ados|adas|ou|aram|e|ando); empacad(o|os); sem
    (venda|vendas|vender|giro|saida|sair|girar); baixo giro; nao [esta|estao|teve|tiveram]
    (vende|vendem|vendeu|venderam|vendendo|vendi|sai|saem|saiu|sairam|saindo|gira|giram|girando|venda|vendas)
    [nada|nenhuma unidade]; (menos|pior|piores)
    (vende|vendem|vendeu|venderam|vendido|vendidos|sai|saiu|saem); (vende|vendem|vendeu|sai)
    (menos|pouco); nunca (vendeu|venderam); dead stock; slow (moving|movers); not
    (selling|sold|sell|moving); unsold; no sale[s]; idle; worst (sellers|selling);
    (menos|pior|piores) (vendidas|vendida|vendi|vendo|vendemos|sairam|gira|giram);
    (vendeu|venderam|vendi|saiu|sairam|saem|vendendo|saindo) (menos|pouco|mal); ninguem
    (compra|comprou|quer|leva); (pegando|juntando) poeira; mofando; mico[s]; nunca
    (saiu|sairam|vendi|vende); sem nenhuma venda; zero venda[s]; pouca saida; giro (baixo|lento);
    nao (tem|teve|tiveram) (saida|giro); (least|slowest) (sold|selling); (has|have|did|do|does) not
    (sold|sell|move|moved); never sold; sells [the] least; (menos|pior|piores)
    (vende|vendem|vendeu|venderam|vendido|vendidos|vendida|vendidas|vendi|sai|saiu|saem|sairam);
    (vende|vendem|vendeu|venderam|sai|saiu|sairam) menos; (least|worst) (sold|selling|sellers); sold
    [the] least; criando poeira; nunca (vendeu|venderam|saiu|sairam) nada; nao
    (vendeu|venderam|saiu|sairam) (nadinha|nenhum|nenhuma|uma unidade); nao (giraram|girou) [nada];
    nao (teve|tiveram) nenhuma venda; (ficou|ficaram) sem vender [nada]; sem vender nada;
    empancad(o|a|os|as); empacad(a|as); sem ninguem comprar; criando mofo; sem ninguem levar; sem
    venda nenhuma; ha mais tempo sem (giro|vender)
  below_cost: >-
    abaixo do [preco de] custo; (menos|menor|mais barato) [do] que o custo; prejuizo; margem
    negativa; no vermelho; perdendo dinheiro; below cost; at a loss; losing money; abaixo do que
    (paguei|custa|custou); sem lucro; (under|less than) cost; [por] (menos|abaixo) [do] que [eu|a
    gente|me] (paguei|pagou|pago|custa|custou); preju; abaixo do que (ele|ela) (nos|me) custa
  low_margin: >-
    marge(m|ns) [mais|muito] (baixa|baixas|ruim|apertada); (pior|piores|menor|menores) marge(m|ns)
    [de lucro]; (low|lowest|worst) margin[s]; marge(m|ns) [esta|estao] [mais|muito]
    (apertada|apertadas|espremida|curta|pequena|magra|fraca|ruins|baixa); menos margem;
    (thin|thinnest|smallest|tightest) margin[s]; marge(m|ns) (e|esta) (menor|pior|mais
    (baixa|magra|apertada)); menos lucro em (porcentagem|percentual|%); (ganho|lucro) menos em
    (porcentagem|percentual|%); ganho menos por (peca|unidade); ganho menos [em
    porcentagem|proporcionalmente]; quase sem ganhar nada
  high_margin: >-
    (maior|maiores|melhor|melhores|mais) marge(m|ns) [de lucro]; marge(m|ns) (mais|bem)
    (alta|altas|gorda); (highest|best|biggest) margin[s]; marge(m|ns) (e|esta) (maior|melhor|mais
    (alta|gorda)); (ganho|lucro|ganha) mais em (porcentagem|percentual|%); mais lucro em
    (porcentagem|percentual|%); ranking (de|das) (margem|margens|melhores margens); ranking margem;
    (best|highest) profit margin[s]
  no_cost: >-
    (sem|nao tem|falta|faltando) [o] [preco de] custo [cadastrado|informado|preenchido];
    (no|without|missing) [a] cost; esqueci de (colocar|por|cadastrar|preencher|informar) o custo;
    falta (colocar|por|cadastrar|preencher) o custo
  stock_value: >-
    valor [total] (do|de|em|no) [meu|nosso] estoque; vale [todo] [o] [meu|nosso] estoque; estoque
    vale; (dinheiro|capital|grana) (parado|parada|empatado|investido); investido; (stock|inventory)
    (value|worth); value of [my|the|our] (stock|inventory); valor [total]
    (parado|investido|empatado); empatad(o|a); imobilizad(o|a); (custo|valor) [total] (do|de) [meu]
    (estoque|inventario); (vale|valem) (a|as|minha|minhas) mercadoria[s]; (stock|inventory) is
    worth; valor [total] (da|das|de|em) mercadoria[s]; se (eu|a gente) (vender|vendesse)
    (tudo|todo); if i sold (everything|all); se (eu|a gente) (vender|vendesse) (o|meu|o meu) estoque
    [inteiro|todo]; preco de etiqueta; quanto isso (da|representa) em custo; se (eu|a gente)
    (vender|vendesse) (pelo|a|no) preco (cheio|de etiqueta|de tabela); se eu vender (todos|todas);
    se (vendessemos|vendesse) (todo o|o) estoque; (a quanto monta|quanto soma) o
    (inventario|estoque); avaliado a preco de (venda|custo); quanto valeria [o] [nosso|meu] estoque;
    se (vendessemos|vendesse) tudo; (quanto|tenho quanto) de dinheiro em mercadoria; avali(a|e) o
    estoque [inteiro|todo]
  broken_run: >-
    grade[s] (furada|furadas|quebrada|quebradas|incompleta|incompletas); broken size run[s]; grade
    (esta|estao) (furada|quebrada|incompleta)
  on_sale: >-
    (em|na|com) (promocao|oferta|liquidacao); com desconto; on (sale|promotion|offer); discounted;
    (com|em) preco (promocional|reduzido|de oferta); remarcad(o|a|os|as); marked down; preco[s]
    riscado[s]; de por; preco cortado; mais barato que o normal;
    (entra|entrando|participa|participando) (na|da) promocao; (esta|estao) entrando na promocao
  not_on_sale: (nao [esta|estao|estiver|tem] [em|na|com]|sem|fora de|fora da) (promocao|oferta); (nao tem|sem) desconto; not [already] (on sale|discounted)
  inactive: inativ(o|a|os|as); desativad(o|a|os|as); desligad(o|a|os|as); pausad(o|a|os|as); ocult(o|os); escondid(o|os); fora do (ar|site); inactive; hidden; disabled
  active: >-
    ativ(o|os|as); (esta|promocao) ativa; valendo; rolando; rodando; vigente[s]; validos; no ar; em
    (vigor|andamento); continuam; funcionando; active; running; live; valid; (deixei|esta|estao)
    ligad(a|as|o|os); ligada; ligad(o|os)
  visible: >-
    visive(l|is); aparec(e|em|endo) [para (o|os) (cliente|clientes)|no site|na loja]; a venda;
    (consegue|conseguem|pode|podem) ver; visible; (visivel|disponivel) para (compra|venda)
  even: inclusive [os|as] (escondid|ocult|privad|secret)(os|as)
  scheduled: agendad(o|a|os|as); programad(o|a|os|as); futur(o|a|os|as); scheduled; upcoming
  promotion: >-
    promoc(ao|oes); promocao ativa; promocional; oferta[s]; liquidac(ao|oes); liquida; queima [de
    estoque]; queimao; saldao; campanha[s]; relampago; promotion[s]; (a|flash) sale; offer[s];
    deal[s]; promocaozinha; bota fora; torra; desova[r]; queimar; liquidar; clearance;
    (volta|voltar|volte) [ao|para o|o] preco (normal|cheio|original); [ao|para o] preco
    (normal|cheio|original); (end|stop|cancel|remove) the sale[s]; off sale; (a|da|na|essa|minha)
    (promocao|oferta|campanha); the promotion; cort(a|e) a promocao; sale on; [all] on sale at
  the_promotion: >-
    (a|da|na|essa|minha) (promocao|oferta|campanha); the promotion; o desconto
  covers: >-
    (pega|vale para|inclui|abrange) (quais|que) (produtos|pecas|itens)
  clearing: liquidar; queimar; desovar; torrar
  ends_when: >-
    (quando|ate quando) (acaba|termina|vence|vai|vale|expira); validade; when does; end[s];
    (vai|vale|dura|fica|segue) ate (quando|que dia|que data); ate que (dia|data) (vai|vale);
    (acaba|termina|vence|expira) (quando|que dia)

  # Changes
  becomes: vai; vao; passa; goes; cai; will
  extend: >-
    estic(a|ar|ue); prorrog(a|ar|ue); estend(e|a|er); prolong(a|ar|ue); antecip(a|ar|e);
    encurt(a|ar|e); extend; (estica|estique|estenda|prorrogue|prorroga) o prazo
  called: chama [ela] de; chamad(o|a); com [o] nome [de]; called; named
  spared: >-
    nao (mexe|mexa|muda|altera|entra|entram|sobe|inclui);
    (deixa|fica|ficam|continua|continuam|mantem) (igual|iguais|como (esta|estao)|de fora|o mesmo
    [preco]); fora (disso|dessa); de fora; (stays|stay) the same; mas (deixa|mantem); deixa
    (quiet(o|a|os|as)); fora (desse|deste|do) (aumento|reajuste|desconto)
  same_price: iguala[r]; (no|pelo|com o) mesmo (preco|valor) (do|da|de|que); the same price as
  raise: >-
    aument(a|e|ar|o|em); sob(e|a); sub(a|ir); reajust(a|e|ar); repass(a|e|ar); acrescent(a|e|ar);
    acrescimo; encarec(e|er); elev(a|e|ar); raise; increase; bump; mark up; put up; aumentinho;
    sobem; majora[r]; inflaciona; (joga|puxa|bota) para cima; hike; reajustes; majoracao;
    alment(a|e|ar); (joga|poe|bota) em cima; em cima de tudo
  lower: >-
    [a]baix(a|e|ar|em); reduz[a|ir]; reducao; diminu(i|a|ir); desc(e|a|er); cort(a|e|ar);
    barate(ia|ar); abat(e|er); lower; reduce; decrease; cut; drop; mark down; baixad(a|inha);
    abaixad(a|inha); derruba o preco; enxuga; (joga|puxa|bota) para baixo; knock; slash;
    derrub(a|e|ar); arranc(a|ar)
  remove: tir(a|e|ar); remov(e|a|er); retir(a|e|ar); subtra(i|ia|ir); remove; subtract; take
  write_off: >-
    (da|dar|de) baixa; perdi; perdemos; perda; quebr(ou|aram|ei|ado|ados|ada|adas); vaz(ou|aram);
    estrag(ou|aram); avariad(o|a|os|as); danificad(o|a|os|as); com defeito; sum(iu|iram);
    descart(a|ei|ar); write off; broke; damaged; vazando; (desconta|descontar|abate|abater|baixa)
    (ai|do estoque|no estoque); trinc(ou|aram|ado|ados|ada|adas); rach(ou|aram); lasc(ou|aram);
    rasg(ou|aram); manch(ou|aram); doei; dei de (brinde|presente); roubaram; rachad(o|a|os|as);
    rasgad(o|a|os|as); amassad(o|a|os|as); mofou; estour(ou|aram); (abate|desconta) [ai] [do
    estoque]; morr(eu|eram); murch(ou|aram); (abate|desconta) do saldo; mofaram; roeu;
    esfarel(ou|aram); usei; usamos; (pode|vou) dar baixa; roeram; amass(ou|aram); (vieram|veio)
    (rasgad|quebrad|amassad|danificad)(o|a|os|as); derrub(ei|aram|ou); molh(ou|aram); (vieram|veio)
    furad(o|a|os|as); joguei fora; estufaram
  set: >-
    coloc(a|ar); coloque; poe; ponha; bot(a|e|ar); mud(a|e|ar); alter(a|e|ar); ajust(a|e|ar);
    atualiz(a|e|ar); defin(e|a|ir); deix(a|e); troc(a|ar) o (preco|valor); acert(a|e|ar);
    corrig(e|ir); corrija; jog(a|ar); jogue; met(e|er); lanc(a|e|ar); aplic(a|ar); aplique;
    set(a|ar); fix(a|ar); mex(e|er|ida); (passa|passam|vai|vao) [a] (custar|ser); passa para; agora
    (e|custa|custam|sai); set; change; update; put; apply; adjust; make; remarc(a|ar); remarque;
    reprecific(a|ar); precific(a|ar); troca; trocar; troque; edit(a|e|ar); arrum(a|e|ar);
    consert(a|e|ar); tac(a|ar); agora (vai ser|vai custar|fica|vale|sao|tem|tenho); (vai|vao)
    (sair|ficar); novo (preco|valor); preco novo; should be; is now; are now; reprice; fix; correct;
    alteracao (de|do) (preco|valor); alteracao para; e para (ficar|ser|custar|vender a|vender por);
    (leva|manda|passa) para; ajeit(a|e|ar); (quero|queria|vou|pode|podemos) por; iguala[r] tudo;
    (vai|vao) passar a custar; vira; refa(z|ca) com; marque; iguale; efetiv(a|e|ar); passe (a|o)
  create: >-
    cri(a|e|ar); faz; faca; fazer; mont(a|e|ar) uma; ger(a|e|ar) um; cadastr(a|e|ar);
    (quero|queria|preciso de) (um|uma); rod(a|ar); agend(a|e|ar); program(a|ar); solt(a|ar);
    liber(a|ar); create; make; run; start; launch; schedule; (quero|queria|vamos|bora|vou)
    (fazer|criar|lancar|montar|rodar); mont(a|e|ar); ger(a|e|ar); ab(re|ra|rir); arma[r];
    prepar(a|e|ar); set up; generate; invent(a|e|ar); arranj(a|e|ar); sobe um; suba um
  give: >-
    dar; damos; dou; (da|de) (um|uma); conced(e|er); oferec(e|er); ofereca; give;
    (quero|vou|vamos|bora|pode) dar; tasca; der; dermos
  discount: >-
    desconto[s]; descontinho; off; abatimento; discount[s]; no discount[s]; zero desconto; desconto
    zero; o desconto
  half: >-
    [pela|na|por] metade [do preco|do valor]; half (price|off)
  ends_in: >-
    (termin(a|e|ar|ando|ado|ados|em)|final|finais|acabando|ending|end|ends) [os precos|tudo] [em|com|in|with] 0
  rounding: >-
    termin(a|e|ar|ando|ado|ados|em); arredond(a|e|ar|ando); final; finais; centavos; ending; round
  times_cost: o custo; do custo; sobre o custo; markup; [the] cost
  deepest: (maior|maximo de|maximo) desconto [possivel|que der|permitido]; desconto maximo possivel; (deepest|biggest) discount [possible]
  arrived: >-
    cheg(ou|aram); entrada; receb(i|emos); entr(ou|aram); repus; arrived; received; came in;
    (comprei|compramos|veio|vieram|repusemos|recebeu|acabei de receber|acabou de chegar|acabaram de
    chegar); got in; restocked; voltou; voltaram; reabastec(i|emos); descarreg(ou|aram|amos|uei);
    (entregou|entregaram|mandou|mandaram|trouxe|trouxeram) mais; trouxe; trouxeram; deixou;
    deixaram; entregou; entregaram; produzi; produzimos; (ficou|ficaram) pront(o|a|os|as);
    (chegou|veio) [o|a] (caminhao|carga|remessa|reposicao); acabou de
    (descarregar|entregar|deixar|trazer); torrei; fabriquei; costurei; embalei; assei; produziram;
    (voltou|voltaram) de troca; recebid(o|os); pode dar entrada; acabaram de entregar; colhi; just
    got
  add: >-
    som(a|e|ar); adicion(a|e|ar); acrescent(a|e|ar); inclu(i|a|ir); (da|dar|de) entrada; repoe; add;
    acresce; reponha; lanca entrada; achei; junta
  counted: >-
    contei; contagem; contamos; conferi; counted; count; recontei; fiz (o|a)
    (inventario|contagem|balanco); na verdade (tem|tenho|sao); certo (e|sao); na real sao; o certo
    e; fiz (inventario|contagem|balanco); (acabei|acabamos) de contar; (esta|estava) errado sao
  zero: >-
    zer(a|e|ar); (marca|marcar|marque|coloca|deixa) como esgotad(o|a); zero out; como
    (esgotad(o|a|os|as)|sem estoque|indisponivel); as (sold out|out of stock);
    (poe|coloca|bota|deixa|muda para|marca|lanca) [em|como] zero; (poe|coloca|bota|deixa)
    zerad(o|a); marque como esgotad(o|a); marca como sem estoque; (pode botar|bota|marca|coloca) que
    nao tem mais; esgota (o|a)
  switch_off: >-
    desativ(a|e|ar); deslig(a|ar); desligue; encerr(a|e|ar); paus(a|e|ar); cancel(a|e|ar);
    suspend(e|a|er); derrub(a|e|ar); inativar; desabilit(a|e|ar); finaliz(a|e|ar); mat(a|ar);
    limp(a|e|ar); bloque(ia|ie|ar); (para|parar|pare|acaba|acabar) com; deactivate; disable;
    (turn|switch) off; stop; end the; cancel; pause; termin(a|e|ar) (a|com); interromp(e|a|er);
    invalid(a|e|ar); expir(a|e|ar) o; (volta|voltar|volte) [ao|para o|o] preco
    (normal|cheio|original); [ao|para o] preco (normal|cheio|original); kill; end;
    (end|stop|cancel|remove) the sale[s]; nao (vale|valem|deve valer) mais; nao quero mais
    (o|a|esse|essa); nao quero mais; pode parar; descontinuacao; cort(a|e) esse; chega de; cort(a|e)
    a promocao; nao deve mais ser aceit(o|a); nao aceita mais
  switch_on: reativ(a|e|ar); ativ(a|e|ar); [re]lig(a|ar); ligue; habilit(a|e|ar); activate; reactivate; enable; (turn|switch) [back] on
  delete: apag(a|ar); apague; exclu(i|a|ir); delet(a|e|ar); delete; erase
  hide: do (site|ar|catalogo); da (loja|vitrine); de venda; (off|from) the (site|store|shop)
  hide_verb: >-
    ocult(a|e|ar); escond(e|a|er); despublic(a|ar); hide; unpublish; (para|parar|pare) de vender;
    sumir com; some com; stop selling; take down; (tira|tirar|tire|retira|retirar|retire) (de
    linha|de circulacao); (deixa|deixar) (invisivel|oculto|oculta); nao (vou|vamos) mais (trabalhar
    com|vender); nao (vou|vamos) (trabalhar|vender) mais [com]; saiu de linha; descontinu(a|ar|ei);
    (pausa|pausar|suspende|suspender|trava|travar) (a venda|as vendas); (desativa|pausa|tira|remove)
    o anuncio; invisive(l|is) [para os clientes]
  unhide: >-
    volt(a|e|ar) com; de volta; [re]public(a|ar); publique; volta a vender; unhide; publish; back on
    the (site|store); (volta|voltar|volte) (a|para) (aparecer|loja|o site); reexib(e|ir);
    (volta|voltar|volte) a (mostrar|exibir|aparecer|vender); (aparecendo|aparecer|mostrar|mostra)
    (no site|na loja) (de novo|novamente|outra vez); (aparecendo|visivel) [para o povo] de novo;
    (deixa|deixar) [ele|ela] aparecendo; (mostrar|mostra|exibir|liberar) (de novo|novamente|outra
    vez); (deixa|deixar) (eles|elas) aparecendo; (mostra|mostrar|exibe|exibir) (ele|ela|eles|elas)
    de novo
  back: volt(a|e|ar); retorn(a|e|ar); recoloc(a|ar)
  undo: >-
    desfa(z|ca|zer); revert(e|a|er); (volta|voltar|volte|deixa|deixe) [tudo] (como|ao que|para o
    que|o que|do jeito que) (era|estava|estavam|eram) [antes]; volta[r] atras; como (era|estava)
    antes; (volta|voltar|volte) [o|os] (preco|precos) [antigo|antigos|anterior|de antes];
    (cancela|cancelar|anula|anular) (a|o|essa|esse) [ultima|ultimo]
    (alteracao|mudanca|aumento|reajuste); undo; revert; roll back; take back;
    (desmancha|desmanchar|estorna a alteracao|restaura|restaurar|restaure);
    (volta|voltar|volte|cancela|cancelar|anula) [o|a|isso|tudo] (o que|que) [eu|voce|a gente]
    (fiz|fez|mudei|mudou|acabei de fazer|acabou de fazer); ctrl z; (volta|voltar|volte) (a|essa)
    [ultima] (alteracao|mudanca); como (era|estava|estavam|eram); put (it|that|them) back; rollback;
    anul(a|e|ar); (cancela|cancelar|cancele) a [ultima] (modificacao|operacao|edicao|acao);
    retroced(e|er); (volta|voltar|volte|retorna|retornar|retorne) (ao|para o|o)
    (que|estado|valor|preco) (era|estava|anterior|antigo); desconsidera a (ultima|alteracao); me
    arrependi; (deixa|volta|coloca) os precos (como|do jeito que) (estavam|eram)
  both: as 2; os 2; ambas; ambos; both
  history: >-
    alterac(ao|oes); mudanca[s]; historico; alter(ei|ou|ado|ados|amos); mud(ei|amos); mex(i|eu);
    changes; changed; history; modificac(ao|oes); modificad(o|os); edic(ao|oes); operac(ao|oes);
    log; mexida; (foi|foram) (mexid|mudad)(o|a|os|as); mexeram; mudaram; mudou de preco
  minimum_order: >-
    (pedido|compra|valor) minim(o|a); minimo; minimum [order|purchase|spend];
    (compras|pedidos|carrinho|gasto) minim(o|a|os|as); quem (gastar|comprar|levar); gastando;
    comprando; so para (compras|pedidos); (only|so) (for|para) (orders|compras|pedidos); (para|em)
    carrinho[s]; (no|para) carrinho de; min spend
  once: >-
    uso unico [por (cliente|pessoa|cpf)]; (1|um|uma) (uso|vez) por (cliente|pessoa|cpf); 0
    [uso|usos|vez|vezes] por (cliente|pessoa|cpf); um por (cliente|pessoa|cpf); (once|one use) per
    customer; single use; (uma|1) [vez] (por|para cada) (pessoa|comprador|cliente); [cada
    (cliente|pessoa|um)] so (pode usar|usa|vale|funciona|funcione) (uma|1) [unica] vez; (uma|1)
    unica vez; (um|uma|1) para cada (cliente|pessoa|cpf); one each; usa (uma|1) vez so
  stacks: >-
    (pode|que) (somar|acumular|acumula|soma) [com] [promocao|promocoes|outras promocoes];
    [a]cumulativo; acumula com (promocao|promocoes); stacks; stackable; pode acumular; pode usar
    junto com [a|as] (promocao|promocoes); (somando|acumulando|junto) com [a|as]
    (promocao|promocoes); (vale|valendo|entre|entra) (ate|tambem) (em|nos|para) (produto[s]|itens)
    em (oferta|promocao)
  no_stacking: >-
    (sem|nao) [pode] (acumular|acumula|somar|cumulativo|acumulativo) [com]
    [promocao|promocoes|outras promocoes|outros descontos]; not stackable; (sem|nao)
    (juntar|junta|empilhar|combinar|soma|vale) (com|em cima de) (promocao|promocoes|outras
    ofertas|outros descontos); nao combinavel [com promocoes]
  no_minimum: sem [valor|pedido] minimo; no minimum
  unlisted: >-
    escondido; secreto; privado; nao e para (mostrar|divulgar) [para os clientes]; secret; private;
    nao e para (aparecer|mostrar|divulgar) [para todo mundo|no site]; (que|para) nao
    (apareca|aparecer) [para os (cliente|clientes)|no site]; sem (aparecer|divulgar) [no site|na
    loja]; oculto; exclusivo; nao (e|ser) publico; fechado; nao (divulga|divulgar|mostra|publica);
    sem (aparecer|mostrar) para (ninguem|o publico); nao aparece (no site|na loja); nao
    (divulga|divulgar) para ninguem; nao (pode|e para) aparecer [para (o publico|ninguem)]; so para
    quem eu passar o codigo; escondid(o|a) do publico; sigiloso; (e|que e) interno; nao e publico
  public: >-
    (mostrar|aparecer|divulgar) para (todo mundo|todos); publico; public; aberto; (qualquer um|todo
    mundo) pode usar; pode (divulgar|mostrar|oferecer); abertos ao publico; aberto ao publico; pode
    anunciar; para todo mundo ver; pode (contar|falar|passar) para quem (perguntar|pedir)
  max_uses: >-
    (para|so para) (os|as) 0 primeir(os|as) [clientes|pessoas|compras|pedidos]; (limite de|limitado
    a|maximo de|ate) 0 (usos|utilizacoes); 0 usos; first 0 [customers|orders]; 0 uses; (no
    maximo|limite de|teto de|trava em) 0 (usos|resgates|utilizacoes|vezes); 0
    (resgates|utilizacoes); capped at 0 [redemptions|uses]
  free_shipping: >-
    frete (gratis|gratuito|free|de graca); free (shipping|delivery); (entrega|envio)
    (gratis|gratuit(o|a)|de graca); frete por nossa conta; (zera|isenta) o frete; [o cliente] nao
    paga [o|a] (frete|entrega)
  agree: >-
    sim; pode (aplicar|confirmar|fazer|ser|mandar); confirm(a|o|ar|e); manda (ver|bala); isso
    [mesmo]; aprovo; yes; go ahead; confirm; do it; pode
    (salvar|gravar|seguir|prosseguir|aplicar|confirmar) [a alteracao|assim|desse jeito]; esta
    (correto|certo|certinho)
  never_mind: >-
    deixa (para la|quieto); esquece isso; cancela isso; nao precisa; never mind; forget it; desisti
    [dessa|desse|disso] [mudanca|alteracao]; pode descartar; descarta [isso]; digitei errado
    cancela; deixe para la; deixa quieto nao muda; deixa como (esta|estava); deixe como
    (esta|estava); esque(ce|ca) essa (alteracao|mudanca); nao prossiga; scrap that

  # Memory
  never: >-
    nunca; jamais; proibido; nao
    (pode|podem|podemos|quero|damos|dou|aceito|deixa|deixe|permita|vender|venda|dar|de|da); nada;
    nenhum[a]; ninguem; never; do not (give|allow|sell|discount); must not; nao
    (entra|entram|vendo|vendemos|faco|fazemos|fazer|deve|devem|libero|autorizo|permito|permitimos|aceitamos|passa|passar|passe|ultrapassa|ultrapassar|coloca|colocar|aplica|aplicar|participa|participam|leva|recebe|trabalho
    com|trabalhamos com); de jeito nenhum; em hipotese (alguma|nenhuma); vetado; can not; should
    never; (do not|never) (go|let|put|offer); no discount[s]; nada de; zero desconto; desconto zero;
    nem pensar; nunca (vende|vendem); nao (aceite|aceitar|conceda|conceder|autorize|faca);
    (nao|nunca) me (deixa|deixe); nao pode (ter|resultar em); nunca entram; nao aceita; nao quero
    nunca; nao admito
  always: >-
    sempre; de agora em diante; daqui (para frente|em diante); a partir de agora; tem que
    (ser|ter|ficar); always; from now on; (precisa|deve|tem de) (ser|ter|ficar); mant(em|er|enha);
    via de regra; must (be|have|stay); keep
  locked: >-
    (nao|nunca) (mexe|mexa|mexer|altera|altere|muda|mude) [nunca] (no|nos|em|o|os) (preco|precos);
    never (change|touch) the price[s]
  habit: todo preco; (meus|nossos|os) precos [sempre] (terminam|acabam|sao)
  ceiling: >-
    maxim(o|a); teto; limite; limit(a|ar|e); maximum; cap; limit; so (pode|podem|aceito|dou|damos);
    maximo permitido
  floor: minim(o|a); piso; minimum; floor
  rule_word: regra[s]; rule[s]; politica de (preco|precos|desconto|descontos); trava[s] de preco
  memory_word: >-
    memoria[s]; anotac(ao|oes); anotad(o|os); anotei; (voce|o que) [voce]
    (lembra|sabe|anotou|guardou); lembra sobre; memories; you remember; notes; (te|ja te)
    (ensinei|falei|disse|contei|passei); (tem|esta|estao) (anotad(o|as)|salv(o|as)|guardad(o|as));
    anotou; guardou; memorizou; (pedi|mandei) [para] [voce] (lembrar|guardar|anotar); [que] [eu]
    defini; [que] [eu] [ja] pedi para [voce] (lembrar|lembra|guardar|anotar|seguir); instrucoes;
    [que] [eu] [ja] te pedi para (lembrar|guardar) [ate hoje]; (pedi|falei) para voce
    (memorizar|guardar|lembrar)
  forget: esquec(e|a|er); forget
  prefer: prefiro; i prefer
  tell_agents: avis(a|e|ar) [o|os|para o] (robo|bot|agente|agentes|atendimento|atendente) [do atendimento]; tell the (bot|agent|agents)

  # Beyond the tools
  help: >-
    ajuda; socorro; menu; comandos; o que [mais] (voce|vc) (faz|sabe fazer|pode fazer|consegue
    fazer); quem e voce; como [voce] pode me ajudar; o que [eu] posso (perguntar|pedir); help; what
    can (you do|i ask); who are you; nao sei (usar|mexer) [isso|nisso]; [voce] serve para que; para
    que [voce] serve; o que [voce] sabe (responder|me dizer); [quais|que] coisas voce (faz|consegue
    fazer|sabe fazer) [por mim]; em que (voce|tu) (consegue|pode) me ajudar; [voce] consegue fazer o
    que [por mim]; [voce] me ajuda com o que; [voce] ajuda em que; o que [que] eu (consigo|posso) te
    (pedir|perguntar); [voce] consegue me ajudar com o que; o que mais [voce|tu] sabe fazer [por
    mim]; [tu|voce] sabe fazer o que; o que e que [voce|tu] sabe fazer [aqui] [para me ajudar]; o
    que [voce] da conta de fazer; o que posso lhe perguntar; o que (voce|c) (sabe fazer|faz
    exatamente); voce (faz o que|mexe com o que) [exatamente]
  summary: >-
    resumo; resumao; panorama; visao geral; balanco; briefing; como (esta|vai|anda) (a|minha|a
    minha) loja; novidades; [minha] atencao; prioridade[s]; pendencias; o que [eu] (tenho
    que|preciso|devo) (fazer|resolver|olhar); attention; summary; overview; how is (the|my)
    (store|shop) [doing]; resuminho; apanhado; raio x; status (geral|da loja); situacao (geral|da
    loja); como (estao|vao|andam) as coisas; how are (things|we doing); recap; geralzao da loja;
    (algo|alguma coisa) (urgente|pegando fogo); (algo|alguma coisa) (urgente|pegando fogo) (para
    resolver|que eu precise (olhar|ver|resolver)); o que (e|tem de) urgente; anything urgent;
    apanhado geral [da loja]; me conta como a loja esta; (alguma coisa|algo) (que eu preciso|para
    eu|para) resolver; (algo|alguma coisa) pendente; (alguma bucha|algum problema|algum pepino|algum
    b o) (para eu|para) resolver; me atualiza de tudo; me atualiza da loja; me atualiza [de como
    esta a loja|da loja]; (da|de) um apanhado
  stale: dados [estao] (atualizados|em dia|desatualizados); ultima (sincronizacao|importacao); data up to date; last sync
  sales_drop: (venda|vendas|faturamento) (cair|cairem); sales (drop|fall)
  breach: (fora d(a|as)|ferem|fere|quebram|violam|descumprem|furam) [minhas|as|a|alguma] regra[s]; break[ing] [my|the|a] rule[s]
  waiting_shoppers: (esperando|aguardando) [por] (atendimento|resposta|atendente|uma pessoa); waiting for [a] (person|reply|human)
  unanswered: (pergunta|perguntas|duvidas) [que] [ficaram|estao] (sem resposta|nao respondidas); questions [went] unanswered; unanswered questions
  not_in_shop: nao (chegaram|chegou|subiram|foram) (a|na|para a|no|para o) (loja|site); not reached the (shop|store)
  no_data: >-
    carrinho[s] [abandonado|abandonados]; conversao; visita(s|ntes); acessos; trafego; anuncio[s];
    ads; roas; roi; cac; seguidores; imposto[s]; taxa[s] d(o|a|e); tarifa[s]; concorren(te|tes|cia);
    avaliac(ao|oes); nps; lucro liquido; despesa[s]; fluxo de caixa; contas a pagar; cidade[s];
    idade; vendedor[a|es|as]; abandoned cart[s]; carts; conversion; visit(s|ors); traffic; tax[es];
    competitor[s]; reviews; net profit; expenses; (pessoas|gente|clientes)
    (entrou|entraram|entra|entram|passaram|navegaram); visit(ou|aram|ada|ado|ados|adas);
    acess(o|ou|aram|ado|ados); visualizac(ao|oes); clique[s]; curtida[s]; engajamento; alcance;
    (na|da|minha|a) conta [bancaria|corrente]; conta de (luz|agua|energia|internet|telefone);
    (no|do) banco; saldo (bancario|da conta|na conta|do banco); extrato; aluguel; salario[s]; folha
    de pagamento; comiss(ao|oes); emprestimo; icms; mei; simples nacional; gast(ei|amos|o|os)
    (com|de|em|no|na); quanto [eu|a gente] (gastei|gastamos|gasto|gastou); marketing; google;
    reputacao; satisfacao; reclamacoes; lote[s]; genero; sexo; faixa etaria; bairro[s]; meta[s];
    page views; clicks; followers; ad spend; rent; payroll; bank; cash flow; (i|we) spend; taxa[s];
    views; reels; inscritos; favorit(aram|ou); (gente|pessoas|clientes|usuarios) online; bounce;
    rejeicao; maquininha; chamados; energia; frete (que|eu) (paguei|gastei); sessoes; em caixa; mais
    vist(o|a|os|as); mais procurad(o|a|os|as); clientes novos; novos clientes; clientes novas; new
    customers; (produtos novos|novos produtos); troco; (data|prazo) de validade; tempo medio de
    entrega; motivo[s]; estrelas; ncm; cfop; influenciador[a|es]; (de|do|o) simples; reclame aqui;
    mercado pago; (o|do) dolar (hoje|esta); visita; que nota; score; (resume|conta) a historia; loja
    (do lado|da esquina|vizinha|da frente); qual [a] nota; serasa; (o|do) dolar; golpista; golpe;
    fraude; caloteir(o|a); (quais|que) pedidos levaram; repasse; gostou; gostaram; cnpj; onde
    (fica|esta) guardad(o|a); (que|qual) prateleira; onde esta o caminhao; nome limpo;
    (deposito|estoque) del(e|a); (no|tem no) caixa da (empresa|loja); ferias d(o|a); boleto do das;
    gaveta do caixa; fatura do cartao da empresa; que idade; vizinho de loja;
    (vende|vendem|sai|saem) junto com; recebiveis; aniversariantes; quantas estrela; o das desse
    mes; (vende|vendeu|fatura) mais que eu; quant(o|os) direct
  forecast: >-
    previsao; projecao; prever; estimativa; (vou|vamos|devo) (vender|faturar|fechar|lucrar);
    forecast; predict; will (i|we) sell; (vai|vao) (vender|faturar|bombar|sair mais); tendencias;
    expectativa; projet(a|e|ar); estim(a|e|ar); will (sell|be); vai ser [a] tendencia; qual vai ser
    [o] [meu]
  writing: >-
    escrev(e|a|er); redi(ge|gir|ja); legenda[s]; post[s]; texto; descricao; descricoes; seo; slogan;
    roteiro; traduz[a|ir]; copy; newsletter; stories; write; caption[s]; description; translate;
    (bola|inventa|sugere|cria|criar|pensa em) [um|uma]
    (nome|frase|titulo|logo|arte|banner|anuncio|mensagem|email); frase; poema; piada; banner;
    logotipo; responde (o|a|esse|essa|para o|para a) cliente; draft; joke; reescrev(e|a|er);
    rewrite; (faz|faca|monta|prepara|cria) [um|uma] (email|e mail|carta|mensagem|resposta); faz um
    contrato; uma receita; (monta|faz|cria|desenha) (um|uma) (logo|logotipo|arte); responde
    (as|essa|esse|a|o); corrige (o portugues|esse texto|o texto)
  no_tool: >-
    nota[s] fisca(l|is); nfe; nf; (cadastra|cadastrar|cadastre|cria|criar|adiciona) [um] [novo]
    produto [novo]; leve 0 pague 0; compre 0 (leve|ganhe) 0; brinde; cashback;
    (manda|mandar|envia|enviar|dispara|disparar) [um|uma] (email|e mail|mensagem|whatsapp|sms);
    (gera|gerar|imprime|imprimir|emite|emitir) [a|as|uma] (etiqueta|etiquetas|boleto); foto[s];
    invoice[s]; (add|create) a [new] product; buy 0 get 0; send [an|a] (email|message);
    (liga|ligar|avisa|cobra|cobrar|fala|responde) (para o|para a|com o|com a|o|a)
    (cliente|fornecedor|transportadora|correio|correios); (faz|fazer|faca|manda) (um|o)
    (pix|estorno|reembolso|pagamento); estorn(a|e|ar); reembols(a|e|ar); reenvi(a|e|ar); como
    (enviado|pago|entregue); (paga|pagar) (o|a) (boleto|conta|fornecedor); senha; layout; tema do
    site; dominio; post(a|ar) (a|o|isso|no|na); (apaga|apagar|exclui|excluir|deleta) [todos] [os|o]
    (pedido|pedidos); pode marcar; (postei|enviei|despachei|entreguei) o [pedido] 0; renome(ia|ar);
    emit(e|a|ir) (a|uma) nota; (cadastra|cadastrar|cadastre) [ai] (um|uma) (novo|nova|item); inclui
    no catalogo; (faz|fazer|faca) (o|um) pedido de; encomenda mais; (ganha|ganham|leva) (um|uma)
    [de] brinde; quem (comprar|levar|compra|leva) 0; na compra d(e|o|a); (liga|ligar) para os
    fornecedores; ganha (um|uma); devolv(e|a) o (pix|dinheiro); dispara o cupom; sincroniz(a|e|ar);
    (chama|chamar|liga|ligar|aciona) [para] a transportadora; me acorda;
    (acha|achar|procura|procurar|encontra|busca|arruma) [um|outro] fornecedor;
    (agenda|marca|agendar|marcar) [uma] reuniao; (faz|refaz|gera) (o|outro|um novo) boleto;
    cham(a|e|ar) [ele|ela|o cliente|a cliente] no (whats|whatsapp|zap); (manda|envia|faz) o pedido
    de compra; agenda [uma|a] coleta; segunda via; chama (um|o) (motoboy|entregador);
    (envie|envia|manda|mande) o (balanco|relatorio|resumo|fechamento) (ao|para o|para a); pague o
    boleto; dispare o cupom; compra mais para mim; negoci(a|e); renov(a|e); book me; como despachado
