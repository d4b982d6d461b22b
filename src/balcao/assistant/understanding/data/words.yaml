# The words that merchants and shoppers share. All are written without case or accents.
# In any entry, (a|b) is a choice and [a|b] is an optional one.

# What is typed, under the words that it stands for.
spellings:
  que: q ke qe qui ki
  o que: oq oque
  quanto: qto qnto qt qnt quant qanto qantu quantu
  quantos: qtos qntos qts qnts
  quantas: qtas qntas
  quanta: qta
  quantidade: qtd qtde qntd qtdade quantidades
  verdade: vdd
  nos: nois
  primeira: 1a
  horas: hrs
  quando: qdo qndo qnd qd qndu cuando
  qual: ql qal
  quem: qm
  qualquer: qq qlq qlqr
  porque: pq
  hoje: hj hje oje
  quero: qro kero
  queria: qria keria
  quais: qais qs
  aqui: aki aq
  tem: tm
  nada: nd nda
  ontem: ont ontm onti onte
  amanha: amnh
  agora: agr
  depois: dps dpois dp
  voce: vc ce oce
  voces: vcs ces ceis
  para: pra p/ pa
  para o: pro
  para os: pros
  para as: pras
  com: c/ c cm
  sem: s/
  de: d
  nao: n naum nn num
  tambem: tb tbm tmb
  tudo: td tdo
  todos: tds
  esta: ta tah
  estao: tao
  estou: tou
  estava: tava tva
  estamos: tamo tamos
  e: eh
  cade: kd
  muito: mt mto mta mtos mtas
  mesmo: msm
  comigo: cmg
  por favor: pf pfv pfvr plz pls porfavor porfa
  beleza: blz
  mensagem: msg
  fim de semana: fds finde findi
  promocao: promo
  promocoes: promos
  produto: prod
  produtos: prods
  pedido: ped
  desconto: desc
  unidades: un und unid unds
  pecas: pcs
  caixa: cx cxs caxa
  tamanho: tam tamanh
  numero: nro
  maximo: max
  minimo: min
  whatsapp: whats wpp zap zapzap whatsap
  instagram: insta ig
  alguem: algm alg
  mercado livre: meli mercadolivre
  dinheiro: din dindin dinhero
  estoque: estq estoq
  faturamento: fat fatur faturam
  pix: pics piks
  media: med
  ticket: tkt
  este mes: mtd
  este ano: ytd
  do que: doq
  vamos: vamo
  categoria: categ
  cliente: cli
  pagamento: pgto pagto pgt
  semana: smn
  de novo: dnv denovo
  por que: porq
  obrigado: obg obgd brigado brigada brigadao brigadaa brigadoo
  endereco: ender
  disponivel: disp
  you: u
  your: ur
  ninguem: ngm
  do not: dont
  does not: doesnt
  did not: didnt
  is not: isnt
  are not: arent
  has not: hasnt
  have not: havent
  can not: cant cannot
  will not: wont
  i am: im
  i have: ive
  where is: wheres
  that is: thats
  how is: hows
  gente: gnt gnte
  ainda: inda
  acabou: acabo cabou
  chegou: chego xego xegou
  sobrou: sobro
  saiu: saio
  vendeu: vendeo
  mesma: msma
  entao: ent entt
  alguma: algma augma alguna
  pedidos: peds
  preco: prc presso
  tenho: tnh tenhu
  outro: otro
  outra: otra
  manda: mnd
  ultimos: ult ults
  vezes: veis vzs
  a partir: aparti apartir
  partir: parti
  how did: howd
  vendas: vnds
  valor: valo
  essa: esa
  noite: noiti
  funciona: funfa
  tempo: tenpo
  preciso: presiso
  passado: pasado

# Never a product's word.
grammar: >-
  o a os as um uma uns umas de d da do das dos em na no nas nos numa ao aos para por pelo pela pelos
  pelas com e ou que se me te lhe eu tu ele ela eles elas voce voces meu minha meus minhas seu sua
  seus suas nosso nossa nossos nossas [n|d]es(s|t)(e|a)[s] [n|d]aquel(e|a)[s] [n|d]is(s|t)o aquilo
  del(e|a)[s] nel(e|a)[s] mim ai aqui ali la ja mas mais tambem entao ate sobre entre como onde
  quando porque pois ne ha foi foram sao ser era esta estao estou tem the an of in on at to for from
  by with and or is are was were be been am i we you it its they them my our your this that these
  those does did has had there here so us s what ca num duma dum pros nuns desse dai

# They change no answer. One that is the first word of a product's name is read as the product.
filler: >-
  favor gentileza please quero queria quer queremos gostaria preciso precisava precisando precisa
  precisamos pode podia poderia podem consegue conseguiria consigo saber sabe sei ver ve veja olha
  olhe olhar olhada olhadinha diz diga dizer fala fale falar informa informe informar confere
  conferir confira checa checar verifica verificar verifique consulta consultar traz traga trazer
  puxa puxar busca buscar procura procurar procurando procuro acha achar acho ajudar duvida pergunta
  perguntar rapidinho rapido rapida agora atual atuais atualmente momento ainda mesmo mesma assim
  tipo meio bem bom boa legal otimo certo certinho certinha exato exatamente direitinho gente
  pessoal amigo amiga amor querido querida moca moco cara mano chefe meu vei balcao assistente bot
  robo loja lojinha estava estavam estamos estar esteja estiver estiverem sendo sido seja seria for
  fosse forem fica ficam ficou ficaram ficar ficando fique ficaria vai vao vou vamos ir indo anda
  andam ter tendo teve tive tivemos tiveram tinha tinham tiver tenha houve existe existem fiz fez
  fizemos fizeram feito feita feitos feitas deu deram dando algum alguma alguns algumas algo coisa
  coisas coisinha muito muita muitos muitas pouco pouquinho bastante bora ok okay ah oh eh hum hmm
  opa eita nossa poxa po putz ixi ue uai oxe tche kk k kkk rs rsrs haha hein viu sim beleza
  tranquilo show perfeito desculpa desculpe licenca enfim afinal alias inclusive realmente possivel
  qualquer cada proprio propria primeiro aproximadamente cerca quase novamente novo nova novos novas
  urgente logo porfavor obs la lado vez comigo conosco dentro junto parte jeito forma can could
  would will want wanted need needs like know tell see check look looking find get got let lets just
  now right currently current still really some any anything something thanks kindly quick quickly
  store shop far about around again too also very much many well good great going doing done made up
  out there guys hey wondering possible whats new one ones yet already ever actually exactly maybe
  kind sort able faco faz fazem fazer posso podemos aceita aceitam oferece oferecem funciona
  funcionam do how when where ih eta vixe vish oxente bah tri guri guria uau ufa afe aff ops oba ei
  ow psiu rapaz menina menino galera povo turma bicho brother bro parceiro parceira doutor senhor
  senhora miga migo mainha painho fia visse neh hem uhum aham oloco caramba credo gracas deus kkkk
  hahaha hehe lol yo uh oops hi hello buddy mate folks trem treco bagulho coisinhas rapidao ligeiro
  ae aew af afff favorzao perto gurizada bao diferentes diferente distintos distintas curioso
  curiosa curiosidade mimo ultimamente recentemente basicamente praticamente simplesmente
  rapidamente completely resumidinho juntando cuja cujo

# Known only so that a slip in one of them can be mended.
calendar: >-
  hoje ontem anteontem amanha semana semanas passado passada passou retrasado retrasada ultimo
  ultima ultimos ultimas proximo proxima proximos proximas mes meses ano anos dia dias trimestre
  semestre janeiro fevereiro marco abril maio junho julho agosto setembro outubro novembro dezembro
  segunda terca quarta quinta sexta sabado domingo feira uteis desde partir comeca comecando termina
  inicio final acima abaixo maior menor reais conto contos pila cento unidade unidades pecas pares
  vezes durante atras today yesterday tomorrow week weeks weekend month months year days last next
  past january february march april june july august september october november december monday
  tuesday wednesday thursday friday saturday sunday until since under over above below between
  business than percent units less more primeira quinzena natal vespera metade centavos expirando
  encerrando comece

# Most of a store's texts have these, so they do not show that one answers a question.
common: >-
  produto pedido compra comprar cliente loja dia dias mes meses ano hoje valor preco custa desconto
  pagar pago vender venda conta contar usar fazer dar passar ficar product order customer day
  segunda terca quarta quinta sexta sabado domingo anos lata caixa pote garrafa

# "O que a nossa política diz sobre trocas?" asks only about "trocas".
framing: >-
  politica[s] documento[s] texto[s] regulamento termos escrit(o|a) escrevi escrevemos botei coloquei
  promete prometemos prometo falamos dizemos informamos informo consta lugar aviso respondo
  cobrando cobro policy policies say says document[s] written

adjectives: >-
  preto branco vermelho amarelo roxo dourado prateado claro escuro listrado estampado florido liso
  longo curto basico masculino feminino pequeno medio classico termico eletrico unico cromado azul
  verde rosa cinza bege marrom laranja lilas vinho nude prata rosado bordado rendado canelado
  cremoso seco oleoso adulto transparente colorido fosco grafite caramelo terracota turquesa ruivo
  loiro castanho violeta mostarda

# What a catalogue may call a size, and what people call it.
sizes:
  p s pequeno: pequen(o|a|os|as) small
  m medio: medi(o|a|os|as) medium
  g l grande: grande[s] large

# A cue is a meaning that intents are made of. Its phrases are separated by semicolons, the longest
# phrase in a message wins, and 0 stands for any number. One phrase may give several cues.
cues:
  how_many: quant(o|a|os|as); quantidade; how (many|much)
  which: qua(l|is); o que; which; what; whats
  not: nao; nunca; jamais; nem; sem; nenhum[a]; nada; ninguem; not; never; without
  only: so; somente; apenas; unicamente; only; exclusivamente
  except: >-
    menos; exceto; tirando; fora; salvo; com excecao; sem (contar|incluir|mexer); nao (inclui|conta);
    excluindo; except; excluding; but not; apart from; other than
  pix: pix
  boleto: >-
    boleto[s]; (gerou|geraram) [o] boleto e nao (pagou|pagaram); boleto[s]
    (emitido|emitidos|gerado|gerados); (gerou|geraram) [o] boleto e ainda nao (pagou|pagaram);
    (tirou|tiraram) [o] boleto e nao (pagou|pagaram); (tirou|tiraram) [o] boleto e ainda nao
    (pagou|pagaram)
  credit_card: cartao [de credito]; cartoes; credito; [credit] card[s]
  debit_card: "[cartao de] debito; debit [card]"
  coupon: >-
    cupo(m|n|ns|ms); voucher[s]; codigo (de desconto|promocional); coupon[s]; (promo|discount)
    code[s]; codigos (de desconto|promocionais)
  size: tamanho[s]; numeracao; numeracoes; size[s]
  colour: cor; cores; colo[u]r[s]; tom; tons; tonalidade[s]; shade[s]
  packaging: >-
    saco[s]; pacote[s]; pacotinho[s]; pacotao; caixa[s]; caixinha[s]; frasco[s]; pote[s];
    potinho[s]; vidro[s]; lata[s]; tubo[s]; bisnaga[s]; fardo[s]; rolo[s]; embalage(m|ns);
    exemplar[es]; versao; versoes; jogo[s]; par; bag[s]; pack[s]; bottle[s]; jar[s]; version[s];
    garrafa[s]; novelo[s]; cone[s]; kit[s]; cartela[s]; sache[s]; galao; galoes; meada[s]; boxes
  cheapest: >-
    mais (barat(o|a|os|as|inho|inha)|em conta|acessivel); menor (preco|valor); cheapest; lowest
    price[d]; mais (baratinh(o|a|os|as)|economic(o|a)); least expensive; preco mais baixo; do mais
    barato para o mais caro
  dearest: >-
    mais car(o|a|os|as); maior preco; most expensive; highest price[d]; priciest; preco mais alto;
    mais carinh(o|a); mais salgad(o|a); do mais caro para o mais barato
  greeting: >-
    oii; oie; ola; salve; fala ai; e ae; eae; tudo (bem|bom|certo|joia) [com voce|com voces]; como
    vai; how are you; hi there; oi[i] (gente|pessoal); opa; bo(m|a) (diaa|tardee|noitee); feliz (ano
    novo|natal|0); boas festas; happy new year; good (morning|afternoon|evening); eai; buenas
    [tarde|tardes|noite]
  thanks: >-
    muito obrigad(o|a); tchau; ate (mais|logo); era (so|isso) [isso|mesmo]; so isso; bye; thx;
    entendi; ta (bom|certo|otimo); obrigad(o|a) (pela|por) (ajuda|atencao|tudo); valeu
    [mesmo|demais]; agradeco; grat(o|a); thank you [very much|so much]; por hoje e so; por enquanto
    e so; fica com deus; fechou por hoje; tmj
