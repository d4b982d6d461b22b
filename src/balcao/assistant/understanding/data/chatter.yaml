# What people say around a request. Such a word changes no answer, unless the store has a product
# with it. It is never mended into another word, and no other word is mended into it.

# Infinitives, which stand for their regular forms. Leave out any verb that could narrow a request.
verbs: >-
  achar acompanhar acontecer acordar acreditar adiantar adorar agilizar agradecer ajudar amar
  analisar andar anotar aparecer apresentar aproveitar apurar arrumar atender atentar avaliar avisar
  bater botar buscar calcular chamar checar chegar colocar combinar comecar comentar conferir
  confirmar conhecer consultar contar continuar conversar correr decidir deixar demonstrar descobrir
  desculpar desejar detalhar dividir encontrar entender escolher esquecer estudar explicar exibir
  falar fechar ficar filtrar gostar imaginar incomodar indicar informar interessar juntar lembrar
  levantar ligar listar mandar montar mostrar necessitar notar olhar ordenar organizar agrupar
  parecer passar pegar pensar perceber perguntar pesquisar planejar precisar preparar procurar
  puxar rolar relembrar resolver responder resumir revisar separar somar tentar testar tocar
  trabalhar verificar

words: >-
  vem veio vieram vindo vir vier viram visto vendo soube sabia sabendo sabem quis quiser querendo
  querem pude puder pudesse possa poder podendo disse dizendo dizem trouxe trouxeram fazendo faria
  fizer fui fomos iria dei demos dou dao deve devem sou somos sera serao estive esteve teria tera
  havia haver pedir pediu pedindo peco cheguei fiquei peguei comecei

  contador contadora contabilidade socio socia reuniao equipe time patrao patroa marido esposa
  mulher filho filha mae pai irma irmao colega funcionario funcionaria estagiario estagiaria
  casa escritorio carro rua almoco celular computador tela papel caderno cabeca memoria
  curiosidade curioso curiosa perdido perdida preocupado preocupada ansioso ansiosa animado animada
  feliz correria pressa corrido nocao ideia certeza controle conferencia planejamento levantamento
  resposta questao assunto caso motivo fato verdade vida minuto minutinho segundo instante tempo
  tempinho horinha semaninha lista listinha tabelinha resuminho favorzinho ajudinha forca gentil

  apenas basicamente praticamente simplesmente rapidamente imediatamente atualizado atualizada
  detalhado detalhada separado separada separadamente resumido geralmente normalmente finalmente
  sinceramente provavelmente justamente especificamente principalmente efetivamente talvez tanto
  tanta tantos tantas tal direito direto simples facil dificil importante interessante necessario
  claro obvio serio exata exatos real pelo menos demais super mega bastantinho sozinho sozinha
  outro outra outros outras varios varias diversos seguinte seguintes acima abaixo depois antes

  accountant partner meeting boss wife husband team curious wonder wondered remind remember forgot
  checking thinking trying asking telling pull bring break breakdown split sorted grouped summarize
  quickly roughly approximately basically really simply probably maybe perhaps sure okay alright
  help idea moment second minute thing things stuff bit lot lots other another same own real
  been being having getting making giving gave took brought coming looks seem seems think thought
  need needed wants wanna gonna gotta please pretty sorry then now but if as him her he she
