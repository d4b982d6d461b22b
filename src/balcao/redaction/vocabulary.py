"""Words by which names are told from the rest, in lower case and without accents."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


PARTICLES = _words("de da do das dos")

FIRST_NAMES = _words("""
    adao adilson adriana adriano ailton alan alberto alessandra alessandro alex alexandra alexandre
    alexsandro alice aline alisson alvaro amanda ana anderson andre andrea andreia andressa angela
    angelica antonia antonio aparecida ariane arthur artur augusto barbara beatriz benedita benedito
    benjamin bernardo beto bia bianca brenda bruna bruno caio camila carla carlos carol carolina
    caroline caua cecilia celia celso cesar cicera cicero cida cintia clara claudete claudia
    claudinei claudio cleide cleiton cleusa cristian cristiane cristiano cristina daiane daniel
    daniela daniele danilo davi david dayane debora deise denis denise diego diogo douglas dudu
    edilson edmilson edna edson eduarda eduardo edvaldo elaine eliana eliane elias eliete elisa
    elisangela elizabete elizabeth elton emanuel emanuelle emerson emilly emily enzo erica eva
    evelyn everton fabiana fabiano fabio fabiola fabricio fatima felipe fernanda fernando filipe
    flavia flavio franciele francisca francisco gabriel gabriela gabrielly geraldo gerson gilberto
    gilmar gilson giovana giovanna giovanni gisele gislaine graziele guilherme gustavo heitor helen
    helena hellen heloisa henrique hugo iara igor inacio ines ingrid iracema iris isaac isabel
    isabela isabella isabelle isadora isis israel ivan ivanete ivone ivonete izabel jackson jaime
    jair janaina janete jaqueline jean jeferson jefferson jennifer jessica joana joao joaquim jonas
    jonathan jorge jose josefa josefina josiane josue joyce julia juliana juliano julio jussara
    karen karina karine katia kaua kelly kevin lais lara larissa laura leandro leila leonardo
    leticia lidia lilian liliane livia lorena lorenzo lourdes luan luana lucas lucia luciana luciano
    lucilene lucimar lucineide ludmila luis luisa luiz luiza luzia madalena maiara maicon manoel
    manuel manuela marcel marcela marcelo marcia marcio marco marcos margarida maria mariana marilia
    marina mario marlene marli marta mateus matheus mauricio mauro mayara michel michele michelle
    miguel milena milton mirela miriam moises monica murilo nadia nair natalia natan nathalia nayara
    neide nelson neusa nicolas nicole nilson nilza noah odete orlando osvaldo otavio pablo pamela
    patricia patrick paula paulo pedro poliana priscila rafael rafaela raimunda raimundo ramon
    raquel rayssa rebeca regina reginaldo reinaldo renan renata renato ricardo rita roberta roberto
    robson rodrigo rogerio romario ronaldo rosa rosana rosane rosangela roseli rosemeire rosilene
    rubens rute ruth sabrina samara samira samuel sandra sara sebastiana sebastiao sergio severino
    sidnei silmara silvana silvia silvio simone sofia solange sonia stefany stephany sueli suzana
    tais talita tania tatiana tatiane tatiele tayna teresa tereza terezinha thais thaynara theo
    thiago tiago valdeci valdemar valentina valeria valter vanda vanderlei vanessa vania vera
    veronica victor vilma vinicius vitor vitoria vivian viviane wagner wallace wanderson washington
    wellington wesley william willian wilson yara yasmin yuri
""")

SURNAMES = _words("""
    abreu aguiar albuquerque alencar almeida alves amaral amorim andrade antunes aragao araujo
    arruda assis assuncao azevedo barbosa barros bastos batista bezerra bittencourt borges braga
    brandao brito bueno cabral camargo campos cardoso carneiro carvalho castro cavalcante cavalcanti
    chaves coelho conceicao cordeiro correa correia costa coutinho cruz cunha dantas dias diniz
    domingues duarte dutra esteves faria farias fernandes ferrari ferraz ferreira figueiredo filho
    fonseca freire freitas furtado garcia gomes goncalves guedes guimaraes jesus junior lacerda leal
    leite lemos lima lins lopes macedo machado maciel magalhaes maia marinho marques martins matos
    medeiros medina mello melo mendes mendonca menezes mesquita miranda monteiro moraes morais
    moreira mota moura muniz nascimento neto neves nobrega nogueira novaes nunes oliveira pacheco
    paes paiva peixoto pereira pimentel pinheiro pinto pires pontes prado queiroz ramos rangel reis
    resende rezende ribeiro rocha rodrigues sales salles sampaio santana santos sarmento schmidt
    silva silveira siqueira soares sousa souza tavares teixeira teles toledo torres trindade valente
    vargas vasconcelos veloso viana vieira xavier
""")

#: Names that are everyday words as well: one alone is a name only with a capital.
ALSO_WORDS = _words("""
    barros bela branca branco campos carneiro chaves clara coelho cordeiro costa cruz dias eva filho
    flor franco gloria graca iris israel jade jean jesus leal leite lima linda luz machado marco
    margarida marinho mel mota nascimento neto neves paes paz perola pinto pires pontes porto prado
    preto ramos reis rocha rosa santos socorro sol torres vale valente vitoria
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
