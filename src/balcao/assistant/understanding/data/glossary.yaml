# English words in products' names, each with the words that a Portuguese catalogue may have for it.
# They are in the singular and the masculine, without accents. The first that the store has is used.

colours: >-
  black=preto white=branco red=vermelho blue=azul green=verde yellow=amarelo orange=laranja
  purple=roxo pink=rosa brown=marrom grey=cinza gray=cinza beige=bege gold=dourado|ouro
  golden=dourado silver=prata|prateado navy=marinho burgundy=vinho|bordo lilac=lilas
  turquoise=turquesa khaki=caqui ivory=marfim graphite=grafite dark=escuro|amargo
  clear=transparente|incolor colorful=colorido matte=fosco glossy=brilhante striped=listrado
  plaid=xadrez printed=estampado plain=liso violet=violeta teal=petroleo cyan=ciano amber=ambar
  blonde=loiro transparent=transparente metallic=metalico camouflage=camuflado

materials: >-
  cotton=algodao wool=la silk=seda linen=linho leather=couro suede=camurca velvet=veludo satin=cetim
  lace=renda denim=jeans polyester=poliester canvas=lona|tela fabric=tecido felt=feltro wood=madeira
  wooden=madeira bamboo=bambu oak=carvalho pine=pinus|pinho steel=aco stainless=inox|inoxidavel
  iron=ferro aluminum=aluminio aluminium=aluminio copper=cobre brass=latao glass=vidro|copo|taca
  crystal=cristal ceramic=ceramica porcelain=porcelana clay=argila|barro marble=marmore stone=pedra
  plastic=plastico acrylic=acrilico rubber=borracha foam=espuma paper=papel cardboard=papelao
  cork=cortica|rolha straw=palha|canudo wicker=vime resin=resina carbon=carbono
  microfiber=microfibra plush=pelucia vinyl=vinil flannel=flanela spandex=elastano mesh=tela|malha
  jute=juta titanium=titanio chrome=cromado synthetic=sintetico tempered=temperado
  galvanized=galvanizado enamel=esmaltado|esmalte granite=granito plywood=compensado

flavours and scents: >-
  flavor=sabor vanilla=baunilha strawberry=morango raspberry=framboesa blueberry=mirtilo
  blackberry=amora cherry=cereja lemon=limao lime=limao apple=maca grape=uva peach=pessego
  pineapple=abacaxi mango=manga watermelon=melancia coconut=coco passionfruit=maracuja guava=goiaba
  mint=menta|hortela cinnamon=canela ginger=gengibre caramel=caramelo honey=mel hazelnut=avela
  lavender=lavanda rosemary=alecrim chamomile=camomila jasmine=jasmim eucalyptus=eucalipto
  sandalwood=sandalo rose=rosa cocoa=cacau sweet=doce spicy=picante|apimentado smoked=defumado
  scented=perfumado|aromatico citrus=citrico pear=pera plum=ameixa melon=melao tangerine=tangerina
  apricot=damasco fig=figo pistachio=pistache clove=cravo fennel=funcho|erva woody=amadeirado
  salted=salgado bitter=amargo aloe=babosa shea=karite

qualities: >-
  wireless=fio thermal=termico insulated=termico ground=moido decaf=descafeinado
  waterproof=impermeavel electric=eletrico rechargeable=recarregavel portable=portatil
  foldable=dobravel folding=dobravel adjustable=ajustavel|regulavel inflatable=inflavel
  disposable=descartavel reusable=reutilizavel washable=lavavel nonstick=antiaderente
  nonslip=antiderrapante organic=organico vegan=vegano whole=integral|inteiro roasted=torrado
  dried=seco|desidratado dry=seco frozen=congelado instant=soluvel|instantaneo liquid=liquido
  small=pequeno medium=medio large=grande big=grande long=longo|comprido short=curto high=alto
  low=baixo wide=largo thin=fino thick=grosso round=redondo square=quadrado rectangular=retangular
  soft=macio hard=rigido|duro lightweight=leve hot=quente cold=frio|gelado double=duplo|casal
  single=solteiro magnetic=magnetico automatic=automatico smart=inteligente handmade=artesanal
  padded=acolchoado oily=oleoso sensitive=sensivel curly=cacheado men=masculino women=feminino
  kid=infantil children=infantil boy=menino girl=menina adult=adulto unisex=unissex
  cordless=fio|bateria reversible=reversivel removable=removivel retractable=retratil
  flexible=flexivel resistant=resistente reflective=refletivo recycled=reciclado
  hypoallergenic=hipoalergenico skimmed=desnatado concentrated=concentrado sliced=fatiado
  grated=ralado raw=cru fresh=fresco strong=forte quiet=silencioso compact=compacto
  professional=profissional classic=classico ergonomic=ergonomico seamless=costura refill=refil
  pair=par

places and uses: >-
  beach=praia bath=banho kitchen=cozinha travel=viagem bathroom=banheiro bedroom=quarto
  office=escritorio school=escolar garden=jardim pool=piscina outdoor=externo indoor=interno
  wall=parede floor=piso|chao ceiling=teto door=porta window=janela home=casa gym=academia
  winter=inverno summer=verao rain=chuva sun=sol|solar night=noite|noturno dining=jantar
  laundry=roupa|lavanderia barbecue=churrasco|churrasqueira safety=seguranca front=dianteiro|frontal
  rear=traseiro balcony=varanda countertop=bancada corner=canto street=rua mountain=montanha
  snow=neve picnic=piquenique emergency=emergencia hanging=suspenso bedside=cabeceira

clothing: >-
  clothes=roupa shirt=camisa|camiseta tshirt=camiseta tee=camiseta blouse=blusa dress=vestido
  skirt=saia pants=calca trousers=calca jacket=jaqueta coat=casaco sweater=sueter|blusa
  hoodie=moletom sweatshirt=moletom vest=colete suit=terno jumpsuit=macacao
  overalls=jardineira|macacao tank=regata|tanque sleeve=manga hood=capuz|coifa pocket=bolso
  waist=cintura hat=chapeu cap=bone|touca beanie=gorro|touca scarf=cachecol|lenco glove=luva
  belt=cinto|correia tie=gravata bikini=biquini swimsuit=maio trunks=sunga raincoat=capa
  uniform=uniforme jersey=camisa shorts=bermuda|short leggings=legging sweatpants=moletom
  windbreaker=vento overcoat=sobretudo tunic=tunica kimono=quimono shawl=xale beret=boina
  suspenders=suspensorio sleeveless=regata buckle=fivela

underwear: >-
  underwear=cueca|calcinha briefs=cueca panties=calcinha panty=calcinha bra=sutia
  thong=tanga|calcinha sock=meia tights=meia pajamas=pijama pyjamas=pijama nightgown=camisola
  robe=roupao bodysuit=body shapewear=modelador|cinta corset=espartilho|corpete pantyhose=meia
  garter=liga

shoes: >-
  shoe=sapato|tenis|calcado sneaker=tenis trainer=tenis boot=bota sandal=sandalia
  slipper=pantufa|chinelo flipflop=chinelo heel=salto loafer=mocassim clog=tamanco cleat=chuteira
  insole=palmilha shoelace=cadarco wedge=anabela footwear=calcado sole=sola|solado moccasin=mocassim
  espadrille=alpargata galosh=galocha platform=plataforma

bags and luggage: >-
  bag=bolsa|saco|sacola handbag=bolsa purse=bolsa backpack=mochila suitcase=mala
  luggage=mala|bagagem wallet=carteira briefcase=pasta|maleta pouch=estojo|necessaire
  crossbody=transversal strap=alca|pulseira umbrella=chuva|sombrinha keychain=chaveiro
  padlock=cadeado lunchbox=lancheira|marmita passport=passaporte tote=sacola|bolsa shoulder=ombro
  toiletry=necessaire coin=moeda

jewellery and watches: >-
  jewelry=joia ring=anel|alianca earring=brinco necklace=colar bracelet=pulseira|bracelete
  pendant=pingente|pendente chain=corrente anklet=tornozeleira brooch=broche hoop=argola|aro
  pearl=perola diamond=diamante plated=folheado|banhado watch=relogio glasses=oculos
  sunglasses=oculos heart=coracao star=estrela gemstone=pedra emerald=esmeralda ruby=rubi
  sapphire=safira quartz=quartzo cufflink=abotoadura charm=berloque choker=gargantilha cross=cruz

beauty: >-
  makeup=maquiagem lipstick=batom lip=labial mascara=rimel eyeliner=delineador eyeshadow=sombra
  eyebrow=sobrancelha eyelash=cilio foundation=base concealer=corretivo powder=po
  highlighter=iluminador|marca palette=paleta brush=escova|pincel comb=pente hair=cabelo|capilar
  conditioner=condicionador dye=tintura|corante dryer=secador|secadora straightener=chapinha|prancha
  wig=peruca nail=unha|prego polish=esmalte|polidor remover=removedor skin=pele face=facial|rosto
  body=corporal|corpo hand=mao foot=pe eye=olho cream=creme lotion=locao moisturizer=hidratante
  sunscreen=protetor cleanser=limpeza scrub=esfoliante mask=mascara soap=sabonete|sabao
  deodorant=desodorante cologne=colonia razor=barbeador|lamina shaving=barbear beard=barba
  trimmer=aparador tweezers=pinca fragrance=fragrancia|perfume toner=tonico balm=balsamo acid=acido
  wrinkle=ruga dandruff=caspa|anticaspa curl=cacho curler=modelador headband=tiara|faixa
  scrunchie=elastico clipper=cortador cuticle=cuticula acetone=acetona shaver=barbeador
  tanning=bronzeador swab=haste|cotonete

health and supplements: >-
  toothbrush=escova toothpaste=dental floss=fio mouthwash=enxaguante vitamin=vitamina
  supplement=suplemento protein=proteina creatine=creatina collagen=colageno caffeine=cafeina
  magnesium=magnesio calcium=calcio zinc=zinco melatonin=melatonina probiotic=probiotico fiber=fibra
  capsule=capsula pill=comprimido gummy=goma syrup=xarope|calda ointment=pomada
  bandage=curativo|atadura gauze=gaze thermometer=termometro scale=balanca condom=preservativo
  tampon=absorvente repellent=repelente massager=massageador crutch=muleta knee=joelho|joelheira
  wrist=punho|pulso neck=pescoco|gola orthopedic=ortopedico medicine=medicamento|remedio
  painkiller=analgesico cough=tosse syringe=seringa inhaler=inalador nebulizer=nebulizador
  oximeter=oximetro glucose=glicose ankle=tornozelo elbow=cotovelo compression=compressao
  cane=bengala multivitamin=multivitaminico turmeric=curcuma

groceries: >-
  food=racao|alimento|comida rice=arroz bean=feijao|grao pasta=macarrao|massa noodle=macarrao
  flour=farinha sugar=acucar sweetener=adocante salt=sal pepper=pimenta oil=oleo|azeite
  olive=oliva|azeitona vinegar=vinagre sauce=molho seasoning=tempero mustard=mostarda
  mayonnaise=maionese bread=pao cake=bolo cookie=biscoito biscuit=biscoito candy=bala|doce
  jam=geleia butter=manteiga cheese=queijo milk=leite yogurt=iogurte egg=ovo meat=carne
  beef=carne|bovino chicken=frango pork=suino lamb=cordeiro turkey=peru ham=presunto
  sausage=linguica|salsicha fish=peixe tuna=atum salmon=salmao shrimp=camarao oat=aveia wheat=trigo
  corn=milho popcorn=pipoca peanut=amendoim almond=amendoa cashew=caju nut=castanha|porca
  walnut=noz|nogueira fruit=fruta tomato=tomate potato=batata onion=cebola garlic=alho
  carrot=cenoura soup=sopa soy=soja yeast=fermento bar=barra lentil=lentilha chickpea=bico
  pea=ervilha cassava=mandioca starch=amido spaghetti=espaguete toast=torrada
  cracker=biscoito|bolacha snack=salgadinho|petisco gum=chiclete|goma lollipop=pirulito
  pudding=pudim sardine=sardinha cod=bacalhau mushroom=cogumelo pumpkin=abobora lettuce=alface
  vegetable=legume|vegetal basil=manjericao cumin=cominho sesame=gergelim flaxseed=linhaca
  raisin=passa margarine=margarina condensed=condensado

drinks: >-
  drink=bebida water=agua coffee=cafe tea=cha juice=suco soda=refrigerante beer=cerveja wine=vinho
  sparkling=espumante|gas liqueur=licor whiskey=whisky|uisque tonic=tonica energy=energetico
  ice=gelo pod=capsula beverage=bebida cider=sidra brandy=conhaque champagne=champanhe|espumante
  cocktail=coquetel herbal=erva lemonade=limonada

kitchenware: >-
  pan=frigideira|panela pot=panela|vaso skillet=frigideira saucepan=panela lid=tampa
  plate=prato|placa bowl=tigela|comedouro cup=xicara|copo mug=caneca saucer=pires
  bottle=garrafa|mamadeira|frasco jar=pote jug=jarra pitcher=jarra kettle=chaleira teapot=bule
  knife=faca fork=garfo spoon=colher cutlery=talher|faqueiro ladle=concha spatula=espatula
  whisk=batedor grater=ralador peeler=descascador sieve=peneira colander=escorredor opener=abridor
  corkscrew=rolha tray=bandeja board=tabua|placa|prancha cutting=corte mold=forma|molde
  container=pote apron=avental napkin=guardanapo tablecloth=toalha filter=filtro
  grinder=moedor|esmerilhadeira pressure=pressao thermos=termico|garrafa dish=prato|louca
  cooker=panela|fogao cookware=panela baking=assadeira|forma platter=travessa tumbler=copo
  tongs=pegador|pinca funnel=funil strainer=coador|peneira masher=amassador measuring=medidor
  coaster=porta|descanso foil=aluminio skewer=espeto airtight=hermetico

appliances: >-
  fridge=geladeira|refrigerador refrigerator=geladeira|refrigerador stove=fogao|fogareiro oven=forno
  microwave=microondas|ondas blender=liquidificador mixer=batedeira toaster=torradeira
  fryer=fritadeira juicer=espremedor|centrifuga processor=processador dishwasher=louca
  washer=lavadora|arruela machine=maquina vacuum=aspirador fan=ventilador heater=aquecedor
  humidifier=umidificador purifier=purificador air=ar steam=vapor coffeemaker=cafeteira
  cooktop=fogao burner=boca|queimador sandwich=sanduicheira espresso=expresso frother=espumador
  steamer=vaporizador dehumidifier=desumidificador griddle=chapa

bed and bath: >-
  bed=cama mattress=colchao pillow=travesseiro pillowcase=fronha sheet=lencol|folha
  blanket=cobertor|manta duvet=edredom comforter=edredom quilt=colcha bedspread=colcha towel=toalha
  bathrobe=roupao shower=chuveiro|ducha mat=tapete toilet=sanitario|higienico bathtub=banheira
  bedding=cama fitted=elastico washcloth=toalha percale=percal

furniture and decor: >-
  table=mesa chair=cadeira armchair=poltrona couch=sofa stool=banqueta bench=banco
  desk=escrivaninha|mesa shelf=prateleira bookcase=estante cabinet=armario|gabinete
  wardrobe=roupeiro|armario dresser=comoda drawer=gaveta nightstand=cabeceira headboard=cabeceira
  sideboard=aparador mirror=espelho|retrovisor rug=tapete curtain=cortina blind=persiana
  cushion=almofada lamp=luminaria|abajur chandelier=lustre light=luz|luminaria bulb=lampada
  candle=vela vase=vaso frame=moldura|quadro|retrato clock=relogio basket=cesto|cesta box=caixa
  hanger=cabide hook=gancho|anzol organizer=organizador diffuser=difusor incense=incenso
  doormat=capacho hammock=rede furniture=movel ottoman=puff|pufe bunk=beliche recliner=reclinavel
  sconce=arandela lampshade=cupula|abajur painting=quadro|pintura picture=quadro|foto
  sculpture=escultura statue=estatua candlestick=castical decorative=decorativo panel=painel

cleaning: >-
  cleaning=limpeza cleaner=limpador detergent=detergente bleach=alvejante|sanitaria
  softener=amaciante disinfectant=desinfetante degreaser=desengordurante broom=vassoura
  squeegee=rodo bucket=balde sponge=esponja cloth=pano trash=lixo bin=lixeira duster=espanador
  wax=cera stain=mancha clothesline=varal alcohol=alcool garbage=lixo dustpan=pa
  freshener=aromatizador|odorizador insecticide=inseticida clothespin=prendedor tissue=lenco
  multipurpose=multiuso

electronics: >-
  phone=celular|telefone laptop=notebook computer=computador keyboard=teclado screen=tela
  headphone=fone earphone=fone earbud=fone speaker=som|falante|caixa microphone=microfone
  charger=carregador cable=cabo adapter=adaptador battery=bateria|pilha case=capa|estojo cover=capa
  protector=protetor|pelicula holder=suporte|porta stand=suporte printer=impressora ink=tinta
  cartridge=cartucho router=roteador memory=memoria projector=projetor remote=remoto|controle
  lens=lente tripod=tripe antenna=antena television=tv|televisao alarm=alarme noise=ruido
  cellphone=celular mobile=celular plug=plugue|tomada extension=extensao mount=suporte dock=base
  reader=leitor receiver=receptor repeater=repetidor turntable=vitrola doorbell=campainha

games: >-
  game=jogo gaming=gamer controller=controle puzzle=quebra chess=xadrez checkers=dama dice=dado
  deck=baralho dart=dardo expansion=expansao boardgame=tabuleiro jigsaw=quebra|tico dominoes=domino
  billiard=sinuca|bilhar cube=cubo miniature=miniatura

toys: >-
  toy=brinquedo doll=boneca figure=boneco|figura block=bloco teddy=urso|pelucia bear=urso
  dinosaur=dinossauro unicorn=unicornio robot=robo train=trem truck=caminhao plane=aviao kite=pipa
  puppet=fantoche swing=balanco scooter=patinete educational=educativo playdough=massinha
  stuffed=pelucia helicopter=helicoptero boat=barco tricycle=triciclo slide=escorregador
  bubble=bolha princess=princesa hero=heroi dragon=dragao lion=leao

baby: >-
  baby=bebe newborn=nascido|rn diaper=fralda nappy=fralda wipe=lenco pacifier=chupeta bib=babador
  stroller=carrinho crib=berco teether=mordedor rattle=chocalho onesie=body|macacao
  carrier=canguru|transporte nursing=amamentacao maternity=gestante|maternidade
  potty=troninho|penico infant=bebe toddler=infantil playpen=cercado|cercadinho bassinet=moises
  walker=andador swaddle=cueiro|manta rash=assadura highchair=cadeirao

pets and aquariums: >-
  dog=cachorro|cao cat=gato puppy=filhote kitten=filhote bird=passaro|ave rabbit=coelho horse=cavalo
  turtle=tartaruga kibble=racao treat=petisco bone=osso leash=guia collar=coleira|gola
  harness=peitoral muzzle=focinheira litter=areia scratcher=arranhador cage=gaiola kennel=casinha
  feeder=comedouro|alimentador fountain=fonte|bebedouro flea=antipulgas|pulga tick=carrapato
  dewormer=vermifugo neutered=castrado breed=raca aquarium=aquario gravel=cascalho
  substrate=substrato parrot=papagaio cockatiel=calopsita rodent=roedor hay=feno birdseed=alpiste
  chew=mordedor wet=umido sachet=sache pond=lago algae=alga perch=poleiro

stationery and art: >-
  pen=caneta pencil=lapis eraser=borracha sharpener=apontador|afiador ruler=regua notebook=caderno
  notepad=bloco diary=diario|agenda folder=pasta binder=fichario marker=marcador crayon=giz
  chalk=giz glue=cola tape=fita scissors=tesoura stapler=grampeador sticker=adesivo label=etiqueta
  stamp=carimbo calculator=calculadora calendar=calendario paint=tinta paintbrush=pincel
  watercolor=aquarela gouache=guache easel=cavalete drawing=desenho lined=pautado
  ballpoint=esferografica mechanical=mecanico|lapiseira staple=grampo clip=clipe|presilha
  clipboard=prancheta punch=furador correction=corretivo whiteboard=quadro|lousa cardstock=cartolina
  permanent=permanente

books: >-
  book=livro novel=romance comic=quadrinho|hq magazine=revista dictionary=dicionario bible=biblia
  poetry=poesia biography=biografia history=historia recipe=receita coloring=colorir guide=guia
  edition=edicao english=ingles cookbook=receita|culinaria hardcover=dura paperback=brochura
  fiction=ficcao fantasy=fantasia tale=conto grammar=gramatica science=ciencia philosophy=filosofia
  map=mapa

crafts and sewing: >-
  craft=artesanato sewing=costura thread=linha yarn=fio|la|novelo needle=agulha knitting=trico
  crochet=croche embroidery=bordado button=botao zipper=ziper ribbon=fita bead=micanga pin=alfinete
  elastic=elastico twine=barbante sequin=paete|lantejoula magnet=ima thimble=dedal
  bobbin=bobina|carretel loom=tear stuffing=enchimento pattern=molde stencil=estencil
  skein=novelo|meada

party: >-
  party=festa birthday=aniversario wedding=casamento christmas=natal easter=pascoa
  balloon=balao|bexiga costume=fantasia gift=presente confetti=confete invitation=convite
  wreath=guirlanda ornament=enfeite flag=bandeira bow=laco|arco banner=faixa
  garland=guirlanda|festao streamer=serpentina favor=lembrancinha wrapping=embrulho|presente
  carnival=carnaval topper=topo

sport: >-
  ball=bola soccer=futebol football=futebol basketball=basquete volleyball=volei tennis=tenis
  racket=raquete net=rede running=corrida swimming=natacao goggles=oculos boxing=boxe
  dumbbell=halter weight=peso rope=corda band=faixa|elastico treadmill=esteira skateboard=skate
  skate=patins whistle=apito training=treino shin=caneleira goalkeeper=goleiro handball=handebol
  golf=golfe surfboard=prancha diving=mergulho fin=nadadeira barbell=barra jump=pular
  resistance=resistencia shuttlecock=peteca trophy=trofeu medal=medalha stopwatch=cronometro

cycling: >-
  bike=bicicleta bicycle=bicicleta cycling=ciclismo helmet=capacete saddle=selim|sela
  handlebar=guidao grip=manopla tube=camara|tubo pump=bomba lock=trava|cadeado|fechadura disc=disco
  brake=freio derailleur=cambio rim=aro bell=campainha|sino spoke=raio fender=paralama
  kickstand=descanso crank=pedivela cassette=cassete stem=mesa|avanco pannier=alforje
  gear=marcha|engrenagem

camping and fishing: >-
  tent=barraca sleeping=dormir flashlight=lanterna lantern=lampiao|lanterna compass=bussola|compasso
  canteen=cantil tarp=lona hiking=trilha binoculars=binoculo pocketknife=canivete fishing=pesca
  rod=vara reel=molinete|carretilha bait=isca lure=isca line=linha sinker=chumbada float=boia
  kayak=caiaque paddle=remo charcoal=carvao lighter=isqueiro stake=estaca machete=facao
  swivel=girador|giratorio gazebo=tenda parasol=sol|ombrelone oar=remo

musical instruments: >-
  guitar=violao|guitarra bass=baixo|contrabaixo drum=bateria|tambor drumstick=baqueta cymbal=prato
  violin=violino cello=violoncelo flute=flauta saxophone=saxofone trumpet=trompete harmonica=gaita
  accordion=acordeon|sanfona tambourine=pandeiro string=corda|encordoamento pick=palheta
  tuner=afinador amplifier=amplificador acoustic=acustico capo=capotraste clarinet=clarinete
  recorder=flauta|gravador mandolin=bandolim xylophone=xilofone reed=palheta
  mouthpiece=boquilha|bocal metronome=metronomo rosin=breu

tools: >-
  tool=ferramenta hammer=martelo screwdriver=chave|parafusadeira wrench=chave pliers=alicate
  drill=furadeira|broca bit=broca saw=serra|serrote blade=lamina sander=lixadeira sandpaper=lixa
  chisel=formao clamp=grampo|abracadeira level=nivel ladder=escada screw=parafuso bolt=parafuso
  welding=solda multimeter=multimetro axe=machado chainsaw=motosserra spanner=chave ratchet=catraca
  mallet=marreta file=lima vise=morsa caliper=paquimetro rivet=rebite anchor=bucha
  toolbox=maleta|caixa impact=impacto torch=macarico|lanterna generator=gerador

building: >-
  cement=cimento mortar=argamassa grout=rejunte brick=tijolo tile=azulejo|piso|telha plaster=gesso
  varnish=verniz sealant=selante roller=rolo pipe=tubo|cano faucet=torneira tap=torneira
  sink=pia|cuba drain=ralo valve=valvula|registro wire=fio|arame socket=tomada|soquete
  switch=interruptor breaker=disjuntor hinge=dobradica handle=puxador|macaneta|cabo key=chave
  concrete=concreto sand=areia putty=massa trowel=desempenadeira|colher gutter=calha roof=telhado
  gate=portao fence=cerca insulating=isolante showerhead=chuveiro|ducha

garden and plants: >-
  plant=planta flower=flor seed=semente seedling=muda tree=arvore grass=grama soil=terra|substrato
  fertilizer=fertilizante|adubo hose=mangueira shovel=pa rake=rastelo|ancinho hoe=enxada
  pruning=poda mower=cortador sprinkler=aspersor sprayer=pulverizador watering=regador
  wheelbarrow=carrinho planter=jardineira|vaso orchid=orquidea succulent=suculenta cactus=cacto
  fern=samambaia gardening=jardinagem lawn=grama|gramado compost=composto|adubo shears=tesoura
  irrigation=irrigacao greenhouse=estufa herb=erva sunflower=girassol leaf=folha moss=musgo

car and motorcycle: >-
  car=carro|automotivo motorcycle=moto motorbike=moto tire=pneu tyre=pneu wheel=roda engine=motor
  headlight=farol wiper=palheta|limpador windshield=parabrisa bumper=parachoque seat=banco|assento
  steering=volante horn=buzina clutch=embreagem exhaust=escapamento shock=amortecedor spark=vela
  radiator=radiador coolant=arrefecimento fuel=combustivel jack=macaco visor=viseira pad=pastilha
  bearing=rolamento lubricant=lubrificante grease=graxa automotive=automotivo taillight=lanterna
  hubcap=calota dashboard=painel trunk=bau|mala muffler=silenciador gasket=junta piston=pistao
  sprocket=coroa|pinhao ignition=ignicao fuse=fusivel fluid=fluido spring=mola

other: >-
  dresses=vestido accessories=acessorio veil=veu spur=espora saffron=acafrao nutmeg=noz
  chlorine=cloro leotard=collant scoop=pa goggle=oculos mirrored=espelhado bridesmaid=madrinha
  ostrich=avestruz crunchy=crocante twin=gemeos|duplo
