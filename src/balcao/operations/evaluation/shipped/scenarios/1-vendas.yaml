# Sales and orders. Like all the shipped scenarios, these were written by a language model.
scenarios:
  - name: vendas-pedidos-de-hoje
    turns:
      - message: quantos pedidos caíram hj até agora?
        says: [6]

  - name: vendas-fim-de-semana-pago
    turns:
      - message: fechei quanto no sábado e domingo? conta só pedido pago
        says: ["R$ 1.050,76"]

  - name: vendas-mes-passado
    turns:
      - message: qual foi o faturamento do mês passado e com quantos pedidos
        says: ["R$ 3.805,20", 7]

  - name: vendas-entre-datas
    turns:
      - message: me passa o total vendido do dia 6 ao dia 13 desse mês
        says: ["R$ 2.880,65"]

  - name: vendas-mais-vendido-comparado
    turns:
      - message: qual produto mais saiu esse mês, somando os tamanhos? e quantas unidades dele foram em março?
        says: [Camiseta, 18, 5]

  - name: vendas-de-uma-marca
    turns:
      - message: qto a tramontina já me rendeu em abril, pago ou não
        says: ["R$ 1.907,48"]

  - name: vendas-por-estado
    turns:
      - message: pra qual estado foram mais vendas neste mês, e quantas?
        says: [[SP, São Paulo], 7]

  - name: vendas-pergunta-de-seguimento
    turns:
      - message: quantas vendas no pix esse mês?
        says: [9]
      - message: e dessas, quantas foram pagas e quanto deu?
        says: [9, "R$ 2.060,64"]

  - name: vendas-uso-de-cupom
    turns:
      - message: o BEMVINDO10 já foi usado quantas vezes?
        says: [4]

  # Order 1062 was paid on Monday, and Tuesday was a holiday.
  - name: pedidos-atrasados-com-feriado
    turns:
      - message: quantos pedidos pagos tão há mais de 2 dias úteis sem despachar, e quais são?
        shows: [1054, 1056, 1057]
        says: [3]

  - name: pedidos-pagamento-vencido
    turns:
      - message: ontem venceu quanto de pix e boleto q ninguém pagou? quero a quantidade e o valor
        says: [4, "R$ 804,90"]

  - name: pedidos-por-numero
    turns:
      - message: "o pedido #1055 deu quanto e tinha o quê?"
        says: ["R$ 460,35", Frigideira, Faqueiro]
