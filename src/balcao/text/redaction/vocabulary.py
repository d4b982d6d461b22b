"""Words by which names are told from the rest, in lower case and without accents."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


PARTICLES = _words("de da do das dos")

FIRST_NAMES = _words("""
    abel abigail adao adelaide adelia adelmo ademar ademir adenilson adilson adriana adriano adriele
    afonso agatha agnaldo agostinho ailton alan alana alberto alceu alcides aldo alessandra
    alessandro alex alexandra alexandre alexia alexsandro alfredo alice alicia aline alisson allan
    almir altair alvaro amanda amauri amelia ana analice anderson andre andrea andreia andressa
    angela angelica anita anselmo antonella antonia antonio aparecida aparecido ariana ariane ariel
    arlete arlindo armando arnaldo arthur artur ataide augusto aurelio ayla barbara beatriz benedita
    benedito benjamin bento berenice bernadete bernardo betania betina beto bia bianca brenda breno
    bruna bruno bryan cacilda caio camila camile camilo carina carla carlos carmem carmen carol
    carolina caroline cassia cassio catarina catia caua cecilia celeste celia celina celio celso
    cesar charles christian cibele cicera cicero cida cinthia cintia clara clarice clarissa claudete
    claudia claudinei claudio cleber cleide cleiton cleonice cleusa cleuza clovis creusa creuza
    cristian cristiane cristiano cristina dagmar daiana daiane dalila dalva damiana damiao daniel
    daniela daniele daniella danielle danilo dara darci darlan darlene davi david dayane debora
    deborah deise deivid delma denilson denis denise diana diego dilma diogo dirce dirceu djalma
    dolores domingos donizete doralice dorival douglas dudu dulce eder edgar edilene edilson edimar
    edinaldo edite edivaldo edmilson edna ednaldo ednalva edneia edson eduarda eduardo edvaldo
    elaine elenice eli eliana eliane elias eliete eliezer elis elisa elisabete elisangela eliseu
    eliza elizabete elizabeth eloa eloisa elton elza emanuel emanuela emanuelle emerson emilia
    emilio emilly emily enzo eric erica erick erika ernani ernesto estela ester esther eugenia
    eugenio eunice eva evaldo evandro evelin evelyn everton expedito ezequiel fabi fabiana fabiane
    fabiano fabio fabiola fabricio fagner fatima felipe fernanda fernando filipe filomena flavia
    flavio franciele francine francisca francisco franklin frederico gabi gabriel gabriela gabriele
    gabriella gabrielly geisa genival geovana geovane geralda geraldo gerson getulio gilberto gilda
    gilmar gilson gilvan giovana giovanna giovanni gisele gislaine giulia gleice gleison graciele
    graziele guilherme guiomar gustavo hamilton heitor helen helena helio hellen heloisa heloise
    henrique hilda horacio hugo humberto ian iara icaro igor ilda inacio ines ingrid iolanda iracema
    irene irineu iris isaac isabel isabela isabella isabelle isadora isaias isis ismael israel italo
    ivan ivanete ivanildo ivo ivone ivonete izabel izabela jaci jacira jackson jacqueline jailson
    jaime jair jamile janaina janete janice janio jaque jaqueline jarbas jean jeane jeferson
    jefferson jennifer jessica jessika jhonatan joana joao joaquim joel joelma joice jonas jonatas
    jonathan jorge jose josefa josefina joselia josenildo josiane josias josiel josimar josue joyce
    judite julia juliana juliane juliano julio juraci jurandir jurema jussara kaique kamila karen
    karina karine karla karoline katia katiane kaua kauan keila kelly kevin kleber laercio laiane
    lais lara larissa laura lauro lavinia layla lazaro leandro leda leia leila lenita leonardo
    leonice leonor leticia lidia ligia lilian liliane lindalva lindomar livia lorena lorenzo
    lorraine lourdes lourival luan luana lucas lucia luciana luciane luciano luciene lucilene
    lucimar lucimara lucineide lucio ludmila luis luisa luiz luiza luzia luzinete madalena magali
    magda maiara maicon maira maisa maite manoel manu manuel manuela marcel marcela marcelo marcia
    marcilio marcio marco marcos margarete margarida maria mariana mariane marilda marilene marilia
    marina marinalva mario marisa maristela mariza marlene marli marlon marta mateus matheus matias
    maura mauricio mauro mayara melissa mercedes micaela michael michel michele michelle miguel
    milena milene milton mirela mirella miriam mirian moises monica murilo nadia nadir naiara nair
    nanci natalia natalie natan natanael natasha nathalia nathan nayara neide nelson neusa neuza
    newton nicolas nicole nilda nilson nilton nilza nivaldo noah noemi norma nubia odair odete olga
    olivia orlando oscar osmar osvaldo otavia otavio pablo paloma pamela paola patricia patrick
    paula paulo pedro pietra pietro poliana priscila priscilla quiteria rafa rafael rafaela raiane
    raimunda raimundo raissa ramon raquel raul rayane rayssa rebeca regiane regina reginaldo
    reinaldo renan renata renato renilda rian ricardo rita rivaldo roberta roberto robson rodrigo
    rogerio romario romeu romulo ronaldo ronan roque rosa rosalia rosana rosane rosangela roseli
    rosemary rosemeire rosilene rosimeire rosinete rubens rui rute ruth ryan sabrina samara samira
    samuel sandra sara sarah saulo sebastiana sebastiao selma sergio severino sheila shirley sidnei
    silmara silvana silvia silvio simone sirlene sofia solange sonia sophia soraia stefany stella
    stephany suelen sueli suellen suely susana suzana tadeu taiane taina tainara tais talita tamara
    tamires tania tarcisio tatiana tatiane tatiele tayna telma teresa tereza terezinha thaina thais
    thales thalita thamires thaynara theo thiago thomas tiago tomas tulio ubirajara valdeci valdecir
    valdemar valdete valdir valdirene valdomiro valentina valeria valmir valquiria valter vanda
    vanderlei vanderleia vanessa vania vanusa vera veronica vicente victor vilma vinicius virginia
    vitor vitoria vivi vivian viviane vladimir wagner wallace walter wanda wanderson washington
    welington wellington wendel wesley william willian wilma wilson yago yan yara yasmin yuri zelia
    zenaide zilda zuleica zuleide
""")

SURNAMES = _words("""
    abreu afonso aguiar albuquerque alcantara alencar almeida alves amancio amaral amorim andrade
    antunes aquino aragao araujo arruda assis assuncao avila azevedo bandeira barbosa barreto barros
    barroso bastos batista beltrao bezerra bispo bittencourt bonfim borges botelho braga brandao
    brasileiro brito bueno cabral caetano caldas caldeira camara camargo campos candido cardoso
    carmo carneiro carvalhal carvalho castro cavalcante cavalcanti cerqueira cezar chaves cintra
    coelho coimbra conceicao cordeiro correa correia costa coutinho couto cruz cunha damasceno
    dantas dias diniz domingues drummond duarte dutra esteves evangelista fagundes falcao faria
    farias feitosa felix fernandes ferrari ferraz ferreira figueiredo filho fonseca fontes fraga
    franca freire freitas frota furlan furtado galvao gama garcia godoy gomes goncalves gonzaga
    gouveia guedes guimaraes gusmao holanda jesus junior lacerda leal leite lemos lima lins lira
    lobato lopes lourenco luna macedo machado maciel magalhaes maia maranhao marcondes mariano
    marinho marques martins matos mattos medeiros medina meireles mello melo mendes mendonca menezes
    mesquita miranda monteiro moraes morais moreira mota motta moura mourao muniz nascimento neto
    neves nobrega nogueira novaes nunes oliveira pacheco paes paiva paixao passos pedrosa pedroso
    peixoto pereira pimenta pimentel pinheiro pinto pires pontes portela prado queiroz quintana
    rabelo ramalho ramos rangel rego reis resende rezende ribeiro rios rocha rodrigues rossi sa
    saldanha sales salles sampaio santana santos saraiva sarmento schmidt seixas sena serra silva
    silveira simoes siqueira soares sobral sousa souza tanaka tavares teixeira teles toledo torres
    trindade valadares valenca valente vargas vasconcelos vaz veloso ventura veras viana vidal
    vieira vilela xavier
""")

#: Names that are everyday words as well: one alone is a name only with a capital.
ALSO_WORDS = _words("""
    bandeira barros bela bento bispo branca branco camara campos carneiro celeste chaves clara
    coelho cordeiro costa cruz dias domingos eva filho flor fontes franca franco gama gloria graca
    iris israel jade jean jesus leal leite lima linda luz machado marco margarida marinho mel
    mercedes mota nascimento neto neves norma paes paixao passos paz perola pimenta pinto pires
    pontes porto prado preto ramos reis rios rocha rosa santos serra socorro sol torres vale valente
    vitoria
""")

#: Words that end a name, or show that none was given.
NOT_NAMES = _words("""
    a o as os e eh ou um uma que qual quem como quando onde porque pq mas se sim nao ja ainda so
    eu me meu minha seu sua ele ela voce voces vc vcs nos na no nas em com sem por pra pro para ao
    esse essa este esta isso aqui ai la mesmo mesma muito mais bem tudo todo outro outra dele dela
    sou estou to ta tenho tem quero queria gostaria preciso posso pode vou vai fiz fez foi veio era
    comprei comprou moro falo falei recebi recebeu pedi paguei vi sei saiu ficou consta aparece
    chegou segue favor obrigado obrigada obg ok oi ola bom boa dia tarde noite hoje ontem amanha
    cpf cnpj rg cep pix email e-mail telefone tel celular whatsapp zap endereco rua numero nome
    pedido produto compra loja cliente cartao conta nota entrega empresa equipe atendente titular
    errado errada certo correto completo diferente igual sujo limpo claro pronto pessoal gente
    chega entregam estamos problema nada ninguem alguem chegando cheguei esperando
    my is i and from the
""")
