# Common words, in the singular and without accents. They are spelt right, so none is ever mended
# into a cue or a product's word that is one letter away.
>-
  abacate abacaxi abafado abaixar abajur abandonar abastecer abdomen abelha aberto abertura abismo
  abobora abobrinha abracar abraco abridor abrigo abril abrir absoluto absorvente abstrato absurdo
  abundancia abundante acabar academia acai acalmar acampamento acampar acao acaraje acaso aceitar
  acelerador acelerar acenar acender acento acerola acertar acerto acessar acessivel acesso
  acessorio achar acidente acompanhar aconselhar acontecer acordar acordo acostumar acougue
  acougueiro acreditar acrescentar acucar acude acumular acusar adaptador adaptar adequado adesivo
  adiantado adiantar adiar adicionar adivinhar adjetivo admiracao admirar admissao admitir adocante
  adoecer adolescente adorar adormecer adotar adquirir adubo adulto adversario advogado aereo
  aeroporto afastar afeto afiado afiar afilhado afirmar aflicao aflito afogar afundar agachar
  agarrar agasalho agencia agenda agendar agil agir agitado agitar agonia agosto agradar agradavel
  agradecer agressivo agriao agricola agricultor agua aguardar agudo aguentar aguia agulha aipim
  ajuda ajudar ajustar ajuste alagamento alameda alarme alavanca albergue album alca alcancar
  alcatra alcool aldeia alecrim alegrar alegre alegria alemao alergia alerta alertar alfabeto alface
  alfaiate alfandega alfinete alga algebra algodao algoritmo alheio alho alianca alicate alicerce
  alimentar alimento aliviar alivio alma almocar almoco almofada almondega altar alterar alternativa
  alto altura alugar aluguel aluminio aluno alvejante alvo amaciante amado amadurecer amanha
  amanhecer amar amarelo amargo amarrar amassado amassar amavel ambiente ambulancia ameaca ameacar
  ameixa amendoa amendoim amiga amigo amizade amor amora amoroso amostra ampliar amplo analgesico
  analisar analise analista ancinho ancora andaime andar andorinha anel anemia anestesia anexo
  anfitriao angulo angustia animado animal animar animo aniversario anjo anoitecer anonimo anotar
  ansiedade ansioso anta antena antepassado anterior antibiotico antigo antipatico anual anunciar
  anuncio anvisa anzol apagador apagar apaixonado apanhar aparecer aparelho aparencia apartamento apelido
  aperitivo apertado apertar aperto apetite apimentado apito aplaudir aplauso aplicar aplicativo
  apoiar apoio apontador apontar aposentado aposta apostar apostila apreciar aprender aprendiz
  apresentar aprovar aproveitar aproximar aquario aquatico aquecedor aquecer arame aranha arara
  arbitro arbusto arco arder area areia arena argila argola argumento arido arma armadilha armario
  armazem armazenar aroma arquiteto arquivo arraia arrancar arranhao arranhar arranjar arrastar
  arrepender arriscado arriscar arrogante arroz arruela arrumado arrumar arte arteria artesanato
  artificial artigo artilheiro artista artistico arvore asfalto asma aspecto aspero aspirar
  assadeira assado assalto assar assento assinante assinar assinatura assistente assistir assobiar
  associacao assumir assunto assustado assustador assustar atacado atacante atacar atadura atalho
  ataque atencao atencioso atendente atender atento aterrissar atestado atingir atirar atitude
  atividade ativo atlas atleta atletismo atmosfera atomo ator atraente atrair atrapalhar atrasado
  atrasar atraso atravessar atriz atual atualizacao atualizar atuar atum audicao audiencia audio
  auditorio aula aumentar aumento aurora ausencia ausente automatico automovel autor autoridade
  autorizar auxiliar auxilio avaliacao avaliar avancar avanco aveia avela avenida avental aventura
  avestruz aviao avisar aviso axila azar azarado azedo azeite azeitona azia azul azulejo baba
  bacalhau bacana bacia backup bacteria bagagem bagunca baguncado baia baile bainha bairro baixar
  baixo bala balanca balancar balanco balao balcao balconista balde bale baleia balsa bambu banana
  bananeira banca bancario banco banda bandeira bandeja bandido bando banha banhar banheira banheiro
  banho banqueta banquete baralho barata barato barba barbante barbearia barbeiro barco barra
  barraca barraco barreira barriga barril barro barulhento barulho base basico basquete bastao
  bastar batalha batata batedeira bater bateria batida batizado batizar batom baunilha bebe beber
  bebida beco bege beijar beijo beira beleza beliche beliscar belo bencao beneficio bengala berco
  berinjela bermuda besouro beterraba bexiga bezerro biblioteca bicho bicicleta bico bife bigode
  bijuteria bilhao bilhete bilheteria bimestre binoculo biologia biologo biquini bisavo biscoito
  bisneto bispo bloco blog bloquear blusa boato bobo boca bocejar bocejo bochecha bode boia bola
  bolacha boletim boleto bolha bolo bolsa bolso bomba bombeiro bombom bondade bonde bondoso bone
  boneca boneco bonito borboleta borda bordado bordar borracha borracharia bosque bota botao botar
  bote boteco botijao botina boxe braco branco brasa brasileiro bravo brejo breve briga brigadeiro
  brigar brilhante brilhar brilho brim brincadeira brincar brinco brindar brinde brinquedo brisa
  broa broca broche brocolis bronquite bronze brotar broto bruxa bucha bueiro bufalo bula bule buque
  buraco burro busca buscar bussola buzina buzinar caatinga cabana cabeca cabelo caber cabide cabo
  cabra cacador cacar cachaca cacheado cachecol cachimbo cacho cachoeira cachorro cacto cacula
  cadarco cadastro cadeado cadeia cadeira cadela caderno cafe cafeteira cafeteria caipirinha cair
  cais caixa caixote caju calado calar calca calcada calcado calcanhar calcao calcar calcinha
  calculadora calcular calculo calda caldo calendario calha calma calmo calo calor caloria calouro
  cama camada camaleao camara camarao cambio camelo camera caminhada caminhao caminhar caminho
  caminhonete camisa camiseta camisola campainha campanha campeao campeonato campo camundongo
  camurca cana canal canario cancao cancelar cancer candidato caneca canela caneta canguru canhao
  canivete canja canjica cano canoa cansaco cansado cansar cansativo cantar canteiro cantina canto
  cantor canudo capa capacete capacho capacidade capaz capela capim capital capitao capitulo
  capivara capo capoeira capricho capsula captura capuz caqui caracol carambola caranguejo carate
  carater cardapio cardume careca carente carga cargo caridade carie carimbo carinho carinhoso
  carnaval carne carneiro caro caroco carona carpete carpinteiro carrapato carregador carregar
  carreira carreta carrinho carro carroca carta cartao cartaz carteira carteiro cartolina cartorio
  cartucho carvalho carvao casa casaco casado casal casamento casar casca cascalho cascata cascavel
  casco caseiro caso caspa castanha castelo castigar castigo casulo catalogo catapora catedral
  categoria catorze catraca cauda caule causa causar cavalete cavalheiro cavalo cavaquinho cavar
  caverna caxumba cebola cebolinha ceder cedro cedula cego cegonha ceia celebrar celeiro celula
  celular cemiterio cena cenario cenoura centavo centeio centena centimetro cento central centro
  cera ceramica cerca cercar cereal cerebro cereja cerimonia cerrado certeza certidao certificado
  certo cerveja cervo cesta cesto cetim cevada chacara chafariz chale chaleira chama chamada chamar
  chamine champanhe chance chao chapeu charada charme charmoso charrete charuto chateado chatear
  chato chave chaveiro chefe chegada chegar cheio cheirar cheiro cheiroso cheque chiclete chifre
  chimarrao chimpanze chinelo chines chip chique chiqueiro chocalho chocolate chope choque chorar
  choro chover chuchu chumbo chupar chupeta churrasco chutar chute chuteira chuva chuveiro chuvisco
  chuvoso cicatriz ciclismo ciclista ciclone ciclovia cidadao cidade ciencia cientifico cientista
  cigarra cigarro cilindro cilio cimento cinco cinema cinquenta cinto cintura cinza cinzeiro
  cinzento circo circuito circular circulo cirurgia cirurgiao cisne citar ciume ciumento civil clara
  clareza claridade claro classe classico clicar cliente clima clinica clipe clique clube coalhada
  cobertor cobertura cobra cobrador cobranca cobrar cobre cobrir cocada cocar coceira cochilar coco
  codigo codorna coelho coentro cofre cogumelo coisa cola colaborar colar colcha colchao colecao
  colecionar colega colegio coleira colesterol colete coletivo colheita colher colica colina colisao
  colmeia colo colocar colorido colorir coluna comadre comandar comando combate combater combinar
  combustivel comecar comeco comedia comemorar comentar comentario comer comercial comerciante
  comercio cometa cometer comida cominho comissao comoda compadre compaixao companheiro companhia
  comparar comparecer compasso competente competir completar completo complexo complicado complicar
  compor compra comprador comprar compreender comprido comprimento comprimido compromisso
  comprovante comprovar computador comum comunicacao comunicar comunidade conceito concerto concha
  concluir conclusao concordar concreto concurso condicao condominio conduta conduzir cone conectar
  conexao confeitaria confeiteiro conferir confessar confete confianca confiar confiavel confirmar
  conflito confortavel conforto confundir confusao confuso congelador congelar congresso conhecer
  conhecido conjunto conquista conquistar consciencia consciente conseguir conselho consertar
  conserto conserva conservar considerar consoante constante construcao construir consulta consultar
  consultor consumidor consumir consumo conta contador contagio contar contato contente conter
  conteudo contexto continente continuar continuo conto contrario contraste contratar contrato
  contribuir controlar controle convencer convenio conversa conversar convidado convidar convite
  convivencia conviver copa copia copiar copo coque coqueiro coracao coragem corajoso coral corda
  cordao cordeiro coro coroa coronel corpo corredor corrego correio corrente correnteza correr
  correto corretor corrida corrigir corrimao corrupcao cortar corte cortina coruja corvo costa
  costela costumar costume costura costurar costureira cotovelo couro couve covarde covardia coxa
  coxinha cozido cozinha cozinhar cozinheiro cracha cranio cravo creche credito credor creme cremoso
  crenca crepusculo crer crescer crescimento crespo criacao crianca criar criativo crime crina crise
  cristal criterio critica criticar crocante croche crocodilo cronica cronico croquete cruel cruz
  cruzamento cruzar cubo cueca cuidado cuidadoso cuidar culpa culpado culpar cultivar culto cultura
  cultural cumprir cunhada cunhado cupim cupom cura curar curativo curiosidade curioso curral
  curriculo curso cursor curtida curtir curto curva cuscuz cuspir custar custo dado dama danca
  dancar dancarino dano data debate debito decada decente decepcao decidir decimo decisao declarar
  decolagem decolar decorar decote decreto dedal dedicacao dedicado dedicar dedo defeito defender
  defesa definir definitivo degrau deitar deixar delegacia delegado delicado delicioso demanda
  demissao demitir democracia demonstrar demora demorar dengue denso dente dentista denuncia
  denunciar depender depoimento depositar deposito depressao deputado derramar derrame derreter
  derrota derrotar derrubar desabafar desafiar desafio desanimado desanimo desaparecer desastre
  descalco descansar descanso descarga descartar descascar descer descida descoberta descobrir
  desconfiar desconto descrever descuidado desculpa desculpar desejar desejo desembarque desempenho
  desemprego desenhar desenho desenvolver deserto desespero desfazer desfile desistir desligar
  deslizar desmaiar desmaio desmontar desodorante desonesto despedida despedir despejar despensa
  desperdicio despertador despertar despesa desprezo destacar destino destruicao destruir desviar
  desvio detalhe detergente deus devedor dever devolucao devolver dezembro dezena dezenove dezesseis
  dezessete dezoito diabetes diagnostico dialogo diamante diaria diario diarista diarreia dica
  dicionario diesel dieta diferenca diferente dificil dificuldade digestao digital digitar dignidade
  digno diminuir dinheiro diploma direcao direito direto diretor diretoria dirigir disciplina disco
  discordar discreto discurso discussao discutir disfarcar disponivel dispositivo disputa disputar
  distancia distante distraido distrair distribuir ditado ditadura diurno diversao diverso divertido
  divertir divida dividir divino divisao divorciado divorcio divulgar dizer doacao doar dobra
  dobradica dobrar dobro doce documento doenca doente doer doido dois dolar dolorido doloroso
  domestico domicilio dominar domingo domino dormir dose dourado doutor download doze dragao drama
  drible drogaria ducha duna duplo durar dureza duro duvida duvidar duvidoso duzia eclipse economia
  economico economista economizar edicao edificio editar editor editora edredom educacao educado
  educar educativo efeito eficaz eficiente egoismo egoista egua eixo elastico elefante elegancia
  elegante eleger eleicao eleitor elemento elenco eletricista eletrico eletronico elevador eliminar
  elogiar elogio emagrecer email embalagem embalar embarcar embarque embreagem embrulhar embrulho
  emergencia emissora emocao emocional emocionante emocionar empada empatar empate empatia empenho
  empregado empregar emprego empresa empresario emprestar emprestimo empurrao empurrar encaixar
  encanador encantar encanto encarar encerrar enchente encher encolher encomenda encomendar
  encontrar encontro encostar endereco energia enfeitar enfeite enfermeiro enferrujado enfiar
  enfrentar enganar engano engasgar engenheiro engolir engordar engracado engrenagem enjoo enorme
  enredo enrolar ensaiar ensaio ensinar ensino ensolarado enteado entender enterrar enterro entrada
  entrar entrega entregador entregar entrevista entusiasmo envelhecer envelope enviar envolver
  enxada enxaguar enxaqueca enxergar enxugar enxurrada epidemia episodio epoca equacao equilibrio
  equipamento equipe erguer errado errar erro erva ervilha escada escala escalada escalar escama
  escanteio escapar escassez escasso esclarecer escola escolar escolha escolher esconder escorpiao
  escorregar escorrer escova escovar escrever escrita escritor escritorio escudo escultura escurecer
  escuridao escuro escutar esfera esfirra esforcado esforco esfregar esfriar esgoto esmagar esmalte
  esmeralda esmola espaco espacoso espada espalhar espanhol espantar espanto espatula especial
  especie especifico espelho espera esperanca esperar esperto espessura espetaculo espeto espiar
  espinafre espinha espinho espirito espiritual espirrar espirro esponja esporte esportivo esposa
  esposo espremer espuma esquecer esqueleto esquentar esquerdo esquilo esquina esquisito essencial
  estabulo estaca estacao estacionar estadio estado estadual estagiario estagio estampa estampado
  estante estar estatua estavel estender estepe estiagem esticar estilete estilo estimular estojo
  estomago estoque estourar estrada estragado estragar estrago estrangeiro estranhar estranho
  estrategia estreia estreito estrela estresse estrutura estudante estudar estudo esvaziar etanol
  etapa eterno etiqueta eucalipto euforia euro evento evidente evitar exagerar exame examinar exato
  exausto excecao excelente excesso excluir excursao exemplo exercer exercicio exercito exibir
  exigente exigir existencia existir expediente experiencia experiente explicacao explicar explodir
  explorar explosao expor exportar exposicao expressao expressar expulsar extensao externo extintor
  extra extrato fabrica fabricar fabula faca facao face facil facilidade facilitar faculdade fada
  fadiga faisca faixa falante falar falcao falecer falencia falha falhar falso falta faltar fama
  familia familiar faminto famoso fantasia fantasma fantastico farda farinha farmacia farofa farol
  fase fatal fatia fatiar fato fator fatura fauna favela favor favoravel favorito faxina faxineiro
  fazenda fazendeiro fazer febre fechado fechadura fechar federal feijao feijoada feio feira
  feirante felicidade feliz femea feminino fenda feno fera feriado ferida ferido ferimento ferir
  fermento feroz ferramenta ferrao ferro ferrovia ferrugem fertil ferver festa festejar festival
  fevereiro fiador ficar fidelidade fiel figado figo figueira fila file filha filho filhote filial
  filmar filme filosofia filtrar filtro final finalidade financeiro financiar fingir fino firma
  firme firmeza fiscal fisica fisico fita fivela fixar fixo flanela flauta flecha flexivel flor
  flora floresta flutuar foca focinho foco fofo fofoca fogao fogo fogueira foguete foice folego
  folga folgado folha folhear fome fone fonte forca forcar forma formal formar formato formatura
  formiga formula formulario fornecedor fornecer forno forro forte fortuna fosco fosforo foto
  fotografar fotografia fotografo fracao fracasso fraco fragil fralda framboesa frances frango
  franja fraqueza frasco frase fratura fraude frear fregues freio freira frente frequencia
  frequentar frequente fresco frete frevo frigideira frio fritar frito fritura fronha fronteira
  frota frouxo frustracao fruta fruteira fruto fuba fuga fugir fumaca fumar funcao funcionar
  funcionario fundar fundo funeral fungo funil furacao furadeira furado furar furia furioso furo
  furto fusivel futebol futsal futuro gado gafanhoto gaiola gaita gaivota galao galaxia galeria
  galho galinha galinheiro galo galpao gamba ganancia gancho gangorra ganhar ganho ganso garagem
  garantia garantir garca garcom garfo gargalhada garganta gari garoa garota garoto garra garrafa
  gasolina gasoso gastar gasto gato gaveta gaviao gaze geada geladeira gelado gelar gelatina geleia
  gelo gema gemeo gemer gemido general genero generoso gengibre gengiva genro gente gentil gentileza
  geografia geometria geracao gerador geral gerar gerencia gerente germe gesso gestante gestao gesto
  gibi gigante ginasio ginastica girafa girar girassol giria glandula globo goiaba goiabada gola
  gole goleiro golfe golfinho golfo golpe gomo gordo gordura gorduroso gorila gorjeta gorro gostar
  gosto gostoso gota goteira governador governar governo graca grade grafico grama gramado gramatica
  grampeador grampo grande grandeza granito granizo grao gratidao grato gratuito grau gravacao
  gravar gravata grave gravidez gravido graviola gravura graxa grelha grelhado greve grilo gripe
  grisalho gritar grito grosseiro grosso grudar grupo gruta guarana guarda guardanapo guardar guerra
  guia guiar guincho guitarra habil habilidade habitar habito hamburguer handebol harmonia harpa
  haver helicoptero heranca herdar herdeiro heroi hesitar higiene hino hipopotamo hipotese historia
  historico hoje homem homenagem honestidade honesto honra hora horario horizontal horizonte
  hormonio horrivel horror horta hortalica hortela hospedagem hospedar hospede hospital hotel humano
  humildade humilde humor iate icone idade ideal ideia identidade identificar idioma idolo idoso
  ignorar igreja igual igualdade ilegal ilha iluminar ilusao imagem imaginacao imaginar imediato
  imenso imitar imovel impaciente impacto impedir imperio impor importancia importante importar
  impossivel imposto imprensa impressao impressora imprimir imunidade inaugurar incapaz incendio
  incentivar inchaco inchado inchar incluir incomodar incrivel indicar indice indicio indireto
  individual individuo industria industrial inedito infancia infantil infarto infeccao infeliz
  inferior inferno inflacao inflamacao influencia informacao informal informar informatica ingenuo
  ingles ingrato ingrediente ingreme ingresso inhame inicial iniciar iniciativa inicio injecao
  injusto inocencia inocente inovacao inquieto inquilino inscrever inseto insistir insonia inspirar
  instalacao instalar instante instavel instituicao instituto instrumento integral inteiro
  inteligente intencao intenso interessar interesse interior internet interno interromper
  interruptor intervalo intestino intimidade intimo inundacao inutil invadir inveja invejoso
  invencao inventar inverno inverter investidor investigar investir invisivel ioga iogurte irma
  irmao irregular irritacao irritado irritar isca isolado isopor isqueiro italiano item jabuti
  jabuticaba jaca jacare jaleco janeiro janela jangada janta jantar japones jaqueta jardim
  jardineiro jarra jarro jasmim jato jaula javali jeito jiboia jilo joaninha joelho jogada jogador
  jogar jogo joia jornada jornal jornalista jovem juba judo juiz juizo julgar julho jumento junho
  juntar junto jurar juridico juro justica justificar justo juvenil juventude labio laboratorio laco
  ladeira lado ladrao lagarta lagartixa lagarto lago lagoa lagosta lagrima laje lama lamber lamentar
  lamina lampada lampiao lanca lancar lance lancha lanchar lanche lancheira lanchonete lanterna
  lapis laranja laranjeira lareira largar largo largura larva lasanha lata latao lateral latido
  latir lavanderia lavar lavoura lavrador lazer leal lealdade leao lebre legal legenda legume leilao
  leitao leite leitor leitura lembranca lembrar leme lenco lencol lenda lenha lente lentilha lento
  leoa leopardo leque lesao lesma leste letra levantar levar leve leveza libelula liberar liberdade
  licao licenca licor lidar lider lideranca liderar ligacao ligar ligeiro lilas lima limao limitar
  limite limonada limpar limpeza limpo lindo lingua linguagem linguica linha linho link liquidacao
  liquido lirio liso lista listra listrado literatura litoral litro livrar livraria livre livro lixa
  lixar lixeira lixo lobo local localizar locomotiva locutor logico loiro loja lojista lombada lombo
  lona longe longo lontra lotado loteria louca louco loucura louro lousa luar lucrar lucro lugar
  lula luminaria luminoso lunar lupa lustre luta lutar luva luxo luxuoso maca macacao macaco
  macaneta macarrao machado macho machucado machucar macio madeira madrasta madrinha madrugada
  madrugar maduro maestro magica magico magoa magoado magoar magro maio maionese maior maioria mala
  maldade malha maluco malvado mamadeira mamae mamao mamifero maminha mancha manchar manchete mandar
  mandato mandibula mandioca maneira manga mangue mangueira manha mania manicure manivela manjericao
  mansao manso manta manteiga manter manual manutencao mapa maquiagem maquina maracuja maratona
  maravilhoso marca marcar marceneiro marcha marchar marco mare margarida margarina margem marido
  marimbondo marinha marinheiro marinho mariposa marisco marmita marmore marreco marreta marrom
  martelo mascara masculino massa massagem mastigar mastro mata matar matematica materia material
  materno mato matricula matriz maximo mecanico medalha media medico medida medio medir meditar medo
  medroso meia meio melado melancia melancolia melao melhor melhorar melodia membro memoria
  mencionar menina menino menor mensagem mensal mensalidade mental mente mentir mentira mentiroso
  menu mercado mercadoria mercearia merecer merenda mergulhar mergulho merito mesa mesada mestre
  meta metade metal metodo metro mexer mexerica mexilhao miado miar mico microfone microscopio midia
  migalha milagre milenio milhao milhar milho milimetro militar mingau minhoca minimo ministerio
  ministro minoria minusculo minuto miseria missa misterio misterioso misto mistura misturar mito
  mobilia moca mochila moco moda modelo moderno modesto modificar modo moeda moedor moer mofo mola
  moldura mole molecula moletom molhado molhar molho momento monge monitor monstro montanha montar
  monte monumento moqueca moradia morador moral morango morar morcego morder mordida moreno mormaco
  morno morrer morro mortadela mortal morte morto mosca mosquito mostarda mostrar motivar motivo
  moto motocicleta motor motorista mouse movel mover movido movimento muda mudanca mudar mudo mula
  muleta mulher multa multidao multiplicar mundial mundo municipal municipio murchar muro musculacao
  musculo museu musgo musica musical musico nabo nacao nacional nadador nadar namorada namorado
  namorar namoro narina nariz narrar nascente nascer nascimento nata natacao natal natural natureza
  nausea navegador navegar navio neblina necessario necessidade negar negativo negociar negocio
  nenem nervo nervosismo nervoso neta neto neutro nevar neve nevoa nevoeiro nhoque ninho nitido
  nivel nobre nocao noite noiva noivado noivo nojo nome nono nora nordeste norma normal norte
  nostalgia nota notar notebook noticia notificacao noturno nove novela novelo novembro noventa
  novidade novo nublado nuca nucleo numero nuvem obedecer obediente objetivo objeto obra obrigacao
  obrigar obrigatorio observar obstaculo obter obvio ocasiao oceano ocorrer oculos oculto ocupacao
  ocupado ocupar odiar odio oeste ofender ofensa oferecer oferta oficial oficina oficio oitavo
  oitenta oito oleo oleoso olfato olhar olho olimpiada ombro omelete onca onda onibus ontem onze
  opaco opcao opcional opera operacao operadora operar operario opinar opiniao oposto optar oracao
  orar orbita orcamento ordem ordenar oregano orelha orfao organico organizacao organizado organizar
  orgao orgulho orgulhoso orientar origem original orquestra orquidea orvalho osso ostra otimista
  otimo ouro ousadia ousado ousar outono outubro ouvido ouvinte ouvir oval ovario ovelha oxigenio
  paciencia paciente pacifico pacoca pacote padaria padeiro padrao padrasto padre padrinho pagamento
  pagar pagina pagode painel pais paisagem paixao palacio paladar palavra palco palestra paleto
  palha palhaco palido palito palma palmeira palmilha palmito palpebra pamonha pancreas pandeiro
  pandemia pane panela panico pano panqueca pantano pantera pantufa papa papagaio papai papel
  papelao papelaria parada parafuso paragrafo paraiso parar parceiro parcela parcelar parceria
  parcial pardal parecer parecido parede parente parque parte participar particular partida partido
  partir parto pascoa passado passageiro passagem passaporte passar passarela passarinho passaro
  passatempo passe passear passeio passivo passo pasta pastel pasto pastor pata paterno patinar
  patinete patio pato patrao patria patrimonio pausa pavao pavor peca pecado pechincha pedaco
  pedagio pedal pedalar pedestre pediatra pedido pedir pedra pedreiro pegajoso pegar peito peixe
  pele peludo pena penalti pendurar peneira penhasco pensamento pensao pensar pente penteado pentear
  pepino pequeno pera perceber percorrer percurso perda perdao perder perdoar perfeito perfil
  perfumado perfume pergunta perguntar periferia perigo perigoso periodo periquito permanecer
  permanente permissao permitido permitir perna pernil pernilongo perola perseguir persiana
  personagem pertencer perto perturbar peru peruca pesadelo pesado pesar pescador pescar pescaria
  pescoco peso pesquisa pesquisador pesquisar pessego pessimista pessimo pessoa pessoal petala
  peteca petisco petroleo piada piano piao picada picanha picante picar picareta pico picole piedade
  pijama pilao pilha pilotar piloto pilula pimenta pimentao pinca pincel pingar pingente pingo
  pinguim pinheiro pinta pintar pintor pintura piolho pior piorar pipa pipoca piquenique pirao
  pirata pires pirulito pisar piscar piscina piso pista pistola pitada pitanga pizza pizzaria placa
  placar planalto planejar planeta planicie planilha plano planta plantacao plantao plantar plastico
  plataforma plateia plugue pluma plural pneu pneumonia pobre pobreza poco podar poder poderoso
  podio podre poeira poema poesia poeta polegar polen polenta policia policial politica politico
  polpa poltrona poluicao poluir polvo pomada pomar pombo ponta ponte ponto pontual pontudo
  populacao popular porao porca porcao porcelana porco porta portal portao portaria portatil
  porteira porteiro porto portugues posicao positivo posse possivel possuir postagem postal postar
  poste posterior posto postura potavel pote potencia potro poupanca poupar pousada pousar pouso
  povo povoado praca praia prancha prata prateado prateleira pratica praticar pratico prato prazer
  prazo prece precioso precisar preciso preco preconceito predio preencher prefeito prefeitura
  preferido preferir pregar prego preguica preguicoso prejudicar prejuizo premio prender preocupacao
  preocupado preocupar preparar presenca presente preservar presidente preso pressa pressao
  prestacao prestar presunto pretender preto prevenir prever previsao prima primavera primeiro primo
  princesa principal principe principio prioridade prisao privacidade privada privado problema
  processador processo procura procurar producao produto produzir professor profissao profundo
  programa programador programar progresso proibicao proibido proibir projeto projetor promessa
  prometer promocao promotor promover pronome pronto propaganda propor proposito proposta
  propriedade proprio prostata protecao proteger proteina protestar protesto protocolo prova provar
  provavel provisorio provocar proximo prudente psicologo psiquiatra publicar publico pudim pular
  pulga pulmao pulo pulseira pulso punho punicao punir pupila pure pureza puro puxar quadra quadrado
  quadril quadro qualidade quantia quantidade quarenta quarta quarteirao quartel quarto quati quatro
  quebrado quebrar queda queijo queimado queimadura queimar queixa queixo quente querer querido
  questao quiabo quibe quieto quilo quilometro quimica quindim quinta quintal quinto quinze quinzena
  quitanda quitar rabanete racao rachadura rachar racional radiador radio rainha raio raiva raiz
  ralador ralar ralo ramo rancor rapadura rapaz rapidez rapido raposa raquete raro rascunho rasgado
  rasgar raso raspar rastro rato razao razoavel reacao reagir reajuste real realidade realista
  realizar rebanho rebelde reboque recado recarga receber receio receita recente rechear recheio
  recibo reciclagem reciclar recipiente reclamacao reclamar recolher recomecar recomendar reconhecer
  recordacao recordar recorde recortar recreio recuar recuperar recurso recusar redacao rede redondo
  reducao reduzir reembolso refazer refeicao refeitorio refletir reflexo refogar reforma reformar
  refrao refresco regador regar regata regiao regional registrar registro regra regua regular reino
  reitor relacao relampago relatar relativo relato relatorio relaxar religiao religioso relogio
  remar remedio remendo remessa remo remorso remover renda render rendimento renovar reparar reparo
  repartir repentino repetir repolho repor reportagem reporter repousar repouso represa representar
  reprovar reptil republica requeijao requisito reserva reservar resfriado resgatar resgate
  residencia residir resistente resistir resolver respeitar respeito respiracao respirar responder
  responsavel resposta restar restaurante resto resultado resumir resumo reta retalho retangulo
  retirar reto retornar retorno retrato retrovisor reuniao reunir revelar rever revisar revista
  revolta revolver rezar riacho rico ricota ridiculo rigido rigoroso rima rinite rinoceronte riqueza
  risada riscar risco riso risoto ritmo rival robo roca rocha rock roda rodada rodape rodar rodizio
  rodo rodovia rodoviaria roer rolar roldana rolha rolo roma romance romantico romper roncar ronco
  rosa rosado rosca rosto rota rotatoria roteador roteiro rotina rotulo roubar roubo rouco roupa
  roupao roxo rubi rucula ruga ruido ruim ruivo rumo rural sabado sabao sabedoria saber sabia sabio
  sabonete sabor saborear saboroso sacada sacar saco sacola sacudir sadio safra sagrado saia saida
  sair sala salada salame salao salario saldo saleiro salgado saliva salmao salsa salsicha saltar
  salto salvar samambaia samba sandalia sanduiche sanfona sangrar sangue santo sapateiro sapatilha
  sapato sapo saque sarampo sarar sarda sardinha sargento sarjeta satelite satisfacao satisfazer
  satisfeito saudade saudavel saude saxofone seca secar seco secretario secreto seculo secundario
  seda sede segredo seguidor seguinte seguir segunda segundo seguranca segurar seguro seio seis
  selecao selecionar selo selva selvagem semaforo semana semanal semear semelhanca semelhante
  semente semestre senado senador senha senhor senhora sensacao sensato sensivel sensor sentar
  sentenca sentido sentimento sentir separacao separado separar sequencia sereia sereno seriado
  serie seringa serio serpente serra serrar serrote sertanejo sertao servico servidor servir sessao
  sessenta sete setembro setenta setimo setor severo sexta sexto show significado significar silaba
  silencio silencioso simbolo simpatia simpatico simples sinal sinceridade sincero sindicato sindico
  singular sino sinonimo sintoma sinusite sirene siri sistema site sitio situacao sobra sobrado
  sobrancelha sobrar sobremesa sobrenome sobreviver sobrinha sobrinho social sociedade socio
  sociologia soco socorrer socorro sofa sofrer sofrimento software sogra sogro soja sola solar solda
  soldado solicitar solidao solido solo soltar solteiro solto solucao soluco soma somar sombra
  sombrinha sonhar sonho sono sonolento sopa soprar soro sorrir sorriso sorte sortear sorteio
  sortudo sorvete sorveteria sossego sotao sotaque sozinho suar suave subida subir submarino
  substantivo substituir subtracao subtrair suburbio sucesso suco suculento sudeste sueter
  suficiente sugerir sugestao sujar sujeira sujeito sujo sumir sunga suor superar superficie
  superior supervisor supor suportar suporte surdo surfar surfe surgir surpreender surpresa surpreso
  suspeitar suspeito suspender suspense suspirar suspiro sussurro sustentar susto sutia tabela
  tablet tabua tabuleiro taca taco talento talentoso talher tamanco tamandua tamanho tambor tampa
  tampar tangerina tanque tapa tapar tapete tapioca tarde tarefa tarifa tartaruga tato tatu tatuagem
  taxa taxi taxista teatro tecer tecido tecla teclado tecnica tecnico tecnologia tedio teia teimosia
  teimoso tela telefonar telefone telescopio televisao televisor telha telhado tema temer temor
  temperar temperatura tempero tempestade templo tempo temporada temporal temporario tendao
  tendencia tenente tenis tensao tentar tentativa teoria terapeuta terapia terca terceiro terminal
  terminar termino termometro terno ternura terra terraco terremoto terreno terrestre territorio
  terrivel terror tese tesoura tesouro testa testar teste testemunha teto texto tiara tigela tigre
  tijolo tilapia time timidez timido tingir tinta tipico tipo tirar tireoide titulo toalha toca
  tocar toldo tolerar tolo tomada tomar tomate tombo tonelada tonto tontura topo toque torax torcao
  torcedor torcer torcida tornado tornar torneio torneira tornozelo torrada torradeira torrado
  torrar torre torresmo torta torto tosa tosse tossir total toucinho touro toxico trabalhar trabalho
  tradicao tradicional tradutor traduzir trafego tragedia trair traje trajeto tranca trancar
  tranquilo transferir transformar transito transmissao transmitir transportar transporte tratamento
  tratar trator travar trave travessa travesseiro trazer trecho treinador treinamento treinar treino
  trem tremer trena tres treze triangulo tribunal tributo triciclo trico trigo trilha trilho
  trimestre trinta triplo triste tristeza troca trocar troco trofeu trompete tronco trono tropa
  tropecar tropical trovao trovoada truque truta tubarao tubo tucano tulipa tumor tunel turismo
  turista turma turno uisque ultimo umbigo umidade umido unha uniao unico unidade uniforme unir
  universo urbano urgencia urgente urina urna urso urubu usado usar usuario utensilio utero util
  utilidade utilizar vaca vacina vacinar vaga vagao vagem vaia vaidade vaidoso vale valente valer
  valido valioso valor valorizar valsa valvula vantagem vapor vaqueiro vara varal varanda varejo
  variado variar variedade varrer vaso vassoura vasto vatapa vazamento vazar vazio veia veiculo vela
  veleiro velhice velho velocidade velorio veloz veludo vencer vencido venda vendaval vendedor
  vender veneno venenoso ventania ventar ventilador vento verao verba verbo verdade verdadeiro verde
  verdura vereador vergonha verificar verme vermelho verniz verruga versao verso vertical vespa
  vespera vestiario vestibular vestido vestigio vestir veterinario viaduto viagem viajar viatura
  vibrar vicio vida video vidraca vidro viela viga vigia vigiar vila vilao vinagre vinculo vinho
  vinte viola violao violencia violento violeta violino virar virgula virtual virtude virus visao
  visita visitar visivel visto vitamina vitima vitoria vitorioso vitrine viuvo viver vivo vizinho
  voar vogal volante volei volta voltagem voltar volume vomitar vomito vontade votar voto vovo
  vulcao xadrez xale xampu xarope xicara zagueiro zangado zebra zelador zelar zero zinco ziper
  zombar zona
