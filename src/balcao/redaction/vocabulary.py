"""Words by which names are told from the rest, in lower case and without accents."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


PARTICLES = _words("de da do das dos")

FIRST_NAMES = _words("""
    adriana adriano alan alessandra alessandro alex alexandre alice aline amanda ana anderson andre
    andrea andreia andressa angela antonia antonio aparecida arthur artur barbara beatriz benedito
    bernardo bia bianca brenda bruna bruno caio camila carla carlos carol carolina caroline cecilia
    celia cesar cicero cintia clara claudia claudio cleide cristiane cristiano cristina daiane
    daniel daniela daniele danilo davi david debora denise diego diogo douglas edna edson eduarda
    eduardo elaine eliane elias elisa elizabete emerson enzo erica everton fabiana fabiano fabio
    fabricio fatima felipe fernanda fernando filipe flavia flavio francisca francisco gabriel
    gabriela geraldo gilberto giovana giovanna gisele guilherme gustavo heitor helena heloisa
    henrique hugo igor ingrid isabel isabela isabella isadora ivone janaina jaqueline jefferson
    jessica joana joao joaquim jonas jorge jose josefa josiane julia juliana juliano julio karina
    katia kelly lais lara larissa laura leandro leila leonardo leticia lilian livia lorena luan
    luana lucas lucia luciana luciano luis luisa luiz luiza maiara manoel manuel manuela marcela
    marcelo marcia marcio marco marcos maria mariana marina mario marlene marta mateus matheus
    mauricio mauro michele miguel milena monica murilo natalia nathalia nelson neusa nicolas otavio
    pamela patricia paula paulo pedro priscila rafael rafaela raimunda raimundo raquel rebeca regina
    renan renata renato ricardo rita roberta roberto robson rodrigo rogerio ronaldo rosa rosana
    rosangela sabrina samuel sandra sara sebastiao sergio silvana silvia simone sofia solange sonia
    sueli tais tania tatiana tatiane teresa tereza terezinha thais thiago tiago valentina valeria
    vanessa vera veronica victor vinicius vitor vitoria viviane wagner wellington wesley william
    wilson yasmin
""")

SURNAMES = _words("""
    aguiar albuquerque almeida alves amaral andrade araujo azevedo barbosa barros batista bezerra
    borges braga brito camargo campos cardoso carvalho castro cavalcante cavalcanti coelho conceicao
    correa correia costa cruz cunha dias duarte farias fernandes ferreira figueiredo filho fonseca
    freitas garcia gomes goncalves guimaraes jesus junior leite lima lopes macedo machado magalhaes
    maia marques martins matos medeiros mello melo mendes menezes miranda monteiro moraes morais
    moreira mota moura nascimento neto neves nogueira nunes oliveira pacheco peixoto pereira
    pinheiro pinto pires queiroz ramos reis rezende ribeiro rocha rodrigues sales sampaio santana
    santos silva silveira siqueira soares sousa souza tavares teixeira torres vasconcelos viana
    vieira xavier
""")

#: Names that are everyday words as well: one alone is a name only with a capital.
ALSO_WORDS = _words("""
    rosa clara vitoria marco luz flor sol mel bela linda branca branco preto dias campos costa cruz
    leite lima rocha ramos reis torres neves pinto coelho filho neto mota graca gloria socorro
    jesus nascimento machado barros pires santos vale prado paz franco porto marinho jade perola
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
