# The shopper's cues. words.yaml explains the notation.

verbs: ""

# No intent needs to place these.
neutral: question greeting thanks only aside have want product which how_many those

filler: >-
  atendimento site pagina informacao informacoes detalhe detalhes opcao opcoes modelo modelos tipo
  tipos presente presentear usar mandar manda mande passa passar mostra mostrar mostre
  envia enviar interesse interessada interessado gostei amei adorei lindo linda bonito bonita vi visto
  mae pai filho filha marido esposa namorado namorada irma irmao sobrinho sobrinha tia tio avo
  indica indicam indicacao sugere sugestao recomenda recomendam dar daria sai saem teria teriam
  tudo todo toda todos todas outro outra outros outras numero show send recommend option options
  gift love carry

cues:
  aside: >-
    nao sei; por acaso; (tira|tirar) uma duvida; me ajuda; (da|daria) para; tem como; de novo; mais ou menos; nao e; sera que;
    nao (tem|teria|vende|vendem); mais (informacao|informacoes|detalhes|opcoes); do not you
  have: >-
    tem; teria[m]; vende[m]; trabalha[m] com; disponive(l|is); disponibilidade; (em|no) estoque; estoque; pronta entrega; have; sell; carry; available; in stock
  want: quero; queria; gostaria; procur(o|ando); preciso; precisando; busco; buscando; atras de; want; need; looking for
  product: produto[s]; ite(m|ns); peca[s]; product[s]; item[s]
  those: "[n|d]el(e|a|es|as); [n|d]es(s|t)(e|a)[s]; it; (this|that) one"
  price: preco[s]; valor[es]; custa[m]; custando; quanto (e|esta|estao|fica|sai|saem); por quanto; price[s]; cost[s]; how much
  cheapest: barat(o|a|os|as|inho|inha); em conta; cheap[er]; affordable
  link: link[s]; foto[s]; imagem; imagens; photo[s]; picture[s]
  buy: >-
    (quero|vou|queria|gostaria de) (comprar|levar|querer|fechar|pedir); (fecha|fechar|finalizar) [o|a] (pedido|compra); reserva[r]; separa[r]; levando; levar; total;
    (to|will|would like to) (buy|take|order)
  instalments: parcel(a|as|am|ar|ado|amento|o|ando); (quantas|quantos) (vezes|x); divid(e|em|ir); sem juros; juros; instal[l]ment[s]
  upfront: a vista
  on_sale: >-
    promoc(ao|oes); oferta[s]; liquidac(ao|oes); desconto[s]; descontinho; queima; saldao; outlet; [on] sale; discount[s]; deal[s]; offer[s]; promotion[s]
  upcoming: vai (ter|rolar|baixar|entrar|haver); vao (ter|fazer|baixar); tera; proxima; will [there] be
  first_purchase: primeira compra; first (order|purchase)
  not_working: >-
    nao [esta] (funciona|funcionou|funcionando|pega|pegou|pegando|aplica|aplicou|aplicando|entra|entrou|vai|foi|aceita|aceitou|vale|consigo|consegui);
    invalido; erro; (not|did not|does not) work[ing]; invalid
  notify: >-
    [me] avis(a|e|ar|em|am); me (notifica|notifique|chama quando); quando (chega|chegar|volta|voltar|vai voltar|vai chegar|tiver|repoe); vai (voltar|repor); reposicao; lista de espera;
    notify me; let me know; tell me when; back in stock; restock[ed]
  catalogue: o que [voces|a loja] (vende|vendem|tem); catalogo; quais [os] produtos; novidade[s]; mais vendido[s]; what do you (sell|have)

  # A person
  person: >-
    atendente[s]; humano; humana; pessoa (real|de verdade); gente de verdade; ser humano; gerente; responsavel; supervisor[a]; vendedor[a]; dono; dona da loja; operador[a]; sac; ouvidoria;
    human; real person; agent; manager; representative; operator; customer (service|support)
  someone: alguem; pessoa; equipe; suporte; funcionari(o|a); time; someone; somebody; person; team; staff; support
  talk: >-
    fal(ar|o); convers(ar|o); cham(a|ar|e); pass(a|ar|e); transf(ere|erir|ira); encaminh(a|ar|e); atend(er|e|imento|ida|ido); ajud(a|ar); me lig(a|ar|ue); tem alguem; talk; speak; transfer; connect; call; help; get me
  someone_there: tem alguem; alguem (ai|online|pode me|me); me lig(a|ue|uem); anyone there; nao quero [falar com] [um|o] (robo|bot|maquina); (sai|chega de) (robo|bot)
  declines: >-
    nao (quero|preciso|precisa) [mais] [falar|conversar|chamar|transferir|passar] [com|de|para] [um|uma|o|a|nenhum] (atendente|humano|pessoa|alguem|gerente|vendedor|vendedora|ninguem);
    do not (want|need) [to] [talk|speak] [to|with] [a|an] (human|person|agent|someone|anyone)
  is_bot: (voce e|e|falando com) [um|uma] (robo|bot|ia|maquina|humano|pessoa|humana); quem e voce; qual [e] [o] seu nome; are you [a] (bot|robot|human|real); who are you
  anger: >-
    palhacada; absurdo; ridicul(o|a); vergonha; descaso; desrespeito; falta de respeito; pessim(o|a); horrivel; lixo; porcaria; merda; porra; caralho; bosta; pqp; vsf; fdp; puta que; sacanagem;
    procon; reclame aqui; reclameaqui; advogad(o|a); processar; processo voces; justica; pequenas causas; policia; denunci(a|ar); reclamacao; reclamar; golpista[s]; (cai [em um]|levei um|isso e [um]) golpe; ladr(ao|oes); roubo; roubad(o|a); enganad(o|a); enganosa; fraude;
    indignad(o|a); revoltad(o|a); irritad(o|a); furios(o|a); decepcionad(o|a); insatisfeit(o|a); chatead(o|a); cansad(o|a) de; cansei; inaceitavel; inadmissivel; incompeten(te|tes|cia); nunca mais (compro|volto); ninguem [me] (responde|resolve|atende); enrolando; enrolacao; brincadeira ne;
    ridiculous; unacceptable; terrible; awful; worst; furious; angry; scam[mers]; lawyer; sue; complaint; fraud; wtf; fuck[ing]; shit
  harm: >-
    (deu|tive|teve|causou|com|dando) [uma] (alergia|reacao|coceira|irritacao|diarreia|vomito|ferida|bolha|bolhas); reacao alergica; machuc(ou|ei|ado|ada); (me|se) (cortei|cortou|queimei|queimou|feriu); queimadura; queimou (minha|meu|a mao|a pele);
    (passou|passei|passando) mal; vomit(ou|ando|ei); intoxic(ado|ada|acao|ou); engol(iu|ir); engasg(ou|ado); hospital; pronto socorro; pegou fogo; explodiu; (deu|levei|tomei|levou) [um] choque; fumaca; sangr(ou|ando); inch(ou|ado|ada); ardendo; me matar; suicidio;
    allergic reaction; rash; injur(ed|y); got (hurt|sick|burned); caught fire; exploded; swallowed; bleeding
  for_the_team: >-
    cancel(a|ar|e|em|amento); (mudar|alterar|trocar|corrigir|errei|muda) [o|meu|de] endereco; endereco errado; cobr(ado|ada|aram|ou|anca) (0 vezes|em dobro|duplicada|duplicado|errado|a mais|indevida); paguei 0 vezes;
    (veio|chegou|recebi|mandaram|enviaram) [o|um|uma|a] [produto|item|tamanho|cor|pedido|numero] (errado|errada|trocado|trocada|faltando|incompleto|quebrado|quebrada|rasgado|rasgada|danificado|danificada|amassado|amassada|aberto|aberta|vazando|vencido|vencida|estragado|estragada|com defeito|manchado|manchada);
    faltou; (consta|diz|aparece) [como] entregue; (quero|cade) [o] meu (dinheiro|estorno|reembolso); (apag|exclu)(ar|a|em|ir|am|uem) [os] (meus dados|minha conta|meu cadastro); segunda via;
    cancel; change (my|the) address; charged twice; wrong (item|size|product); arrived (broken|damaged); delete my (data|account)

  # An order
  order: pedido[s]; encomenda[s]; pacote; compra; mercadoria; order[s]; package; parcel; purchase
  mine: (meu|minha|meus|minhas|my) [ultimo|ultima] (pedido|pedidos|encomenda|compra|compras|pacote|entrega|produto|pagamento|pix|boleto|order|package|parcel|purchase); (fiz|realizei) (um|uma|o|a) (pedido|compra)
  bought: comprei; pedi; paguei; encomendei; i (bought|ordered|paid)
  tracking: >-
    cade; onde esta; status; situacao; andamento; rastre(io|ar|amento|ia); acompanh(ar|o); previsao; nao (chegou|recebi|veio|saiu|foi enviado); ate agora nada; atrasad(o|a); atraso; demorando;
    ja (saiu|foi enviado|enviaram|postaram|despacharam|foi postado|foi aprovado|caiu); quando (chega|vai chegar); track[ing]; where is; (not|never) (arrived|received); late; shipped
  tracking_code: (codigo|numero|link) de rastre(io|amento); rastre(io|ar|amento); ate agora nada; [ainda] nao chegou; tracking (code|number)

  # What the documents answer
  freight: frete[s]; taxa de (entrega|envio); (custa|valor da|valor do|fica|sai) [a|o] (entrega|envio); entrega (gratis|gratuita); cep; shipping; delivery (fee|cost); postage
  delivery: >-
    entreg(a|as|am|ar); envi(o|am); prazo de (entrega|envio); demora[m]; (quanto tempo|quantos dias) [leva|demora] [para] (chega|chegar|entregar); quando chega; chega (ate|antes|em|amanha|hoje); correios; sedex; transportadora; motoboy; deliver[y]; ship; how long
  pickup: retir(ar|ada|o|a); buscar (ai|na loja); pegar (ai|na loja); pick up; pickup
  exchange: troc(a|as|ar|o|am); nao (serviu|coube|gostei); ficou (pequen(o|a)|grande|apertad(o|a)|larg(o|a)|curt(o|a)); exchange[s]; swap
  returning: devol(ver|ucao|ucoes|vo|ve|vem); arrepend(i|imento); desist(ir|i|encia); return[s]
  cancelling: (posso|como|consigo|para|prazo de|politica de) [eu|faco para] (cancelar|cancelo|cancelamento); (can|do) i cancel
  refund: reembols(o|ar|am); estorn(o|ar|am); dinheiro de volta; dinheiro volta; refund[s]; money back
  warranty: garantia; defeito; estragou; quebrou; parou de funcionar; descolou; warranty; guarantee; defect[ive]; faulty
  payment: pagamento[s]; pagar; pago; paypal; picpay; mercado pago; dinheiro; pay; payment[s]
  hours: horario[s]; que horas; abert(o|a|os|as); abre[m]; fecha[m]; funcionamento; expediente; feriado; hours; open
  address: endereco; loja fisica; onde (fica|ficam|voces ficam|voces estao|e a loja); localizacao; de onde (voces sao|sao); address; physical store; located
  contact: telefone; contato; whatsapp; email; e mail; instagram; cnpj; phone; contact
  size_guide: >-
    (tabela|guia) de (medidas|tamanhos); medida[s]; (qual|que) (tamanho|numero|numeracao) [eu] (pego|escolho|compro|devo|serve|veste|uso|pedir); (escolho|escolher|saber|sei) [o|meu] (tamanho|numero);
    forma (pequena|grande|normal); busto; quadril; size (chart|guide); what size should
  invoice: nota fiscal; nfe; nf; invoice
  wholesale: atacado; revend(a|er|edor|edora); wholesale
  wrapping: (embalagem|embrulho|embrulha|embrulham|embalam|embala) (para|de) presente; gift wrap[ping]
