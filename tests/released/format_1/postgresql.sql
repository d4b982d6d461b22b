CREATE TABLE public.accounts (
    id uuid NOT NULL,
    name text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.agent_versions (
    id uuid NOT NULL,
    store_id uuid NOT NULL,
    agent_id uuid NOT NULL,
    number bigint NOT NULL,
    revision bigint NOT NULL,
    config json NOT NULL,
    published_at timestamp with time zone,
    created_by uuid,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.agents (
    id uuid NOT NULL,
    store_id uuid NOT NULL,
    name text NOT NULL,
    description text NOT NULL,
    published_version_id uuid,
    operation_mode text NOT NULL,
    operation_revision bigint NOT NULL,
    paused boolean NOT NULL,
    archived boolean NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.appointment_services (
    id uuid NOT NULL,
    store_id uuid NOT NULL,
    revision bigint NOT NULL,
    name text NOT NULL,
    description text,
    active boolean NOT NULL,
    duration_minutes bigint NOT NULL,
    slot_minutes bigint NOT NULL,
    buffer_before_minutes bigint NOT NULL,
    buffer_after_minutes bigint NOT NULL,
    minimum_notice_minutes bigint NOT NULL,
    booking_horizon_days bigint NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.bundled_quotes (
    store_id uuid NOT NULL,
    bundle_id uuid NOT NULL,
    subject_id uuid NOT NULL
);
CREATE TABLE public.business_memories (
    id uuid NOT NULL,
    store_id uuid NOT NULL,
    user_id uuid,
    status text NOT NULL,
    superseded_by uuid,
    deleted boolean NOT NULL,
    scope text NOT NULL,
    kind text NOT NULL,
    content text NOT NULL,
    structured json,
    source text NOT NULL,
    surfaces json NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.categories (
    store_id uuid NOT NULL,
    id text NOT NULL,
    name text NOT NULL,
    parent_id text
);
CREATE TABLE public.change_batches (
    store_id uuid NOT NULL,
    last_number bigint NOT NULL,
    size bigint NOT NULL,
    change_id uuid NOT NULL,
    first_id text NOT NULL,
    last_id text NOT NULL,
    applied_at timestamp with time zone NOT NULL
);
CREATE TABLE public.change_items (
    store_id uuid NOT NULL,
    change_id uuid NOT NULL,
    id text NOT NULL,
    state text NOT NULL,
    reason text,
    violation bigint,
    paid_cents bigint,
    before_cents bigint,
    after_cents bigint,
    high_cents bigint,
    cost_cents bigint,
    before_stock bigint,
    after_stock bigint,
    before_active bigint,
    after_active bigint,
    terms bigint,
    detail text
);
CREATE TABLE public.changes (
    id uuid NOT NULL,
    store_id uuid NOT NULL,
    action text NOT NULL,
    "select" json NOT NULL,
    params json NOT NULL,
    status text NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    total bigint NOT NULL,
    blocked bigint NOT NULL,
    applied bigint NOT NULL,
    skipped bigint NOT NULL,
    failed bigint NOT NULL,
    violations json NOT NULL,
    cursor text NOT NULL,
    proposed_by uuid,
    confirmed_by uuid,
    confirmed_at timestamp with time zone,
    finished_at timestamp with time zone,
    rules_then json NOT NULL,
    undo_of uuid,
    undo_depth bigint NOT NULL,
    session_id uuid,
    message_id uuid,
    follow_up text,
    created_at timestamp with time zone NOT NULL,
    live boolean DEFAULT false NOT NULL,
    sending boolean DEFAULT false NOT NULL,
    stop_as text
);
CREATE TABLE public.chat_messages (
    id uuid NOT NULL,
    store_id uuid NOT NULL,
    session_id uuid NOT NULL,
    "position" bigint NOT NULL,
    role text NOT NULL,
    content text NOT NULL,
    details json NOT NULL,
    attachment_text text,
    awaits_page boolean NOT NULL,
    tokens_input bigint NOT NULL,
    tokens_output bigint NOT NULL,
    cost_micros bigint,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.chat_sessions (
    id uuid NOT NULL,
    store_id uuid NOT NULL,
    user_id uuid NOT NULL,
    title text NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    last_position bigint NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.checkpoint_quotes (
    store_id uuid NOT NULL,
    subject_id uuid NOT NULL,
    checkpoint_id uuid NOT NULL
);
CREATE TABLE public.checkpoints (
    id uuid NOT NULL,
    store_id uuid NOT NULL,
    thread_id uuid NOT NULL,
    agent_id uuid,
    execution_id uuid,
    input_hash text NOT NULL,
    through_position bigint NOT NULL,
    through_message_id uuid NOT NULL,
    through_at timestamp with time zone NOT NULL,
    message_count bigint NOT NULL,
    summary json NOT NULL,
    flushed_entry_ids json NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.connection_stale_items (
    store_id uuid NOT NULL,
    kind text NOT NULL,
    id text NOT NULL,
    marked_at timestamp with time zone NOT NULL
);
CREATE TABLE public.connections (
    id uuid NOT NULL,
    store_id uuid NOT NULL,
    platform text NOT NULL,
    url text NOT NULL,
    encrypted_keys text NOT NULL,
    listening boolean NOT NULL,
    category_aliases json NOT NULL,
    coupon_aliases json NOT NULL,
    sync_due_at timestamp with time zone NOT NULL,
    full_sync_due_at timestamp with time zone NOT NULL,
    run json,
    synced_at timestamp with time zone,
    since timestamp with time zone,
    left_out json NOT NULL,
    sent json,
    error text,
    error_detail text NOT NULL,
    failures bigint NOT NULL,
    retry_at timestamp with time zone,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.contact_stages (
    id uuid NOT NULL,
    store_id uuid NOT NULL,
    label text NOT NULL,
    color text NOT NULL,
    key text,
    "position" bigint NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.contacts (
    id uuid NOT NULL,
    store_id uuid NOT NULL,
    wa_id text,
    profile_name text,
    display_name text,
    phone text,
    stage_id uuid,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.conversations (
    id uuid NOT NULL,
    store_id uuid NOT NULL,
    contact_id uuid NOT NULL,
    agent_id uuid NOT NULL,
    message_count bigint NOT NULL,
    last_message_at timestamp with time zone,
    closed_at timestamp with time zone,
    handed_off_at timestamp with time zone,
    learned_through bigint NOT NULL,
    import_allowed boolean NOT NULL,
    import_revision bigint NOT NULL,
    import_decided_by_user_id uuid,
    import_decided_by_token_id uuid,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.coupon_products (
    store_id uuid NOT NULL,
    offer_id text NOT NULL,
    product_id text NOT NULL
);
CREATE TABLE public.coupons (
    store_id uuid NOT NULL,
    code text NOT NULL,
    code_key text NOT NULL,
    min_order_cents bigint,
    per_customer bigint,
    stacks boolean NOT NULL,
    id text NOT NULL,
    active boolean NOT NULL,
    discount_ppm bigint,
    amount_cents bigint,
    starts_at timestamp with time zone,
    ends_at timestamp with time zone,
    brand text,
    brand_key text,
    category_id text,
    listed boolean NOT NULL,
    search_text text NOT NULL,
    updated_at timestamp with time zone NOT NULL
);
CREATE TABLE public.erasure_receipts (
    id uuid NOT NULL,
    store_id uuid NOT NULL,
    kind text NOT NULL,
    subject_id uuid NOT NULL,
    actor_user_id uuid,
    actor_api_key_id uuid,
    cleaned json NOT NULL,
    remaining json,
    scanned_rows bigint,
    files json NOT NULL,
    completed_at timestamp with time zone,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.erasure_tombstones (
    store_id uuid NOT NULL,
    id uuid NOT NULL,
    receipt_id uuid NOT NULL
);
CREATE TABLE public.executions (
    id uuid NOT NULL,
    store_id uuid NOT NULL,
    agent_id uuid NOT NULL,
    version_id uuid NOT NULL,
    mode text NOT NULL,
    status text NOT NULL,
    operation_key uuid,
    request_digest text,
    resumed boolean NOT NULL,
    conversation_id uuid,
    message_id uuid,
    "position" bigint NOT NULL,
    draft text,
    reply_message_id uuid,
    stage_id uuid,
    unanswered boolean NOT NULL,
    provider text,
    model text,
    input_tokens bigint NOT NULL,
    output_tokens bigint NOT NULL,
    cost_micros bigint,
    measurement_status text NOT NULL,
    latency_ms bigint,
    finish_reason text,
    error_code text,
    completed_at timestamp with time zone,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.installation (
    name text NOT NULL,
    value text NOT NULL
);
CREATE TABLE public.jobs (
    store_id uuid NOT NULL,
    name text NOT NULL,
    subject_id uuid NOT NULL,
    run_at timestamp with time zone NOT NULL,
    requests bigint NOT NULL,
    attempts bigint NOT NULL,
    lease uuid,
    leased_until timestamp with time zone
);
CREATE TABLE public.knowledge_chunks (
    store_id uuid NOT NULL,
    source_id uuid NOT NULL,
    key bigint NOT NULL,
    ordinal bigint NOT NULL,
    vector_hash bigint NOT NULL,
    vectors bytea NOT NULL,
    tokens bytea NOT NULL,
    page bigint,
    heading text,
    content text NOT NULL
);
CREATE TABLE public.knowledge_editions (
    store_id uuid NOT NULL,
    token uuid NOT NULL
);
CREATE TABLE public.knowledge_events (
    store_id uuid NOT NULL,
    source_id uuid NOT NULL,
    event_key text NOT NULL,
    integration text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    request_hash text NOT NULL,
    result json NOT NULL
);
CREATE TABLE public.knowledge_feed (
    id uuid NOT NULL,
    store_id uuid NOT NULL,
    product_ids json,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.knowledge_items (
    store_id uuid NOT NULL,
    source_id uuid NOT NULL,
    id text NOT NULL,
    ordinal bigint NOT NULL,
    changed_in bigint NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    source_updated_at timestamp with time zone,
    hash text,
    title text,
    gist text,
    content text
);
CREATE TABLE public.knowledge_sources (
    id uuid NOT NULL,
    store_id uuid NOT NULL,
    name text NOT NULL,
    kind text NOT NULL,
    import_kind text,
    active boolean NOT NULL,
    revision bigint NOT NULL,
    status text NOT NULL,
    last_error text,
    updated_at timestamp with time zone NOT NULL,
    pending_version_id uuid,
    last_number bigint NOT NULL,
    conversation_id uuid,
    origin text,
    active_version_id uuid,
    base_number bigint NOT NULL,
    active_number bigint NOT NULL,
    model text,
    transcribed_by_ai boolean NOT NULL,
    chunk_count bigint NOT NULL,
    search_bytes bigint NOT NULL,
    item_count bigint NOT NULL,
    next_ordinal bigint NOT NULL,
    emptied boolean NOT NULL,
    follows_store boolean NOT NULL,
    refresh_at timestamp with time zone,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.knowledge_spaces (
    store_id uuid NOT NULL,
    model text NOT NULL,
    dimension bigint NOT NULL,
    unrelated double precision NOT NULL,
    related double precision NOT NULL
);
CREATE TABLE public.knowledge_versions (
    id uuid NOT NULL,
    store_id uuid NOT NULL,
    source_id uuid NOT NULL,
    number bigint NOT NULL,
    status text NOT NULL,
    error text,
    model text,
    is_delta boolean NOT NULL,
    chunk_count bigint,
    file_id uuid,
    file_name text,
    file_hash text,
    transcribed_by_ai boolean NOT NULL,
    removed_keys bytea,
    scanned_pages json,
    draft text,
    text text,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.learning_proposals (
    id uuid NOT NULL,
    store_id uuid NOT NULL,
    agent_id uuid NOT NULL,
    conversation_id uuid NOT NULL,
    execution_id uuid NOT NULL,
    type text NOT NULL,
    content text NOT NULL,
    reason text NOT NULL,
    evidence json NOT NULL,
    memory_entry_id uuid,
    status text NOT NULL,
    revision bigint NOT NULL,
    decision_reason text,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.memberships (
    store_id uuid NOT NULL,
    user_id uuid NOT NULL,
    role text NOT NULL
);
CREATE TABLE public.memory_documents (
    store_id uuid NOT NULL,
    enabled boolean NOT NULL,
    revision bigint NOT NULL,
    version_id uuid
);
CREATE TABLE public.memory_entries (
    id uuid NOT NULL,
    store_id uuid NOT NULL,
    title text NOT NULL,
    body text NOT NULL,
    contact_id uuid,
    source text NOT NULL,
    proposal_id uuid,
    provenance json NOT NULL,
    status text NOT NULL,
    revision bigint NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    operation_key text,
    request_digest text,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.memory_entry_events (
    id uuid NOT NULL,
    store_id uuid NOT NULL,
    entry_id uuid NOT NULL,
    action text NOT NULL,
    from_status text NOT NULL,
    to_status text NOT NULL,
    entry_revision bigint NOT NULL,
    actor_user_id uuid,
    actor_api_key_id uuid,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.memory_entry_purges (
    store_id uuid NOT NULL,
    id uuid NOT NULL,
    entry_id uuid NOT NULL,
    scope text NOT NULL,
    actor_user_id uuid,
    actor_api_key_id uuid,
    purged_at timestamp with time zone NOT NULL,
    operation_key text,
    proposal_id uuid,
    blocked_attempts bigint NOT NULL
);
CREATE TABLE public.memory_entry_terms (
    store_id uuid NOT NULL,
    key bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    entry_id uuid NOT NULL
);
CREATE TABLE public.memory_suggestions (
    id uuid NOT NULL,
    store_id uuid NOT NULL,
    user_id uuid,
    action text NOT NULL,
    replaces_id uuid,
    reason text,
    status text NOT NULL,
    fingerprint text,
    session_id uuid,
    message_id uuid,
    decided_by uuid,
    scope text NOT NULL,
    kind text NOT NULL,
    content text NOT NULL,
    structured json,
    source text NOT NULL,
    surfaces json NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.memory_versions (
    id uuid NOT NULL,
    store_id uuid NOT NULL,
    revision bigint NOT NULL,
    content text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.messages (
    id uuid NOT NULL,
    store_id uuid NOT NULL,
    conversation_id uuid NOT NULL,
    "position" bigint NOT NULL,
    author text NOT NULL,
    body text NOT NULL,
    user_id uuid,
    execution_id uuid,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.order_items (
    store_id uuid NOT NULL,
    order_id text NOT NULL,
    "position" bigint NOT NULL,
    product_id text,
    sku text,
    name text,
    quantity bigint NOT NULL,
    price_cents bigint NOT NULL
);
CREATE TABLE public.orders (
    store_id uuid NOT NULL,
    id text NOT NULL,
    number text NOT NULL,
    status text NOT NULL,
    placed_at timestamp with time zone NOT NULL,
    payment_method text,
    payment_status text NOT NULL,
    payment_due_at timestamp with time zone,
    paid_at timestamp with time zone,
    fulfilment_status text NOT NULL,
    shipped_at timestamp with time zone,
    delivered_at timestamp with time zone,
    region text,
    coupon_code text,
    subtotal_cents bigint NOT NULL,
    discount_cents bigint NOT NULL,
    shipping_cents bigint NOT NULL,
    total_cents bigint NOT NULL,
    digest bigint NOT NULL
);
CREATE TABLE public.passwords (
    id uuid NOT NULL,
    user_id uuid NOT NULL,
    store_id uuid,
    salt bytea NOT NULL,
    digest bytea NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.price_history (
    store_id uuid NOT NULL,
    product_id text NOT NULL,
    changed_at timestamp with time zone NOT NULL,
    old_cents bigint NOT NULL,
    new_cents bigint NOT NULL,
    change_id uuid,
    undone boolean NOT NULL
);
CREATE TABLE public.product_categories (
    store_id uuid NOT NULL,
    product_id text NOT NULL,
    category_id text NOT NULL
);
CREATE TABLE public.products (
    store_id uuid NOT NULL,
    id text NOT NULL,
    price_cents bigint NOT NULL,
    cost_cents bigint,
    stock bigint,
    active boolean NOT NULL,
    brand_key text,
    category_ids json NOT NULL,
    sku text NOT NULL,
    sku_key text NOT NULL,
    name text NOT NULL,
    brand text,
    group_id text,
    group_name text,
    options json NOT NULL,
    barcode text,
    permalink text,
    search_text text NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    description text
);
CREATE TABLE public.promotion_products (
    store_id uuid NOT NULL,
    offer_id text NOT NULL,
    product_id text NOT NULL
);
CREATE TABLE public.promotions (
    store_id uuid NOT NULL,
    name text NOT NULL,
    price_cents bigint,
    id text NOT NULL,
    active boolean NOT NULL,
    discount_ppm bigint,
    amount_cents bigint,
    starts_at timestamp with time zone,
    ends_at timestamp with time zone,
    brand text,
    brand_key text,
    category_id text,
    listed boolean NOT NULL,
    search_text text NOT NULL,
    updated_at timestamp with time zone NOT NULL
);
CREATE TABLE public.provider_bindings (
    store_id uuid NOT NULL,
    purpose text NOT NULL,
    model text NOT NULL,
    credential_id uuid NOT NULL,
    fallback_model text,
    fallback_credential_id uuid
);
CREATE TABLE public.provider_budgets (
    store_id uuid NOT NULL,
    monthly_centavos bigint,
    monthly_tokens bigint
);
CREATE TABLE public.provider_credentials (
    id uuid NOT NULL,
    store_id uuid NOT NULL,
    provider text NOT NULL,
    label text NOT NULL,
    base_url text,
    encrypted_key text,
    last4 text NOT NULL,
    revision bigint NOT NULL,
    active boolean NOT NULL,
    validation_status text NOT NULL,
    validated_at timestamp with time zone,
    last_error text,
    models json NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.provider_usage (
    store_id uuid NOT NULL,
    day date NOT NULL,
    purpose text NOT NULL,
    provider text NOT NULL,
    model text NOT NULL,
    requests bigint NOT NULL,
    input_tokens bigint NOT NULL,
    output_tokens bigint NOT NULL,
    unpriced_tokens bigint NOT NULL,
    cost_micros bigint NOT NULL
);
CREATE TABLE public.skills (
    id uuid NOT NULL,
    store_id uuid NOT NULL,
    name text NOT NULL,
    description text NOT NULL,
    body text NOT NULL,
    keywords json NOT NULL,
    files json NOT NULL,
    active boolean NOT NULL,
    revision bigint NOT NULL,
    version_id uuid NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.stores (
    id uuid NOT NULL,
    account_id uuid NOT NULL,
    name text NOT NULL,
    external_customer_id text,
    timezone text NOT NULL,
    language text NOT NULL,
    chat_enabled boolean NOT NULL,
    demo boolean NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.thread_claims (
    store_id uuid NOT NULL,
    thread_id uuid NOT NULL,
    token uuid NOT NULL,
    held_until timestamp with time zone NOT NULL
);
CREATE TABLE public.throttle_counts (
    ends_at timestamp with time zone NOT NULL,
    key text NOT NULL,
    taken bigint NOT NULL
);
CREATE TABLE public.tokens (
    id uuid NOT NULL,
    user_id uuid NOT NULL,
    store_id uuid,
    kind text NOT NULL,
    label text NOT NULL,
    digest text NOT NULL,
    last4 text NOT NULL,
    permissions json NOT NULL,
    expires_at timestamp with time zone,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.trace_quotes (
    store_id uuid NOT NULL,
    subject_id uuid NOT NULL,
    trace_id uuid NOT NULL
);
CREATE TABLE public.traces (
    id uuid NOT NULL,
    store_id uuid NOT NULL,
    thread_id uuid,
    calls json NOT NULL,
    citations json NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.uploads (
    id uuid NOT NULL,
    store_id uuid NOT NULL,
    kind text NOT NULL,
    name text NOT NULL,
    file_name text NOT NULL,
    mime_type text NOT NULL,
    byte_size bigint NOT NULL,
    sha256 text NOT NULL,
    skill_id uuid,
    expected_revision bigint,
    expires_at timestamp with time zone NOT NULL,
    result_id uuid,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.users (
    id uuid NOT NULL,
    account_id uuid NOT NULL,
    name text NOT NULL,
    email text,
    is_owner boolean NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.webhook_deliveries (
    id uuid NOT NULL,
    store_id uuid NOT NULL,
    endpoint_id uuid NOT NULL,
    type text NOT NULL,
    subject_id uuid,
    body text,
    status text NOT NULL,
    attempts bigint NOT NULL,
    response_status bigint,
    last_error text,
    attempted_at timestamp with time zone,
    next_attempt_at timestamp with time zone,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.webhook_endpoints (
    id uuid NOT NULL,
    store_id uuid NOT NULL,
    url text NOT NULL,
    events json NOT NULL,
    active boolean NOT NULL,
    encrypted_secret text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.widget_keys (
    id uuid NOT NULL,
    store_id uuid NOT NULL,
    agent_id uuid NOT NULL,
    key text NOT NULL,
    origins json NOT NULL,
    greeting text,
    daily_limit bigint NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.widget_visitors (
    store_id uuid NOT NULL,
    key_id uuid NOT NULL,
    digest text NOT NULL,
    contact_id uuid NOT NULL
);
INSERT INTO public.accounts VALUES
	('8d91b682-66a7-4e9e-9b2f-dc0a4ffe2ef8', 'Casa Ipê', '2025-06-10 17:00:00.002334+00'),
	('429ecd3f-1876-48c8-8556-99eff1ea3ba4', 'Sertão Calçados', '2025-06-10 17:00:12.053342+00'),
	('01d34ef0-73d7-404b-95d1-9c211fb943e5', 'Prata Fina', '2025-06-10 17:00:13.35919+00'),
	('409b32c2-0428-4942-a632-11f04f7d178d', 'Demonstração', '2025-06-10 17:00:13.647337+00');
INSERT INTO public.agent_versions VALUES
	('e5543343-2d66-4a94-886f-7a860bab7246', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'e77dfbf1-5f98-4328-bb9e-dc0ac746ddb8', 1, 1, '{"tool_ids":["knowledge.search","memory.propose"],"knowledge_source_ids":["4fc3fec1-fd69-4981-aff4-07ed781352a9"],"skill_ids":["eda1567d-3fb1-45ea-be2f-1c8955b96fe6"],"allowed_stage_ids":["69c02ae2-f48f-43a6-8648-141c1797686a"],"system_prompt":"Seja gentil.","surface":"site","provider":null,"model":null,"credential_id":null,"memory_enabled":true,"max_steps":8}', '2025-06-10 17:00:10.15591+00', '70fd0b18-e658-4d29-be71-62635d2e0354', '2025-06-10 17:00:10.110875+00'),
	('8c447fe8-af84-481e-9075-bd7fcbe8ffbf', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'e77dfbf1-5f98-4328-bb9e-dc0ac746ddb8', 2, 2, '{"tool_ids":[],"knowledge_source_ids":[],"skill_ids":[],"allowed_stage_ids":[],"system_prompt":"Seja gentil e breve.","surface":"site","provider":null,"model":null,"credential_id":null,"memory_enabled":true,"max_steps":8}', NULL, '70fd0b18-e658-4d29-be71-62635d2e0354', '2025-06-10 17:00:11.507936+00');
INSERT INTO public.agents VALUES
	('e77dfbf1-5f98-4328-bb9e-dc0ac746ddb8', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'Bia', '', 'e5543343-2d66-4a94-886f-7a860bab7246', 'automatic', 1, false, false, '2025-06-10 17:00:11.505016+00', '2025-06-10 17:00:10.108111+00');
INSERT INTO public.alembic_version VALUES
	('0019');
INSERT INTO public.appointment_services VALUES
	('8cc03536-cee7-41d6-8746-d47fd8765aff', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 1, 'Afiação de facas', NULL, true, 30, 30, 0, 0, 0, 60, '2025-06-10 17:00:05.336794+00');
INSERT INTO public.bundled_quotes VALUES
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'b8903f8e-01fd-d964-2b7d-d7dc6fd8e3ed', '02fc0f58-fbd9-48d3-ac50-fb752b240c44'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '62cde9ce-6ee4-6feb-634a-26cdc58d055a', '4e45d139-a55e-4408-a554-6f2d38b429cd');
INSERT INTO public.business_memories VALUES
	('02fc0f58-fbd9-48d3-ac50-fb752b240c44', 'b71b35cf-9dd8-4d51-a9f8-867880552788', NULL, 'active', NULL, false, 'tenant', 'rule', 'Nunca mais de 15% na Tramontina', '{"entity":"product","field":"discount_pct","operator":"max","value":15,"target":{"brand":"Tramontina"}}', 'user_explicit', '["admin","seller"]', '2025-06-10 17:00:01.146778+00'),
	('04584c34-ea9e-4577-bf10-2f086608e036', 'b71b35cf-9dd8-4d51-a9f8-867880552788', NULL, 'archived', '02fc0f58-fbd9-48d3-ac50-fb752b240c44', false, 'tenant', 'rule', 'No máximo 20% na Tramontina', '{"entity":"product","field":"discount_pct","operator":"max","value":20,"target":{"brand":"Tramontina"}}', 'user_explicit', '["admin"]', '2025-06-10 17:00:01.05221+00'),
	('4e45d139-a55e-4408-a554-6f2d38b429cd', 'b71b35cf-9dd8-4d51-a9f8-867880552788', NULL, 'active', NULL, false, 'tenant', 'fact', 'Expedimos até as 15h', NULL, 'user_explicit', '["site"]', '2025-06-10 17:00:01.20134+00'),
	('88e62a04-eca6-4332-a94a-b40a4f6dd287', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'cdffc71a-8139-4765-be66-b08a279a4d84', 'active', NULL, false, 'user', 'preference', 'Prefiro respostas curtas', NULL, 'user_explicit', '["admin","seller","site"]', '2025-06-10 17:00:01.222482+00'),
	('da22ceb1-cef2-4920-8f2c-3f5e3c7a21f0', 'b71b35cf-9dd8-4d51-a9f8-867880552788', NULL, 'archived', NULL, true, 'tenant', 'fact', 'Fechamos em janeiro', NULL, 'user_explicit', '["admin","seller","site"]', '2025-06-10 17:00:01.23751+00');
INSERT INTO public.categories VALUES
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'casa', 'Casa', NULL),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'cozinha', 'Cozinha', 'casa'),
	('edb0ecf1-67c6-4862-8fd4-e190fc425a7e', 'calcados', 'Calçados', NULL),
	('edb0ecf1-67c6-4862-8fd4-e190fc425a7e', 'calcados>botas', 'Botas', 'calcados'),
	('edb0ecf1-67c6-4862-8fd4-e190fc425a7e', 'inverno', 'Inverno', NULL),
	('52d9fdf3-8ae5-43cb-bc67-3953b9307ead', 'calcados/tenis', 'Tênis', NULL);
INSERT INTO public.change_batches VALUES
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 2, 2, '3e93dc46-e3c2-4b12-9ca4-f1dd1e72f3ed', 'faca', 'panela', '2025-06-10 17:00:02.073032+00'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 4, 2, 'f4392850-3df0-41a7-a93c-c1794d1a8b65', 'faca', 'panela', '2025-06-10 17:00:02.299952+00'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 5, 1, '73b8b92d-f388-45e0-a7f3-c49c3cc5ceaa', 'copo', 'copo', '2025-06-10 17:00:02.551045+00'),
	('edb0ecf1-67c6-4862-8fd4-e190fc425a7e', 1, 1, 'a9c32485-295e-4833-8400-dcb281ac9740', 'meia', 'meia', '2025-06-10 17:00:13.198444+00'),
	('edb0ecf1-67c6-4862-8fd4-e190fc425a7e', 2, 1, '424d46c0-2f81-4d74-83b9-943a26a84557', 'meia', 'meia', '2025-06-10 17:00:13.337654+00'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 6, 1, '3b9b3d08-ca44-4a46-8998-c634b472fe21', 'faca', 'faca', '2025-06-10 17:00:14.304637+00'),
	('edb0ecf1-67c6-4862-8fd4-e190fc425a7e', 3, 1, 'c593cf14-f372-460a-a563-fa300fb953bf', 'meia', 'meia', '2025-06-10 17:00:14.39488+00');
INSERT INTO public.change_items VALUES
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '3e93dc46-e3c2-4b12-9ca4-f1dd1e72f3ed', 'faca', 'applied', NULL, NULL, NULL, 7990, 8629, 7990, 6500, NULL, NULL, NULL, NULL, NULL, NULL),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '3e93dc46-e3c2-4b12-9ca4-f1dd1e72f3ed', 'panela', 'applied', NULL, NULL, NULL, 18990, 20509, 18990, 9500, NULL, NULL, NULL, NULL, NULL, NULL),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'f4392850-3df0-41a7-a93c-c1794d1a8b65', 'faca', 'applied', NULL, NULL, NULL, 8629, 7990, 7990, 6500, NULL, NULL, NULL, NULL, NULL, NULL),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'f4392850-3df0-41a7-a93c-c1794d1a8b65', 'panela', 'applied', NULL, NULL, NULL, 20509, 18990, 18990, 9500, NULL, NULL, NULL, NULL, NULL, NULL),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '8a5fd15e-8764-46f0-9509-a05dea6c8e14', 'faca', 'blocked', 'rule', 0, 4794, 7990, 4794, 7990, 6500, NULL, NULL, NULL, NULL, NULL, NULL),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '73b8b92d-f388-45e0-a7f3-c49c3cc5ceaa', 'copo', 'applied', NULL, NULL, NULL, 1290, 1161, 1290, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '3a37d205-9ece-46b4-940f-28092dd970c4', 'copo', 'pending', NULL, NULL, NULL, 1290, 1419, 1290, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('edb0ecf1-67c6-4862-8fd4-e190fc425a7e', 'a9c32485-295e-4833-8400-dcb281ac9740', 'meia', 'applied', NULL, NULL, NULL, 1990, 2190, 1990, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('edb0ecf1-67c6-4862-8fd4-e190fc425a7e', '424d46c0-2f81-4d74-83b9-943a26a84557', 'meia', 'applied', NULL, NULL, NULL, 2190, 2490, 2190, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '3b9b3d08-ca44-4a46-8998-c634b472fe21', 'panela', 'pending', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 14, 50, 1, 1, NULL, NULL),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '3b9b3d08-ca44-4a46-8998-c634b472fe21', 'faca', 'applied', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 50, 1, 1, NULL, NULL),
	('edb0ecf1-67c6-4862-8fd4-e190fc425a7e', 'c593cf14-f372-460a-a563-fa300fb953bf', 'meia', 'applied', NULL, NULL, NULL, 2490, 2790, 2490, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('bbd92407-ce5a-447d-8fcc-888eb898f763', 'deb16554-2d86-49f7-8097-ae72eae613e2', '100', 'pending', NULL, NULL, NULL, 10000, 11000, 10000, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.changes VALUES
	('3e93dc46-e3c2-4b12-9ca4-f1dd1e72f3ed', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'product.reprice', '{"brand":"Tramontina"}', '{"percent":8}', 'applied', '2025-06-11 17:00:01.919014+00', 2, 0, 2, 0, 0, '[]', 'panela', '70fd0b18-e658-4d29-be71-62635d2e0354', '70fd0b18-e658-4d29-be71-62635d2e0354', '2025-06-10 17:00:02.022909+00', '2025-06-10 17:00:02.073166+00', '["2ec8939e1399"]', NULL, 0, NULL, NULL, NULL, '2025-06-10 17:00:01.936561+00', false, false, NULL),
	('3b9b3d08-ca44-4a46-8998-c634b472fe21', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'product.update', '{"brand":"Tramontina"}', '{"stock":50}', 'running', '2025-06-11 17:00:14.237268+00', 2, 0, 1, 0, 0, '[]', 'faca', '70fd0b18-e658-4d29-be71-62635d2e0354', '70fd0b18-e658-4d29-be71-62635d2e0354', '2025-06-10 17:00:14.27852+00', NULL, '["2ec8939e1399"]', NULL, 0, NULL, NULL, NULL, '2025-06-10 17:00:14.243302+00', false, false, NULL),
	('f4392850-3df0-41a7-a93c-c1794d1a8b65', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'product.reprice', '{"brand":"Tramontina"}', '{"percent":8}', 'applied', '2025-06-11 17:00:02.141362+00', 2, 0, 2, 0, 0, '[]', 'panela', '70fd0b18-e658-4d29-be71-62635d2e0354', '70fd0b18-e658-4d29-be71-62635d2e0354', '2025-06-10 17:00:02.236678+00', '2025-06-10 17:00:02.300111+00', '["2ec8939e1399"]', '3e93dc46-e3c2-4b12-9ca4-f1dd1e72f3ed', 1, NULL, NULL, NULL, '2025-06-10 17:00:02.148433+00', false, false, NULL),
	('8a5fd15e-8764-46f0-9509-a05dea6c8e14', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'product.reprice', '{"ids":["faca"]}', '{"percent":-40}', 'blocked', '2025-06-11 17:00:02.344684+00', 1, 1, 0, 0, 0, '[{"reason":"rule","rule":{"entity":"product","field":"discount_pct","operator":"max","value":15,"target":{"brand":"Tramontina"}},"memory_id":"02fc0f58-fbd9-48d3-ac50-fb752b240c44","count":1}]', '', '70fd0b18-e658-4d29-be71-62635d2e0354', NULL, NULL, NULL, '[]', NULL, 0, NULL, NULL, NULL, '2025-06-10 17:00:02.370434+00', false, false, NULL),
	('73b8b92d-f388-45e0-a7f3-c49c3cc5ceaa', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'coupon.create', '{"ids":["copo"]}', '{"discount_pct":10,"code":"COPO10","stacks":false}', 'applied', '2025-06-11 17:00:02.436861+00', 1, 0, 1, 0, 0, '[]', 'copo', '70fd0b18-e658-4d29-be71-62635d2e0354', '70fd0b18-e658-4d29-be71-62635d2e0354', '2025-06-10 17:00:02.501174+00', '2025-06-10 17:00:02.551171+00', '["2ec8939e1399"]', NULL, 0, NULL, NULL, NULL, '2025-06-10 17:00:02.449617+00', false, false, NULL),
	('3a37d205-9ece-46b4-940f-28092dd970c4', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'product.reprice', '{"ids":["copo"]}', '{"percent":10}', 'pending', '2025-06-11 17:00:09.632868+00', 1, 0, 0, 0, 0, '[]', '', '70fd0b18-e658-4d29-be71-62635d2e0354', NULL, NULL, NULL, '[]', NULL, 0, '109c6bfb-181e-43cf-8b4d-8f1a131eb7e9', '2fe95d89-5bc6-54e9-ba2b-748f011182f2', NULL, '2025-06-10 17:00:09.640505+00', false, false, NULL),
	('a9c32485-295e-4833-8400-dcb281ac9740', 'edb0ecf1-67c6-4862-8fd4-e190fc425a7e', 'product.reprice', '{"ids":["meia"]}', '{"percent":10,"ending":90}', 'applied', '2025-06-11 17:00:13.097358+00', 1, 0, 1, 0, 0, '[]', 'meia', 'aa8ef4bd-3171-44e1-a268-bd2d4e7662ec', 'aa8ef4bd-3171-44e1-a268-bd2d4e7662ec', '2025-06-10 17:00:13.150872+00', '2025-06-10 17:00:13.198606+00', '[]', NULL, 0, NULL, NULL, NULL, '2025-06-10 17:00:13.104322+00', false, false, NULL),
	('c593cf14-f372-460a-a563-fa300fb953bf', 'edb0ecf1-67c6-4862-8fd4-e190fc425a7e', 'product.reprice', '{"ids":["meia"]}', '{"percent":10,"ending":90}', 'applied', '2025-06-11 17:00:14.318864+00', 1, 0, 1, 0, 0, '[]', 'meia', 'aa8ef4bd-3171-44e1-a268-bd2d4e7662ec', 'aa8ef4bd-3171-44e1-a268-bd2d4e7662ec', '2025-06-10 17:00:14.361527+00', '2025-06-10 17:00:14.394998+00', '[]', NULL, 0, NULL, NULL, NULL, '2025-06-10 17:00:14.324064+00', false, false, NULL),
	('424d46c0-2f81-4d74-83b9-943a26a84557', 'edb0ecf1-67c6-4862-8fd4-e190fc425a7e', 'product.reprice', '{"ids":["meia"]}', '{"percent":10,"ending":90}', 'applied', '2025-06-11 17:00:13.237017+00', 1, 0, 1, 0, 0, '[]', 'meia', 'aa8ef4bd-3171-44e1-a268-bd2d4e7662ec', 'aa8ef4bd-3171-44e1-a268-bd2d4e7662ec', '2025-06-10 17:00:13.295701+00', '2025-06-10 17:00:13.337788+00', '[]', NULL, 0, NULL, NULL, NULL, '2025-06-10 17:00:13.246561+00', false, false, NULL),
	('deb16554-2d86-49f7-8097-ae72eae613e2', 'bbd92407-ce5a-447d-8fcc-888eb898f763', 'product.reprice', '{"ids":["100"]}', '{"percent":10}', 'running', '2025-06-11 17:00:14.427755+00', 1, 0, 0, 0, 0, '[]', '', '0012d292-8e38-4d92-b676-a2867b6932e9', '0012d292-8e38-4d92-b676-a2867b6932e9', '2025-06-10 17:00:14.481272+00', NULL, '[]', NULL, 0, NULL, NULL, NULL, '2025-06-10 17:00:14.433379+00', true, false, NULL);
INSERT INTO public.chat_messages VALUES
	('14e756d3-efdf-43ab-86d2-b001bd37d48d', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '109c6bfb-181e-43cf-8b4d-8f1a131eb7e9', 1, 'user', 'Qual o prazo de entrega?', '{}', NULL, false, 0, 0, NULL, '2025-06-10 17:00:09.368339+00'),
	('16269382-4880-51f9-8a45-c629fdff0433', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '109c6bfb-181e-43cf-8b4d-8f1a131eb7e9', 2, 'assistant', 'Até 7 dias úteis [1].', '{"mode":"model","model":"scripted","finish_reason":"stop"}', NULL, false, 200, 20, NULL, '2025-06-10 17:00:09.572324+00'),
	('2e425fda-4b9b-4ede-9395-f011cd72bf3f', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '109c6bfb-181e-43cf-8b4d-8f1a131eb7e9', 3, 'user', 'Aumenta o copo em 10%', '{}', NULL, false, 0, 0, NULL, '2025-06-10 17:00:09.595543+00'),
	('2fe95d89-5bc6-54e9-ba2b-748f011182f2', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '109c6bfb-181e-43cf-8b4d-8f1a131eb7e9', 4, 'assistant', 'Veja a prévia.

```vi:confirm
{"change_id":"3a37d205-9ece-46b4-940f-28092dd970c4","summary":"Aumentar em 10% o preço de 1 produto","status":"pending","total":1,"blocked":0}
```', '{"mode":"model","model":"scripted","finish_reason":"stop"}', NULL, false, 200, 20, NULL, '2025-06-10 17:00:09.731636+00'),
	('998865cc-ce9f-403d-93de-351f27c8f402', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '109c6bfb-181e-43cf-8b4d-8f1a131eb7e9', 5, 'user', 'Anota: não vendemos fiado', '{}', NULL, false, 0, 0, NULL, '2025-06-10 17:00:09.766173+00'),
	('ccb73edc-d19c-5dd2-af38-ef1f1c40bab0', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '109c6bfb-181e-43cf-8b4d-8f1a131eb7e9', 6, 'assistant', 'Confirme.

```vi:memory
{"suggestion_id":"9195618c-b4c7-4e8a-b36b-c136464b54b9","status":"pending"}
```', '{"mode":"model","model":"scripted","finish_reason":"stop"}', NULL, false, 200, 20, NULL, '2025-06-10 17:00:09.899963+00'),
	('b39a072c-c2b1-4148-9205-570001b5f165', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '109c6bfb-181e-43cf-8b4d-8f1a131eb7e9', 7, 'user', 'E o frete?', '{}', NULL, false, 0, 0, NULL, '2025-06-10 17:00:14.541783+00'),
	('8c069036-f866-5a20-85fc-d59cc980ed6b', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '109c6bfb-181e-43cf-8b4d-8f1a131eb7e9', 8, 'assistant', 'Certo.', '{"mode":"model","model":"scripted","finish_reason":"stop"}', NULL, false, 100, 10, NULL, '2025-06-10 17:00:14.59078+00'),
	('fab641bd-1857-4c32-8f12-6233a6e13639', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '109c6bfb-181e-43cf-8b4d-8f1a131eb7e9', 9, 'user', 'Obrigada', '{}', NULL, false, 0, 0, NULL, '2025-06-10 17:00:14.614788+00'),
	('3b17d9e3-bbb9-5c14-96eb-5c93c0f7cb0b', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '109c6bfb-181e-43cf-8b4d-8f1a131eb7e9', 10, 'assistant', 'Certo.', '{"mode":"model","model":"scripted","finish_reason":"stop"}', NULL, false, 100, 10, NULL, '2025-06-10 17:00:14.660636+00');
INSERT INTO public.chat_sessions VALUES
	('109c6bfb-181e-43cf-8b4d-8f1a131eb7e9', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '70fd0b18-e658-4d29-be71-62635d2e0354', 'Qual o prazo de entrega?', '2025-06-10 17:00:14.660261+00', 10, '2025-06-10 17:00:06.439478+00');
INSERT INTO public.checkpoint_quotes VALUES
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '61cbbc2e-9c66-4516-ab8e-e79a5083e504', '6830da84-9ee7-47f4-a340-73b2997b9dcd'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '4fc3fec1-fd69-4981-aff4-07ed781352a9', '6830da84-9ee7-47f4-a340-73b2997b9dcd'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'afcbed89-84d4-411e-afa0-9c297fb0539d', '6830da84-9ee7-47f4-a340-73b2997b9dcd'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '02fc0f58-fbd9-48d3-ac50-fb752b240c44', '6830da84-9ee7-47f4-a340-73b2997b9dcd'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '3de4ef96-b8b8-4910-b685-26ac2549d2fc', '69b20f05-145f-4e83-a56e-495ceb062724'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '61cbbc2e-9c66-4516-ab8e-e79a5083e504', '69b20f05-145f-4e83-a56e-495ceb062724'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '4e45d139-a55e-4408-a554-6f2d38b429cd', '69b20f05-145f-4e83-a56e-495ceb062724'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'afcbed89-84d4-411e-afa0-9c297fb0539d', '69b20f05-145f-4e83-a56e-495ceb062724'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '8f553349-5c41-4742-a906-6c198876a847', '69b20f05-145f-4e83-a56e-495ceb062724');
INSERT INTO public.checkpoints VALUES
	('6830da84-9ee7-47f4-a340-73b2997b9dcd', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '109c6bfb-181e-43cf-8b4d-8f1a131eb7e9', NULL, NULL, '9905833ebcd69c65477dbf3bd8fe84c7cd0a7f31d55204e0376ba6c7bb173ae7', 4, '2fe95d89-5bc6-54e9-ba2b-748f011182f2', '2025-06-10 17:00:09.731636+00', 4, '{"rolling_summary":"Falou-se de prazos e do preço do copo.","stage":null,"commitments":[],"objections":[],"personal_data":[],"evidence":["14e756d3-efdf-43ab-86d2-b001bd37d48d"]}', '[]', '2025-06-10 17:00:10.011131+00'),
	('69b20f05-145f-4e83-a56e-495ceb062724', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '79995fdd-df2b-4a5d-bb03-cf95db9b4cb7', 'e77dfbf1-5f98-4328-bb9e-dc0ac746ddb8', '04ad5ccc-4e2b-48e2-8507-c3e0c6d16f3f', '0ed4056deea95771a2d831f51c7a762c0e4ba68a7d8e870b9307dda2eb0f379b', 4, '5a4585e4-5f1b-49c4-8eb7-aad6aee7dfee', '2025-06-10 17:00:10.631063+00', 4, '{"rolling_summary":"Quer parcelar.","stage":null,"commitments":[],"objections":[],"personal_data":[],"evidence":["11ba4c0b-ea54-4dfb-aec1-3d5fb6fd69d0"]}', '["8f553349-5c41-4742-a906-6c198876a847"]', '2025-06-10 17:00:10.829502+00');
INSERT INTO public.connection_stale_items VALUES
	('bbd92407-ce5a-447d-8fcc-888eb898f763', 'product', '101', '2025-06-10 17:00:14.513993+00');
INSERT INTO public.connections VALUES
	('230effc1-7b99-42c3-ab80-40f1b767de36', 'bbd92407-ce5a-447d-8fcc-888eb898f763', 'woocommerce', 'http://127.0.0.1:8103', 'gAAAAABrN0qi451Q3zA10za0cs68HcEVWL3tShgMQokBi3TeyV3dzrRiRIfgTmFEQNhIZocKAkQ0bwTdoysxLKJRzUrKliXGgoDre52c0vpsYWxyoLFFtoaedYqyet6XhYuqOKNhYFuOQfeAEVYBSZjf39SQEmojGg==', true, '{}', '{}', '2025-06-10 17:15:13.472801+00', '2025-06-11 17:00:13.472694+00', NULL, '2025-06-10 17:00:13.580392+00', '2027-01-01 06:41:37+00', '[]', NULL, NULL, '', 0, NULL, '2025-06-10 17:00:13.43123+00');
INSERT INTO public.contact_stages VALUES
	('69c02ae2-f48f-43a6-8648-141c1797686a', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'Interessada', 'zinc', NULL, 0, '2025-06-10 17:00:10.095008+00');
INSERT INTO public.contacts VALUES
	('16830640-6db5-40dc-b602-7edc2d413647', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '5511900000000', 'Marina Prado', NULL, NULL, '69c02ae2-f48f-43a6-8648-141c1797686a', '2025-06-10 17:00:10.128402+00'),
	('29d1fe02-74b7-4c6e-b6f9-25e2ca78fc18', 'b71b35cf-9dd8-4d51-a9f8-867880552788', NULL, NULL, NULL, NULL, NULL, '2025-06-10 17:00:11.131657+00'),
	('5c44faae-cf23-4d57-afc7-65afd7b2591a', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '5511900000001', 'João Lima', NULL, NULL, NULL, '2025-06-10 17:00:15.082834+00');
INSERT INTO public.conversations VALUES
	('b15f2de3-7bdd-4b8f-8afb-e328006ae2a5', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '29d1fe02-74b7-4c6e-b6f9-25e2ca78fc18', 'e77dfbf1-5f98-4328-bb9e-dc0ac746ddb8', 2, '2025-06-10 17:00:11.282883+00', '2025-06-10 17:00:11.359212+00', NULL, 0, true, 1, '70fd0b18-e658-4d29-be71-62635d2e0354', '5562cbf6-8934-41e3-84dc-e1342212bb9a', '2025-06-10 17:00:11.150773+00'),
	('79995fdd-df2b-4a5d-bb03-cf95db9b4cb7', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '16830640-6db5-40dc-b602-7edc2d413647', 'e77dfbf1-5f98-4328-bb9e-dc0ac746ddb8', 10, '2025-06-10 17:00:14.849674+00', NULL, NULL, 6, false, 0, NULL, NULL, '2025-06-10 17:00:10.234409+00'),
	('7de4acbc-15c1-45eb-bbcf-e2a90320f2e2', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '5c44faae-cf23-4d57-afc7-65afd7b2591a', 'e77dfbf1-5f98-4328-bb9e-dc0ac746ddb8', 1, '2025-06-10 17:00:15.09917+00', NULL, NULL, 0, false, 0, NULL, NULL, '2025-06-10 17:00:15.098218+00');
INSERT INTO public.coupon_products VALUES
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'c1', 'panela'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'c1', 'copo'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '73b8b92d-f388-45e0-a7f3-c49c3cc5ceaa', 'copo');
INSERT INTO public.coupons VALUES
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'BEMVINDO', 'bemvindo', 15000, 1, false, 'c1', true, NULL, 500, NULL, NULL, NULL, NULL, NULL, true, ' bemvindo ', '2025-06-10 17:00:00.942385+00'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'COPO10', 'copo10', NULL, NULL, false, '73b8b92d-f388-45e0-a7f3-c49c3cc5ceaa', true, 100000, NULL, NULL, NULL, NULL, NULL, NULL, true, ' copo10 ', '2025-06-10 17:00:02.538249+00');
INSERT INTO public.erasure_receipts VALUES
	('bd3af034-848d-4247-9a6e-398d8afd79e2', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'entry', '2c785bb9-0ce3-4154-9e0e-3f3df5926323', NULL, '5562cbf6-8934-41e3-84dc-e1342212bb9a', '{"memory_entry_terms":5,"memory_entries":1}', '{}', 34, '[]', '2025-06-10 17:00:01.759756+00', '2025-06-10 17:00:01.693413+00'),
	('1be20dd3-ca21-4652-a71c-0e1c21a00a19', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'source', 'b51ee56d-8a7a-4cad-8c57-fd2ff407777c', NULL, '5562cbf6-8934-41e3-84dc-e1342212bb9a', '{"knowledge_chunks":1,"knowledge_versions":1,"knowledge_sources":1}', NULL, NULL, '["sources/1a7e3b74-1902-482a-82ca-a135230f4af2"]', NULL, '2025-06-10 17:00:14.9189+00');
INSERT INTO public.erasure_tombstones VALUES
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '2c785bb9-0ce3-4154-9e0e-3f3df5926323', 'bd3af034-848d-4247-9a6e-398d8afd79e2'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'b51ee56d-8a7a-4cad-8c57-fd2ff407777c', '1be20dd3-ca21-4652-a71c-0e1c21a00a19'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '1a7e3b74-1902-482a-82ca-a135230f4af2', '1be20dd3-ca21-4652-a71c-0e1c21a00a19');
INSERT INTO public.executions VALUES
	('08e2feb1-cfba-425a-a576-46b0d2d1a992', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'e77dfbf1-5f98-4328-bb9e-dc0ac746ddb8', 'e5543343-2d66-4a94-886f-7a860bab7246', 'automatic', 'completed', NULL, NULL, false, '79995fdd-df2b-4a5d-bb03-cf95db9b4cb7', '7dcbf2fa-db97-453b-acaa-6ab576171a20', 9, NULL, '80f69dd1-81cb-4110-9365-1398e7f35fbf', NULL, false, 'openai-compatible', 'scripted', 100, 10, NULL, 'measured', 35, 'stop', NULL, '2025-06-10 17:00:14.837836+00', '2025-06-10 17:00:14.781643+00'),
	('76519819-1668-4c7e-b2eb-ac06a4b6aa37', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'e77dfbf1-5f98-4328-bb9e-dc0ac746ddb8', 'e5543343-2d66-4a94-886f-7a860bab7246', 'automatic', 'completed', '64ec2e98-c722-4614-b2aa-7b4c135d463b', '85c2100c421c2af96a02a10677601b169310bd7c947eb4bbf7a911f61dc40d58', false, '79995fdd-df2b-4a5d-bb03-cf95db9b4cb7', '11ba4c0b-ea54-4dfb-aec1-3d5fb6fd69d0', 1, NULL, '5e20afa1-a0d1-4b32-8405-d48ae3d1fee2', NULL, false, 'openai-compatible', 'scripted', 100, 10, NULL, 'measured', 80, 'stop', NULL, '2025-06-10 17:00:10.37021+00', '2025-06-10 17:00:10.247569+00'),
	('4dc83c6f-0eae-4d33-a4e0-e61ba6dceb2e', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'e77dfbf1-5f98-4328-bb9e-dc0ac746ddb8', 'e5543343-2d66-4a94-886f-7a860bab7246', 'automatic', 'running', NULL, NULL, false, '7de4acbc-15c1-45eb-bbcf-e2a90320f2e2', 'd01c8046-f310-4c06-9ae6-d40637917cf8', 1, NULL, NULL, NULL, false, NULL, NULL, 0, 0, NULL, 'unavailable', NULL, NULL, NULL, NULL, '2025-06-10 17:00:15.102701+00'),
	('66f306d2-c9b6-4b4e-810a-dc07ccf2c38d', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'e77dfbf1-5f98-4328-bb9e-dc0ac746ddb8', 'e5543343-2d66-4a94-886f-7a860bab7246', 'automatic', 'completed', NULL, NULL, false, '79995fdd-df2b-4a5d-bb03-cf95db9b4cb7', '9bf98950-043f-4145-ab86-d29c5bfbe4b6', 3, NULL, '5a4585e4-5f1b-49c4-8eb7-aad6aee7dfee', NULL, false, 'openai-compatible', 'scripted', 200, 20, NULL, 'measured', 126, 'stop', NULL, '2025-06-10 17:00:10.616384+00', '2025-06-10 17:00:10.448584+00'),
	('04ad5ccc-4e2b-48e2-8507-c3e0c6d16f3f', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'e77dfbf1-5f98-4328-bb9e-dc0ac746ddb8', 'e5543343-2d66-4a94-886f-7a860bab7246', 'automatic', 'completed', NULL, NULL, false, '79995fdd-df2b-4a5d-bb03-cf95db9b4cb7', '7cfd5fa2-fb6d-4578-b940-0c72d9b7730b', 5, NULL, '54cbd902-e81f-4689-a9c5-2f270ded45da', NULL, false, 'openai-compatible', 'scripted', 100, 10, NULL, 'measured', 42, 'stop', NULL, '2025-06-10 17:00:10.728766+00', '2025-06-10 17:00:10.663715+00'),
	('f93f714f-3418-4aa6-beb8-54cd4c1ada23', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'e77dfbf1-5f98-4328-bb9e-dc0ac746ddb8', 'e5543343-2d66-4a94-886f-7a860bab7246', 'automatic', 'completed', NULL, NULL, false, 'b15f2de3-7bdd-4b8f-8afb-e328006ae2a5', '0a775d19-0514-46c7-9caa-782c030a3e98', 1, NULL, '4a93e07a-192c-4041-97ea-b94ca2deba8c', NULL, false, 'openai-compatible', 'scripted', 100, 10, NULL, 'measured', 70, 'stop', NULL, '2025-06-10 17:00:11.264575+00', '2025-06-10 17:00:11.160193+00'),
	('0b3c4e02-09a0-48bb-a143-87a40c482605', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'e77dfbf1-5f98-4328-bb9e-dc0ac746ddb8', 'e5543343-2d66-4a94-886f-7a860bab7246', 'automatic', 'completed', NULL, NULL, false, '79995fdd-df2b-4a5d-bb03-cf95db9b4cb7', 'f6040468-5dab-4fa9-9cda-28453ccf8721', 7, NULL, 'ea53e67b-2d3c-4599-bced-a557520ad38a', NULL, false, 'openai-compatible', 'scripted', 100, 10, NULL, 'measured', 42, 'stop', NULL, '2025-06-10 17:00:14.748354+00', '2025-06-10 17:00:14.68767+00');
INSERT INTO public.installation VALUES
	('key_fingerprint', '523359e2a79811ed8e9cdb6f23636fc2babd7f03adfd961593ea90d4f8cd1abb');
INSERT INTO public.jobs VALUES
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'uploads.clean', '577e8d05-a43b-4090-ac0d-3bf721ce93a8', '2025-06-10 17:20:05.499168+00', 0, 0, NULL, NULL),
	('52d9fdf3-8ae5-43cb-bc67-3953b9307ead', 'demo.keep_selling', '52d9fdf3-8ae5-43cb-bc67-3953b9307ead', '2025-06-10 17:30:13.672802+00', 1, 0, NULL, NULL),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'webhooks.forget_old', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '2025-06-11 17:00:02.160634+00', 4, 0, NULL, NULL),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'webhooks.deliver', '9e0bb9b5-3f7d-46f4-af0b-57f6e10da10d', '2025-06-10 17:05:13.94628+00', 0, 0, NULL, NULL),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'knowledge.index', 'ffe79ead-5369-4d82-9259-66d3be9ad5bd', '2025-06-10 17:05:14.048768+00', 0, 1, NULL, NULL),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'knowledge.index', '7ea2d87c-7e9a-4170-88d4-d851a393c129', '2025-06-10 17:00:14.123907+00', 0, 1, '3f9675e8-85f3-4e6b-be98-aa0886df3ea2', '2025-06-10 17:00:29.137257+00'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'knowledge.index', 'e7e7d8f7-f059-49bb-8486-66f60cd2b62a', '2025-06-10 17:00:14.194605+00', 1, 0, NULL, NULL),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'changes.apply', '3b9b3d08-ca44-4a46-8998-c634b472fe21', '2025-06-10 17:00:14.283425+00', 1, 0, NULL, NULL),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'knowledge.follow_store', '42ae537b-dbc3-495f-9ebb-1e571d8f83a8', '2025-06-10 17:00:14.212681+00', 2, 0, NULL, NULL),
	('edb0ecf1-67c6-4862-8fd4-e190fc425a7e', 'changes.apply', 'c593cf14-f372-460a-a563-fa300fb953bf', '2025-06-10 17:00:14.365193+00', 1, 0, NULL, NULL),
	('edb0ecf1-67c6-4862-8fd4-e190fc425a7e', 'changes.find_habits', 'edb0ecf1-67c6-4862-8fd4-e190fc425a7e', '2025-06-10 17:00:14.397673+00', 1, 0, NULL, NULL),
	('edb0ecf1-67c6-4862-8fd4-e190fc425a7e', 'knowledge.follow_providers', 'edb0ecf1-67c6-4862-8fd4-e190fc425a7e', '2025-06-10 17:00:14.419711+00', 1, 0, NULL, NULL),
	('bbd92407-ce5a-447d-8fcc-888eb898f763', 'connectors.work', 'bbd92407-ce5a-447d-8fcc-888eb898f763', '2025-06-10 17:00:14.486734+00', 2, 0, NULL, NULL),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'chat.compact_session', '109c6bfb-181e-43cf-8b4d-8f1a131eb7e9', '2025-06-10 17:00:14.662187+00', 1, 0, NULL, NULL),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'agents.watch_execution', '0b3c4e02-09a0-48bb-a143-87a40c482605', '2025-06-10 17:00:29.688683+00', 1, 0, NULL, NULL),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'agents.watch_execution', '08e2feb1-cfba-425a-a576-46b0d2d1a992', '2025-06-10 17:00:29.782356+00', 1, 0, NULL, NULL),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'agents.compact_conversation', '79995fdd-df2b-4a5d-bb03-cf95db9b4cb7', '2025-06-10 17:00:14.855809+00', 1, 0, NULL, NULL),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'uploads.clean', '4938e917-35fb-461e-bbce-b9c9d11502fe', '2025-06-10 17:20:14.868286+00', 1, 0, NULL, NULL),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'erasure.finish', '1be20dd3-ca21-4652-a71c-0e1c21a00a19', '2025-06-10 17:00:24.955511+00', 1, 0, NULL, NULL),
	('e376d5fe-957f-4e01-99c3-b3a0cfb516d9', 'erasure.finish_store', 'e376d5fe-957f-4e01-99c3-b3a0cfb516d9', '2025-06-10 17:00:25.055009+00', 1, 0, NULL, NULL),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'agents.watch_execution', '4dc83c6f-0eae-4d33-a4e0-e61ba6dceb2e', '2025-06-10 17:00:30.103556+00', 1, 0, NULL, NULL),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'changes.expire', '3e93dc46-e3c2-4b12-9ca4-f1dd1e72f3ed', '2200-01-01 00:00:00+00', 1, 0, NULL, NULL),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'changes.expire', 'f4392850-3df0-41a7-a93c-c1794d1a8b65', '2200-01-01 00:00:00+00', 1, 0, NULL, NULL),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'changes.expire', '8a5fd15e-8764-46f0-9509-a05dea6c8e14', '2200-01-01 00:00:00+00', 1, 0, NULL, NULL),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'changes.expire', '73b8b92d-f388-45e0-a7f3-c49c3cc5ceaa', '2200-01-01 00:00:00+00', 1, 0, NULL, NULL),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'changes.expire', '3a37d205-9ece-46b4-940f-28092dd970c4', '2200-01-01 00:00:00+00', 1, 0, NULL, NULL),
	('edb0ecf1-67c6-4862-8fd4-e190fc425a7e', 'changes.expire', 'a9c32485-295e-4833-8400-dcb281ac9740', '2200-01-01 00:00:00+00', 1, 0, NULL, NULL),
	('edb0ecf1-67c6-4862-8fd4-e190fc425a7e', 'changes.expire', '424d46c0-2f81-4d74-83b9-943a26a84557', '2200-01-01 00:00:00+00', 1, 0, NULL, NULL),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'changes.expire', '3b9b3d08-ca44-4a46-8998-c634b472fe21', '2200-01-01 00:00:00+00', 1, 0, NULL, NULL),
	('edb0ecf1-67c6-4862-8fd4-e190fc425a7e', 'changes.expire', 'c593cf14-f372-460a-a563-fa300fb953bf', '2200-01-01 00:00:00+00', 1, 0, NULL, NULL),
	('bbd92407-ce5a-447d-8fcc-888eb898f763', 'changes.expire', 'deb16554-2d86-49f7-8097-ae72eae613e2', '2200-01-01 00:00:00+00', 1, 0, NULL, NULL),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'knowledge.drop_file', '820009f7-92e1-45b5-b456-7e4453b5c5f1', '2200-01-01 00:00:00+00', 1, 0, NULL, NULL),
	('e376d5fe-957f-4e01-99c3-b3a0cfb516d9', 'erasure.sweep_store', 'e376d5fe-957f-4e01-99c3-b3a0cfb516d9', '2200-01-01 00:00:00+00', 1, 0, NULL, NULL),
	('00000000-0000-0000-0000-000000000000', 'erasure.rewrite', '00000000-0000-0000-0000-000000000000', '2200-01-01 00:00:00+00', 1, 0, NULL, NULL);
INSERT INTO public.knowledge_chunks VALUES
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '4fc3fec1-fd69-4981-aff4-07ed781352a9', 268435456, 0, 6094613397328730950, '\x2a002a00002a0000000000000000002a0000002a007f00002a2a0055002a0055', '\x1eb4f2f294710200000000cbc500000000004493007a0138d1673302000000008b29008a168db76b59021ba91e7b0669028a168db753090200000000f890002051dfc0205102824abf6a824a028735ec67873502a3b266deca560200000000584500a6ba7c30294102', NULL, NULL, 'Pergunta: Qual o prazo de entrega?
Resposta: Entregamos em até 7 dias úteis nas capitais.'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '4fc3fec1-fd69-4981-aff4-07ed781352a9', 268435457, 1, 7045472232595292555, '\x007f0000000000000000007f00007f7f007f007f0000007f7f7f007f007f7f7f', '\x1eb4f2f2947102000000003acf00605d9bc989da021ba91e7b06690210c2ca2e10c20200000000f890002051dfc0205102147ab81d147a0230ca6707a1b7021c8d7f821c8d02470a42568f2302000000001f2800e43bb9bd1e0c02', NULL, NULL, 'Pergunta: Vocês parcelam?
Resposta: Sim, em até 6 vezes sem juros no cartão.'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '2207fa46-04b3-4981-842c-88844cacd0bc', 268435456, 0, 4141589020179197728, '\x0000000000000000000020000000200000000020007f00200000002000000020', '\x00000000449300550444c7259b026b630a03e9c8022d97840e81cf0200000000449300f2a34910d7490200000000f890002051dfc0205102824abf6a824a028735ec67873502', NULL, NULL, 'O cliente pode devolver o produto em até 7 dias.'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '66c345ad-4809-4515-b381-22033bdda1f9', 268435456, 0, 109359544143415043, '\x00007f00007f7f7f0000007f007f000000007f00000000000000000000000000', '\x0000000043be00b0fa5424310202000000008ec0000fd3ada29355024d27dc5c495f02a4552ae2fe3702053ec86ebd2a02', 1, NULL, 'A garantia das panelas dura doze meses.'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '4f8ebff2-c53d-4580-a3c6-462b0132db1e', 268435456, 0, 2287283500297416868, '\x0000007f00000000000000000000000000000000000000000000000000000000', '\x3df93b9809ee06be6c3fd1a332019dff096c9dff01cc8a9d68cc8a01e9af8469e9af010835a603083501', NULL, NULL, 'Luminária
Preço: R$ 129,90'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '4f8ebff2-c53d-4580-a3c6-462b0132db1e', 536870913, 1, 549079894099160846, '\x00000000000000000000000000000000000000000000007f0000000000000000', '\x421a01bb421a06be6c3fd1a332019dff096c9dff010c2643090c2601e9af8469e9af015b6c3c175b6c01', NULL, NULL, 'Abajur
Preço: R$ 89,90'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'fc5b0d83-ffba-436b-81d1-a39a07e6ebe3', 268435456, 0, 1522313585830196385, '\x00000000000000000000000000007f7f0000000000000000007f000000000000', '\x858f461f64a206000000008b29008404461b8fea06fa23d3ef655b0163476b93634701d422c7a629a201', NULL, NULL, 'Afiação de facas
Duração: 30 minutos'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '42ae537b-dbc3-495f-9ebb-1e571d8f83a8', 268435456, 0, 8154746899704128850, '\x00000000000040007f0040000000000000000000004000000000000000400000', '\x3faab007d30e06cc4add98cc4a06d60087bca24e068484f320848406662a8ed5662a063faab007d30e069fc0318b550d06be6c3fd1a332019dff096c9dff01cd44534fcd4401e9af8469e9af0100000000f8900087d314e60a7801c438900fc438013faab007d30e01437aaf681301019fc0318b550d011aaec6f56c83010bd63a001d5d0130cc616630cc01', NULL, NULL, 'Copo d''água 300 ml
Preço: R$ 12,90
Em estoque
SKU: COPO
Marca: Nadir
Categorias: Casa'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '42ae537b-dbc3-495f-9ebb-1e571d8f83a8', 268435457, 1, 6129892178351596634, '\x000000000040004000007f000000000000000000000000000000000040404000', '\x8404461b7ebf060000000095c000e64648f2e64606135700fa13570659ebd10d59eb068404461b7ebf06de77ceb1e78f06be6c3fd1a332019dff096c9dff01c33adb8ec33a01e9af8469e9af0100000000f8900087d314e60a7801c438900fc438018404461b7ebf01437aaf68130101de77ceb1e78f0103916dbd6faf01135700fa13570159ebd10d59eb011aaec6f56c83010bd63a001d5d01df2353df2522010d7c5f4f0d7c01', NULL, NULL, 'Faca do chef - 8 pol
Preço: R$ 79,90
Em estoque
SKU: FACA
Marca: Tramontina
Tamanho: 8 pol
Categorias: Casa > Cozinha'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '42ae537b-dbc3-495f-9ebb-1e571d8f83a8', 268435458, 2, 7259712950128092236, '\x00002a00000000000000552a2a2a00002a2a00002a00000000550000007f2a00', '\x0fd3ada2010e06000000008b29000eb51a5df6a406381bb6f3381b06ae2bb184ae2b06fec20696fec2060fd3ada2010e06da92a37fda9206de77ceb1e78f062b2540ac2b2506be6c3fd1a332019dff096c9dff01e2daaeebe2da0132e12dab32e10100000000f890006a892ed28b35013856f73b3856015ab297090996019dff096c9dff0146627292466201e9af8469e9af010000000043be006a892ed28b35019cbaafef96ce0100000000f8900063476b9363470195b1255195b101f49acee4f49a01f8e130a6f8e101a01446b8a0140100000000f8900087d314e60a7801c438900fc438010fd3ada2010e013c5ac253992d01000000008b2900e74a7c5a46ff01da92a37fda9201437aaf68130101de77ceb1e78f011aaec6f56c83010bd63a001d5d01df2353df2522011578f3bfd78401ea507723ea50016e85529b806401b0fa5424310201000000008b2900b7efdc83b7ef01e5422790e5420138a063a138a0016cd51b6c6cd501c6219229c62101', NULL, NULL, 'Panela de pressão 4,5 L
Preço: R$ 180,41
Em promoção; antes custava R$ 189,90
A promoção termina em 30/06/2025 14:00
Em estoque
SKU: PANELA
Código de barras: 7891112223334
Marca: Tramontina
Categorias: Casa > Cozinha
Alumínio; 100% "antiaderente" 🍲 Garantia de 1 ano.
https://loja.example/panela'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '455d6396-a814-4c1c-a176-2a51ab69a5e1', 268435456, 0, 8579644082946699073, '\x00000000000000000000000000400000000000000000007f4000000040000000', '\x061fda8a6eec013ae19e27093d01dbafbabfdbaf01459d81d8459d01e9af8469e9af01d123346ad12301', NULL, NULL, '| Região | Frete |
| --- | --- |
| Sul | 19,90 |'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '23f110c7-00b3-430f-8e9d-18bdfa20787f', 268435456, 0, 2318785964134060897, '\x00003f0000007f003f003f0000003f0000000000003f3f000000000000000000', '\x550444c7259b020000000011c300f224ebe59aea0251a8a38f51a80278148ef159c9025de71623c53202000000009f68008567078d856702e7066b91e70602', NULL, NULL, 'Cliente: Que horas abrem?
Loja: Abrimos às 9h.'),
	('edb0ecf1-67c6-4862-8fd4-e190fc425a7e', 'e61684ab-5c7c-4855-b1ad-ea7f27f89805', 268435456, 0, 795584299270152249, '\x00007f0000000000000000000000007f007f0000007f0000000000000000007f', '\x6313b2a4e8ae0211041f01898e0200000000f8900063476b936347028735ec67873502', NULL, NULL, 'Trocamos botas em 30 dias.');
INSERT INTO public.knowledge_editions VALUES
	('edb0ecf1-67c6-4862-8fd4-e190fc425a7e', '3e0a67c1-b257-4381-9a3e-71dca1f3af1e'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '7eb59470-63f6-461c-9abb-bdd5128f888d');
INSERT INTO public.knowledge_events VALUES
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '4f8ebff2-c53d-4580-a3c6-462b0132db1e', 'erp-000123', 'api', '2025-06-10 17:00:05.296482+00', '67f46ec80e82989b19090aa3f8653f6e993f84dab74acab23ef6e28a7ae417d2', '{"changed":1,"removed":0,"unchanged":0,"stale":0,"missing":0,"items":2,"reindex_queued":true,"emptied":false,"reactivated":false}');
INSERT INTO public.knowledge_feed VALUES
	('e9a020af-edf6-4937-b85b-3b3105353cfe', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '["copo"]', '2025-06-10 17:00:14.213924+00'),
	('10ec8a9a-1d14-4eda-b304-d5ff079a84a8', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '["faca"]', '2025-06-10 17:00:14.302187+00');
INSERT INTO public.knowledge_items VALUES
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '4f8ebff2-c53d-4580-a3c6-462b0132db1e', '41', 0, 1, '2025-06-10 17:00:05.120807+00', NULL, '66c08f769587e436e03da1668c11860037fdd75703199cf885ba19f177d439db', 'Luminária', 'Luminária', 'Luminária
Preço: R$ 129,90'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '4f8ebff2-c53d-4580-a3c6-462b0132db1e', '42', 1, 2, '2025-06-10 17:00:05.281311+00', NULL, '4d59fbd9cb1095f0c66775aa83b94985adc5e405d0ad454cf3ca633fb15d62f9', 'Abajur', 'Abajur', 'Abajur
Preço: R$ 89,90'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'fc5b0d83-ffba-436b-81d1-a39a07e6ebe3', '8cc03536-cee7-41d6-8746-d47fd8765aff', 0, 1, '2025-06-10 17:00:05.383113+00', NULL, '2416c73a08a0852f165a563cc4d68e44a40a264d9d5c40eeb5d1e124268ec16e', 'Afiação de facas', 'Afiação de facas', 'Afiação de facas
Duração: 30 minutos'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '42ae537b-dbc3-495f-9ebb-1e571d8f83a8', 'copo', 0, 1, '2025-06-10 17:00:05.649126+00', NULL, '0bb61b2c0417d9bb78d291413547b98298708f19f107aa6733d5ed6b39a8e69f', 'Copo d''água 300 ml
COPO
Nadir', 'Copo d''água 300 ml
Casa', 'Copo d''água 300 ml
Preço: R$ 12,90
Em estoque
SKU: COPO
Marca: Nadir
Categorias: Casa'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '42ae537b-dbc3-495f-9ebb-1e571d8f83a8', 'faca', 1, 1, '2025-06-10 17:00:05.649198+00', NULL, 'efed3a33c6142d69aba462f2dbee43b1740be8cb849ce21e718f1c4edd93cf17', 'Faca do chef - 8 pol
FACA
Tramontina', 'Faca do chef - 8 pol
Casa > Cozinha', 'Faca do chef - 8 pol
Preço: R$ 79,90
Em estoque
SKU: FACA
Marca: Tramontina
Tamanho: 8 pol
Categorias: Casa > Cozinha'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '42ae537b-dbc3-495f-9ebb-1e571d8f83a8', 'panela', 2, 1, '2025-06-10 17:00:05.649211+00', NULL, 'dd0a282a2247b352e838c2c01cd60e0c8de459036fa79b302c2d2ed851cef393', 'Panela de pressão 4,5 L
PANELA
7891112223334
Tramontina', 'Panela de pressão 4,5 L
Casa > Cozinha
Alumínio; 100% "antiaderente" 🍲 Garantia de 1 ano.', 'Panela de pressão 4,5 L
Preço: R$ 180,41
Em promoção; antes custava R$ 189,90
A promoção termina em 30/06/2025 14:00
Em estoque
SKU: PANELA
Código de barras: 7891112223334
Marca: Tramontina
Categorias: Casa > Cozinha
Alumínio; 100% "antiaderente" 🍲 Garantia de 1 ano.
https://loja.example/panela');
INSERT INTO public.knowledge_sources VALUES
	('fc5b0d83-ffba-436b-81d1-a39a07e6ebe3', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'Serviços', 'catalog', 'services', true, 1, 'ready', NULL, '2025-06-10 17:00:05.709741+00', NULL, 1, NULL, NULL, '5391375a-0a49-44b4-8850-ffc8fc10e3a3', 1, 1, 'openai-compatible@137e0ec6f6c7:vetores', false, 1, 133, 1, 1, false, false, NULL, '2025-06-10 17:00:05.362631+00'),
	('4fc3fec1-fd69-4981-aff4-07ed781352a9', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'Perguntas frequentes', 'faq', NULL, true, 1, 'ready', NULL, '2025-06-10 17:00:03.254138+00', NULL, 1, NULL, NULL, 'a7197f41-7f8b-4669-9b05-2d7c0cba44bc', 1, 1, 'openai-compatible@137e0ec6f6c7:vetores', false, 2, 321, 0, 0, false, false, NULL, '2025-06-10 17:00:02.608781+00'),
	('2207fa46-04b3-4981-842c-88844cacd0bc', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'Trocas', 'text', NULL, true, 1, 'ready', NULL, '2025-06-10 17:00:03.472659+00', NULL, 1, NULL, NULL, '18a138f9-c7c3-422e-91b2-cf8b5ec73b22', 1, 1, 'openai-compatible@137e0ec6f6c7:vetores', false, 1, 147, 0, 0, false, false, NULL, '2025-06-10 17:00:03.35113+00'),
	('42ae537b-dbc3-495f-9ebb-1e571d8f83a8', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'Produtos', 'catalog', 'products', true, 1, 'ready', NULL, '2025-06-10 17:00:05.916155+00', NULL, 1, NULL, NULL, 'a1ec5b7c-a474-492e-a2d4-6233fe3ef785', 1, 1, 'openai-compatible@137e0ec6f6c7:vetores', false, 3, 675, 3, 3, false, true, '2025-06-30 17:00:00.859358+00', '2025-06-10 17:00:05.440583+00'),
	('455d6396-a814-4c1c-a176-2a51ab69a5e1', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'Frete', 'document', NULL, true, 1, 'ready', NULL, '2025-06-10 17:00:06.335489+00', NULL, 1, NULL, NULL, 'e761279e-aea8-49cc-b8fd-c5476ef1a5a9', 1, 1, 'openai-compatible@137e0ec6f6c7:vetores', false, 1, 133, 0, 0, false, false, NULL, '2025-06-10 17:00:05.700577+00'),
	('66c345ad-4809-4515-b381-22033bdda1f9', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'Garantia', 'document', NULL, true, 1, 'ready', NULL, '2025-06-10 17:00:05.064641+00', NULL, 1, NULL, NULL, '7dbe6584-ef3e-4630-b181-7376143eaf87', 1, 1, 'openai-compatible@137e0ec6f6c7:vetores', false, 1, 136, 0, 0, false, false, NULL, '2025-06-10 17:00:04.812939+00'),
	('ffe79ead-5369-4d82-9259-66d3be9ad5bd', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'Retirada', 'text', NULL, true, 1, 'queued', 'provider_unavailable', '2025-06-10 17:00:13.97889+00', '68bf1cec-aa17-49c0-ad2d-8054975d5d5b', 1, NULL, NULL, NULL, 0, 0, NULL, false, 0, 0, 0, 0, false, false, NULL, '2025-06-10 17:00:13.975532+00'),
	('23f110c7-00b3-430f-8e9d-18bdfa20787f', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'Exemplo', 'conversation', 'conversation', true, 1, 'ready', NULL, '2025-06-10 17:00:11.609892+00', NULL, 1, 'b15f2de3-7bdd-4b8f-8afb-e328006ae2a5', NULL, 'db34adc7-8bfe-4b00-89fe-6fd6ead2ba8a', 1, 1, 'openai-compatible@137e0ec6f6c7:vetores', false, 1, 143, 0, 0, false, false, NULL, '2025-06-10 17:00:11.441055+00'),
	('7ea2d87c-7e9a-4170-88d4-d851a393c129', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'Pagamento', 'text', NULL, true, 1, 'indexing', NULL, '2025-06-10 17:00:14.123721+00', '2b3b7d70-689a-44d0-953b-27cd2522fabf', 1, NULL, NULL, NULL, 0, 0, NULL, false, 0, 0, 0, 0, false, false, NULL, '2025-06-10 17:00:14.119937+00'),
	('4f8ebff2-c53d-4580-a3c6-462b0132db1e', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'Parceiros', 'catalog', 'products', true, 2, 'ready', NULL, '2025-06-10 17:00:05.580229+00', NULL, 2, NULL, NULL, '29e4e7ea-713a-4ea4-bd91-3b570f925080', 1, 2, 'openai-compatible@137e0ec6f6c7:vetores', false, 2, 266, 2, 2, false, false, NULL, '2025-06-10 17:00:05.109384+00'),
	('e7e7d8f7-f059-49bb-8486-66f60cd2b62a', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'Cuidados', 'document', NULL, true, 1, 'queued', NULL, '2025-06-10 17:00:14.194555+00', '14df1fc1-d6ea-40ea-9ba4-acc39e6368f0', 1, NULL, NULL, NULL, 0, 0, NULL, false, 0, 0, 0, 0, false, false, NULL, '2025-06-10 17:00:14.190458+00'),
	('e61684ab-5c7c-4855-b1ad-ea7f27f89805', 'edb0ecf1-67c6-4862-8fd4-e190fc425a7e', 'Trocas', 'text', NULL, true, 1, 'ready', NULL, '2025-06-10 17:00:13.021392+00', NULL, 1, NULL, NULL, 'b190d460-3066-45b1-9554-893579bce692', 1, 1, 'openai-compatible@137e0ec6f6c7:vetores', false, 1, 129, 0, 0, false, false, NULL, '2025-06-10 17:00:12.933577+00');
INSERT INTO public.knowledge_spaces VALUES
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'openai-compatible@137e0ec6f6c7:vetores', 32, 0.19842466711997986, 0.7287715524435043),
	('edb0ecf1-67c6-4862-8fd4-e190fc425a7e', 'openai-compatible@137e0ec6f6c7:vetores', 32, 0.19842466711997986, 0.7287715524435043);
INSERT INTO public.knowledge_versions VALUES
	('b190d460-3066-45b1-9554-893579bce692', 'edb0ecf1-67c6-4862-8fd4-e190fc425a7e', 'e61684ab-5c7c-4855-b1ad-ea7f27f89805', 1, 'ready', NULL, 'openai-compatible@137e0ec6f6c7:vetores', false, 1, NULL, NULL, NULL, false, NULL, NULL, NULL, 'Trocamos botas em 30 dias.', '2025-06-10 17:00:12.937134+00'),
	('a7197f41-7f8b-4669-9b05-2d7c0cba44bc', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '4fc3fec1-fd69-4981-aff4-07ed781352a9', 1, 'ready', NULL, 'openai-compatible@137e0ec6f6c7:vetores', false, 2, NULL, NULL, NULL, false, NULL, NULL, NULL, '## Pergunta: Qual o prazo de entrega?
## Resposta: Entregamos em até 7 dias úteis nas capitais.
## Pergunta: Vocês parcelam?
## Resposta: Sim, em até 6 vezes sem juros no cartão.', '2025-06-10 17:00:02.620653+00'),
	('18a138f9-c7c3-422e-91b2-cf8b5ec73b22', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '2207fa46-04b3-4981-842c-88844cacd0bc', 1, 'ready', NULL, 'openai-compatible@137e0ec6f6c7:vetores', false, 1, NULL, NULL, NULL, false, NULL, NULL, NULL, 'O cliente pode devolver o produto em até 7 dias.', '2025-06-10 17:00:03.357+00'),
	('68bf1cec-aa17-49c0-ad2d-8054975d5d5b', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'ffe79ead-5369-4d82-9259-66d3be9ad5bd', 1, 'indexing', NULL, 'openai-compatible@137e0ec6f6c7:vetores', false, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, 'Retirada na loja é grátis.', '2025-06-10 17:00:13.978045+00'),
	('7dbe6584-ef3e-4630-b181-7376143eaf87', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '66c345ad-4809-4515-b381-22033bdda1f9', 1, 'ready', NULL, 'openai-compatible@137e0ec6f6c7:vetores', false, 1, 'b3ef5005-ba22-487e-b63a-9517b24e0678', 'garantia.pdf', 'a3d5d0b7210126b2b221f0c46ec4c7dbeaee3a8726f0111b33e4cff246d4ab26', false, NULL, NULL, NULL, '<!-- page 1 -->

A garantia das panelas dura doze meses.', '2025-06-10 17:00:04.818342+00'),
	('2b3b7d70-689a-44d0-953b-27cd2522fabf', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '7ea2d87c-7e9a-4170-88d4-d851a393c129', 1, 'indexing', NULL, 'openai-compatible@137e0ec6f6c7:vetores', false, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, 'Aceitamos Pix e boleto.', '2025-06-10 17:00:14.122703+00'),
	('14df1fc1-d6ea-40ea-9ba4-acc39e6368f0', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'e7e7d8f7-f059-49bb-8486-66f60cd2b62a', 1, 'queued', NULL, NULL, false, NULL, 'c1a4daf3-1730-4a7c-a477-a142353c406e', 'cuidados.md', '2445974b4566016915558d50e69f5ca7ff55fd242ea4fb932dd678eba716e1ca', false, NULL, NULL, NULL, NULL, '2025-06-10 17:00:14.193759+00'),
	('29e4e7ea-713a-4ea4-bd91-3b570f925080', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '4f8ebff2-c53d-4580-a3c6-462b0132db1e', 2, 'ready', NULL, 'openai-compatible@137e0ec6f6c7:vetores', true, 2, NULL, NULL, NULL, false, '\x', NULL, NULL, NULL, '2025-06-10 17:00:05.282728+00'),
	('9902312f-15a1-4920-813b-89d591200c7c', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '4f8ebff2-c53d-4580-a3c6-462b0132db1e', 1, 'superseded', NULL, 'openai-compatible@137e0ec6f6c7:vetores', false, 1, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, '2025-06-10 17:00:05.124798+00'),
	('5391375a-0a49-44b4-8850-ffc8fc10e3a3', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'fc5b0d83-ffba-436b-81d1-a39a07e6ebe3', 1, 'ready', NULL, 'openai-compatible@137e0ec6f6c7:vetores', false, 1, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, '2025-06-10 17:00:05.386005+00'),
	('a1ec5b7c-a474-492e-a2d4-6233fe3ef785', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '42ae537b-dbc3-495f-9ebb-1e571d8f83a8', 1, 'ready', NULL, 'openai-compatible@137e0ec6f6c7:vetores', false, 3, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, '2025-06-10 17:00:05.652688+00'),
	('e761279e-aea8-49cc-b8fd-c5476ef1a5a9', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '455d6396-a814-4c1c-a176-2a51ab69a5e1', 1, 'ready', NULL, 'openai-compatible@137e0ec6f6c7:vetores', false, 1, '91142470-90ad-4892-84c5-0d64f446441d', 'frete.csv', 'cddd5836d6448497b880f56b8e5a0e2a8a24c8e1b51041bb71855dea4edd7879', false, NULL, NULL, NULL, '| Região | Frete |
| --- | --- |
| Sul | 19,90 |', '2025-06-10 17:00:05.715054+00'),
	('db34adc7-8bfe-4b00-89fe-6fd6ead2ba8a', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '23f110c7-00b3-430f-8e9d-18bdfa20787f', 1, 'ready', NULL, 'openai-compatible@137e0ec6f6c7:vetores', false, 1, NULL, NULL, NULL, false, NULL, NULL, NULL, 'Cliente: Que horas abrem?
Loja: Abrimos às 9h.', '2025-06-10 17:00:11.473344+00');
INSERT INTO public.learning_proposals VALUES
	('677672eb-d7e6-5756-99ac-0a121f2bbb0c', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'e77dfbf1-5f98-4328-bb9e-dc0ac746ddb8', '79995fdd-df2b-4a5d-bb03-cf95db9b4cb7', '04ad5ccc-4e2b-48e2-8507-c3e0c6d16f3f', 'playbook_bullet', 'Ofereça o parcelamento', 'Perguntam muito', '["11ba4c0b-ea54-4dfb-aec1-3d5fb6fd69d0"]', NULL, 'pending', 1, NULL, '2025-06-10 17:00:11.040778+00');
INSERT INTO public.memberships VALUES
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '70fd0b18-e658-4d29-be71-62635d2e0354', 'admin'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'cdffc71a-8139-4765-be66-b08a279a4d84', 'member'),
	('edb0ecf1-67c6-4862-8fd4-e190fc425a7e', 'aa8ef4bd-3171-44e1-a268-bd2d4e7662ec', 'admin'),
	('bbd92407-ce5a-447d-8fcc-888eb898f763', '0012d292-8e38-4d92-b676-a2867b6932e9', 'admin'),
	('52d9fdf3-8ae5-43cb-bc67-3953b9307ead', '580acca4-6e2b-4798-8e14-993d1fe6a980', 'admin');
INSERT INTO public.memory_documents VALUES
	('b71b35cf-9dd8-4d51-a9f8-867880552788', true, 2, 'afcbed89-84d4-411e-afa0-9c297fb0539d');
INSERT INTO public.memory_entries VALUES
	('61cbbc2e-9c66-4516-ab8e-e79a5083e504', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'Embrulho', 'Embrulhamos presentes', NULL, 'manual', NULL, '{}', 'active', 1, '2025-06-10 17:00:01.642097+00', '88d76246-80d9-4d28-aa12-87f413fafe77', '5b5e362a19f9e3441051f0fccb756cec772a57a625c445f174630639472add9b', '2025-06-10 17:00:01.642108+00'),
	('8f553349-5c41-4742-a906-6c198876a847', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'Gosto', 'Coleciona panelas', '16830640-6db5-40dc-b602-7edc2d413647', 'proposal', NULL, '{"conversation_id":"79995fdd-df2b-4a5d-bb03-cf95db9b4cb7","checkpoint_id":"69b20f05-145f-4e83-a56e-495ceb062724","origin":"compaction"}', 'pending', 1, '2025-06-10 17:00:10.848977+00', 'c99f0b28849c7deeb45e8e51e16553a3344e5c7d438a38a90208c4b15ce51ad6', NULL, '2025-06-10 17:00:10.848987+00'),
	('3de4ef96-b8b8-4910-b685-26ac2549d2fc', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'Entrega', 'Prefere sábados', '16830640-6db5-40dc-b602-7edc2d413647', 'proposal', NULL, '{"agent_id":"e77dfbf1-5f98-4328-bb9e-dc0ac746ddb8","conversation_id":"79995fdd-df2b-4a5d-bb03-cf95db9b4cb7","execution_id":"66f306d2-c9b6-4b4e-810a-dc07ccf2c38d","origin":"agent"}', 'active', 2, '2025-06-10 17:00:10.905772+00', '613dd64ade70d7f527feb3423e74657f972a6647d40ccd4ce1973de4be955708', NULL, '2025-06-10 17:00:10.555578+00');
INSERT INTO public.memory_entry_events VALUES
	('02c1dad3-8b0a-41ac-98de-cd84f218693c', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '3de4ef96-b8b8-4910-b685-26ac2549d2fc', 'approved', 'pending', 'active', 2, NULL, '5562cbf6-8934-41e3-84dc-e1342212bb9a', '2025-06-10 17:00:10.910126+00');
INSERT INTO public.memory_entry_purges VALUES
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'bd3af034-848d-4247-9a6e-398d8afd79e2', '2c785bb9-0ce3-4154-9e0e-3f3df5926323', 'customer', NULL, '5562cbf6-8934-41e3-84dc-e1342212bb9a', '2025-06-10 17:00:01.693413+00', NULL, NULL, 0);
INSERT INTO public.memory_entry_terms VALUES
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 5940467756621075494, '2025-06-10 17:00:01.642108+00', '61cbbc2e-9c66-4516-ab8e-e79a5083e504'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', -4945119817333917877, '2025-06-10 17:00:01.642108+00', '61cbbc2e-9c66-4516-ab8e-e79a5083e504'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 4447421968848828449, '2025-06-10 17:00:01.642108+00', '61cbbc2e-9c66-4516-ab8e-e79a5083e504'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 8529476017723141189, '2025-06-10 17:00:01.642108+00', '61cbbc2e-9c66-4516-ab8e-e79a5083e504'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', -6552774037230145501, '2025-06-10 17:00:10.848987+00', '8f553349-5c41-4742-a906-6c198876a847'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', -4451810436676071899, '2025-06-10 17:00:10.848987+00', '8f553349-5c41-4742-a906-6c198876a847'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', -5913161307833405415, '2025-06-10 17:00:10.848987+00', '8f553349-5c41-4742-a906-6c198876a847'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', -2008727544930172232, '2025-06-10 17:00:10.848987+00', '8f553349-5c41-4742-a906-6c198876a847'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 4755018298699338037, '2025-06-10 17:00:10.848987+00', '8f553349-5c41-4742-a906-6c198876a847'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 6265411045868831582, '2025-06-10 17:00:10.555578+00', '3de4ef96-b8b8-4910-b685-26ac2549d2fc'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', -4563935180072979773, '2025-06-10 17:00:10.555578+00', '3de4ef96-b8b8-4910-b685-26ac2549d2fc'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 3584111213973547663, '2025-06-10 17:00:10.555578+00', '3de4ef96-b8b8-4910-b685-26ac2549d2fc'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 2541045968910040593, '2025-06-10 17:00:10.555578+00', '3de4ef96-b8b8-4910-b685-26ac2549d2fc'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', -8474792855144726338, '2025-06-10 17:00:10.555578+00', '3de4ef96-b8b8-4910-b685-26ac2549d2fc');
INSERT INTO public.memory_suggestions VALUES
	('9195618c-b4c7-4e8a-b36b-c136464b54b9', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '70fd0b18-e658-4d29-be71-62635d2e0354', 'remember', NULL, NULL, 'pending', 'b68bc5ecd8c63599ee874282e23874095e6a670f00ffc28f64ca0a4b08749e65', '109c6bfb-181e-43cf-8b4d-8f1a131eb7e9', 'ccb73edc-d19c-5dd2-af38-ef1f1c40bab0', NULL, 'tenant', 'fact', 'Não vendemos fiado', NULL, 'user_explicit', '["admin"]', '2025-06-10 17:00:09.839776+00');
INSERT INTO public.memory_versions VALUES
	('06c78477-a361-4e9d-937d-09c45aec2850', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 1, 'Somos uma loja de utilidades.', '2025-06-10 17:00:01.596993+00'),
	('afcbed89-84d4-411e-afa0-9c297fb0539d', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 2, 'Somos uma loja de utilidades de Curitiba.', '2025-06-10 17:00:01.620401+00');
INSERT INTO public.messages VALUES
	('11ba4c0b-ea54-4dfb-aec1-3d5fb6fd69d0', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '79995fdd-df2b-4a5d-bb03-cf95db9b4cb7', 1, 'contact', 'Vocês parcelam?', NULL, NULL, '2025-06-10 17:00:10.236823+00'),
	('5e20afa1-a0d1-4b32-8405-d48ae3d1fee2', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '79995fdd-df2b-4a5d-bb03-cf95db9b4cb7', 2, 'agent', 'Sim, em até 6 vezes.', NULL, '76519819-1668-4c7e-b2eb-ac06a4b6aa37', '2025-06-10 17:00:10.388253+00'),
	('9bf98950-043f-4145-ab86-d29c5bfbe4b6', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '79995fdd-df2b-4a5d-bb03-cf95db9b4cb7', 3, 'contact', 'Prefiro receber aos sábados', NULL, NULL, '2025-06-10 17:00:10.441716+00'),
	('5a4585e4-5f1b-49c4-8eb7-aad6aee7dfee', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '79995fdd-df2b-4a5d-bb03-cf95db9b4cb7', 4, 'agent', 'Anotado.', NULL, '66f306d2-c9b6-4b4e-810a-dc07ccf2c38d', '2025-06-10 17:00:10.631063+00'),
	('7cfd5fa2-fb6d-4578-b940-0c72d9b7730b', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '79995fdd-df2b-4a5d-bb03-cf95db9b4cb7', 5, 'contact', 'Obrigada', NULL, NULL, '2025-06-10 17:00:10.65941+00'),
	('54cbd902-e81f-4689-a9c5-2f270ded45da', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '79995fdd-df2b-4a5d-bb03-cf95db9b4cb7', 6, 'agent', 'De nada!', NULL, '04ad5ccc-4e2b-48e2-8507-c3e0c6d16f3f', '2025-06-10 17:00:10.743156+00'),
	('0a775d19-0514-46c7-9caa-782c030a3e98', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'b15f2de3-7bdd-4b8f-8afb-e328006ae2a5', 1, 'contact', 'Que horas abrem?', NULL, NULL, '2025-06-10 17:00:11.152476+00'),
	('4a93e07a-192c-4041-97ea-b94ca2deba8c', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'b15f2de3-7bdd-4b8f-8afb-e328006ae2a5', 2, 'agent', 'Abrimos às 9h.', NULL, 'f93f714f-3418-4aa6-beb8-54cd4c1ada23', '2025-06-10 17:00:11.282883+00'),
	('f6040468-5dab-4fa9-9cda-28453ccf8721', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '79995fdd-df2b-4a5d-bb03-cf95db9b4cb7', 7, 'contact', 'Tem faca?', NULL, NULL, '2025-06-10 17:00:14.683562+00'),
	('ea53e67b-2d3c-4599-bced-a557520ad38a', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '79995fdd-df2b-4a5d-bb03-cf95db9b4cb7', 8, 'agent', 'Certo.', NULL, '0b3c4e02-09a0-48bb-a143-87a40c482605', '2025-06-10 17:00:14.758621+00'),
	('7dcbf2fa-db97-453b-acaa-6ab576171a20', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '79995fdd-df2b-4a5d-bb03-cf95db9b4cb7', 9, 'contact', 'E copo?', NULL, NULL, '2025-06-10 17:00:14.778822+00'),
	('80f69dd1-81cb-4110-9365-1398e7f35fbf', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '79995fdd-df2b-4a5d-bb03-cf95db9b4cb7', 10, 'agent', 'Certo.', NULL, '08e2feb1-cfba-425a-a576-46b0d2d1a992', '2025-06-10 17:00:14.849674+00'),
	('d01c8046-f310-4c06-9ae6-d40637917cf8', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '7de4acbc-15c1-45eb-bbcf-e2a90320f2e2', 1, 'contact', 'Entregam em Recife?', NULL, NULL, '2025-06-10 17:00:15.09917+00');
INSERT INTO public.order_items VALUES
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '1001', 0, 'panela', 'PANELA', NULL, 2, 18990),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '1002', 0, 'faca', 'FACA', NULL, 2, 7990),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '1003', 0, 'copo', 'COPO', NULL, 2, 1290),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '1004', 0, 'copo', 'COPO', NULL, 2, 1290),
	('edb0ecf1-67c6-4862-8fd4-e190fc425a7e', '101', 0, 'meia', '007', 'Meia', 2, 1990),
	('edb0ecf1-67c6-4862-8fd4-e190fc425a7e', '101', 1, NULL, 'BOT', 'Bota', 1, 129990),
	('edb0ecf1-67c6-4862-8fd4-e190fc425a7e', '102', 0, 'meia', '007', 'Meia', 1, 1990);
INSERT INTO public.orders VALUES
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '1001', '1001', 'completed', '2025-06-01 17:00:00.972941+00', 'pix', 'paid', NULL, '2025-06-01 17:00:00.972899+00', 'delivered', '2025-06-02 17:00:00.972927+00', '2025-06-06 17:00:00.972933+00', 'SP', 'BEMVINDO', 37980, 500, 1990, 39470, -4071685938241085036),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '1002', '1002', 'cancelled', '2025-06-03 17:00:00.972954+00', 'credit_card', 'refunded', NULL, '2025-06-03 17:00:00.972949+00', 'returned', NULL, NULL, 'SP', NULL, 15980, 0, 1990, 17970, -2539862422387394743),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '1003', '1003', 'cancelled', '2025-06-08 17:00:00.972961+00', 'credit_card', 'failed', NULL, NULL, 'unfulfilled', NULL, NULL, 'SP', NULL, 2580, 0, 1990, 4570, -984667357293802726),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '1004', '1004', 'open', '2025-06-09 17:00:00.972972+00', 'boleto', 'pending', '2025-06-12 17:00:00.972967+00', NULL, 'unfulfilled', NULL, NULL, 'SP', NULL, 2580, 0, 1990, 4570, -1927169712988998441),
	('edb0ecf1-67c6-4862-8fd4-e190fc425a7e', '101', '101', 'open', '2026-04-04 01:30:00+00', 'credit_card', 'paid', NULL, '2026-04-04 01:30:00+00', 'unfulfilled', NULL, NULL, NULL, NULL, 133970, 1000, 2550, 135520, 8793137408413030621),
	('edb0ecf1-67c6-4862-8fd4-e190fc425a7e', '102', '102', 'cancelled', '2026-04-04 11:00:00+00', 'boleto', 'expired', NULL, NULL, 'unfulfilled', NULL, NULL, NULL, NULL, 1990, 0, 0, 1990, -637677710977585780);
INSERT INTO public.passwords VALUES
	('fb9c3b17-26d9-4c87-9669-e60faa1bba95', '70fd0b18-e658-4d29-be71-62635d2e0354', NULL, '\x267d742739b590096cdf6d3bde6f0530', '\x7ddba67a0dd01ed460c985d7d45fcb33db451e1b38930ceb5b69d5b537133e573ed6d34496f67d0d53757542b1640724d39edbc275f5715c9a1be920bf8449ee', '2025-06-10 17:00:00.399297+00');
INSERT INTO public.price_history VALUES
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'faca', '2025-06-10 17:00:02.063781+00', 7990, 8629, '3e93dc46-e3c2-4b12-9ca4-f1dd1e72f3ed', false),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'panela', '2025-06-10 17:00:02.063781+00', 18990, 20509, '3e93dc46-e3c2-4b12-9ca4-f1dd1e72f3ed', false),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'faca', '2025-06-10 17:00:02.286708+00', 8629, 7990, 'f4392850-3df0-41a7-a93c-c1794d1a8b65', true),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'panela', '2025-06-10 17:00:02.286708+00', 20509, 18990, 'f4392850-3df0-41a7-a93c-c1794d1a8b65', true),
	('edb0ecf1-67c6-4862-8fd4-e190fc425a7e', 'meia', '2025-06-10 17:00:13.192042+00', 1990, 2190, 'a9c32485-295e-4833-8400-dcb281ac9740', false),
	('edb0ecf1-67c6-4862-8fd4-e190fc425a7e', 'meia', '2025-06-10 17:00:13.332212+00', 2190, 2490, '424d46c0-2f81-4d74-83b9-943a26a84557', false),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'copo', '2025-06-10 17:00:14.208232+00', 1290, 1490, NULL, false),
	('edb0ecf1-67c6-4862-8fd4-e190fc425a7e', 'meia', '2025-06-10 17:00:14.389212+00', 2490, 2790, 'c593cf14-f372-460a-a563-fa300fb953bf', false);
INSERT INTO public.product_categories VALUES
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'panela', 'cozinha'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'faca', 'cozinha'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'copo', 'casa'),
	('edb0ecf1-67c6-4862-8fd4-e190fc425a7e', 'bota/38', 'calcados>botas'),
	('edb0ecf1-67c6-4862-8fd4-e190fc425a7e', 'bota/38', 'inverno'),
	('edb0ecf1-67c6-4862-8fd4-e190fc425a7e', 'bota/39', 'calcados>botas'),
	('edb0ecf1-67c6-4862-8fd4-e190fc425a7e', 'bota/39', 'inverno'),
	('edb0ecf1-67c6-4862-8fd4-e190fc425a7e', 'meia', 'calcados'),
	('52d9fdf3-8ae5-43cb-bc67-3953b9307ead', 'TEN-COR-37', 'calcados/tenis');
INSERT INTO public.products VALUES
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'toalha', 5900, NULL, NULL, false, NULL, '[]', 'TOALHA', 'toalha', 'Toalha de mesa', NULL, NULL, NULL, '{}', NULL, NULL, ' toalha de mesa ', '2025-06-10 17:00:00.838289+00', NULL),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'panela', 18990, 9500, 14, true, 'tramontina', '["cozinha"]', 'PANELA', 'panela', 'Panela de pressão 4,5 L', 'Tramontina', NULL, NULL, '{}', '7891112223334', 'https://loja.example/panela', ' panela de pressao 4 5 l tramontina 7891112223334 ', '2025-06-10 17:00:02.286708+00', 'Alumínio; 100% "antiaderente" 🍲
Garantia de 1 ano.'),
	('edb0ecf1-67c6-4862-8fd4-e190fc425a7e', 'bota/38', 129990, 60000, 4, true, 'ipe', '["calcados>botas","inverno"]', 'BOT', 'bot', 'Bota Sertão - 38', 'Ipê', 'bota', 'Bota Sertão', '{"Tamanho":"38"}', NULL, NULL, ' bota sertao 38 bot ipe ', '2025-06-10 17:00:12.512052+00', 'Couro; "raiz"
& sola'),
	('edb0ecf1-67c6-4862-8fd4-e190fc425a7e', 'bota/39', 134990, NULL, NULL, true, 'ipe', '["calcados>botas","inverno"]', 'BOT', 'bot', 'Bota Sertão - 39', 'Ipê', 'bota', 'Bota Sertão', '{"Tamanho":"39"}', NULL, NULL, ' bota sertao 39 bot ipe ', '2025-06-10 17:00:12.512052+00', 'Couro; "raiz"
& sola'),
	('bbd92407-ce5a-447d-8fcc-888eb898f763', '100', 10000, NULL, NULL, true, NULL, '[]', '', '', 'Anel', NULL, NULL, NULL, '{}', NULL, 'https://loja.example/produto', ' anel ', '2025-06-10 17:00:13.509509+00', NULL),
	('bbd92407-ce5a-447d-8fcc-888eb898f763', '101', 25000, NULL, NULL, true, NULL, '[]', '', '', 'Colar', NULL, NULL, NULL, '{}', NULL, 'https://loja.example/produto', ' colar ', '2025-06-10 17:00:13.509509+00', NULL),
	('52d9fdf3-8ae5-43cb-bc67-3953b9307ead', 'TEN-COR-37', 49990, 28900, 68, true, 'nike', '["calcados/tenis"]', 'TEN-COR-37', 'ten-cor-37', 'Tênis de Corrida Leve - 37', 'Nike', 'TEN-COR', 'Tênis de Corrida Leve', '{"Tamanho":"37"}', NULL, NULL, ' teni de corrida leve 37 ten cor nike ', '2025-06-10 17:00:13.660209+00', NULL),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'copo', 1490, NULL, 120, true, 'nadir', '["casa"]', 'COPO', 'copo', 'Copo d''água 300 ml', 'Nadir', NULL, NULL, '{}', NULL, NULL, ' copo d agua 300 ml nadir ', '2025-06-10 17:00:14.208232+00', NULL),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'faca', 7990, 6500, 50, true, 'tramontina', '["cozinha"]', 'FACA', 'faca', 'Faca do chef - 8 pol', 'Tramontina', 'facas', 'Faca do chef', '{"Tamanho":"8 pol"}', NULL, NULL, ' faca do chef 8 pol tramontina ', '2025-06-10 17:00:14.297282+00', NULL),
	('edb0ecf1-67c6-4862-8fd4-e190fc425a7e', 'meia', 2790, NULL, 0, false, NULL, '["calcados"]', '007', '007', '=Meia', NULL, 'meia', '=Meia', '{}', NULL, NULL, ' meia 007 ', '2025-06-10 17:00:14.389212+00', NULL);
INSERT INTO public.promotion_products VALUES
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'inverno', 'panela'),
	('edb0ecf1-67c6-4862-8fd4-e190fc425a7e', 'sale:bota/38', 'bota/38');
INSERT INTO public.promotions VALUES
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'Inverno', NULL, 'inverno', true, 50000, NULL, '2025-06-05 17:00:00.859325+00', '2025-06-30 17:00:00.859358+00', NULL, NULL, NULL, true, ' inverno ', '2025-06-10 17:00:00.883676+00'),
	('edb0ecf1-67c6-4862-8fd4-e190fc425a7e', 'Bota Sertão - 38', 99990, 'sale:bota/38', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, ' bota sertao 38 ', '2025-06-10 17:00:12.544478+00');
INSERT INTO public.provider_bindings VALUES
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'embedding', 'vetores', '275a4ed6-f755-4c4d-92a2-fc38995780ff', NULL, NULL),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'default', 'scripted', '45b1ad6e-f4e3-457f-8eaf-1b817a520a1e', NULL, NULL),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'vision', 'scripted', '45b1ad6e-f4e3-457f-8eaf-1b817a520a1e', NULL, NULL),
	('edb0ecf1-67c6-4862-8fd4-e190fc425a7e', 'embedding', 'vetores-2', '1c7a5969-2cbc-4f4c-8325-4ec906f4c082', NULL, NULL);
INSERT INTO public.provider_budgets VALUES
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 20000, 5000000);
INSERT INTO public.provider_credentials VALUES
	('275a4ed6-f755-4c4d-92a2-fc38995780ff', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'openai-compatible', 'vetores', 'http://127.0.0.1:8101/v1', 'gAAAAABrN0qVIpq9rmI8ASXg4Tu-hl1cbDh6lOQtvr3K2eWXMgj7LjMuaVfKyymHN4ICGw7Y12U4jY5Zl9cvfxB37hkPU-mIEyKLsrDnpiSOILG6qrzlTLA=', 'ores', 1, true, 'valid', '2025-06-10 17:00:00.533145+00', NULL, '["scripted"]', '2025-06-10 17:00:00.543685+00'),
	('45b1ad6e-f4e3-457f-8eaf-1b817a520a1e', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'openai-compatible', 'scripted', 'http://127.0.0.1:8101/v1', 'gAAAAABrN0qWPTiruLfQyzNfcFP2JsXQFP5Yku7nkhkXdcjJujcPexR-vdFmAV8g15RqOS2SMIoNNFjTfboEElqbGZEwygi9Fg==', '0001', 1, true, 'valid', '2025-06-10 17:00:00.665913+00', NULL, '["scripted"]', '2025-06-10 17:00:00.673737+00'),
	('1c7a5969-2cbc-4f4c-8325-4ec906f4c082', 'edb0ecf1-67c6-4862-8fd4-e190fc425a7e', 'openai-compatible', 'vetores', 'http://127.0.0.1:8101/v1', 'gAAAAABrN0qiuwALYYyqxKrEZW1bQ_plt77YQRdHbswaRXPdH8GHNPcSdCUvzeRqiBFWC1NgHouCx4lTKdjM0PoVRXdhTju-vw==', '0002', 1, true, 'valid', '2025-06-10 17:00:12.891119+00', NULL, '["scripted"]', '2025-06-10 17:00:12.894364+00');
INSERT INTO public.provider_usage VALUES
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '2025-06-10', 'compaction', 'openai-compatible', 'scripted', 2, 200, 20, 220, 0),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '2025-06-10', 'learning_distiller', 'openai-compatible', 'scripted', 1, 100, 10, 110, 0),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '2025-06-10', 'embedding', 'openai-compatible', 'vetores', 12, 276, 0, 276, 0),
	('edb0ecf1-67c6-4862-8fd4-e190fc425a7e', '2025-06-10', 'embedding', 'openai-compatible', 'vetores', 2, 170, 0, 170, 0),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '2025-06-10', 'chat', 'openai-compatible', 'scripted', 8, 800, 80, 880, 0),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '2025-06-10', 'agent', 'openai-compatible', 'scripted', 7, 700, 70, 770, 0);
INSERT INTO public.skills VALUES
	('eda1567d-3fb1-45ea-be2f-1c8955b96fe6', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'Trocas', 'Como conduzir uma troca', 'Peça o número do pedido.', '["troca","devolução"]', '{"references/prazos.md":"Sete dias."}', true, 1, 'ae8d6962-939c-4c1e-a16f-79fa08529bb6', '2025-06-10 17:00:06.423201+00', '2025-06-10 17:00:06.419769+00');
INSERT INTO public.stores VALUES
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '8d91b682-66a7-4e9e-9b2f-dc0a4ffe2ef8', 'Casa Ipê', 'erp-41', 'America/Sao_Paulo', 'pt-BR', true, false, '2025-06-10 17:00:00.013345+00', '2025-06-10 17:00:00.013356+00'),
	('edb0ecf1-67c6-4862-8fd4-e190fc425a7e', '429ecd3f-1876-48c8-8556-99eff1ea3ba4', 'Sertão Calçados', NULL, 'America/Sao_Paulo', 'pt-BR', true, false, '2025-06-10 17:00:12.055185+00', '2025-06-10 17:00:12.055193+00'),
	('bbd92407-ce5a-447d-8fcc-888eb898f763', '01d34ef0-73d7-404b-95d1-9c211fb943e5', 'Prata Fina', NULL, 'America/Sao_Paulo', 'pt-BR', true, false, '2025-06-10 17:00:13.362211+00', '2025-06-10 17:00:13.362215+00'),
	('52d9fdf3-8ae5-43cb-bc67-3953b9307ead', '409b32c2-0428-4942-a632-11f04f7d178d', 'Demonstração', NULL, 'America/Sao_Paulo', 'pt-BR', true, true, '2025-06-10 17:00:13.648847+00', '2025-06-10 17:00:13.648853+00');
INSERT INTO public.thread_claims VALUES
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '4dc83c6f-0eae-4d33-a4e0-e61ba6dceb2e', 'c3712659-3afd-4948-a6cc-d6ea64822986', '2025-06-10 17:00:30.107034+00');
INSERT INTO public.throttle_counts VALUES
	('2025-06-10 17:01:00+00', 'a9077b006a5af546bc470d259df5816b06c343107dbfeafe70062737ee0ff79e', 240),
	('2025-06-10 17:01:00+00', 'ffbd3c269c910b451ab0914736e4f7440d7b75c1b195c1f8955b5b8d5c1984c4', 240),
	('2025-06-10 17:01:00+00', 'd1f0a49f4e1ee737704782881a035a64cd085dd9f5d762fbb236633ef23da8f7', 24),
	('2025-06-10 17:01:00+00', '8e8855d419480dbf3349609b819b454de6e7fd5662f36f49b8cbfc93a7f0dc62', 1),
	('2025-06-10 17:01:00+00', 'ee5e591260356f4b2da3d8a189207fda81336b385494eec7c822f78af55d0055', 1),
	('2025-06-11 00:00:00+00', '2dd8f911bba29fbae42ba9dcce375682bca0f862f9b38c96b225ea4344020f2c', 8),
	('2025-06-11 00:00:00+00', '7029ba7f8788b5ac29cc3ed892b1c13b91eb53de10bf19077f3f28f91006c60c', 40),
	('2025-06-10 17:01:00+00', 'd22d1758930921ef774d4ab33316358dbbc5a2a7e6eb1f1ca64d2cbe2f09fa8b', 240),
	('2025-06-10 17:01:00+00', 'cc79a770f3ec422c71203e77f984ccabada678d083c64f62f95894a3a7befb79', 240),
	('2025-06-10 17:01:00+00', '9e915c1b25ec1d5d72d294885b37b66cb9fa8411b1907c123e5767f2c8b1275a', 240);
INSERT INTO public.tokens VALUES
	('5562cbf6-8934-41e3-84dc-e1342212bb9a', '70fd0b18-e658-4d29-be71-62635d2e0354', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'api', '', 'a734a28f50a4e8dae71caa0d417befbd477b9b46a6ff98e824563d7b8fac6241', 'XgUA', '["admin","agents:read","agents:write","intelligence_use_chat","manage_settings"]', NULL, '2025-06-10 17:00:00.021983+00'),
	('47bcce20-b3a2-402f-8d52-feb02c5b73ca', 'cdffc71a-8139-4765-be66-b08a279a4d84', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'api', '', '72a87078208859354fc40b3ebbb5b9985db19685fe819d3e59a2f3234b722ae3', 'mEYs', '["agents:read","agents:write","intelligence_use_chat"]', NULL, '2025-06-10 17:00:00.044986+00'),
	('3fa794e6-f633-450d-a838-68a61f94261f', '70fd0b18-e658-4d29-be71-62635d2e0354', NULL, 'session', 'Firefox', 'ea5452731062271059f90592f3ead00b96e3afb72a7c02ccd9239455cd864a55', '0hRM', '["admin","agents:read","agents:write","intelligence_use_chat","manage_settings"]', '2025-07-10 17:00:00.056059+00', '2025-06-10 17:00:00.056462+00'),
	('cdd0bf4b-1196-417e-84a1-5bcbd4f0536a', 'aa8ef4bd-3171-44e1-a268-bd2d4e7662ec', 'edb0ecf1-67c6-4862-8fd4-e190fc425a7e', 'api', '', '2e9d8a2152076695caed84737adb25406b827120ad15b49b7bde13520f2fe6a5', 'yFtU', '["admin","agents:read","agents:write","intelligence_use_chat","manage_settings"]', NULL, '2025-06-10 17:00:12.060601+00'),
	('2d822fd0-ad9e-4504-aee7-43ef5ed8aa28', '0012d292-8e38-4d92-b676-a2867b6932e9', 'bbd92407-ce5a-447d-8fcc-888eb898f763', 'api', '', 'd5e41953af0707af0a67500600cdb8ec520ca33ec4e1ba80cb12b32a20f96709', 'Irw0', '["admin","agents:read","agents:write","intelligence_use_chat","manage_settings"]', NULL, '2025-06-10 17:00:13.373119+00'),
	('6084418c-3596-459e-bac9-a96e7655f050', '580acca4-6e2b-4798-8e14-993d1fe6a980', '52d9fdf3-8ae5-43cb-bc67-3953b9307ead', 'api', '', '4473f27b0e5eebafdb6feee40160757b6d6d3f61d5fdcd4eaa1ba2ca976e9ef1', 'K0rk', '["admin","agents:read","agents:write","intelligence_use_chat","manage_settings"]', NULL, '2025-06-10 17:00:13.677668+00');
INSERT INTO public.trace_quotes VALUES
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '61cbbc2e-9c66-4516-ab8e-e79a5083e504', '16269382-4880-51f9-8a45-c629fdff0433'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '4fc3fec1-fd69-4981-aff4-07ed781352a9', '16269382-4880-51f9-8a45-c629fdff0433'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'b8903f8e-01fd-d964-2b7d-d7dc6fd8e3ed', '16269382-4880-51f9-8a45-c629fdff0433'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'afcbed89-84d4-411e-afa0-9c297fb0539d', '16269382-4880-51f9-8a45-c629fdff0433'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '61cbbc2e-9c66-4516-ab8e-e79a5083e504', '2fe95d89-5bc6-54e9-ba2b-748f011182f2'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'b8903f8e-01fd-d964-2b7d-d7dc6fd8e3ed', '2fe95d89-5bc6-54e9-ba2b-748f011182f2'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'afcbed89-84d4-411e-afa0-9c297fb0539d', '2fe95d89-5bc6-54e9-ba2b-748f011182f2'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '61cbbc2e-9c66-4516-ab8e-e79a5083e504', 'ccb73edc-d19c-5dd2-af38-ef1f1c40bab0'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '9195618c-b4c7-4e8a-b36b-c136464b54b9', 'ccb73edc-d19c-5dd2-af38-ef1f1c40bab0'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'b8903f8e-01fd-d964-2b7d-d7dc6fd8e3ed', 'ccb73edc-d19c-5dd2-af38-ef1f1c40bab0'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'afcbed89-84d4-411e-afa0-9c297fb0539d', 'ccb73edc-d19c-5dd2-af38-ef1f1c40bab0'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '61cbbc2e-9c66-4516-ab8e-e79a5083e504', '76519819-1668-4c7e-b2eb-ac06a4b6aa37'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '62cde9ce-6ee4-6feb-634a-26cdc58d055a', '76519819-1668-4c7e-b2eb-ac06a4b6aa37'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'afcbed89-84d4-411e-afa0-9c297fb0539d', '76519819-1668-4c7e-b2eb-ac06a4b6aa37'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '61cbbc2e-9c66-4516-ab8e-e79a5083e504', '66f306d2-c9b6-4b4e-810a-dc07ccf2c38d'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '3de4ef96-b8b8-4910-b685-26ac2549d2fc', '66f306d2-c9b6-4b4e-810a-dc07ccf2c38d'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '62cde9ce-6ee4-6feb-634a-26cdc58d055a', '66f306d2-c9b6-4b4e-810a-dc07ccf2c38d'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'afcbed89-84d4-411e-afa0-9c297fb0539d', '66f306d2-c9b6-4b4e-810a-dc07ccf2c38d'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '61cbbc2e-9c66-4516-ab8e-e79a5083e504', '04ad5ccc-4e2b-48e2-8507-c3e0c6d16f3f'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '62cde9ce-6ee4-6feb-634a-26cdc58d055a', '04ad5ccc-4e2b-48e2-8507-c3e0c6d16f3f'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'afcbed89-84d4-411e-afa0-9c297fb0539d', '04ad5ccc-4e2b-48e2-8507-c3e0c6d16f3f'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '61cbbc2e-9c66-4516-ab8e-e79a5083e504', 'f93f714f-3418-4aa6-beb8-54cd4c1ada23'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '62cde9ce-6ee4-6feb-634a-26cdc58d055a', 'f93f714f-3418-4aa6-beb8-54cd4c1ada23'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'afcbed89-84d4-411e-afa0-9c297fb0539d', 'f93f714f-3418-4aa6-beb8-54cd4c1ada23'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '4fc3fec1-fd69-4981-aff4-07ed781352a9', '8c069036-f866-5a20-85fc-d59cc980ed6b'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '61cbbc2e-9c66-4516-ab8e-e79a5083e504', '8c069036-f866-5a20-85fc-d59cc980ed6b'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '9195618c-b4c7-4e8a-b36b-c136464b54b9', '8c069036-f866-5a20-85fc-d59cc980ed6b'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'b8903f8e-01fd-d964-2b7d-d7dc6fd8e3ed', '8c069036-f866-5a20-85fc-d59cc980ed6b'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'afcbed89-84d4-411e-afa0-9c297fb0539d', '8c069036-f866-5a20-85fc-d59cc980ed6b'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '4fc3fec1-fd69-4981-aff4-07ed781352a9', '3b17d9e3-bbb9-5c14-96eb-5c93c0f7cb0b'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '61cbbc2e-9c66-4516-ab8e-e79a5083e504', '3b17d9e3-bbb9-5c14-96eb-5c93c0f7cb0b'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '9195618c-b4c7-4e8a-b36b-c136464b54b9', '3b17d9e3-bbb9-5c14-96eb-5c93c0f7cb0b'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'b8903f8e-01fd-d964-2b7d-d7dc6fd8e3ed', '3b17d9e3-bbb9-5c14-96eb-5c93c0f7cb0b'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'afcbed89-84d4-411e-afa0-9c297fb0539d', '3b17d9e3-bbb9-5c14-96eb-5c93c0f7cb0b'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '8f553349-5c41-4742-a906-6c198876a847', '0b3c4e02-09a0-48bb-a143-87a40c482605'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '62cde9ce-6ee4-6feb-634a-26cdc58d055a', '0b3c4e02-09a0-48bb-a143-87a40c482605'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '3de4ef96-b8b8-4910-b685-26ac2549d2fc', '0b3c4e02-09a0-48bb-a143-87a40c482605'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '61cbbc2e-9c66-4516-ab8e-e79a5083e504', '0b3c4e02-09a0-48bb-a143-87a40c482605'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'afcbed89-84d4-411e-afa0-9c297fb0539d', '0b3c4e02-09a0-48bb-a143-87a40c482605'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '8f553349-5c41-4742-a906-6c198876a847', '08e2feb1-cfba-425a-a576-46b0d2d1a992'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '62cde9ce-6ee4-6feb-634a-26cdc58d055a', '08e2feb1-cfba-425a-a576-46b0d2d1a992'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '3de4ef96-b8b8-4910-b685-26ac2549d2fc', '08e2feb1-cfba-425a-a576-46b0d2d1a992'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', '61cbbc2e-9c66-4516-ab8e-e79a5083e504', '08e2feb1-cfba-425a-a576-46b0d2d1a992'),
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'afcbed89-84d4-411e-afa0-9c297fb0539d', '08e2feb1-cfba-425a-a576-46b0d2d1a992');
INSERT INTO public.traces VALUES
	('16269382-4880-51f9-8a45-c629fdff0433', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '109c6bfb-181e-43cf-8b4d-8f1a131eb7e9', '[{"id":"call_bc383e6f38af","name":"knowledge_search","args":{"query":"prazo de entrega capitais"},"result":{"passages":[{"number":1,"source_id":"4fc3fec1-fd69-4981-aff4-07ed781352a9","source":"Perguntas frequentes","match":"good","text":"<data kind=\"document\">\nPergunta: Qual o prazo de entrega?\nResposta: Entregamos em até 7 dias úteis nas capitais.\n</data>"}]},"error":null,"elapsed_ms":46,"quotes":["4fc3fec1-fd69-4981-aff4-07ed781352a9"]}]', '[{"number":1,"chunk_id":"0f9fb4b4-a4aa-5ca5-b097-ba98180072db","source_id":"4fc3fec1-fd69-4981-aff4-07ed781352a9","source_name":"Perguntas frequentes","version_id":"a7197f41-7f8b-4669-9b05-2d7c0cba44bc","ordinal":0,"heading":null,"page":null,"snippet":"Pergunta: Qual o prazo de entrega?\nResposta: Entregamos em até 7 dias úteis nas capitais.","score":2.113189,"query":"prazo de entrega capitais"}]', '2025-06-10 17:00:09.562464+00'),
	('2fe95d89-5bc6-54e9-ba2b-748f011182f2', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '109c6bfb-181e-43cf-8b4d-8f1a131eb7e9', '[{"id":"call_d71ff4a6c121","name":"propose_prices","args":{"select":{"ids":["copo"]},"percent":10},"result":{"id":"3a37d205-9ece-46b4-940f-28092dd970c4","summary":"Aumentar em 10% o preço de 1 produto","status":"awaiting_confirmation","selected":1,"would_change":1,"blocked":0,"skipped":0,"why_blocked":[],"sample":[{"sku":"COPO","name":"Copo d''água 300 ml","before":{"price_cents":1290},"after":{"price_cents":1419},"state":"pending"}]},"error":null,"elapsed_ms":56,"quotes":[]}]', '[]', '2025-06-10 17:00:09.724632+00'),
	('ccb73edc-d19c-5dd2-af38-ef1f1c40bab0', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '109c6bfb-181e-43cf-8b4d-8f1a131eb7e9', '[{"id":"call_4cfa3fde6e77","name":"propose_memory","args":{"content":"Não vendemos fiado","kind":"fact","asked":true},"result":{"id":"9195618c-b4c7-4e8a-b36b-c136464b54b9","status":"awaiting_confirmation","read_back":"Não vendemos fiado"},"error":null,"elapsed_ms":36,"quotes":["9195618c-b4c7-4e8a-b36b-c136464b54b9"]}]', '[]', '2025-06-10 17:00:09.891597+00'),
	('76519819-1668-4c7e-b2eb-ac06a4b6aa37', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '79995fdd-df2b-4a5d-bb03-cf95db9b4cb7', '[]', '[]', '2025-06-10 17:00:10.379034+00'),
	('66f306d2-c9b6-4b4e-810a-dc07ccf2c38d', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '79995fdd-df2b-4a5d-bb03-cf95db9b4cb7', '[{"id":"call_7f808471892c","name":"memory_propose","args":{"title":"Entrega","body":"Prefere sábados"},"result":{"id":"3de4ef96-b8b8-4910-b685-26ac2549d2fc","status":"pending"},"error":null,"elapsed_ms":40,"quotes":["3de4ef96-b8b8-4910-b685-26ac2549d2fc"]}]', '[]', '2025-06-10 17:00:10.623319+00'),
	('04ad5ccc-4e2b-48e2-8507-c3e0c6d16f3f', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '79995fdd-df2b-4a5d-bb03-cf95db9b4cb7', '[]', '[]', '2025-06-10 17:00:10.734912+00'),
	('f93f714f-3418-4aa6-beb8-54cd4c1ada23', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'b15f2de3-7bdd-4b8f-8afb-e328006ae2a5', '[]', '[]', '2025-06-10 17:00:11.273096+00'),
	('8c069036-f866-5a20-85fc-d59cc980ed6b', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '109c6bfb-181e-43cf-8b4d-8f1a131eb7e9', '[]', '[]', '2025-06-10 17:00:14.585471+00'),
	('3b17d9e3-bbb9-5c14-96eb-5c93c0f7cb0b', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '109c6bfb-181e-43cf-8b4d-8f1a131eb7e9', '[]', '[]', '2025-06-10 17:00:14.655358+00'),
	('0b3c4e02-09a0-48bb-a143-87a40c482605', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '79995fdd-df2b-4a5d-bb03-cf95db9b4cb7', '[]', '[]', '2025-06-10 17:00:14.753306+00'),
	('08e2feb1-cfba-425a-a576-46b0d2d1a992', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '79995fdd-df2b-4a5d-bb03-cf95db9b4cb7', '[]', '[]', '2025-06-10 17:00:14.843317+00');
INSERT INTO public.uploads VALUES
	('577e8d05-a43b-4090-ac0d-3bf721ce93a8', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'knowledge', '', '', 'application/octet-stream', 24, '', NULL, NULL, '2025-06-10 17:15:05.48893+00', '455d6396-a814-4c1c-a176-2a51ab69a5e1', '2025-06-10 17:00:05.50744+00'),
	('4938e917-35fb-461e-bbce-b9c9d11502fe', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'knowledge', '', 'rascunho.txt', 'application/octet-stream', 16, '4634c79786232a7db7079fde4db67ba42007f9d5f92698b427c391a0eea5ae75', NULL, NULL, '2025-06-10 17:15:14.868231+00', NULL, '2025-06-10 17:00:14.872154+00');
INSERT INTO public.users VALUES
	('cdffc71a-8139-4765-be66-b08a279a4d84', '8d91b682-66a7-4e9e-9b2f-dc0a4ffe2ef8', 'colega@example.com', 'colega@example.com', false, '2025-06-10 17:00:00.040109+00'),
	('70fd0b18-e658-4d29-be71-62635d2e0354', '8d91b682-66a7-4e9e-9b2f-dc0a4ffe2ef8', 'Admin', 'dona@example.com', true, '2025-06-10 17:00:00.015798+00'),
	('aa8ef4bd-3171-44e1-a268-bd2d4e7662ec', '429ecd3f-1876-48c8-8556-99eff1ea3ba4', 'Admin', NULL, true, '2025-06-10 17:00:12.056839+00'),
	('0012d292-8e38-4d92-b676-a2867b6932e9', '01d34ef0-73d7-404b-95d1-9c211fb943e5', 'Admin', NULL, true, '2025-06-10 17:00:13.363448+00'),
	('580acca4-6e2b-4798-8e14-993d1fe6a980', '409b32c2-0428-4942-a632-11f04f7d178d', 'Admin', NULL, true, '2025-06-10 17:00:13.649881+00');
INSERT INTO public.webhook_deliveries VALUES
	('e672d861-8bf8-4588-b0a5-c7ac0e733bd0', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '24558c06-a558-4be9-8111-40e9ffc9bbee', 'change.applied', NULL, NULL, 'delivered', 1, 204, NULL, '2025-06-10 17:00:02.160558+00', NULL, '2025-06-10 17:00:02.081103+00'),
	('a54b9c54-e942-4897-8856-5581a3306ae2', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '24558c06-a558-4be9-8111-40e9ffc9bbee', 'change.applied', NULL, NULL, 'delivered', 1, 204, NULL, '2025-06-10 17:00:02.363832+00', NULL, '2025-06-10 17:00:02.304+00'),
	('49e1a4d8-5a46-4671-b865-4bc2c50c8138', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '24558c06-a558-4be9-8111-40e9ffc9bbee', 'change.applied', NULL, NULL, 'delivered', 1, 204, NULL, '2025-06-10 17:00:02.627107+00', NULL, '2025-06-10 17:00:02.553996+00'),
	('9e0bb9b5-3f7d-46f4-af0b-57f6e10da10d', 'b71b35cf-9dd8-4d51-a9f8-867880552788', '24558c06-a558-4be9-8111-40e9ffc9bbee', 'webhook.test', NULL, '{"type":"webhook.test","timestamp":"2025-06-10T17:00:13.897332Z","customer_id":"b71b35cf-9dd8-4d51-a9f8-867880552788","data":{}}', 'pending', 1, 500, 'http_error', '2025-06-10 17:00:13.939595+00', '2025-06-10 17:05:13.939611+00', '2025-06-10 17:00:13.897984+00');
INSERT INTO public.webhook_endpoints VALUES
	('24558c06-a558-4be9-8111-40e9ffc9bbee', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'http://127.0.0.1:8102/hook', '["change.applied"]', true, 'gAAAAABrN0qXC91BvG2nFsjCc5lWEKpG3Il7j4nc7H1GYPI806IjX0vuaeq3jTEaCyWXgPKREOs2Ox0N5Jcq-YX_7V2Wj0DpFirqSG2xN0QqCYMpFnC8fHOtMjs7yXGrY3b3o7SBp70W9_734Mo-5D9jt_0Bb4Eppw==', '2025-06-10 17:00:01.905668+00');
INSERT INTO public.widget_keys VALUES
	('cb543d82-6d89-4022-9062-8779dc95f3ac', 'b71b35cf-9dd8-4d51-a9f8-867880552788', 'e77dfbf1-5f98-4328-bb9e-dc0ac746ddb8', 'pk_fb1b9003971343956ab12d4bd5541250', '["https://loja.example"]', 'Olá!', 2000, '2025-06-10 17:00:11.076052+00');
INSERT INTO public.widget_visitors VALUES
	('b71b35cf-9dd8-4d51-a9f8-867880552788', 'cb543d82-6d89-4022-9062-8779dc95f3ac', '680580b1bff8fe9645c03b12ce1280ec19d906cc5dbff455eed40d4d1b213565', '29d1fe02-74b7-4c6e-b6f9-25e2ca78fc18');
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT pk_accounts PRIMARY KEY (id);
ALTER TABLE ONLY public.agent_versions
    ADD CONSTRAINT pk_agent_versions PRIMARY KEY (id);
ALTER TABLE ONLY public.agents
    ADD CONSTRAINT pk_agents PRIMARY KEY (id);
ALTER TABLE ONLY public.appointment_services
    ADD CONSTRAINT pk_appointment_services PRIMARY KEY (id);
ALTER TABLE ONLY public.bundled_quotes
    ADD CONSTRAINT pk_bundled_quotes PRIMARY KEY (store_id, bundle_id, subject_id);
ALTER TABLE ONLY public.business_memories
    ADD CONSTRAINT pk_business_memories PRIMARY KEY (id);
ALTER TABLE ONLY public.categories
    ADD CONSTRAINT pk_categories PRIMARY KEY (store_id, id);
ALTER TABLE ONLY public.change_batches
    ADD CONSTRAINT pk_change_batches PRIMARY KEY (store_id, last_number);
ALTER TABLE ONLY public.change_items
    ADD CONSTRAINT pk_change_items PRIMARY KEY (store_id, change_id, id);
ALTER TABLE ONLY public.changes
    ADD CONSTRAINT pk_changes PRIMARY KEY (id);
ALTER TABLE ONLY public.chat_messages
    ADD CONSTRAINT pk_chat_messages PRIMARY KEY (id);
ALTER TABLE ONLY public.chat_sessions
    ADD CONSTRAINT pk_chat_sessions PRIMARY KEY (id);
ALTER TABLE ONLY public.checkpoint_quotes
    ADD CONSTRAINT pk_checkpoint_quotes PRIMARY KEY (store_id, subject_id, checkpoint_id);
ALTER TABLE ONLY public.checkpoints
    ADD CONSTRAINT pk_checkpoints PRIMARY KEY (id);
ALTER TABLE ONLY public.connection_stale_items
    ADD CONSTRAINT pk_connection_stale_items PRIMARY KEY (store_id, kind, id);
ALTER TABLE ONLY public.connections
    ADD CONSTRAINT pk_connections PRIMARY KEY (id);
ALTER TABLE ONLY public.contact_stages
    ADD CONSTRAINT pk_contact_stages PRIMARY KEY (id);
ALTER TABLE ONLY public.contacts
    ADD CONSTRAINT pk_contacts PRIMARY KEY (id);
ALTER TABLE ONLY public.conversations
    ADD CONSTRAINT pk_conversations PRIMARY KEY (id);
ALTER TABLE ONLY public.coupon_products
    ADD CONSTRAINT pk_coupon_products PRIMARY KEY (store_id, offer_id, product_id);
ALTER TABLE ONLY public.coupons
    ADD CONSTRAINT pk_coupons PRIMARY KEY (store_id, id);
ALTER TABLE ONLY public.erasure_receipts
    ADD CONSTRAINT pk_erasure_receipts PRIMARY KEY (id);
ALTER TABLE ONLY public.erasure_tombstones
    ADD CONSTRAINT pk_erasure_tombstones PRIMARY KEY (store_id, id);
ALTER TABLE ONLY public.executions
    ADD CONSTRAINT pk_executions PRIMARY KEY (id);
ALTER TABLE ONLY public.installation
    ADD CONSTRAINT pk_installation PRIMARY KEY (name);
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT pk_jobs PRIMARY KEY (store_id, name, subject_id);
ALTER TABLE ONLY public.knowledge_chunks
    ADD CONSTRAINT pk_knowledge_chunks PRIMARY KEY (store_id, source_id, key);
ALTER TABLE ONLY public.knowledge_editions
    ADD CONSTRAINT pk_knowledge_editions PRIMARY KEY (store_id);
ALTER TABLE ONLY public.knowledge_events
    ADD CONSTRAINT pk_knowledge_events PRIMARY KEY (store_id, source_id, event_key);
ALTER TABLE ONLY public.knowledge_feed
    ADD CONSTRAINT pk_knowledge_feed PRIMARY KEY (id);
ALTER TABLE ONLY public.knowledge_items
    ADD CONSTRAINT pk_knowledge_items PRIMARY KEY (store_id, source_id, id);
ALTER TABLE ONLY public.knowledge_sources
    ADD CONSTRAINT pk_knowledge_sources PRIMARY KEY (id);
ALTER TABLE ONLY public.knowledge_spaces
    ADD CONSTRAINT pk_knowledge_spaces PRIMARY KEY (store_id, model);
ALTER TABLE ONLY public.knowledge_versions
    ADD CONSTRAINT pk_knowledge_versions PRIMARY KEY (id);
ALTER TABLE ONLY public.learning_proposals
    ADD CONSTRAINT pk_learning_proposals PRIMARY KEY (id);
ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT pk_memberships PRIMARY KEY (store_id, user_id);
ALTER TABLE ONLY public.memory_documents
    ADD CONSTRAINT pk_memory_documents PRIMARY KEY (store_id);
ALTER TABLE ONLY public.memory_entries
    ADD CONSTRAINT pk_memory_entries PRIMARY KEY (id);
ALTER TABLE ONLY public.memory_entry_events
    ADD CONSTRAINT pk_memory_entry_events PRIMARY KEY (id);
ALTER TABLE ONLY public.memory_entry_purges
    ADD CONSTRAINT pk_memory_entry_purges PRIMARY KEY (id);
ALTER TABLE ONLY public.memory_entry_terms
    ADD CONSTRAINT pk_memory_entry_terms PRIMARY KEY (store_id, key, created_at, entry_id);
ALTER TABLE ONLY public.memory_suggestions
    ADD CONSTRAINT pk_memory_suggestions PRIMARY KEY (id);
ALTER TABLE ONLY public.memory_versions
    ADD CONSTRAINT pk_memory_versions PRIMARY KEY (id);
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT pk_messages PRIMARY KEY (id);
ALTER TABLE ONLY public.order_items
    ADD CONSTRAINT pk_order_items PRIMARY KEY (store_id, order_id, "position");
ALTER TABLE ONLY public.orders
    ADD CONSTRAINT pk_orders PRIMARY KEY (store_id, id);
ALTER TABLE ONLY public.passwords
    ADD CONSTRAINT pk_passwords PRIMARY KEY (id);
ALTER TABLE ONLY public.price_history
    ADD CONSTRAINT pk_price_history PRIMARY KEY (store_id, product_id, changed_at);
ALTER TABLE ONLY public.product_categories
    ADD CONSTRAINT pk_product_categories PRIMARY KEY (store_id, product_id, category_id);
ALTER TABLE ONLY public.products
    ADD CONSTRAINT pk_products PRIMARY KEY (store_id, id);
ALTER TABLE ONLY public.promotion_products
    ADD CONSTRAINT pk_promotion_products PRIMARY KEY (store_id, offer_id, product_id);
ALTER TABLE ONLY public.promotions
    ADD CONSTRAINT pk_promotions PRIMARY KEY (store_id, id);
ALTER TABLE ONLY public.provider_bindings
    ADD CONSTRAINT pk_provider_bindings PRIMARY KEY (store_id, purpose);
ALTER TABLE ONLY public.provider_budgets
    ADD CONSTRAINT pk_provider_budgets PRIMARY KEY (store_id);
ALTER TABLE ONLY public.provider_credentials
    ADD CONSTRAINT pk_provider_credentials PRIMARY KEY (id);
ALTER TABLE ONLY public.provider_usage
    ADD CONSTRAINT pk_provider_usage PRIMARY KEY (store_id, day, purpose, provider, model);
ALTER TABLE ONLY public.skills
    ADD CONSTRAINT pk_skills PRIMARY KEY (id);
ALTER TABLE ONLY public.stores
    ADD CONSTRAINT pk_stores PRIMARY KEY (id);
ALTER TABLE ONLY public.thread_claims
    ADD CONSTRAINT pk_thread_claims PRIMARY KEY (store_id, thread_id);
ALTER TABLE ONLY public.throttle_counts
    ADD CONSTRAINT pk_throttle_counts PRIMARY KEY (ends_at, key);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT pk_tokens PRIMARY KEY (id);
ALTER TABLE ONLY public.trace_quotes
    ADD CONSTRAINT pk_trace_quotes PRIMARY KEY (store_id, subject_id, trace_id);
ALTER TABLE ONLY public.traces
    ADD CONSTRAINT pk_traces PRIMARY KEY (id);
ALTER TABLE ONLY public.uploads
    ADD CONSTRAINT pk_uploads PRIMARY KEY (id);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT pk_users PRIMARY KEY (id);
ALTER TABLE ONLY public.webhook_deliveries
    ADD CONSTRAINT pk_webhook_deliveries PRIMARY KEY (id);
ALTER TABLE ONLY public.webhook_endpoints
    ADD CONSTRAINT pk_webhook_endpoints PRIMARY KEY (id);
ALTER TABLE ONLY public.widget_keys
    ADD CONSTRAINT pk_widget_keys PRIMARY KEY (id);
ALTER TABLE ONLY public.widget_visitors
    ADD CONSTRAINT pk_widget_visitors PRIMARY KEY (store_id, key_id, digest);
ALTER TABLE ONLY public.agent_versions
    ADD CONSTRAINT uq_agent_versions_store_id_agent_id_number UNIQUE (store_id, agent_id, number);
ALTER TABLE ONLY public.changes
    ADD CONSTRAINT uq_changes_store_id_id UNIQUE (store_id, id);
ALTER TABLE ONLY public.chat_messages
    ADD CONSTRAINT uq_chat_messages_session_id_position UNIQUE (session_id, "position");
ALTER TABLE ONLY public.checkpoints
    ADD CONSTRAINT uq_checkpoints_store_id_thread_id_through_position UNIQUE (store_id, thread_id, through_position);
ALTER TABLE ONLY public.connections
    ADD CONSTRAINT uq_connections_store_id UNIQUE (store_id);
ALTER TABLE ONLY public.contacts
    ADD CONSTRAINT uq_contacts_store_id_wa_id UNIQUE (store_id, wa_id);
ALTER TABLE ONLY public.executions
    ADD CONSTRAINT uq_executions_store_id_operation_key UNIQUE (store_id, operation_key);
ALTER TABLE ONLY public.knowledge_sources
    ADD CONSTRAINT uq_knowledge_sources_store_id_id UNIQUE (store_id, id);
ALTER TABLE ONLY public.knowledge_versions
    ADD CONSTRAINT uq_knowledge_versions_store_id_source_id_number UNIQUE (store_id, source_id, number);
ALTER TABLE ONLY public.memory_entries
    ADD CONSTRAINT uq_memory_entries_store_id_source_operation_key UNIQUE (store_id, source, operation_key);
ALTER TABLE ONLY public.memory_entry_events
    ADD CONSTRAINT uq_memory_entry_events_store_id_entry_id_entry_revision UNIQUE (store_id, entry_id, entry_revision);
ALTER TABLE ONLY public.memory_entry_purges
    ADD CONSTRAINT uq_memory_entry_purges_store_id_entry_id UNIQUE (store_id, entry_id);
ALTER TABLE ONLY public.memory_versions
    ADD CONSTRAINT uq_memory_versions_store_id_revision UNIQUE (store_id, revision);
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT uq_messages_conversation_id_position UNIQUE (conversation_id, "position");
ALTER TABLE ONLY public.stores
    ADD CONSTRAINT uq_stores_account_id_external_customer_id UNIQUE (account_id, external_customer_id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT uq_tokens_digest UNIQUE (digest);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT uq_users_account_id_email UNIQUE (account_id, email);
ALTER TABLE ONLY public.widget_keys
    ADD CONSTRAINT uq_widget_keys_key UNIQUE (key);
CREATE INDEX ix_agent_versions_agent_id ON public.agent_versions USING btree (agent_id);
CREATE INDEX ix_agents_store_id_created_at ON public.agents USING btree (store_id, created_at);
CREATE INDEX ix_appointment_services_store_id_created_at ON public.appointment_services USING btree (store_id, created_at);
CREATE INDEX ix_bundled_quotes_subject_id ON public.bundled_quotes USING btree (subject_id);
CREATE INDEX ix_business_memories_store_id_status ON public.business_memories USING btree (store_id, status);
CREATE INDEX ix_business_memories_user_id ON public.business_memories USING btree (user_id);
CREATE INDEX ix_change_batches_change_id ON public.change_batches USING btree (change_id);
CREATE INDEX ix_changes_confirmed_by ON public.changes USING btree (confirmed_by);
CREATE INDEX ix_changes_proposed_by ON public.changes USING btree (proposed_by);
CREATE INDEX ix_changes_store_id_created_at ON public.changes USING btree (store_id, created_at);
CREATE INDEX ix_changes_store_id_session_id ON public.changes USING btree (store_id, session_id);
CREATE INDEX ix_changes_store_id_undo_of ON public.changes USING btree (store_id, undo_of);
CREATE INDEX ix_chat_messages_store_id ON public.chat_messages USING btree (store_id);
CREATE INDEX ix_chat_sessions_store_id_user_id_updated_at ON public.chat_sessions USING btree (store_id, user_id, updated_at);
CREATE INDEX ix_chat_sessions_user_id ON public.chat_sessions USING btree (user_id);
CREATE INDEX ix_checkpoint_quotes_checkpoint_id ON public.checkpoint_quotes USING btree (checkpoint_id);
CREATE INDEX ix_contact_stages_store_id_position ON public.contact_stages USING btree (store_id, "position");
CREATE INDEX ix_contacts_stage_id ON public.contacts USING btree (stage_id);
CREATE INDEX ix_contacts_store_id_created_at_id ON public.contacts USING btree (store_id, created_at, id);
CREATE INDEX ix_conversations_agent_id ON public.conversations USING btree (agent_id);
CREATE INDEX ix_conversations_contact_id ON public.conversations USING btree (contact_id);
CREATE INDEX ix_conversations_store_id_created_at_id ON public.conversations USING btree (store_id, created_at, id);
CREATE INDEX ix_conversations_store_id_last_message_at ON public.conversations USING btree (store_id, last_message_at);
CREATE INDEX ix_coupon_products_store_id_product_id_offer_id ON public.coupon_products USING btree (store_id, product_id, offer_id);
CREATE INDEX ix_coupons_store_id_code_key ON public.coupons USING btree (store_id, code_key);
CREATE INDEX ix_coupons_store_id_listed_active ON public.coupons USING btree (store_id, listed, active);
CREATE INDEX ix_erasure_receipts_store_id_created_at ON public.erasure_receipts USING btree (store_id, created_at);
CREATE INDEX ix_executions_agent_id ON public.executions USING btree (agent_id);
CREATE INDEX ix_executions_conversation_id_position ON public.executions USING btree (conversation_id, "position");
CREATE INDEX ix_executions_conversation_id_status ON public.executions USING btree (conversation_id, status);
CREATE INDEX ix_executions_store_id_created_at ON public.executions USING btree (store_id, created_at);
CREATE INDEX ix_executions_store_id_status_created_at ON public.executions USING btree (store_id, status, created_at);
CREATE INDEX ix_executions_store_id_unanswered_created_at ON public.executions USING btree (store_id, unanswered, created_at);
CREATE INDEX ix_jobs_lease ON public.jobs USING btree (lease);
CREATE INDEX ix_jobs_run_at ON public.jobs USING btree (run_at);
CREATE INDEX ix_knowledge_chunks_store_id_source_id_ordinal ON public.knowledge_chunks USING btree (store_id, source_id, ordinal);
CREATE INDEX ix_knowledge_chunks_store_id_vector_hash ON public.knowledge_chunks USING btree (store_id, vector_hash);
CREATE INDEX ix_knowledge_events_store_id_source_id_created_at ON public.knowledge_events USING btree (store_id, source_id, created_at);
CREATE INDEX ix_knowledge_feed_store_id_created_at ON public.knowledge_feed USING btree (store_id, created_at);
CREATE INDEX ix_knowledge_items_store_id_source_id_changed_in_ordinal ON public.knowledge_items USING btree (store_id, source_id, changed_in, ordinal);
CREATE INDEX ix_knowledge_items_store_id_source_id_ordinal ON public.knowledge_items USING btree (store_id, source_id, ordinal);
CREATE INDEX ix_knowledge_sources_store_id_conversation_id ON public.knowledge_sources USING btree (store_id, conversation_id);
CREATE INDEX ix_knowledge_sources_store_id_follows_store ON public.knowledge_sources USING btree (store_id, follows_store);
CREATE INDEX ix_knowledge_versions_store_id_file_id ON public.knowledge_versions USING btree (store_id, file_id);
CREATE INDEX ix_learning_proposals_agent_id ON public.learning_proposals USING btree (agent_id);
CREATE INDEX ix_learning_proposals_conversation_id ON public.learning_proposals USING btree (conversation_id);
CREATE INDEX ix_learning_proposals_execution_id ON public.learning_proposals USING btree (execution_id);
CREATE INDEX ix_learning_proposals_store_id_created_at ON public.learning_proposals USING btree (store_id, created_at);
CREATE INDEX ix_learning_proposals_store_id_memory_entry_id ON public.learning_proposals USING btree (store_id, memory_entry_id);
CREATE INDEX ix_memberships_user_id ON public.memberships USING btree (user_id);
CREATE INDEX ix_memory_entries_store_id_contact_id_status_created_at ON public.memory_entries USING btree (store_id, contact_id, status, created_at);
CREATE INDEX ix_memory_entries_store_id_status_created_at ON public.memory_entries USING btree (store_id, status, created_at);
CREATE INDEX ix_memory_entry_events_entry_id ON public.memory_entry_events USING btree (entry_id);
CREATE INDEX ix_memory_entry_purges_store_id_operation_key ON public.memory_entry_purges USING btree (store_id, operation_key);
CREATE INDEX ix_memory_entry_purges_store_id_proposal_id ON public.memory_entry_purges USING btree (store_id, proposal_id);
CREATE INDEX ix_memory_entry_terms_entry_id ON public.memory_entry_terms USING btree (entry_id);
CREATE INDEX ix_memory_suggestions_store_id_fingerprint ON public.memory_suggestions USING btree (store_id, fingerprint);
CREATE INDEX ix_memory_suggestions_store_id_message_id ON public.memory_suggestions USING btree (store_id, message_id);
CREATE INDEX ix_memory_suggestions_store_id_session_id ON public.memory_suggestions USING btree (store_id, session_id);
CREATE INDEX ix_memory_suggestions_store_id_status_created_at ON public.memory_suggestions USING btree (store_id, status, created_at);
CREATE INDEX ix_memory_suggestions_user_id ON public.memory_suggestions USING btree (user_id);
CREATE INDEX ix_messages_conversation_id_created_at_id ON public.messages USING btree (conversation_id, created_at, id);
CREATE INDEX ix_messages_store_id_created_at_id ON public.messages USING btree (store_id, created_at, id);
CREATE INDEX ix_order_items_store_id_product_id ON public.order_items USING btree (store_id, product_id);
CREATE INDEX ix_orders_store_id_fulfilment_status_payment_status ON public.orders USING btree (store_id, fulfilment_status, payment_status);
CREATE INDEX ix_orders_store_id_number ON public.orders USING btree (store_id, number);
CREATE INDEX ix_orders_store_id_paid_at_status_payment_status_total_cents ON public.orders USING btree (store_id, paid_at, status, payment_status, total_cents);
CREATE INDEX ix_orders_store_id_payment_due_at ON public.orders USING btree (store_id, payment_due_at);
CREATE INDEX ix_orders_store_id_placed_at_status_payment_status_total_cents ON public.orders USING btree (store_id, placed_at, status, payment_status, total_cents);
CREATE INDEX ix_passwords_store_id ON public.passwords USING btree (store_id);
CREATE INDEX ix_passwords_user_id ON public.passwords USING btree (user_id);
CREATE INDEX ix_product_categories_store_id_category_id_product_id ON public.product_categories USING btree (store_id, category_id, product_id);
CREATE INDEX ix_products_store_id_brand_key_id ON public.products USING btree (store_id, brand_key, id);
CREATE INDEX ix_products_store_id_group_id ON public.products USING btree (store_id, group_id);
CREATE INDEX ix_products_store_id_id_search_text ON public.products USING btree (store_id, id, search_text) WHERE false;
CREATE INDEX ix_products_store_id_sku_key ON public.products USING btree (store_id, sku_key);
CREATE INDEX ix_promotion_products_store_id_product_id_offer_id ON public.promotion_products USING btree (store_id, product_id, offer_id);
CREATE INDEX ix_promotions_store_id_listed_active ON public.promotions USING btree (store_id, listed, active);
CREATE INDEX ix_provider_bindings_credential_id ON public.provider_bindings USING btree (credential_id);
CREATE INDEX ix_provider_bindings_fallback_credential_id ON public.provider_bindings USING btree (fallback_credential_id);
CREATE INDEX ix_provider_credentials_store_id ON public.provider_credentials USING btree (store_id);
CREATE INDEX ix_skills_store_id_created_at ON public.skills USING btree (store_id, created_at);
CREATE INDEX ix_tokens_store_id ON public.tokens USING btree (store_id);
CREATE INDEX ix_tokens_user_id ON public.tokens USING btree (user_id);
CREATE INDEX ix_trace_quotes_trace_id ON public.trace_quotes USING btree (trace_id);
CREATE INDEX ix_traces_store_id_thread_id ON public.traces USING btree (store_id, thread_id);
CREATE INDEX ix_uploads_store_id_result_id ON public.uploads USING btree (store_id, result_id);
CREATE INDEX ix_webhook_deliveries_endpoint_id_created_at ON public.webhook_deliveries USING btree (endpoint_id, created_at);
CREATE INDEX ix_webhook_deliveries_store_id_subject_id ON public.webhook_deliveries USING btree (store_id, subject_id);
CREATE INDEX ix_webhook_endpoints_store_id ON public.webhook_endpoints USING btree (store_id);
CREATE INDEX ix_widget_keys_agent_id ON public.widget_keys USING btree (agent_id);
CREATE INDEX ix_widget_keys_store_id_created_at ON public.widget_keys USING btree (store_id, created_at);
CREATE INDEX ix_widget_visitors_contact_id ON public.widget_visitors USING btree (contact_id);
CREATE INDEX ix_widget_visitors_key_id ON public.widget_visitors USING btree (key_id);
ALTER TABLE ONLY public.agent_versions
    ADD CONSTRAINT fk_agent_versions_agent_id FOREIGN KEY (agent_id) REFERENCES public.agents(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.agent_versions
    ADD CONSTRAINT fk_agent_versions_created_by FOREIGN KEY (created_by) REFERENCES public.users(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.agent_versions
    ADD CONSTRAINT fk_agent_versions_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.agents
    ADD CONSTRAINT fk_agents_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.appointment_services
    ADD CONSTRAINT fk_appointment_services_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.bundled_quotes
    ADD CONSTRAINT fk_bundled_quotes_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.business_memories
    ADD CONSTRAINT fk_business_memories_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.business_memories
    ADD CONSTRAINT fk_business_memories_user_id FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.categories
    ADD CONSTRAINT fk_categories_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.change_batches
    ADD CONSTRAINT fk_change_batches_change_id FOREIGN KEY (change_id) REFERENCES public.changes(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.change_batches
    ADD CONSTRAINT fk_change_batches_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.change_items
    ADD CONSTRAINT fk_change_items_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.change_items
    ADD CONSTRAINT fk_change_items_store_id_change_id FOREIGN KEY (store_id, change_id) REFERENCES public.changes(store_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.changes
    ADD CONSTRAINT fk_changes_confirmed_by FOREIGN KEY (confirmed_by) REFERENCES public.users(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.changes
    ADD CONSTRAINT fk_changes_proposed_by FOREIGN KEY (proposed_by) REFERENCES public.users(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.changes
    ADD CONSTRAINT fk_changes_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.chat_messages
    ADD CONSTRAINT fk_chat_messages_session_id FOREIGN KEY (session_id) REFERENCES public.chat_sessions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.chat_messages
    ADD CONSTRAINT fk_chat_messages_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.chat_sessions
    ADD CONSTRAINT fk_chat_sessions_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.chat_sessions
    ADD CONSTRAINT fk_chat_sessions_user_id FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.checkpoint_quotes
    ADD CONSTRAINT fk_checkpoint_quotes_checkpoint_id FOREIGN KEY (checkpoint_id) REFERENCES public.checkpoints(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.checkpoint_quotes
    ADD CONSTRAINT fk_checkpoint_quotes_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.checkpoints
    ADD CONSTRAINT fk_checkpoints_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.connection_stale_items
    ADD CONSTRAINT fk_connection_stale_items_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.connections
    ADD CONSTRAINT fk_connections_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.contact_stages
    ADD CONSTRAINT fk_contact_stages_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.contacts
    ADD CONSTRAINT fk_contacts_stage_id FOREIGN KEY (stage_id) REFERENCES public.contact_stages(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.contacts
    ADD CONSTRAINT fk_contacts_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.conversations
    ADD CONSTRAINT fk_conversations_agent_id FOREIGN KEY (agent_id) REFERENCES public.agents(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.conversations
    ADD CONSTRAINT fk_conversations_contact_id FOREIGN KEY (contact_id) REFERENCES public.contacts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.conversations
    ADD CONSTRAINT fk_conversations_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.coupon_products
    ADD CONSTRAINT fk_coupon_products_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.coupon_products
    ADD CONSTRAINT fk_coupon_products_store_id_offer_id FOREIGN KEY (store_id, offer_id) REFERENCES public.coupons(store_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.coupons
    ADD CONSTRAINT fk_coupons_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.erasure_receipts
    ADD CONSTRAINT fk_erasure_receipts_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.erasure_tombstones
    ADD CONSTRAINT fk_erasure_tombstones_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.executions
    ADD CONSTRAINT fk_executions_agent_id FOREIGN KEY (agent_id) REFERENCES public.agents(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.executions
    ADD CONSTRAINT fk_executions_conversation_id FOREIGN KEY (conversation_id) REFERENCES public.conversations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.executions
    ADD CONSTRAINT fk_executions_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.knowledge_chunks
    ADD CONSTRAINT fk_knowledge_chunks_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.knowledge_chunks
    ADD CONSTRAINT fk_knowledge_chunks_store_id_source_id FOREIGN KEY (store_id, source_id) REFERENCES public.knowledge_sources(store_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.knowledge_editions
    ADD CONSTRAINT fk_knowledge_editions_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.knowledge_events
    ADD CONSTRAINT fk_knowledge_events_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.knowledge_events
    ADD CONSTRAINT fk_knowledge_events_store_id_source_id FOREIGN KEY (store_id, source_id) REFERENCES public.knowledge_sources(store_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.knowledge_feed
    ADD CONSTRAINT fk_knowledge_feed_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.knowledge_items
    ADD CONSTRAINT fk_knowledge_items_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.knowledge_items
    ADD CONSTRAINT fk_knowledge_items_store_id_source_id FOREIGN KEY (store_id, source_id) REFERENCES public.knowledge_sources(store_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.knowledge_sources
    ADD CONSTRAINT fk_knowledge_sources_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.knowledge_spaces
    ADD CONSTRAINT fk_knowledge_spaces_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.knowledge_versions
    ADD CONSTRAINT fk_knowledge_versions_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.knowledge_versions
    ADD CONSTRAINT fk_knowledge_versions_store_id_source_id FOREIGN KEY (store_id, source_id) REFERENCES public.knowledge_sources(store_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.learning_proposals
    ADD CONSTRAINT fk_learning_proposals_agent_id FOREIGN KEY (agent_id) REFERENCES public.agents(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.learning_proposals
    ADD CONSTRAINT fk_learning_proposals_conversation_id FOREIGN KEY (conversation_id) REFERENCES public.conversations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.learning_proposals
    ADD CONSTRAINT fk_learning_proposals_execution_id FOREIGN KEY (execution_id) REFERENCES public.executions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.learning_proposals
    ADD CONSTRAINT fk_learning_proposals_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT fk_memberships_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT fk_memberships_user_id FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.memory_documents
    ADD CONSTRAINT fk_memory_documents_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.memory_entries
    ADD CONSTRAINT fk_memory_entries_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.memory_entry_events
    ADD CONSTRAINT fk_memory_entry_events_entry_id FOREIGN KEY (entry_id) REFERENCES public.memory_entries(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.memory_entry_events
    ADD CONSTRAINT fk_memory_entry_events_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.memory_entry_purges
    ADD CONSTRAINT fk_memory_entry_purges_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.memory_entry_terms
    ADD CONSTRAINT fk_memory_entry_terms_entry_id FOREIGN KEY (entry_id) REFERENCES public.memory_entries(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.memory_entry_terms
    ADD CONSTRAINT fk_memory_entry_terms_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.memory_suggestions
    ADD CONSTRAINT fk_memory_suggestions_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.memory_suggestions
    ADD CONSTRAINT fk_memory_suggestions_user_id FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.memory_versions
    ADD CONSTRAINT fk_memory_versions_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT fk_messages_conversation_id FOREIGN KEY (conversation_id) REFERENCES public.conversations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT fk_messages_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.order_items
    ADD CONSTRAINT fk_order_items_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.order_items
    ADD CONSTRAINT fk_order_items_store_id_order_id FOREIGN KEY (store_id, order_id) REFERENCES public.orders(store_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.orders
    ADD CONSTRAINT fk_orders_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.passwords
    ADD CONSTRAINT fk_passwords_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.passwords
    ADD CONSTRAINT fk_passwords_user_id FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.price_history
    ADD CONSTRAINT fk_price_history_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.price_history
    ADD CONSTRAINT fk_price_history_store_id_product_id FOREIGN KEY (store_id, product_id) REFERENCES public.products(store_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.product_categories
    ADD CONSTRAINT fk_product_categories_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.product_categories
    ADD CONSTRAINT fk_product_categories_store_id_product_id FOREIGN KEY (store_id, product_id) REFERENCES public.products(store_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.products
    ADD CONSTRAINT fk_products_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.promotion_products
    ADD CONSTRAINT fk_promotion_products_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.promotion_products
    ADD CONSTRAINT fk_promotion_products_store_id_offer_id FOREIGN KEY (store_id, offer_id) REFERENCES public.promotions(store_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.promotions
    ADD CONSTRAINT fk_promotions_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.provider_bindings
    ADD CONSTRAINT fk_provider_bindings_credential_id FOREIGN KEY (credential_id) REFERENCES public.provider_credentials(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.provider_bindings
    ADD CONSTRAINT fk_provider_bindings_fallback_credential_id FOREIGN KEY (fallback_credential_id) REFERENCES public.provider_credentials(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.provider_bindings
    ADD CONSTRAINT fk_provider_bindings_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.provider_budgets
    ADD CONSTRAINT fk_provider_budgets_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.provider_credentials
    ADD CONSTRAINT fk_provider_credentials_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.provider_usage
    ADD CONSTRAINT fk_provider_usage_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.skills
    ADD CONSTRAINT fk_skills_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.stores
    ADD CONSTRAINT fk_stores_account_id FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.thread_claims
    ADD CONSTRAINT fk_thread_claims_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT fk_tokens_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT fk_tokens_user_id FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.trace_quotes
    ADD CONSTRAINT fk_trace_quotes_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.trace_quotes
    ADD CONSTRAINT fk_trace_quotes_trace_id FOREIGN KEY (trace_id) REFERENCES public.traces(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.traces
    ADD CONSTRAINT fk_traces_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.uploads
    ADD CONSTRAINT fk_uploads_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.users
    ADD CONSTRAINT fk_users_account_id FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.webhook_deliveries
    ADD CONSTRAINT fk_webhook_deliveries_endpoint_id FOREIGN KEY (endpoint_id) REFERENCES public.webhook_endpoints(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.webhook_deliveries
    ADD CONSTRAINT fk_webhook_deliveries_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.webhook_endpoints
    ADD CONSTRAINT fk_webhook_endpoints_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.widget_keys
    ADD CONSTRAINT fk_widget_keys_agent_id FOREIGN KEY (agent_id) REFERENCES public.agents(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.widget_keys
    ADD CONSTRAINT fk_widget_keys_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.widget_visitors
    ADD CONSTRAINT fk_widget_visitors_contact_id FOREIGN KEY (contact_id) REFERENCES public.contacts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.widget_visitors
    ADD CONSTRAINT fk_widget_visitors_key_id FOREIGN KEY (key_id) REFERENCES public.widget_keys(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.widget_visitors
    ADD CONSTRAINT fk_widget_visitors_store_id FOREIGN KEY (store_id) REFERENCES public.stores(id) ON DELETE CASCADE;
