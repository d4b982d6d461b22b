# Names for the same product, separated by semicolons and written without case or accents.
# One that the store lacks is read as the first that it has.

# Clothes and shoes
- camiseta; t shirt; tshirt; camisa
- tenis; pisante
- bermuda; short
- jaqueta; casaco; agasalho
- moletom; blusao; blusa de frio
- chinelo; sandalia de dedo
- sutia; soutien
- legging; calca legging; calca de ginastica
- bone; bombeta
- oculos de sol; oculos escuro
- pijama; roupa de dormir
- sunga; calcao de banho
- cachecol; echarpe
- sueter; pulover; malha de la
- colar; gargantilha; correntinha
- pulseira; bracelete
# Beauty and health
- mascara de cilios; mascara para cilios; rimel
- shampoo; xampu; champu
- protetor solar; filtro solar; bloqueador solar
- hidratante; creme hidratante; locao hidratante
- perfume; colonia
- gloss; brilho labial
- demaquilante; removedor de maquiagem
- prancha; chapinha
- creme dental; pasta de dente
- whey; proteina em po
- coqueteleira; shaker
# Electronics
- power bank; powerbank; bateria portatil; bateria externa; carregador portatil
- carregador veicular; carregador de carro; carregador para carro
- cabo lightning; cabo de iphone; cabo para iphone
- capinha; capa de celular; capa para celular; case
- fone; headphone; earphone
- caixa de som; alto falante; speaker
- webcam; camera
- microfone; mic
- mouse; mause
- pendrive; pendraive; pen drive; memoria usb
- filtro de linha; regua de tomada
- smartwatch; relogio inteligente
- celular; smartphone
- notebook; laptop
- controle; joystick
- mousepad; tapete de mouse
# Home
- faqueiro; jogo de talheres; talheres
- aparelho de jantar; jogo de jantar; jogo de pratos
- garrafa termica; garrafa de cafe
- assadeira; tabuleiro
- fritadeira; air fryer; airfryer
- luminaria; abajur
- cobertor; coberta; manta
- lixeira; cesto de lixo
- squeeze; garrafa de agua; cantil
- guarda chuva; sombrinha
- vaso; cachepo
# Pets and children
- racao; comida de cachorro; comida de gato; comida para cachorro; comida para gato
- comedouro; pote de racao; vasilha de comida
- bebedouro; pote de agua
- antipulgas; remedio de pulga; remedio para pulga
- vermifugo; remedio de verme; remedio para verme
- petisco; snack
- infantil; crianca; kids
- bebe; nenem
- amamentacao; amamentar
- chupeta; bico
- body; bori; bodie
- pelucia; bicho de pelucia
- quebra cabeca; puzzle
# Stationery, sport, tools and food
- marca texto; caneta marca texto; grifador
- agenda; planner
- sulfite; papel sulfite; resma; papel a4
- estojo; penal
- bicicleta; bike
- halter; haltere; dumbbell
- trena; fita metrica
- biscoito; bolacha
- cerveja; breja
- cachaca; pinga; aguardente
- caixa termica; cooler
- saco de dormir; sleeping bag
# Parties and the beach
- balao; bexiga
- leash; cordinha
