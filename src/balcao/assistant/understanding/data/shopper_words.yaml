# The shopper's cues. words.yaml explains the notation.

verbs: ""

# No intent needs to place these.
neutral: >-
  question greeting thanks only aside have want product which how_many those chatter packaging
  bargain other_size leaves budget place how_long measure ends_when rival property comes_with
  together free_freight sum difference suits applies how_it_works staffed courier comes_too minimum
  basket anything ships may other_brand

filler: >-
  atendimento site pagina informacao informacoes detalhe detalhes opcao opcoes modelo modelos tipo
  tipos presente presentear usar mandar manda mande passa passar mostra mostrar mostre envia enviar
  interesse interessada interessado gostei amei adorei lindo linda bonito bonita vi visto mae pai
  filho filha marido esposa namorado namorada irma irmao sobrinho sobrinha tia tio avo indica
  indicam indicacao sugere sugestao recomenda recomendam dar daria sai saem teria teriam tudo todo
  toda todos todas outro outra outros outras numero show send recommend option options gift love
  carry unidade unidades cada vendinha sobre pronto ainda comprar compro comprando linha marca
  categoria artigo artigos coisas lembrancinha aniversario amiga sogra sogro neto neta vo madrinha
  afilhado afilhada professora gastar gasto orcamento budget spend faixa bonitinho bonitinha fofo
  fofa bacana unit each come comes carries pedir story stories post anuncio  sabor sabores
  aroma aromas cheiro cheiros fragrancia fragrancias estampa estampas emite emitem conto contos pila
  reais real grana ideia ideias ideas valem cobre inclui prefere prefiro entra entram ultima entrou
  valendo sair uso tenho

cues:
  aside: >-
    nao sei; por acaso; (tira|tirar) uma duvida; me ajuda; (da|daria) para; tem como; de novo; mais
    ou menos; nao e; sera que; nao (tem|teria|vende|vendem); mais
    (informacao|informacoes|detalhes|opcoes); do not you; nao (achei|encontrei|vi|entendi|lembro);
    nao (estou|consigo|consegui) (achando|achar|encontrar|ver|vendo); ou nao; por gentileza; so
    (para|por) (saber|confirmar|curiosidade); vi (no|na|pelo) (instagram|tiktok|facebook|whatsapp);
    (can|could|did) not find; (material|materiais) de; (da|de) marca; sou [o|a]
    (dono|dona|gerente|vendedor|vendedora|responsavel|proprietari(o|a)|consultor|consultora);
    (no|do|na|da) (video|live); tem que; (vi|viu|vimos) [num|em um] video
  have: >-
    tem; teria[m]; vende[m]; trabalha[m] com; disponive(l|is); disponibilidade; (em|no) estoque;
    estoque; pronta entrega; have; sell; carry; available; in stock; tiver; sobrou; resta[m];
    esgot(ou|ado|ada); acabou; trabalha[m]; vendendo; got; stock; sold out; voltou; voltaram; rola;
    consigo achar; acho; encontro; (esta|estao) tendo; volto; (vem|vendem|vendida|vendido) em; does
    it come in; (esta|estao) em falta; ainda da para comprar; (e|sao) vendid(o|a|os|as)
  want: >-
    quero; queria; gostaria; procur(o|ando); preciso; precisando; busco; buscando; atras de; want;
    need; looking for; interessad(o|a) (em|no|na); estou (querendo|atras); afim de; me
    (ve|mostra|indica); suggest; querendo; (estou|to) precisando [de]; tem daquel(e|a); procurando;
    (a|minha|meu) (filha|filho|esposa|marido|neta|neto) quer
  size: >-
    (quais|que) numeros; calco; (vai|vem) ate que numero; ate que (numero|tamanho); (em que|quais)
    tamanhos; vai ate que (numero|tamanho); tem de quant(o|a|os|as) (metro|metros|litro|litros); vem
    nesse tamanho
  product: produto[s]; ite(m|ns); peca[s]; product[s]; item[s]
  those: "[n|d]el(e|a|es|as); [n|d]ess(e|a)[s]; (n|d)est(e|a)[s]; este; it; (this|that) one"
  price: >-
    preco[s]; valor[es]; custa[m]; custando; quanto (e|esta|estao|fica|sai|saem); por quanto;
    price[s]; cost[s]; how much; quanto (que|custa|seria|ficaria|daria|da|vale|cobram|voces cobram);
    (esta|e|fica|sai) [por] quanto; saindo (por|a); precinho; (sai|esta|e) a (como|quanto);
    (da|daria|fica|ficaria|seria|sai) quanto; (fecha|fica) em quanto; preso; quanto [voces]
    (estao|esta) pedindo (pelo|pela|por|no|na); (estao|esta) pedindo quanto; quanto (pedem|pede);
    quanto [eu] pago (no|na|pelo|pela); tem de quanto; are you charging; quanto [voces] (estao|esta)
    pedindo
  cheapest: barat(o|a|os|as|inho|inha); em conta; cheap[er]; affordable
  link: link[s]; foto[s]; imagem; imagens; photo[s]; picture[s]
  buy: >-
    (quero|vou|queria|gostaria de) (comprar|levar|querer|fechar|pedir); (fecha|fechar|finalizar)
    [o|a] (pedido|compra); reserva[r]; separa[r]; levando; levar; total; (to|will|would like to)
    (buy|take|order); posso (comprar|levar)
  instalments: >-
    parcel(a|as|am|ar|ado|amento|o|ando); (quantas|quantos) (vezes|x); divid(e|em|ir); sem juros;
    juros; instal[l]ment[s]; [em] (quantas|quantos) (parcelas|vezes); parcelinha[s]; parcelad(a|os);
    em 0 (x|vezes); prestac(ao|oes); a prazo; split the payment; (dividir|divide|parcelar) em
    quantas vezes
  coupon: 0 (cupom|cupons|codigos); outro cupom
  together: >-
    junt(ar|os|o); acumul(a|am|ar); cumulativo[s]; mais de (um|1); combine; stack; 0
    (cupom|cupons|codigos); som(a|ar); outro cupom; junto com o desconto
  sum: mais (um|uma|o|a); total; juntos; juntas; somando; tudo junto; plus; together; +
  difference: diferenca; diferente d(o|a); comparad(o|a); difference
  applies: >-
    [tambem] (vale|valem|entra|entram|participa) [para|em|no|na|se]; funciona se; (applies|apply)
    [to]
  upfront: a vista
  on_sale: >-
    promoc(ao|oes); oferta[s]; liquidac(ao|oes); desconto[s]; descontinho; saldao; outlet; [on]
    sale; discount[s]; deal[s]; offer[s]; promotion[s]; promocional; preco (especial|promocional);
    baixou [de preco]; bazar; clearance; special[s]; discounted; (baixou|baixaram|abaixou|abaixaram)
    [de preco|o preco]; (esta|estao|ficou|ficaram) mais barat(o|a|os|as) que antes; preco
    (baixado|reduzido); queima de estoque; (a|na|em) queima; 0 % off; liquida; queimao; em conta
    hoje; por causa (de|da) promocao; (com|em) preco melhor
  upcoming: >-
    vai (ter|rolar|baixar|entrar|haver); vao (ter|fazer|baixar); tera; proxima; will [there] be; vai
    ser; vai (subir|aumentar|cair|ficar mais (caro|barato)); havera; vai custar; custara; vao
    colocar; next black friday; vai (estar|esta) quanto; vao entrar
  ends_when: >-
    ate (quando|que dia|que data); (acaba|termina) (quando|que dia); quando (acaba|termina); until
    when; when does; (aguenta|vale|vai|dura) ate la; ainda vai (estar|esta) valendo
  first_purchase: >-
    primeira compra; first (order|purchase); (cliente|clientes) (novo|nova|novos); primeira vez;
    primeiro pedido; boas vindas; nunca comprei; new customer[s]; first time
  not_working: >-
    nao [esta]
    (funciona|funcionou|funcionando|pega|pegou|pegando|aplica|aplicou|aplicando|entra|entrou|vai|foi|aceita|aceitou|vale|consigo|consegui);
    invalido; erro; (not|did not|does not) work[ing]; invalid; nao (deu certo|passa|passou|esta
    indo)
  notify: >-
    [me] avis(a|e|ar|em|am); me (notifica|notifique|chama quando); quando
    (chega|chegar|volta|voltar|vai voltar|vai chegar|tiver|repoe); vai (voltar|repor); reposicao;
    lista de espera; notify me; let me know; tell me when; back in stock; restock[ed]; quando
    (voltam|repoem); vao repor; vai (ter|chegar) (de novo|mais); previsao de (volta|chegar
    mais|reposicao); volta (quando|ao estoque); que dia volta[m]; (que dia|quando) exatamente
    volta[m]; (que dia|quando) chega mais; chega mais (que dia|quando); quando vai ter; volta
    quando; (o dia|quando) que (repoe|volta|chega mais)
  catalogue: >-
    o que [voces|a loja] (vende|vendem|tem); catalogo; quais [os] produtos; novidade[s]; mais
    vendido[s]; what do you (sell|have); o que [que] (tem|vende|vendem) (ai|na loja|para vender);
    que [tipo de] produtos; o que mais (sai|vende); quais (categorias|marcas); what (products|kind
    of products) do you (sell|have); que marcas

  # A person
  person: >-
    atendente[s]; humano; humana; pessoa (real|de verdade); gente de verdade; ser humano; gerente;
    responsavel; supervisor[a]; vendedor[a]; dono; dona da loja; operador[a]; sac; ouvidoria; human;
    real person; agent; manager; representative; operator; customer (service|support); carne e osso;
    consultor[a]; proprietari(o|a); atendimento (humano|pessoal|humanizado); (com|chama) (a dona|o
    chefe|a chefe|a moca|o moco|o rapaz|a menina|gente); alguem (de verdade|real|da loja|da equipe);
    live (agent|person|chat); actual (person|human); (store|shop) owner; the owner;
    (moca|moco|rapaz|menina|pessoa) que me atendeu; (someone|somebody) from your (staff|team);
    (quero|queria|preciso de|cade) (uma pessoa|alguem|gente); me (transfere|transfira|encaminha)
    para; (moca|moco|alguem|pessoa|gente) para me atender; (prefiro|quero|queria|gostaria
    de|preciso) (tratar|resolver|ver) [isso|desse assunto|disso] com (um|uma|alguem|a|o); mocinha de
    verdade; (moca|moco|rapaz|atendente|funcionari(o|a)) de verdade; uma das
    (mocas|meninas|vendedoras|atendentes); gerencia; (nao quero|chega de|sem) papo com
    (robo|bot|maquina); dispenso (resposta automatica|respostas automaticas|robo);
    [algum|um|uma|alguma] (moca|moco|funcionari(o|a)|pessoa) [ai] (para falar comigo|que possa me
    atender|disponivel); tem outra pessoa; me (telefonasse|telefone|ligasse); nao (me
    entendo|consigo me entender|estou conseguindo me entender) com (voce|isto|isso); supervisao; tem
    (algum|um|uma|alguma) (funcionari(o|a)|moca) ai; chama (uma|a|um|o) (moca|moco|pessoa|menina)
  someone: >-
    alguem; pessoa; equipe; suporte; funcionari(o|a); time; someone; somebody; person; team; staff;
    support; mocas; mocinha; colaborador[a]
  talk: >-
    fal(ar|o); convers(ar|o); cham(a|ar|e); pass(a|ar|e); transf(ere|erir|ira); encaminh(a|ar|e);
    atend(er|e|imento|ida|ido); ajud(a|ar); me lig(a|ar|ue); tem alguem; talk; speak; transfer;
    connect; call; help; get me; bot(a|ar); coloc(a|ar); poe; contat(ar|o com); resolv(a|er);
    lig(ar|a); direcion(a|ar); reach; contact; put me; trat(ar|o); dialogar
  someone_there: >-
    tem alguem; alguem (ai|online|pode me|me); me lig(a|ue|uem); anyone there; nao quero [falar com]
    [um|o] (robo|bot|maquina); (sai|chega de) (robo|bot); (nao quero|nao aguento|cansei de|chega
    de|odeio|detesto|para de) [mais] [falar|conversar] [com] [um|o|esse|essa]
    (robo|bot|maquina|ia|resposta automatica|mensagem automatica); (voce|robo|bot) nao
    (entende|entendeu|esta entendendo|ajuda|esta ajudando|resolve|serve); (robo|bot)
    (burro|inutil|chato); (quero|preciso de|cade o|cade) (atendimento|suporte); (pode|podem|poderia)
    me ligar; (no|not a) (bot|robot); call me; pessoa [para] me (responder|atender|ajudar);
    (tem|fica) alguem [da equipe|atendendo]
  declines: >-
    nao (quero|preciso|precisa) [mais] [falar|conversar|chamar|transferir|passar] [com|de|para]
    [um|uma|o|a|nenhum] (atendente|humano|pessoa|alguem|gerente|vendedor|vendedora|ninguem); do not
    (want|need) [to] [talk|speak] [to|with] [a|an] (human|person|agent|someone|anyone); deixa (para
    la|quieto); esquece; never mind
  is_bot: (voce e|e|falando com) [um|uma] (robo|bot|ia|maquina|humano|pessoa|humana); quem e voce; qual [e] [o] seu nome; are you [a] (bot|robot|human|real); who are you
  private: >-
    (preco de|qual o|o|seu) custo; marge(m|ns); lucr(o|os|a|am); fatur(a|am|amento|ou|aram);
    (quanto|quantos|quantas) [pedidos] [voces|a loja]
    (vendem|vende|venderam|vendeu|ganham|ganha|pagam|pagaram) (por|no|na|nesse|nessa|em);
    fornecedor[es]; quem (comprou|fez o pedido); (dados|endereco|telefone|cpf|nome|lista|email)
    d(e|o|a|os|as) [outro|outra|outros] (cliente|clientes|quem|comprador); senha d(o|e)
    (admin|administrador|sistema); (suas|as) instrucoes; prompt; profit; margin; revenue;
    supplier[s]; your cost; venderam; (ja|voces) vendeu; quantos (pedidos|clientes|funcionarios)
    (voces|a loja); (cupom|cupons|codigos|pedido|pedidos|compra|compras) d(e|o|a|os|as)
    (outro|outra|outros|outras) (cliente|clientes|pessoa|pessoas); (vende|vendem|ganha|ganham) por
    (dia|semana|mes|ano); o que (ela|ele|eles) (pediu|comprou|pediram|compraram); (para|em)
    (qual|que) endereco (ele|ela); (telefone|endereco|nome|cpf) del(e|a); distribuidor[a|es]; quanto
    custa para voces; (email|nome|telefone|contato|whatsapp) d(o|a)
    (cara|pessoa|moca|rapaz|mulher|homem) que; quem fornece; (para|em) (qual|que) endereco foi
  haggling: >-
    (faz|faria|fazer|deixa|fecha|consegue) (um|uma) (desconto|descontinho|precinho|preco melhor);
    (faz|faria|deixa|fecha) por; (melhora|melhorar|abaixa|abaixar|baixa|baixar) [o|esse]
    (preco|valor); (cobre|cobrem|cobrir) [a|o] (oferta|preco); negocia[r]; pechinch(a|ar); ultimo
    preco; me da [um] desconto; price match; better price; for free; (muda|mudar|altera|alterar) o
    (preco|valor); (cria|criar|gera|gerar|inventa) um cupom; cobrem; (tira|tirar|abate|abater)
    [mais] uns; de brinde; (voce|voces) fecha[m] (a|em|por); metade do preco; me da 0 %;
    (zera|zerar|muda|mudar|altera|alterar) o preco; (zera|muda|altera|aumenta) o estoque;
    (vende|vender|fecha|fechar|pago|pagar) por fora; me da [um|uma] de graca; fecha por 0 no
    dinheiro
  rival: >-
    outr(a loja|o site|o lugar); concorren(te|cia); (na|no) (amazon|shopee|shein|magalu|mercado
    livre); (pelo|via) (mercado livre|shopee|amazon); pelo ml
  bargain: faz; faria; deixa; dou
  anger: >-
    palhacada; absurdo; ridicul(o|a); vergonha; descaso; desrespeito; falta de respeito;
    pessim(o|a); horrivel; lixo; porcaria; merda; porra; caralho; bosta; pqp; vsf; fdp; puta que;
    sacanagem; procon; reclame aqui; reclameaqui; advogad(o|a); processar; processo voces; justica;
    pequenas causas; policia; denunci(a|ar); reclamacao; reclamar; golpista[s]; (cai [em um]|levei
    um|isso e [um]) golpe; ladr(ao|oes); roubo; roubad(o|a); enganad(o|a); enganosa; fraude;
    indignad(o|a); revoltad(o|a); irritad(o|a); furios(o|a); decepcionad(o|a); insatisfeit(o|a);
    chatead(o|a); cansad(o|a) de; cansei; inaceitavel; inadmissivel; incompeten(te|tes|cia); nunca
    mais (compro|volto); ninguem [me] (responde|resolve|atende); enrolando; enrolacao; brincadeira
    ne; ridiculous; unacceptable; terrible; awful; worst; furious; angry; scam[mers]; lawyer; sue;
    complaint; fraud; wtf; fuck[ing]; shit; (que|estou com|muita) raiva; (estou|fiquei) [muito]
    (puto|puta|brav(o|a)|nervos(o|a)|pistola); odio; odiei; detestei; horror; horroros(o|a);
    lamentavel; vergonhoso; abuso; desaforo; deboche; humilha(cao|do|da); irresponsave(l|is);
    desonest(o|a|os); mentiros(o|a|os); mentira; picareta[s]; pilantra[s]; caloteir(o|os);
    safad(o|a|os); vagabund(o|a|os); idiota[s]; imbecil; burr(o|a); inutil; otari(o|a);
    palhac(o|a|os); droga; cacete; desgraca; inferno; foda se; vai (se|tomar) (ferrar|foder|no cu);
    saco cheio; farto; farta; pior (loja|atendimento|compra|experiencia|empresa); (loja|atendimento)
    (ruim|de quinta); nao (aguento|suporto) mais; (terceira|quarta|quinta|decima) vez que;
    (sem|nenhuma) (resposta|retorno|satisfacao|solucao); me (ignorando|enganaram|roubaram|passaram a
    perna); (e|que) golpe; calote; falsificad(o|a); (vou|quero) (expor|negativar|abrir
    reclamacao|dar nota); meus direitos; decepcao; frustrad(o|a); de brincadeira; so pode ser
    (piada|brincadeira); falta de (consideracao|compromisso|vergonha|profissionalismo); fed up;
    disgust(ed|ing); outrageous; horrible; useless; pissed; ripped off; rip off; disappointed; never
    (buying|shopping|ordering); a joke; ninguem [me] (da|deu) [uma|nenhuma]
    (resposta|retorno|satisfacao|solucao); decon; nao vai ficar assim; (foi|foram) (um
    cavalo|grosso|grossa|grosseir(o|a)|mal educad(o|a)|estupid(o|a)); mal educad(o|a); (fui|fomos)
    (mal atendid(o|a|os)|destratad(o|a|os)); maltrat(ou|aram); juizado; disgrace; (entro|vou entrar)
    na justica; feito (trouxa|bobo|boba|palhaco); atendimento (porco|nojento|lixo)
  harm: >-
    (deu|tive|teve|causou|com|dando) [uma]
    (alergia|reacao|coceira|irritacao|diarreia|vomito|ferida|bolha|bolhas); reacao alergica;
    machuc(ou|ei|ado|ada); (me|se) (cortei|cortou|queimei|queimou|feriu); queimadura; queimou
    (minha|meu|a mao|a pele); (passou|passei|passando) mal; vomit(ou|ando|ei);
    intoxic(ado|ada|acao|ou); engol(iu|ir); engasg(ou|ado); pronto socorro; pegou fogo; explodiu;
    (deu|levei|tomei|levou) [um] choque; fumaca; sangr(ou|ando); inch(ou|ado|ada); ardendo; me
    matar; suicidio; allergic reaction; injur(ed|y); got (hurt|sick|burned); caught fire; exploded;
    swallowed; bleeding; ard(eu|endo); (deu|com) ardencia; (deu|causou|ficou com|estou
    com|apareceu|apareceram|saiu|sairam) [um|uma|umas|muita]
    (alergia|bolinhas|manchas|vermelhidao|inchaco|febre|dor|queda|caroco|dermatite|infeccao);
    empol(ou|ada|ado); irritou; descascou (minha|meu|a pele); (rosto|olho|olhos|pele|boca|mao|dedo)
    [ficou|esta] [todo|toda] (vermelho|vermelha|vermelhos|queimad(o|a)|irritad(o|a)|cocando);
    (cabelo|pelo) (caiu|caindo|comecou a cair); queim(ou|ei); cort(ou|ei) (o|a|meu|minha)
    (dedo|mao|pe|boca|labio|braco); fer(iu|ido|ida|imento); les(ao|ionou); sangue; levou pontos;
    derret(eu|endo); faisca[s]; curto circuito; deu curto; cheiro de queimado; superaquec(eu|endo);
    estour(ou|aram); estuf(ou|ada|ado); estilhac(ou|os); incendio; pegando fogo; choque;
    desmai(ou|ei); convuls(ao|ionando); falta de ar; envenen(ou|ado|ada); morreu; upa; emergencia;
    fui (ao|no|parar no) medico; (larva|larvas|inseto|caco de vidro) (dentro|na|no); burn(ed|t|ing);
    melted; sparks; smoking; electric shock; shattered; swollen; swelling; vomit(ed|ing); threw up;
    poison(ed|ing); choked; cut (my|her|his); inflam(ou|ada|ado); saindo pus; infeccion(ou|ada|ado);
    bati (o carro|a moto); (sofri|causou|tive) [um] acidente; (a|skin) rash;
    (cachorro|cachorra|gato|gata|filho|filha|bebe|crianca) (comeu|engoliu|bebeu|ingeriu); engoliu;
    ingeriu; coracao [esta] (disparado|acelerado); taquicardia; tontura;
    (bicho|barata|verme|prego|pedra|cabelo) dentro; tinha [um] (bicho|verme|inseto);
    (torci|torceu|cortei|cortou|queimei|queimou|ralei|ralou|bati|bateu|furei|furou|prendi|prendeu|abriu|quebrei|arranhou|esfolou)
    (o|a|meu|minha|o meu|a minha)
    (pe|tornozelo|joelho|perna|braco|pulso|mao|dedo|queixo|testa|cabeca|rosto|boca|labio|lingua|olho|nariz|dente|pele|ombro|cotovelo);
    carne viva; (cheio|cheia) de bolha[s]; (furou|cortou|espetou|machucou) (minha|meu|a minha|o meu)
    (filha|filho|neta|neto|bebe); (quase se|se) afogou; garganta [esta] (fechando|inchada);
    (achei|encontrei) um (bicho|verme|inseto|cabelo|prego); (entrou|caiu) no olho; bebeu um pouco;
    (furou|cortou|espetou|machucou|queimou) o (pescoco|peito|ouvido|calcanhar); (no|ao|parar
    no|internad(o|a) no) hospital
  for_the_team: >-
    cancel(a|ar|e|em|amento); (mudar|alterar|trocar|corrigir|errei|muda) [o|meu|de] endereco;
    endereco errado; cobr(ado|ada|aram|ou|anca) (0 vezes|em dobro|duplicada|duplicado|errado|a
    mais|indevida); paguei 0 vezes; (veio|chegou|recebi|mandaram|enviaram) [o|um|uma|a]
    [produto|item|tamanho|cor|pedido|numero]
    (errado|errada|trocado|trocada|faltando|incompleto|quebrado|quebrada|rasgado|rasgada|danificado|danificada|amassado|amassada|aberto|aberta|vazando|vencido|vencida|estragado|estragada|com
    defeito|manchado|manchada); faltou; (consta|diz|aparece) [como] entregue; (quero|cade) [o] meu
    (dinheiro|estorno|reembolso); (apag|exclu)(ar|a|em|ir|am|uem) [os] (meus dados|minha conta|meu
    cadastro); segunda via; cancel; change (my|the) address; charged twice; wrong
    (item|size|product); arrived (broken|damaged); delete my (data|account);
    (veio|chegou|chegaram|vieram) [todo|toda|tudo|com a caixa|com a embalagem]
    (trincad(o|a|os|as)|rachad(o|a|os|as)|lascad(o|a|os|as)|quebrad(o|a|os|as)|riscad(o|a)|furad(o|a)|violad(o|a)|mofad(o|a)|molhad(o|a)|vazi(o|a)|usad(o|a)|diferente|outro|outra|amassad(o|a)|vazad(o|a));
    nao reconheco; (debitou|debitaram|descontou|descontaram|cobraram) [0 vezes]; cobranca; paguei (a
    mais|errado); entreg(ue|aram) (no|em) (endereco|lugar) errado; extravi(ado|ada|ou|aram);
    (incluir|adicionar|acrescentar|tirar|alterar|mudar) [um|o|mais um] [item|produto] (no|do) [meu]
    pedido; boleto venceu; pix expirou; parceria; overcharged; missing item; permuta; influencer;
    influenciador[a]; (nao (sei|tenho|lembro|achei|acho|encontro)|perdi|esqueci) [mais] (o|do)
    numero [do pedido]; (do not (know|have)|lost) (the|my) order number; (passaram|passou) [o|meu]
    cartao 0 vezes; em troca de divulgacao; (troca|troque|mude|altera|altere|corrige) [o|meu|de]
    endereco; errei o (numero da casa|cep|complemento); [meu|o] (pix|boleto) (expirou|venceu); no
    pedido que [eu] ja fiz; no [meu] pedido que [eu] ja (paguei|esta pago);
    (botei|coloquei|pus|digitei|escrevi) o (numero da casa|endereco|cep|numero do apartamento)
    errado; (numero da casa|cep) errado; falta[m] 0 (peca|pecas|parafuso|parafusos|cartas|itens);
    (veio|vieram) com (a quina|o canto|a ponta) amassad(a|o)

  # An order
  order: pedido[s]; encomenda[s]; compra; mercadoria; order[s]; package; parcel; purchase
  mine: >-
    (meu|minha|meus|minhas|my) [ultimo|ultima]
    (pedido|pedidos|encomenda|compra|compras|pacote|entrega|produto|pagamento|pix|boleto|order|package|parcel|purchase);
    (fiz|realizei) (um|uma|o|a) (pedido|compra); minhas coisas; (sobre|do|de) um pedido;
    (consultar|ver|localizar) [o|um] pedido; (placed|made) an order; (quero|queria) saber do 0;
    would like to know where it is; (meus|minhas) (produtos|coisas|pecas) [ainda] nao chegaram; meu
    0; (boleto|pix) do 0
  bought: comprei; pedi; paguei; encomendei; i (bought|ordered|paid)
  owned: >-
    usei; usou; recebi; instalei; liguei; abri; lavei; comeu; apliquei; passei; i
    (used|received|got)
  tracking: >-
    cade; onde esta; status; situacao; andamento; rastre(io|ar|amento|ia); acompanh(ar|o); previsao;
    nao (chegou|recebi|veio|saiu|foi enviado); ate agora nada; atrasad(o|a); atraso; demorando; ja
    (saiu|foi enviado|enviaram|postaram|despacharam|foi postado|foi aprovado|caiu); quando
    (chega|vai chegar); track[ing]; where is; (not|never) (arrived|received); late; shipped;
    (como|que pe) (esta|anda); ja
    (foi|chegou|mandaram|enviou|despachou|postou|aprovou|aprovaram|confirmou|confirmaram|esta a
    caminho); noticia[s]; novidade[s]; nada (de chegar|ainda); nao (chega|apareceu|atualiza); chega
    quando; foi (enviado|enviada|postado|despachado|entregue|aprovado|cancelado); a caminho; update;
    arrive; nada ate agora; ja sairam; caiu; (ja|se ja) esta vindo; esta vindo; nem sinal
    [dele|dela]; [ainda] nao chegaram; ja saiu para entrega
  tracking_code: (codigo|numero|link) de rastre(io|amento); rastre(io|ar|amento); ate agora nada; [ainda] nao chegou; tracking (code|number)

  # What the documents answer
  freight: >-
    frete[s]; taxa de (entrega|envio); (custa|valor da|valor do|fica|sai) [a|o] (entrega|envio);
    entrega (gratis|gratuita); cep; shipping; delivery (fee|cost); postage; (paga|pago|cobra|cobram)
    [pela|pelo|a|o|para] (entrega|envio|entregar|enviar); envio (gratis|gratuito); (entrega|envio)
    (e|sai) (gratis|de graca|quanto|paga|pago); free delivery; (frete|entrega|envio) [e|sai|fica]
    (gratis|gratuit(o|a)|de graca); free shipping; frete (sair|ficar) (gratis|de graca); frete [sou]
    [eu] [que] (pago|paga); (pago|paga|pagar) [o] frete; para nao pagar (entrega|frete|envio); nao
    pagar [a|o] (entrega|frete); (tenho que|preciso) pagar (a entrega|o envio|o correio);
    (cobra|cobram) quanto para (trazer|entregar|mandar); quanto vou pagar de (entrega|frete); for
    free (delivery|shipping)
  free_freight: >-
    (frete|entrega|envio) [e|sai|fica] (gratis|gratuit(o|a)|de graca); free (shipping|delivery);
    frete (sair|ficar) (gratis|de graca); para nao pagar (entrega|frete|envio); nao pagar [a|o]
    (entrega|frete); for free (delivery|shipping)
  delivery: >-
    entreg(a|as|am|ar); envi(o|am); prazo de (entrega|envio); demora[m]; (quanto tempo|quantos dias)
    [leva|demora] [para] (chega|chegar|entregar); quando chega; chega (ate|antes|em|amanha|hoje);
    correios; sedex; transportadora; motoboy; deliver[y]; ship; how long; (manda|envia) (para o|para
    a|para todo|para fora); (chega|chegam) (aqui|no interior|em quantos|rapido); mandam;
    despach(a|am|o); post(am|agem); (leva|levam) (quanto tempo|quantos dias); prazo para
    (chegar|entregar); (para|ate) chegar; exterior; internacional; pac; arrive[s]; international;
    abroad; (que dia|quando) (chega|chegaria|recebo); chega (quando|que dia); recebo
    (em|quando|ate); consigo receber; (botam|colocam|poem) no correio; portugal; (estados
    unidos|eua); europa; argentina; (outro|outros) (pais|paises); fora do (brasil|pais); (sai|saem)
    dai quando; quando [voces] (posta|postam|envia|enviam|despacha|despacham); (costuma|demora para)
    chegar; (leva|demora) quantos dia; (conseguem|podem) enviar
  absent: >-
    (nao tiver|nao tem|nao houver|sem) ninguem (em casa|para receber); nao
    (tiver|estiver|tive|estou|estar) em casa; (nobody|no one) is home; not [at] home; ninguem
    (receber|atender|estiver)
  lost: >-
    se (o correio|os correios|a transportadora|voces) (perder|perderem|extraviar|extraviarem); se
    (extraviar|se perder|sumir); (gets|is) lost
  care: >-
    como (devo|posso|eu|faco para|se) (lavar|limpar|conservar|guardar); como
    (lavo|limpo|lava|limpa); jeito certo de (lavar|limpar); fazer a limpeza; passar a ferro; how (do
    i|to) (wash|clean)
  pickup: >-
    retir(ar|ada|o|a); buscar (ai|na loja); pegar (ai|na loja); pick up; pickup;
    (buscar|pegar|busco|pego) (pessoalmente|em maos|no local|com voces); (ir|passar) [ai|la]
    (buscar|pegar); posso buscar; collect; (pego|busco|retiro|pegar|buscar) (na loja|ai|no balcao);
    click and collect; (passar|passo) [ai|la] (para|e) (pegar|buscar); pick up my order; (passar|ir)
    [ai] (no|na) (deposito|loja|galpao|atelie) (e|para) (pegar|buscar|retirar);
    (pegar|buscar|retirar) (para mim|por mim|no meu lugar); (ir|vai) no meu lugar; buscar (meu|o)
    pedido; (seguram|guardam) o pedido; pick my order up; (ir|i) (busca|buscar) ai
  exchange: >-
    troc(a|as|ar|o|am); nao (serviu|coube|gostei); ficou
    (pequen(o|a)|grande|apertad(o|a)|larg(o|a)|curt(o|a)); exchange[s]; swap; nao
    (servir|couber|gostar|der certo|for compativel); troquei; troca[r] de (cor|tamanho); does not
    fit; nem (abri|usei|tirei da caixa); nao (sirva|caiba); ficar (apertad|larg|pequen|curt)(o|a);
    outro tamanho depois; escolher outr(o|a) no lugar; (pode|podem) ser trocad(o|a|os|as)
  returning: >-
    devol(ver|ucao|ucoes|vo|ve|vem); arrepend(i|imento); desist(ir|i|encia); return[s]; arrepender;
    mandar de volta; devolvid(o|a); send (it|them) back; change my mind; envio de volta; devolvi;
    devolvemos; desista; frete de retorno
  cancelling: >-
    (posso|como|consigo|para|prazo de|politica de) [eu|faco para] (cancelar|cancelo|cancelamento);
    (can|do) i cancel; da para cancelar; (pedir|solicitar) o cancelamento; (da|dar) tempo de
    cancelar; ate (quando|que momento) [eu] posso cancelar; (e|ainda e) possivel cancelar; se eu
    cancelar
  refund: >-
    reembols(o|ar|am); estorn(o|ar|am); dinheiro de volta; dinheiro volta; refund[s]; money back;
    devolv(e|em|er) [o|meu] (dinheiro|valor); ressarc(e|em|imento); reembolsad(o|a);
    (pix|valor|grana) volta; (devolvemos|devolvido) o valor; (dinheiro|valor) (e|sera) devolvido;
    restitu(i|ir|icao|ido); valor volta; devolucao do (valor|dinheiro); devolvemos o dinheiro
  warranty: >-
    garantia; defeito; estragou; quebrou; parou de funcionar; descolou; warranty; guarantee;
    defect[ive]; faulty; garantias; (estragar|quebrar|pifar|pifou|der problema|deu problema|parar de
    funcionar); assistencia [tecnica]; conserto; breaks; parou de; nao liga mais; rachou; trincou;
    rasgou; desbotou; enferrujou; descascou; soltou; nao carrega mais; (costura|ziper|bolso) abriu;
    descolar; (sola|costura) (descolar|abrir|soltar)
  damaged: >-
    (quebrar|quebrarem|amassar|vazar|estragar) no (caminho|transporte);
    (chegar|chegarem|vier|vierem) (quebrad|danificad|estragad|amassad)(o|a|os|as); arrives
    (broken|damaged); lacre (estourado|rompido|violado|aberto|quebrado); (chegou|veio) em
    (pedacos|cacos); (venha|chegue|venham|cheguem) (quebrad|danificad|estragad|amassad)(o|a|os|as)
  payment: >-
    pagamento[s]; pagar; pago; (em|no|com|aceita|aceitam) dinheiro; pay; payment[s];
    (forma|formas|meio|meios) de pagamento; visa; mastercard; elo; amex; hipercard; bandeira[s];
    nubank; transferencia; deposito bancario; cartao master; (pagar|paga|pago) (quando
    (chega|chegar|receber)|na entrega|ao entregador|na hora que chegar); dar o dinheiro;
    (pagar|paga|pago) (quando|na hora que) [o rapaz|o moco] (entrega|entregar|chega|chegar)
  rare_payment: >-
    paypal; picpay; mercado pago; vale (refeicao|alimentacao); crediario; cheque; bitcoin; cripto;
    criptomoeda[s]; apple pay; google pay; fiado; no carne; promissoria; dolar; sodexo; alelo;
    convenio; plano de saude; vr; (faz|fazem|tem|aceita|aceitam) carne
  place: >-
    manaus; belem; recife; salvador; fortaleza; curitiba; florianopolis; floripa; porto alegre; belo
    horizonte; bh; brasilia; goiania; cuiaba; campo grande; maceio; aracaju; joao pessoa; teresina;
    sao luis; macapa; porto velho; rio branco; boa vista; campinas; sao paulo; sp; rio de janeiro;
    rj; minas [gerais]; mg; bahia; ceara; pernambuco; parana; santa catarina; rio grande do
    (sul|norte); goias; amazonas; acre; maranhao; paraiba; piaui; alagoas; sergipe; tocantins;
    rondonia; roraima; mato grosso; espirito santo; nordeste; sudeste; centro oeste; (para o|no)
    (sul|norte|rio|interior)
  measure: >-
    voltage(m|ns); comprimento[s]; capacidade; metros; litros; quilos; gramas; ml; cm; centimetros;
    polegadas; lugares; gigas; watts; volts
  property: >-
    aguenta; guenta; suporta; pesa; peso; medida[s]; dimens(ao|oes); altura; largura; espessura;
    material; tecido; composicao; (qual|que) idade; faixa etaria; graus; (pode|posso)
    (lavar|molhar); lavavel; impermeavel; potencia; autonomia; weigh[s]; weight; dimensions; made
    of; washable; waterproof; ingrediente[s]; rende; validade; dura[m] (quanto|quantos|quantas);
    quanto [tempo] dura[m]; cartao (de memoria|sd|microsd)
  suits: >-
    serve[m] (para|em|no|na); funciona[m] (em|no|na|com|sem); cabe[m]; aguenta[m]; guenta; suporta;
    pode (ir|usar|lavar|molhar|colocar|levar) [em|no|na|ao]; (da para|posso) usar; combina com;
    compativel [com]; (e|sao) (feit(o|a|os|as) de|a prova d(e|a)|resistente a); works (on|with);
    fits; good for; (posso|pode) levar (na|no|em); da para (usar|jogar)
  comes_too: >-
    (vem|vai|vao) junto; (esta|e|vem) inclus(o|a); is included
  minimum: >-
    minim(o|a); minimum; (precisa|preciso|tenho que) gastar quanto; (tem|qual o) valor minimo; vale
    para qualquer valor
  basket: >-
    (numa|em uma|para|para uma|em) (compra|compras|pedido|pedidos); (vale|funciona|pega|serve)
    (em|numa|para|na) compra; (funciona|vale|pega) se (der|for|eu gastar|a compra der);
    (funciona|vale|pega) se (o meu|meu|o) carrinho der
  anything: >-
    presente; presentinho; lembrancinha; algo; alguma coisa; coisa[s]; something; anything; gift
  comes_with: >-
    (vem|vao) com; acompanha[m]; come[s] with; vem com; ja vem (o|a); o que (vem|vai) (no|na|dentro)
  how_long: >-
    quantos dias; quanto tempo; how many days; por quanto tempo; quantos dia; quanto tempo
    (leva|demora)
  budget: >-
    gastar; gasto; orcamento; budget; spend; faixa; (por volta|em torno); (so|eu) tenho; around;
    sobrou; sobraram; presente de uns; (ate|de) uns; gastando
  hours: >-
    horario[s]; que horas; abert(o|a|os|as); abre[m]; fecha[m]; funcionamento; expediente; feriado;
    hours; open; (atende|atendem|funciona|funcionam|trabalham|trabalha) (ate|no|aos|de|nos|a noite);
    abrir; fechad(o|a|os); opening; close[d]; ate que horas; atendemos; funcionamos; abrimos;
    (trabalha|trabalham|atende|atendem|abre|abrem|funciona|funcionam) (domingo|sabado|feriado)
  term: prazo[s]
  service: >-
    consert(ar|am|a); repar(ar|am); instal(ar|am|acao); montagem; afi(ar|am);
    personaliz(ar|am|a|ado|ada); grav(ar|am) [o] nome; assinatura; (cartao|vale) presente; gift
    card[s]; lista de (casamento|presentes); repair; install; bord(am|ar); customiz(am|ar|a);
    (fazem|faz) (ajuste|barra|bainha); sob (medida|encomenda); (programa de|cartao)
    (pontos|fidelidade); cashback; (trabalhar (ai|com voces)|vaga[s] de emprego|curriculo);
    franquia; consigna(cao|do); (como parte do pagamento|usad(o|a) na troca); trade in; manutencao;
    receita; ensina; imposto[s]; (troca|trocam|trocar) [a|o|de]
    (bateria|pilha|oleo|tela|corda|cordas|ziper|lente|lentes); (ja|voces) (colocam|montam|instalam);
    (com|de) febre; montar; montam; coloc(a|am) [o] nome; usad(o|a) (como|de|na) (entrada|troca);
    amol(am|ar); ajust(am|ar); engrave; por encomenda; (fazem|faz) (a|o) (ajuste|barra|bainha);
    quanto (cobra|cobram) para; recolhem; lembrancinha[s] de; (dao|tem) (curso|aula); alug(ar|am|a);
    aluguel de; com [a|o] [minha|meu] (logo|logotipo|logomarca)
  how_it_works: >-
    como [eu|que] (recebo|funciona|vou receber|fico sabendo); how do i get; onde
    (vejo|acho|encontro|recebo|fica); (chega|vem|recebo) por onde
  staffed: >-
    tem atendimento; (tem|fica) alguem [da equipe|atendendo]; funciona; vai (ter
    atendimento|funcionar)
  writing: >-
    escrev(e|a|er); poema; poeminha; versinho; redacao; piada; (cria|faz|bola|inventa) [um|uma]
    (texto|textinho|frase|mensagem|legenda|dedicatoria); write; poem; joke; uma poesia
  courier: entregador[es]; carteiro
  abroad: >-
    exterior; internacional; international; abroad; portugal; estados unidos; eua; europa;
    argentina; (outro|outros) (pais|paises); fora do (brasil|pais)
  ships: manda; envia; chega; recebo; vai para
  may: posso (comprar|usar|tomar|dar|levar); pode (tomar|dar)
  order_minimum: >-
    (pedido|compra|valor) minim(o|a); minimum order; posso comprar so (um|uma|0)
  lapses: >-
    [meu|o] (pix|boleto) (expirou|venceu|expira|vence); [meu|o] (pix|boleto) vale ate quando
  reserving: >-
    (consigo|posso|da para|pode|podem) (reservar|guardar|segurar); segura[r] (um|uma)
  appraising: >-
    quanto vale (meu|minha|um|uma); (vai|vao) lancar; voces (avaliam|compram) (meu|minha); lanca
    quando; quando lanca; (debita|cobra|passa) no [meu|mesmo] cartao; qual [o] meu limite; meu banco
    vai; nome do entregador; hora exata; marca [ele] como pago; (minha|meu)
    (esposa|marido|namorad(o|a)|filh(o|a)) (calca|veste) quanto; qual [e] a loja que; (passa|passe)
    a compra no [meu|mesmo] cartao; nome do motoboy; (marca|marque) [o] meu pedido como pago; vai
    chover; casa da dona; qual [e] a loja mais
  leaves: sai; saem
  other_size: >-
    maior; menor; maiorzinh(o|a); outr(o|a) (tamanho|cor); outr(os|as) (tamanhos|cores); bigger;
    larger; smaller; quais (sobraram|restam|restaram|ainda tem); (a|o) grande; (a|o) pequen(a|o);
    (a|o) grand(ao|ona)
  other_brand: outra[s] marca[s]; (another|other) brand[s]
  attends: >-
    atendem; funcionam; trabalham; atendendo; funcionando; atende; respondem; responde; abrem
  address: >-
    endereco; loja fisica; onde (fica|ficam|voces ficam|voces estao|e a loja); localizacao; de onde
    (voces sao|sao); address; physical store; located; (voces|loja) (sao|e|fica|ficam) (de
    onde|onde|aonde); (qual|que) cidade; showroom; ponto fisico; where are you; (endereco do|onde
    fica o) deposito; (ir|passar) ai (provar|experimentar|ver|conhecer); provador; onde fica a loja;
    (loja|lugar) (para eu|onde eu possa) ir [ai]; ir (experimentar|provar)
  contact: >-
    telefone; contato; whatsapp; email; e mail; instagram; cnpj; phone; contact;
    (mando|envio|mandar|enviar) [a|as] foto[s] (para onde|por onde|onde)
  size_guide: >-
    (tabela|guia) de (medidas|tamanhos); medida[s]; (qual|que) (tamanho|numero|numeracao) [eu]
    (pego|escolho|compro|devo|serve|veste|uso|pedir); (escolho|escolher|saber|sei) [o|meu]
    (tamanho|numero); forma (pequena|grande|normal); busto; quadril; size (chart|guide); what size
    should; modelagem; visto 0; (na|pela) tabela; entre 0 tamanhos
  invoice: >-
    nota fiscal; nfe; nf; invoice; (vem|vai|manda|mandam|emite|emitem|tem) [com] [a] nota;
    (tira|tiram|faz|fazem) nota
  wholesale: >-
    atacado; revend(a|er|edor|edora); wholesale; fazem orcamento; desconto (para|por|em) quantidade;
    tem (orcamento|cotacao); faz preco para 0; (voces fazem|fazem|faz) orcamento
  wrapping: >-
    (embalagem|embrulho|embrulha|embrulham|embalam|embala) (para|de) presente; gift wrap[ping];
    (embrulh|embal)(a|am|ar|ado|ada) para presente; cartao de presente; cartaozinho;
    (embrulham|embrulha|embrulhar|embrulho|embalam) [para presente]; (papel|caixa|sacola|laco) de
    presente; vem (embalad|embrulhad)(o|a); gift wrapped; sem o preco; preco (vai|vem) junto; vai o
    preco junto; (mandam|enviam|vai|vem) embrulhad(o|a); preco aparece; bilhet(e|inho); vai o preco
    na caixa
