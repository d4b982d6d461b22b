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
  parecer passar pegar pensar perceber perguntar pesquisar planejar precisar preparar procurar puxar
  rolar relembrar resolver responder resumir revisar separar somar tentar testar tocar trabalhar
  verificar solicitar providenciar efetuar realizar proceder encaminhar fornecer disponibilizar
  esclarecer elaborar consolidar contabilizar totalizar discriminar relacionar especificar
  identificar apontar visualizar desenrolar descolar catar sacar espiar cobrar lancar torcer acertar
  liberar salvar performar segmentar destrinchar cruzar jogar configurar registrar constar existir
  encher insistir marcar rodar prometer concentrar costumar representar dever englobar abranger
  figurar permanecer seguir considerar suspeitar estranhar conseguir aguardar evidenciar revelar
  retratar sinalizar destacar classificar elencar enumerar compilar agregar acumular computar
  mensurar quantificar auferir alcancar atingir proporcionar propiciar assegurar preocupar bastar
  aprontar exigir merecer fugir arrasar ocorrer surgir constatar observar reconhecer recordar
  contribuir comprometer

words: >-
  vem veio vieram vindo vir vier viram visto vendo soube sabia sabendo sabem quis quiser querendo
  querem pude puder pudesse possa poder podendo disse dizendo dizem trouxe trouxeram fazendo faria
  fizer fui fomos iria dei demos dou dao deve devem sou somos sera serao estive esteve teria tera
  havia haver pedir pediu pedindo peco cheguei fiquei peguei comecei prezado prezada prezados
  prezadas cordialmente atenciosamente att grato grata gostariamos referente referentes relativo
  relativa correspondente respectivo mediante conforme acerca corrente efetuado efetuada efetuados
  efetuadas realizado realizada realizados realizadas registrada registradas obtido obtida auferido
  gerado gerada gerados alcancado consolidado posicao montante soma somatorio nivel niveis indice
  demonstrativo visao consulta solicitacao devido cordiais unicos meninas meninos manas mana amigas
  amigos amg miga migs gata mocada rapaziada compadre comadre camarada colega patrao jovem fera brow
  bah tche mozao benzinho anjo lindona chefia chefinho paizao velho cabra macho homem uai egua
  arretado massa dahora daora firmeza suave bacana maneiro joia sussa tranquila confuso confusa
  cansado cansada atolado atolada ocupado ocupada desesperado desesperada correndo cafezinho feriado
  ferias viagem madrugada expediente historia resumindo papo conversa ponto more else such even
  quite rather kinda actually overall altogether currently lately recently different unique distinct
  level levels position amount figure stats info details morning afternoon evening night guys dude
  boss mind sure wonder provide fetch grab virgula interrogacao exclamacao fraco fraca devagar ritmo
  configurado configurada definido definida cadastrada mark flag trampo man mermao parca truta
  filhota meufilho neto neta sobrinha sobrinho nora genro sogra comadre dona deus amado amada
  abencoado abencoada aprendendo velha devagarinho calma paciencia bondade obsequio incomodo
  agradecida agradecido licenca tardinha noitinha manhazinha caminhao business arrependi ir
  esperando aguardando fechado fechada fechados fechadas combinado over certa separadinho imediata
  partir exato hora dava davam daria dariam compro falta gaveta mineiro volto online viajando roupa
  separada separadas separados titulos mulherada pe primo prima cunhado cunhada vizinho vizinha tio
  tia ressaca calor oss impressao sensacao criancada molecada garotada freguesia arara araras
  estante guardado guardada guardados guardadas armazenado armazenados armazenadas marcado marcada
  condicao condicoes respectivos respectivas longo decorrer termos aspecto suma resumidamente pedi
  mal bastantes sendo tido obtivemos obtive obtiveram mantem sigo segue seguem sobrado acumulada
  concedido concedidos praticados praticada vigorando aproximado aproximada estimado geralzinho
  certeirinho favorzito through during within throughout us kind whole entire roughly fewer apurada
  apurados aplicada aplicado combinadas combinados combinada atras destino simpatico simpatica
  placar onibus sitio among soon sends send clear acabei acabamos prateleiras oficina boas principal
  entraria causa vejo embora correria stands valha enfeite chao goteira durante empilhada empilhadas
  empilhado valeria flor preso presos secou compoem vip gordo gorda avaria aula aulas dado estudio
  calorao epoca fisica ahh

  contador contadora contabilidade socio socia reuniao equipe time patrao patroa marido esposa
  mulher filho filha mae pai irma irmao colega funcionario funcionaria estagiario estagiaria casa
  escritorio carro rua almoco celular computador tela papel caderno cabeca memoria perdido perdida
  preocupado preocupada ansioso ansiosa animado animada feliz correria pressa corrido nocao ideia
  certeza controle conferencia planejamento levantamento resposta questao assunto caso motivo fato
  verdade vida minuto minutinho segundo instante tempo tempinho horinha semaninha lista listinha
  tabelinha resuminho favorzinho ajudinha forca gentil

  apenas imediatamente atualizado atualizada detalhado detalhada separado separada separadamente
  resumido geralmente normalmente finalmente sinceramente provavelmente justamente especificamente
  principalmente efetivamente talvez tanto tanta tantos tantas tal direito direto simples facil
  dificil importante interessante necessario claro obvio serio exata exatos real pelo menos demais
  super mega bastantinho sozinho sozinha outro outra outros outras varios varias diversos seguinte
  seguintes acima abaixo depois antes

  accountant partner meeting boss wife husband team curious wonder wondered remind remember forgot
  checking thinking trying asking telling pull bring break breakdown split sorted grouped summarize
  quickly roughly approximately basically really simply probably maybe perhaps sure okay alright
  help idea moment second minute thing things stuff bit lot lots other another same own real been
  being having getting making giving gave took brought coming looks seem seems think thought need
  needed wants wanna gonna gotta please pretty sorry then now but if as him her he she
