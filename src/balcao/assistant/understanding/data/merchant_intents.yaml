# What a merchant can ask for. The first intent that fits a message is the one that runs.
#
#   when       It is tried if any of these holds. `a + b|c` needs the cue a, and b or c. Besides the
#              cues in the words files there are `products`, `period`, `amount`, `amount.percent`
#              (or another unit or relation, or `plain`), `coupon_code`, `promotion_name` and `question`.
#   unless     It is not tried if any of these holds.
#   sets       The tool's arguments that each cue gives. The first to set an argument wins.
#   defaults   The arguments that nothing else set.
#   ignores    Cues that change nothing here. Any other cue, name, amount or unknown word that is
#              left without a use means that the intent does not fit.
#   minds      Cues that speak against it unless its reader has a use for them, though they are
#              neutral or a part of a phrase that it ignores.
#   any_words  It fits whatever else is said.
#   examples   Sentences that mean it, in any store. A test checks each, and they are offered as
#              buttons when a message is near one in meaning.
#   stories    Sentences that call a person. A message that nothing explains and that is near one
#              in meaning has this intent.

- name: help
  when: [help]
  ignores: [help, which]

- name: briefing
  tool: briefing
  when: [summary|stale|sales_drop|breach|waiting_shoppers|unanswered|not_in_shop]
  unless: [value|total|money|how_to|when]
  sets:
    stale: {kind: stale_data}
    sales_drop: {kind: sales_drop}
    breach: {kind: rule_breach}
    waiting_shoppers: {kind: waiting_shoppers}
    unanswered: {kind: unanswered_questions}
    not_in_shop + history: {kind: not_in_shop}
  ignores: [summary, which, how_many, buyer, create, give, by_day]
  examples:
    pt-BR:
      - Me manda o resumo
      - Meus dados estão atualizados?
      - Quais produtos estão fora das minhas regras?
      - Quais clientes estão esperando atendimento?
      - Quais perguntas ficaram sem resposta?
      - Quais alterações ainda não chegaram à loja?
    en:
      - Send me the summary
      - Is my data up to date?
      - Which products break my rules?
      - Which shoppers are waiting for a person?
      - Which questions went unanswered?
      - Which changes have not reached the shop?

- name: rule
  tool: propose_memory
  when:
    - never|always|rule_word + amount.percent
    - locked + products
    - never + discount|below_cost|promotion|coupon|on_sale
    - never + sold|price + amount
    - ceiling|floor + discount|margin + amount
    - floor + price + amount
    - amount.capped + discount
    - not + discount|margin + amount.over|amount.under
    - amount.capped|ceiling + coupon|promotion + amount.percent
    - margin + amount.at_least
    - always + margin|discount + amount
  unless: [how_many|which|should|how_to|list, new_code, deepest, amount.percent + create + promotion|coupon + period, idle + question|have|product, in_documents]
  ignores: [locked, never, not, always, rule_word, ceiling, floor, discount, margin, price, sold, give, create, set, lower, most, on_sale, came_in, profit, order, agree, idle, counted, history, brand_word, category_word]

- name: forget
  tool: propose_forgetting
  when: [forget, delete|remove|switch_off + rule_word|memory_word]
  unless: [never_mind, not + forget + amount, not + forget + list]
  any_words: true

- name: memories
  tool: list_memories
  when: [rule_word|memory_word, ceiling|floor + discount|margin + which|how_many|have]
  unless: [amount, policy|in_documents]
  ignores: [rule_word, memory_word, which, how_many, supplier_word, active, discount, price, margin, ceiling, floor]
  examples:
    pt-BR:
      - Quais são as regras da loja?
      - O que você lembra sobre a loja?
    en:
      - What are my rules?
      - What do you remember about the store?

- name: undo
  tool: propose_undo
  when: [undo]
  unless: [should|how_to]
  ignores: [undo, not, previous, never_mind, latest, history, price, raise, lower, set, most, discount, promotion, coupon, stock, create, switch_off, which]
  examples:
    pt-BR:
      - Desfaz a última alteração
    en:
      - Undo the last change

- name: what_if
  tool: find_products
  when: [products + amount.percent|amount.money|amount.to + profit|margin|left_over|below_cost|supposing + should|wondering|question|how_many|which|supposing]
  unless: [amount.under|amount.over|amount.at_most|amount.at_least, period + sold]
  defaults: {sort: least_margin, limit: 20}
  ignores: [profit, margin, left_over, below_cost, should, wondering, how_many, which, supposing, discount, promotion, on_sale, coupon, give, set, create, lower, remove, price, sold, per_unit, packaging, share, remaining, not]

- name: new_terms
  tool: propose_promotion
  when:
    - promotion_name|coupon_code + amount.to|extend
    - coupon_code + set|lower|raise|only + amount|period
    - the_promotion + amount.to + amount.of|raise
    - the_promotion + set|lower|becomes + amount.to + amount.percent
    - the_promotion + amount.percent + amount.plain + amount.of
    - promotion + those + raise|lower + amount.to
    - the_promotion + raise|lower|extend + amount.to
    - coupon_code + those + amount.percent
    - coupon_code + set + public|unlisted|visible
    - promotion|the_promotion + extend + period
  unless: [how_many|which|should|how_to, sold|used]
  ignores: [promotion, the_promotion, extend, set, raise, lower, discount, becomes]

- name: new_coupon
  tool: propose_coupon
  when: [coupon + create|amount|free_shipping, coupon + new_code + set|add, new_code + create|amount.percent|amount.money, coupon_code + create + amount]
  unless: [how_many|which|should|how_to, sold|switch_off|delete, used + question, coupon_code + question]
  sets:
    stacks: {stacks: true}
    no_stacking: {stacks: false}
    free_shipping: {free_shipping: true}
    unlisted: {public: false}
    public: {public: true}
  ignores: [coupon, create, give, set, add, switch_on, used, discount, order, minimum_order, no_minimum, floor, buyer, bought, active, ends_when, called]

- name: switch_offers
  tool: propose_offer_switch
  when:
    - switch_off|switch_on|remove|delete + promotion|coupon|coupon_code|new_code|promotion_name
    - switch_off|remove + discount|on_sale + products|all
  unless: [how_many|should|how_to, amount, question + which|have]
  sets:
    switch_off|remove|delete: {active: false}
    switch_on: {active: true}
    coupon|coupon_code|new_code: {kind: coupon}
    promotion|promotion_name|discount|on_sale: {kind: promotion}
  ignores: [active, hide, inactive, unhide, discount, ends_when, set, write_off, always]
  examples:
    pt-BR:
      - Desativa as promoções vencidas
    en:
      - Deactivate the expired promotions

- name: same_price
  tool: propose_prices
  when: [same_price + products]
  unless: [how_many|which|should|how_to|question, amount]
  ignores: [set, price, always]

- name: reprice
  tool: propose_prices
  when:
    - raise|lower + amount|price|products|all
    - remove + amount.percent|amount.money + price
    - add + amount.percent|amount.money + products|all
    - set|create + amount.money|amount.to + products|price
    - set + price
    - amount.plus|amount.minus + amount.percent + products|all
    - set|create|light + amount.percent|amount.money + dearest|cheapest
    - light + set + products + dearest|cheapest
    - amount.percent + dearest|cheapest + products|all
    - price + amount + products
    - products + amount.to
    - products + amount.plain + amount.money
    - set + margin + amount.percent + products
    - amount.plus|amount.minus + amount.money + products
    - set + those + amount.money
    - rounding + amount.to
    - set + products + value
    - remove + amount.money + products
    - ends_in|rounding + set|price|products|all
    - times_cost + amount
  unless:
    - how_many|should|how_to|history|habit
    - question + which|have
    - stock|units|amount.units|promotion|coupon|on_sale
    - sold + most
    - becomes + raise + question
    - add|counted + amount.bare + products
    - arrived|write_off + amount.bare
    - discount + amount
    - cheapest + period
    - cost + amount.plain + amount.money|amount.bare + set
    - amount.over|amount.under + price + list|which
    - amount.over|amount.under|amount.at_most + have|list|which
  ignores: [occasion, set, create, give, price, most, agree, sold, per_unit, counted, always, back]

- name: new_promotion
  tool: propose_promotion
  when:
    - discount|promotion|on_sale + amount
    - discount|promotion|on_sale + create|set|give
    - give|lower|remove + amount.percent|amount.money
    - set|create + amount + period|products|all
    - amount.percent + products|all|those|period
    - products + amount.to + period
    - deepest
    - clearing + products
    - half + products|all
  unless:
    - how_many|should|how_to|history|write_off
    - question + which|have
    - coupon|raise|amount.units
    - cost + amount.plain + amount.money|amount.bare + set
    - stock|amount.plus|have|arrived|add|counted + amount.bare
    - list + which
  ignores: [discount, promotion, create, set, give, lower, remove, price, switch_on, margin, floor, active, sold, per_unit, agree]

- name: stock_change
  tool: propose_product_update
  when:
    - arrived|add|counted|write_off + amount
    - set|remove|raise|lower + stock|units|amount.units + amount
    - set + amount.plus|have + products + amount
    - amount.plus + amount.units|amount.bare + products
    - write_off + products
    - arrived + most + products
    - zero
    - stock + amount.to|amount.bare|amount.units + products
    - add|set|raise + stock + products
  unless: [how_many|which|should|how_to, question + have, amount.percent|amount.money, amount.under|amount.over|amount.at_most]
  ignores: [stock, set, create, counted, most, agree, supplier_word, brand_word, per_unit, came_in, discount, part_of_day]

- name: visibility
  tool: propose_product_update
  when: [hide_verb, remove + hide, switch_off|switch_on + products|product|sold_out, unhide, back + site + products, set + products + site + inactive]
  unless: [how_many|should|how_to, question + which|have, order|order_number, the_promotion + switch_off]
  sets:
    hide_verb|hide|switch_off: {active: false}
    unhide|switch_on|back: {active: true}
  ignores: [remove, set, stock, active]

- name: order
  tool: find_orders
  when: [order_number, order + tracking]
  unless: [switch_off|delete|no_tool|how_to|personal|set|writing|no_data, order + tracking + period|list|how_many|unshipped|late|pending]
  ignores: [tracking, which, how_many, by_day, order, paid, shipped, delivered, cancelled, payment, payment_word, buyer, unknown, price, freight, bought, not, late, pending, unshipped, unpaid, stuck, came_in, arrived, sold, region, coupon, summary, failed, refunds, lapsed, pix, boleto, credit_card, channel, channel_name, state, never, packaging, part_of_day, discount, used, create, light, wondering, asked]

- name: shoppers
  tool: shopper_report
  when: [agents + how_many|which|period|asked, asked + buyer]
  unless: [set|create|switch_off|switch_on|how_to|policy]
  ignores: [agents, asked, buyer, which, how_many, most, summary]
  examples:
    pt-BR:
      - O que os clientes mais perguntaram esta semana?
    en:
      - What did customers ask this week?

- name: orders
  tool: find_orders
  when:
    - cancelled|pending|unpaid|failed|unshipped|late|shipped|delivered|largest|smallest|order_list
    - order|pix|boleto|payment_word + lapsed
    - order + stuck|latest|oldest|refunds
    - refunds + list
    - order + amount.over|amount.under|amount.at_least
  unless: [policy|how_to|average, most + product|units|buyer, refunds + product|products]
  sets: &order_sets
    lapsed + period: {payment: unpaid, dated_by: payment_due}
    lapsed: {payment: expired}
    lapsed + unpaid: {}
    paid + stuck: {unshipped_over_business_days: 0, sort: oldest}
    unshipped + stuck: {unshipped_over_business_days: 0, sort: oldest}
    unpaid + period: {payment: unpaid}
    pending + unshipped: {unshipped_over_business_days: 0}
    pending|unpaid: {payment: pending}
    failed: {payment: failed}
    refunds: {payment: refunded}
    cancelled: {status: cancelled}
    late|stuck: {unshipped_over_business_days: 2, sort: oldest}
    unshipped: {sort: oldest}
    shipped: {fulfilment: shipped}
    delivered: {fulfilment: delivered}
    paid: {payment: paid}
    largest: {sort: largest}
    smallest: {sort: smallest}
    oldest: {sort: oldest}
    latest|order_list: {sort: newest}
    pix: &pix {payment_methods: [pix]}
    boleto: &boleto {payment_methods: [boleto]}
    credit_card: &credit {payment_methods: [credit_card]}
    debit_card: &debit {payment_methods: [debit_card]}
  defaults: {limit: 20}
  ignores: [order, order_list, how_many, which, came_in, arrived, sold, payment_word, tracking, buyer, bought, most, packaging, revenue, write_off, create, share, wondering]
  examples:
    pt-BR:
      - Quais pedidos estão atrasados?
      - Quais pedidos faltam enviar?
      - Quais pedidos estão aguardando pagamento?
      - Quantos pedidos foram cancelados este mês?
      - Mostra os últimos pedidos
    en:
      - Which orders are late?
      - Which orders do I need to ship?
      - Which orders are awaiting payment?
      - Show the latest orders

- name: order_list
  tool: find_orders
  when: [order + list|which, orders + period]
  unless: [policy|how_to|average|how_many|total|value|most|sold, orders + compare|by_day|by_week|by_month|mean|chart]
  sets: *order_sets
  defaults: {limit: 20}
  ignores: [order, which, came_in, arrived, payment_word]

- name: sales
  tool: sales_report
  when:
    - sold|profit|average|best_seller|repeat|refunds|compare|discounts_given
    - summary|figures|list|total|so_far + period
    - last_time + products
    - order + how_many|period|came_in|most
    - coupon|coupon_code + used
    - margin|freight|came_in|cost + period
    - buyer + most|how_many|bought
    - most + payment|channel|region|by_weekday|product|coupon
    - share + products + total
    - how_many|most|share + pix|boleto|credit_card|debit_card|channel_name|state
    - most|least + by_day|by_week|by_month|by_weekday|brand_word|category_word
    - sold|bought + state|channel_name
    - order + pix|boleto|credit_card|channel_name|state|channel|region|coupon|coupon_code|new_code|total|mean|paid|by_day|by_month|payment
    - new_code + used|how_many|how_goes
    - coupon + period + how_many|most|used
    - how_goes + period|channel_name|by_day|by_month|by_week
    - bought + most|mean|region
    - margin + total|mean|all|brand_word|category_word
    - high_margin|low_margin + brand_word|category_word
    - order + mean + units|product
    - payment|channel|region + share|which|period
    - chart
    - least_sold + products|period|brand_word|category_word|region|channel|by_day|by_month|by_weekday|colour|size
    - least + period|region|channel|payment|limit|those
    - mean + by_day|by_week|by_month
  unless: [policy|how_to|forecast|below_cost|should, remaining + products, profit|left_over + per_unit|supposing + products, most_stock, lasts + products, have + most + product + supplier_word|brand_word, coupon + buyer + share]
  sets: &sales_sets
    paid_or_not: {}
    paid: {paid_only: true}
    pix: *pix
    boleto: *boleto
    credit_card: *credit
    debit_card: *debit
    by_weekday: {group_by: weekday}
    by_hour: {group_by: hour}
    by_week: {group_by: week}
    by_month: {group_by: month}
    by_year: {group_by: year}
    by_day: {group_by: day}
    brand_word: {group_by: brand}
    category_word: {group_by: category}
    supplier_word: {group_by: supplier}
    channel + state: {group_by: region}
    channel: {group_by: channel}
    region: {group_by: region}
    payment|payment_word: {group_by: payment_method}
    variant: {group_by: variant}
    by_product: {group_by: product}
    buyer + most: {group_by: buyer, rank_by: revenue}
    most|least + profit|margin: {rank_by: profit}
    most + refunds: {rank_by: refunds}
    by_units: {rank_by: quantity}
    revenue: {rank_by: revenue}
    profit|margin: {include: [profit]}
    high_margin|low_margin + brand_word|category_word: {include: [profit], limit: 50}
    left_over: {include: [profit]}
    freight: {include: [freight]}
    discounts_given: {include: [discounts]}
    refunds: {include: [refunds]}
    repeat|buyer: {include: [repeat_buyers]}
  ignores: &sales_ignores
    [sold, order, how_many, which, came_in, arrived, average, mean, share, most, best_seller, bought, used, chart, summary, give, create, payment_word, per_unit, uncancelled, last_time, runner_up, wondering]
  minds: [remaining]
  examples:
    pt-BR:
      - Quanto vendi hoje?
      - Como foram as vendas este mês?
      - Quais os produtos mais vendidos do mês?
      - Qual foi meu lucro no mês passado?
      - Qual o ticket médio deste mês?
      - Em que dia da semana eu mais vendo?
      - Qual a forma de pagamento mais usada?
      - Para quais estados eu mais vendo?
      - Quem são meus melhores clientes?
      - Compara este mês com o mês passado
    en:
      - How much did I sell today?
      - What are the best sellers this month?
      - What was my profit last month?
      - What is my average order value this month?
      - Who are my best customers?
      - Compare this month with last month

- name: offers
  tool: find_offers
  when: [promotion|coupon|coupon_code|new_code|promotion_name, discount + active]
  unless: [policy|how_to|should, promotion + product + active|below_cost]
  sets:
    coupon|coupon_code|new_code: {kind: coupon}
    promotion|promotion_name: {kind: promotion}
    lapsed: {state: expired}
    scheduled: {state: scheduled}
    inactive: {state: switched_off}
    active: {state: running}
  defaults: {limit: 20}
  ignores: [which, how_many, discount, ends_when, tracking, minimum_order, floor, bought, public, unlisted, visible, share, price, even, buyer, wondering, covers]
  examples:
    pt-BR:
      - Quais cupons estão ativos?
      - Quais promoções estão valendo?
    en:
      - Which coupons are active?
      - Which promotions are running?

- name: history
  tool: change_history
  when: [history]
  ignores: [history, which, how_many, latest, price, buyer]
  examples:
    pt-BR:
      - Quais foram as últimas alterações?
    en:
      - Show the latest changes

- name: products
  tool: find_products
  when:
    - variant + products
    - stock|sold_out|running_out|lasts|low_stock|most_stock|reorder|idle|below_cost|low_margin|no_cost|stock_value|broken_run|on_sale|stuck
    - cheapest|dearest|margin|high_margin
    - products + value|how_goes|promotion|discount|profit
    - which|list|tell|have|buyer|all + amount.units|amount.under|amount.over|amount.at_most
    - products + price|cost|have|how_many|list|which|active|inactive|visible|tracking|supplied_by|same_supplier|left_over
    - product|variant|units|brand_word|supplier_word + how_many|list|which|inactive|amount
  unless: [policy|how_to, order + amount.over|amount.under, supplier_word + cheapest]
  sets:
    below_cost: {margin_below_pct: 0, active: true}
    no_cost: {has_cost: false}
    models: {group_by: product}
    broken_run: {max_stock: 0, group_by: product, active: true}
    stock_value: {min_stock: 1, sort: stock_cost}
    money + stock: {min_stock: 1, sort: stock_cost}
    most_stock: {sort: most_stock}
    low_stock: {sort: least_stock}
    low_margin: {sort: least_margin}
    high_margin: {sort: most_margin}
    cheapest: {sort: cheapest}
    dearest: {sort: dearest}
    reorder|supplied_by: {sort: supplier}
    inactive: {active: false}
    active: {active: true}
    brand_word: {group_by: brand}
    supplier_word: {group_by: supplier}
  defaults: {limit: 20}
  ignores: [stock, price, cost, margin, which, how_many, variant, tracking, by_product, per_unit, summary, visible, remaining, bought, same_supplier, occasion, wondering]
  minds: [when, light, writing, orders]
  examples:
    pt-BR:
      - Quais produtos estão sem estoque?
      - O que vai acabar nos próximos 7 dias?
      - O que eu preciso repor?
      - Quais produtos estão encalhados?
      - Estou vendendo algo abaixo do custo?
      - Quanto vale o meu estoque?
      - Quais produtos estão em promoção?
      - Quais produtos estão sem custo cadastrado?
    en:
      - Which products are out of stock?
      - What will run out in the next 7 days?
      - What should I reorder?
      - Which products are not selling?
      - Am I selling anything below cost?
      - What is my stock worth?

# "Quanto deu ontem?" names no subject, and a shop's figure for a period is then its sales.
- name: takings
  tool: sales_report
  when: [period + how_many|total|value|money|most|pix|boleto|credit_card|channel_name|state|payment|channel|region]
  unless: [policy|how_to|should|by_hour, products + have]
  sets: *sales_sets
  ignores: *sales_ignores
  minds: [remaining]

- name: how_it_goes
  tool: briefing
  when: [how_goes]

- name: typed_yes
  when: [agree]
  ignores: [agree, set, create]

- name: never_mind
  when: [never_mind]
  ignores: [never_mind, not]

- name: thanks
  when: [thanks]
  unless: [chatter + question]

- name: greeting
  when: [greeting]
  unless: [chatter|amount]
