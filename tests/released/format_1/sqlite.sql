BEGIN TRANSACTION;
CREATE TABLE accounts (
	id CHAR(32) NOT NULL, 
	name TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_accounts PRIMARY KEY (id)
);
INSERT INTO "accounts" VALUES('8d91b68266a74e9e9b2fdc0a4ffe2ef8','Casa Ipê','2025-06-10 17:00:00.002334');
INSERT INTO "accounts" VALUES('429ecd3f187648c8855699eff1ea3ba4','Sertão Calçados','2025-06-10 17:00:12.053342');
INSERT INTO "accounts" VALUES('01d34ef073d7404b95d19c211fb943e5','Prata Fina','2025-06-10 17:00:13.359190');
INSERT INTO "accounts" VALUES('409b32c204284942a63211f04f7d178d','Demonstração','2025-06-10 17:00:13.647337');
CREATE TABLE agent_versions (
	id CHAR(32) NOT NULL, 
	store_id CHAR(32) NOT NULL, 
	agent_id CHAR(32) NOT NULL, 
	number BIGINT NOT NULL, 
	revision BIGINT NOT NULL, 
	config JSON NOT NULL, 
	published_at DATETIME, 
	created_by CHAR(32), 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_agent_versions PRIMARY KEY (id), 
	CONSTRAINT fk_agent_versions_agent_id FOREIGN KEY(agent_id) REFERENCES agents (id) ON DELETE CASCADE, 
	CONSTRAINT fk_agent_versions_created_by FOREIGN KEY(created_by) REFERENCES users (id) ON DELETE SET NULL, 
	CONSTRAINT fk_agent_versions_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE, 
	CONSTRAINT uq_agent_versions_store_id_agent_id_number UNIQUE (store_id, agent_id, number)
);
INSERT INTO "agent_versions" VALUES('e55433432d664a94886f7a860bab7246','b71b35cf9dd84d51a9f8867880552788','e77dfbf15f984328bb9edc0ac746ddb8',1,1,'{"tool_ids":["knowledge.search","memory.propose"],"knowledge_source_ids":["4fc3fec1-fd69-4981-aff4-07ed781352a9"],"skill_ids":["eda1567d-3fb1-45ea-be2f-1c8955b96fe6"],"allowed_stage_ids":["69c02ae2-f48f-43a6-8648-141c1797686a"],"system_prompt":"Seja gentil.","surface":"site","provider":null,"model":null,"credential_id":null,"memory_enabled":true,"max_steps":8}','2025-06-10 17:00:10.155910','70fd0b18e6584d29be7162635d2e0354','2025-06-10 17:00:10.110875');
INSERT INTO "agent_versions" VALUES('8c447fe8af84481e9075bd7fcbe8ffbf','b71b35cf9dd84d51a9f8867880552788','e77dfbf15f984328bb9edc0ac746ddb8',2,2,'{"tool_ids":[],"knowledge_source_ids":[],"skill_ids":[],"allowed_stage_ids":[],"system_prompt":"Seja gentil e breve.","surface":"site","provider":null,"model":null,"credential_id":null,"memory_enabled":true,"max_steps":8}',NULL,'70fd0b18e6584d29be7162635d2e0354','2025-06-10 17:00:11.507936');
CREATE TABLE agents (
	id CHAR(32) NOT NULL, 
	store_id CHAR(32) NOT NULL, 
	name TEXT NOT NULL, 
	description TEXT NOT NULL, 
	published_version_id CHAR(32), 
	operation_mode TEXT NOT NULL, 
	operation_revision BIGINT NOT NULL, 
	paused BOOLEAN NOT NULL, 
	archived BOOLEAN NOT NULL, 
	updated_at DATETIME NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_agents PRIMARY KEY (id), 
	CONSTRAINT fk_agents_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE
);
INSERT INTO "agents" VALUES('e77dfbf15f984328bb9edc0ac746ddb8','b71b35cf9dd84d51a9f8867880552788','Bia','','e55433432d664a94886f7a860bab7246','automatic',1,0,0,'2025-06-10 17:00:11.505016','2025-06-10 17:00:10.108111');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0019');
CREATE TABLE appointment_services (
	id CHAR(32) NOT NULL, 
	store_id CHAR(32) NOT NULL, 
	revision BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	description TEXT, 
	active BOOLEAN NOT NULL, 
	duration_minutes BIGINT NOT NULL, 
	slot_minutes BIGINT NOT NULL, 
	buffer_before_minutes BIGINT NOT NULL, 
	buffer_after_minutes BIGINT NOT NULL, 
	minimum_notice_minutes BIGINT NOT NULL, 
	booking_horizon_days BIGINT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_appointment_services PRIMARY KEY (id), 
	CONSTRAINT fk_appointment_services_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE
);
INSERT INTO "appointment_services" VALUES('8cc03536cee741d68746d47fd8765aff','b71b35cf9dd84d51a9f8867880552788',1,'Afiação de facas',NULL,1,30,30,0,0,0,60,'2025-06-10 17:00:05.336794');
CREATE TABLE bundled_quotes (
	store_id CHAR(32) NOT NULL, 
	bundle_id CHAR(32) NOT NULL, 
	subject_id CHAR(32) NOT NULL, 
	CONSTRAINT pk_bundled_quotes PRIMARY KEY (store_id, bundle_id, subject_id), 
	CONSTRAINT fk_bundled_quotes_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE
);
INSERT INTO "bundled_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','b8903f8e01fdd9642b7dd7dc6fd8e3ed','02fc0f58fbd948d3ac50fb752b240c44');
INSERT INTO "bundled_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','62cde9ce6ee46feb634a26cdc58d055a','4e45d139a55e4408a5546f2d38b429cd');
CREATE TABLE business_memories (
	id CHAR(32) NOT NULL, 
	store_id CHAR(32) NOT NULL, 
	user_id CHAR(32), 
	status TEXT NOT NULL, 
	superseded_by CHAR(32), 
	deleted BOOLEAN NOT NULL, 
	scope TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	content TEXT NOT NULL, 
	structured JSON, 
	source TEXT NOT NULL, 
	surfaces JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_business_memories PRIMARY KEY (id), 
	CONSTRAINT fk_business_memories_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE, 
	CONSTRAINT fk_business_memories_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "business_memories" VALUES('02fc0f58fbd948d3ac50fb752b240c44','b71b35cf9dd84d51a9f8867880552788',NULL,'active',NULL,0,'tenant','rule','Nunca mais de 15% na Tramontina','{"entity":"product","field":"discount_pct","operator":"max","value":15,"target":{"brand":"Tramontina"}}','user_explicit','["admin","seller"]','2025-06-10 17:00:01.146778');
INSERT INTO "business_memories" VALUES('04584c34ea9e4577bf102f086608e036','b71b35cf9dd84d51a9f8867880552788',NULL,'archived','02fc0f58fbd948d3ac50fb752b240c44',0,'tenant','rule','No máximo 20% na Tramontina','{"entity":"product","field":"discount_pct","operator":"max","value":20,"target":{"brand":"Tramontina"}}','user_explicit','["admin"]','2025-06-10 17:00:01.052210');
INSERT INTO "business_memories" VALUES('4e45d139a55e4408a5546f2d38b429cd','b71b35cf9dd84d51a9f8867880552788',NULL,'active',NULL,0,'tenant','fact','Expedimos até as 15h',NULL,'user_explicit','["site"]','2025-06-10 17:00:01.201340');
INSERT INTO "business_memories" VALUES('88e62a04eca64332a94ab40a4f6dd287','b71b35cf9dd84d51a9f8867880552788','cdffc71a81394765be66b08a279a4d84','active',NULL,0,'user','preference','Prefiro respostas curtas',NULL,'user_explicit','["admin","seller","site"]','2025-06-10 17:00:01.222482');
INSERT INTO "business_memories" VALUES('da22ceb1cef249208f2c3f5e3c7a21f0','b71b35cf9dd84d51a9f8867880552788',NULL,'archived',NULL,1,'tenant','fact','Fechamos em janeiro',NULL,'user_explicit','["admin","seller","site"]','2025-06-10 17:00:01.237510');
CREATE TABLE categories (
	store_id CHAR(32) NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	parent_id TEXT, 
	CONSTRAINT pk_categories PRIMARY KEY (store_id, id), 
	CONSTRAINT fk_categories_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "categories" VALUES('52d9fdf38ae543cbbc673953b9307ead','calcados/tenis','Tênis',NULL);
INSERT INTO "categories" VALUES('b71b35cf9dd84d51a9f8867880552788','casa','Casa',NULL);
INSERT INTO "categories" VALUES('b71b35cf9dd84d51a9f8867880552788','cozinha','Cozinha','casa');
INSERT INTO "categories" VALUES('edb0ecf167c648628fd4e190fc425a7e','calcados','Calçados',NULL);
INSERT INTO "categories" VALUES('edb0ecf167c648628fd4e190fc425a7e','calcados>botas','Botas','calcados');
INSERT INTO "categories" VALUES('edb0ecf167c648628fd4e190fc425a7e','inverno','Inverno',NULL);
CREATE TABLE change_batches (
	store_id CHAR(32) NOT NULL, 
	last_number BIGINT NOT NULL, 
	size BIGINT NOT NULL, 
	change_id CHAR(32) NOT NULL, 
	first_id TEXT NOT NULL, 
	last_id TEXT NOT NULL, 
	applied_at DATETIME NOT NULL, 
	CONSTRAINT pk_change_batches PRIMARY KEY (store_id, last_number), 
	CONSTRAINT fk_change_batches_change_id FOREIGN KEY(change_id) REFERENCES changes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_change_batches_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE
);
INSERT INTO "change_batches" VALUES('b71b35cf9dd84d51a9f8867880552788',2,2,'3e93dc46e3c24b129ca4f1dd1e72f3ed','faca','panela','2025-06-10 17:00:02.073032');
INSERT INTO "change_batches" VALUES('b71b35cf9dd84d51a9f8867880552788',4,2,'f43928503df041a7a93cc1794d1a8b65','faca','panela','2025-06-10 17:00:02.299952');
INSERT INTO "change_batches" VALUES('b71b35cf9dd84d51a9f8867880552788',5,1,'73b8b92df38845e0a7f3c49c3cc5ceaa','copo','copo','2025-06-10 17:00:02.551045');
INSERT INTO "change_batches" VALUES('edb0ecf167c648628fd4e190fc425a7e',1,1,'a9c32485295e48338400dcb281ac9740','meia','meia','2025-06-10 17:00:13.198444');
INSERT INTO "change_batches" VALUES('edb0ecf167c648628fd4e190fc425a7e',2,1,'424d46c02f814d7483b9943a26a84557','meia','meia','2025-06-10 17:00:13.337654');
INSERT INTO "change_batches" VALUES('b71b35cf9dd84d51a9f8867880552788',6,1,'3b9b3d08ca444a468998c634b472fe21','faca','faca','2025-06-10 17:00:14.304637');
INSERT INTO "change_batches" VALUES('edb0ecf167c648628fd4e190fc425a7e',3,1,'c593cf14f372460aa563fa300fb953bf','meia','meia','2025-06-10 17:00:14.394880');
CREATE TABLE change_items (
	store_id CHAR(32) NOT NULL, 
	change_id CHAR(32) NOT NULL, 
	id TEXT NOT NULL, 
	state TEXT NOT NULL, 
	reason TEXT, 
	violation BIGINT, 
	paid_cents BIGINT, 
	before_cents BIGINT, 
	after_cents BIGINT, 
	high_cents BIGINT, 
	cost_cents BIGINT, 
	before_stock BIGINT, 
	after_stock BIGINT, 
	before_active BIGINT, 
	after_active BIGINT, 
	terms BIGINT, detail TEXT, 
	CONSTRAINT pk_change_items PRIMARY KEY (store_id, change_id, id), 
	CONSTRAINT fk_change_items_store_id_change_id FOREIGN KEY(store_id, change_id) REFERENCES changes (store_id, id) ON DELETE CASCADE, 
	CONSTRAINT fk_change_items_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "change_items" VALUES('b71b35cf9dd84d51a9f8867880552788','3a37d2059ece46b4940f28092dd970c4','copo','pending',NULL,NULL,NULL,1290,1419,1290,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "change_items" VALUES('b71b35cf9dd84d51a9f8867880552788','3b9b3d08ca444a468998c634b472fe21','faca','applied',NULL,NULL,NULL,NULL,NULL,NULL,NULL,3,50,1,1,NULL,NULL);
INSERT INTO "change_items" VALUES('b71b35cf9dd84d51a9f8867880552788','3b9b3d08ca444a468998c634b472fe21','panela','pending',NULL,NULL,NULL,NULL,NULL,NULL,NULL,14,50,1,1,NULL,NULL);
INSERT INTO "change_items" VALUES('b71b35cf9dd84d51a9f8867880552788','3e93dc46e3c24b129ca4f1dd1e72f3ed','faca','applied',NULL,NULL,NULL,7990,8629,7990,6500,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "change_items" VALUES('b71b35cf9dd84d51a9f8867880552788','3e93dc46e3c24b129ca4f1dd1e72f3ed','panela','applied',NULL,NULL,NULL,18990,20509,18990,9500,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "change_items" VALUES('b71b35cf9dd84d51a9f8867880552788','73b8b92df38845e0a7f3c49c3cc5ceaa','copo','applied',NULL,NULL,NULL,1290,1161,1290,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "change_items" VALUES('b71b35cf9dd84d51a9f8867880552788','8a5fd15e876446f09509a05dea6c8e14','faca','blocked','rule',0,4794,7990,4794,7990,6500,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "change_items" VALUES('b71b35cf9dd84d51a9f8867880552788','f43928503df041a7a93cc1794d1a8b65','faca','applied',NULL,NULL,NULL,8629,7990,7990,6500,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "change_items" VALUES('b71b35cf9dd84d51a9f8867880552788','f43928503df041a7a93cc1794d1a8b65','panela','applied',NULL,NULL,NULL,20509,18990,18990,9500,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "change_items" VALUES('bbd92407ce5a447d8fcc888eb898f763','deb165542d8649f78097ae72eae613e2','100','pending',NULL,NULL,NULL,10000,11000,10000,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "change_items" VALUES('edb0ecf167c648628fd4e190fc425a7e','424d46c02f814d7483b9943a26a84557','meia','applied',NULL,NULL,NULL,2190,2490,2190,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "change_items" VALUES('edb0ecf167c648628fd4e190fc425a7e','a9c32485295e48338400dcb281ac9740','meia','applied',NULL,NULL,NULL,1990,2190,1990,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "change_items" VALUES('edb0ecf167c648628fd4e190fc425a7e','c593cf14f372460aa563fa300fb953bf','meia','applied',NULL,NULL,NULL,2490,2790,2490,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE changes (
	id CHAR(32) NOT NULL, 
	store_id CHAR(32) NOT NULL, 
	action TEXT NOT NULL, 
	"select" JSON NOT NULL, 
	params JSON NOT NULL, 
	status TEXT NOT NULL, 
	expires_at DATETIME NOT NULL, 
	total BIGINT NOT NULL, 
	blocked BIGINT NOT NULL, 
	applied BIGINT NOT NULL, 
	skipped BIGINT NOT NULL, 
	failed BIGINT NOT NULL, 
	violations JSON NOT NULL, 
	cursor TEXT NOT NULL, 
	proposed_by CHAR(32), 
	confirmed_by CHAR(32), 
	confirmed_at DATETIME, 
	finished_at DATETIME, 
	rules_then JSON NOT NULL, 
	undo_of CHAR(32), 
	undo_depth BIGINT NOT NULL, 
	session_id CHAR(32), 
	message_id CHAR(32), 
	follow_up TEXT, 
	created_at DATETIME NOT NULL, live BOOLEAN DEFAULT 0 NOT NULL, sending BOOLEAN DEFAULT 0 NOT NULL, stop_as TEXT, 
	CONSTRAINT pk_changes PRIMARY KEY (id), 
	CONSTRAINT fk_changes_confirmed_by FOREIGN KEY(confirmed_by) REFERENCES users (id) ON DELETE SET NULL, 
	CONSTRAINT fk_changes_proposed_by FOREIGN KEY(proposed_by) REFERENCES users (id) ON DELETE SET NULL, 
	CONSTRAINT fk_changes_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE, 
	CONSTRAINT uq_changes_store_id_id UNIQUE (store_id, id)
);
INSERT INTO "changes" VALUES('3e93dc46e3c24b129ca4f1dd1e72f3ed','b71b35cf9dd84d51a9f8867880552788','product.reprice','{"brand":"Tramontina"}','{"percent":8}','applied','2025-06-11 17:00:01.919014',2,0,2,0,0,'[]','panela','70fd0b18e6584d29be7162635d2e0354','70fd0b18e6584d29be7162635d2e0354','2025-06-10 17:00:02.022909','2025-06-10 17:00:02.073166','["2ec8939e1399"]',NULL,0,NULL,NULL,NULL,'2025-06-10 17:00:01.936561',0,0,NULL);
INSERT INTO "changes" VALUES('3b9b3d08ca444a468998c634b472fe21','b71b35cf9dd84d51a9f8867880552788','product.update','{"brand":"Tramontina"}','{"stock":50}','running','2025-06-11 17:00:14.237268',2,0,1,0,0,'[]','faca','70fd0b18e6584d29be7162635d2e0354','70fd0b18e6584d29be7162635d2e0354','2025-06-10 17:00:14.278520',NULL,'["2ec8939e1399"]',NULL,0,NULL,NULL,NULL,'2025-06-10 17:00:14.243302',0,0,NULL);
INSERT INTO "changes" VALUES('f43928503df041a7a93cc1794d1a8b65','b71b35cf9dd84d51a9f8867880552788','product.reprice','{"brand":"Tramontina"}','{"percent":8}','applied','2025-06-11 17:00:02.141362',2,0,2,0,0,'[]','panela','70fd0b18e6584d29be7162635d2e0354','70fd0b18e6584d29be7162635d2e0354','2025-06-10 17:00:02.236678','2025-06-10 17:00:02.300111','["2ec8939e1399"]','3e93dc46e3c24b129ca4f1dd1e72f3ed',1,NULL,NULL,NULL,'2025-06-10 17:00:02.148433',0,0,NULL);
INSERT INTO "changes" VALUES('8a5fd15e876446f09509a05dea6c8e14','b71b35cf9dd84d51a9f8867880552788','product.reprice','{"ids":["faca"]}','{"percent":-40}','blocked','2025-06-11 17:00:02.344684',1,1,0,0,0,'[{"reason":"rule","rule":{"entity":"product","field":"discount_pct","operator":"max","value":15,"target":{"brand":"Tramontina"}},"memory_id":"02fc0f58-fbd9-48d3-ac50-fb752b240c44","count":1}]','','70fd0b18e6584d29be7162635d2e0354',NULL,NULL,NULL,'[]',NULL,0,NULL,NULL,NULL,'2025-06-10 17:00:02.370434',0,0,NULL);
INSERT INTO "changes" VALUES('73b8b92df38845e0a7f3c49c3cc5ceaa','b71b35cf9dd84d51a9f8867880552788','coupon.create','{"ids":["copo"]}','{"discount_pct":10,"code":"COPO10","stacks":false}','applied','2025-06-11 17:00:02.436861',1,0,1,0,0,'[]','copo','70fd0b18e6584d29be7162635d2e0354','70fd0b18e6584d29be7162635d2e0354','2025-06-10 17:00:02.501174','2025-06-10 17:00:02.551171','["2ec8939e1399"]',NULL,0,NULL,NULL,NULL,'2025-06-10 17:00:02.449617',0,0,NULL);
INSERT INTO "changes" VALUES('3a37d2059ece46b4940f28092dd970c4','b71b35cf9dd84d51a9f8867880552788','product.reprice','{"ids":["copo"]}','{"percent":10}','pending','2025-06-11 17:00:09.632868',1,0,0,0,0,'[]','','70fd0b18e6584d29be7162635d2e0354',NULL,NULL,NULL,'[]',NULL,0,'109c6bfb181e43cf8b4d8f1a131eb7e9','2fe95d895bc654e9ba2b748f011182f2',NULL,'2025-06-10 17:00:09.640505',0,0,NULL);
INSERT INTO "changes" VALUES('a9c32485295e48338400dcb281ac9740','edb0ecf167c648628fd4e190fc425a7e','product.reprice','{"ids":["meia"]}','{"percent":10,"ending":90}','applied','2025-06-11 17:00:13.097358',1,0,1,0,0,'[]','meia','aa8ef4bd317144e1a268bd2d4e7662ec','aa8ef4bd317144e1a268bd2d4e7662ec','2025-06-10 17:00:13.150872','2025-06-10 17:00:13.198606','[]',NULL,0,NULL,NULL,NULL,'2025-06-10 17:00:13.104322',0,0,NULL);
INSERT INTO "changes" VALUES('c593cf14f372460aa563fa300fb953bf','edb0ecf167c648628fd4e190fc425a7e','product.reprice','{"ids":["meia"]}','{"percent":10,"ending":90}','applied','2025-06-11 17:00:14.318864',1,0,1,0,0,'[]','meia','aa8ef4bd317144e1a268bd2d4e7662ec','aa8ef4bd317144e1a268bd2d4e7662ec','2025-06-10 17:00:14.361527','2025-06-10 17:00:14.394998','[]',NULL,0,NULL,NULL,NULL,'2025-06-10 17:00:14.324064',0,0,NULL);
INSERT INTO "changes" VALUES('424d46c02f814d7483b9943a26a84557','edb0ecf167c648628fd4e190fc425a7e','product.reprice','{"ids":["meia"]}','{"percent":10,"ending":90}','applied','2025-06-11 17:00:13.237017',1,0,1,0,0,'[]','meia','aa8ef4bd317144e1a268bd2d4e7662ec','aa8ef4bd317144e1a268bd2d4e7662ec','2025-06-10 17:00:13.295701','2025-06-10 17:00:13.337788','[]',NULL,0,NULL,NULL,NULL,'2025-06-10 17:00:13.246561',0,0,NULL);
INSERT INTO "changes" VALUES('deb165542d8649f78097ae72eae613e2','bbd92407ce5a447d8fcc888eb898f763','product.reprice','{"ids":["100"]}','{"percent":10}','running','2025-06-11 17:00:14.427755',1,0,0,0,0,'[]','','0012d2928e384d92b676a2867b6932e9','0012d2928e384d92b676a2867b6932e9','2025-06-10 17:00:14.481272',NULL,'[]',NULL,0,NULL,NULL,NULL,'2025-06-10 17:00:14.433379',1,0,NULL);
CREATE TABLE chat_messages (
	id CHAR(32) NOT NULL, 
	store_id CHAR(32) NOT NULL, 
	session_id CHAR(32) NOT NULL, 
	position BIGINT NOT NULL, 
	role TEXT NOT NULL, 
	content TEXT NOT NULL, 
	details JSON NOT NULL, 
	attachment_text TEXT, 
	awaits_page BOOLEAN NOT NULL, 
	tokens_input BIGINT NOT NULL, 
	tokens_output BIGINT NOT NULL, 
	cost_micros BIGINT, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_chat_messages PRIMARY KEY (id), 
	CONSTRAINT fk_chat_messages_session_id FOREIGN KEY(session_id) REFERENCES chat_sessions (id) ON DELETE CASCADE, 
	CONSTRAINT fk_chat_messages_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE, 
	CONSTRAINT uq_chat_messages_session_id_position UNIQUE (session_id, position)
);
INSERT INTO "chat_messages" VALUES('14e756d3efdf43ab86d2b001bd37d48d','b71b35cf9dd84d51a9f8867880552788','109c6bfb181e43cf8b4d8f1a131eb7e9',1,'user','Qual o prazo de entrega?','{}',NULL,0,0,0,NULL,'2025-06-10 17:00:09.368339');
INSERT INTO "chat_messages" VALUES('16269382488051f98a45c629fdff0433','b71b35cf9dd84d51a9f8867880552788','109c6bfb181e43cf8b4d8f1a131eb7e9',2,'assistant','Até 7 dias úteis [1].','{"mode":"model","model":"scripted","finish_reason":"stop"}',NULL,0,200,20,NULL,'2025-06-10 17:00:09.572324');
INSERT INTO "chat_messages" VALUES('2e425fda4b9b4ede9395f011cd72bf3f','b71b35cf9dd84d51a9f8867880552788','109c6bfb181e43cf8b4d8f1a131eb7e9',3,'user','Aumenta o copo em 10%','{}',NULL,0,0,0,NULL,'2025-06-10 17:00:09.595543');
INSERT INTO "chat_messages" VALUES('2fe95d895bc654e9ba2b748f011182f2','b71b35cf9dd84d51a9f8867880552788','109c6bfb181e43cf8b4d8f1a131eb7e9',4,'assistant','Veja a prévia.

```vi:confirm
{"change_id":"3a37d205-9ece-46b4-940f-28092dd970c4","summary":"Aumentar em 10% o preço de 1 produto","status":"pending","total":1,"blocked":0}
```','{"mode":"model","model":"scripted","finish_reason":"stop"}',NULL,0,200,20,NULL,'2025-06-10 17:00:09.731636');
INSERT INTO "chat_messages" VALUES('998865ccce9f403d93de351f27c8f402','b71b35cf9dd84d51a9f8867880552788','109c6bfb181e43cf8b4d8f1a131eb7e9',5,'user','Anota: não vendemos fiado','{}',NULL,0,0,0,NULL,'2025-06-10 17:00:09.766173');
INSERT INTO "chat_messages" VALUES('ccb73edcd19c5dd2af38ef1f1c40bab0','b71b35cf9dd84d51a9f8867880552788','109c6bfb181e43cf8b4d8f1a131eb7e9',6,'assistant','Confirme.

```vi:memory
{"suggestion_id":"9195618c-b4c7-4e8a-b36b-c136464b54b9","status":"pending"}
```','{"mode":"model","model":"scripted","finish_reason":"stop"}',NULL,0,200,20,NULL,'2025-06-10 17:00:09.899963');
INSERT INTO "chat_messages" VALUES('b39a072cc2b141489205570001b5f165','b71b35cf9dd84d51a9f8867880552788','109c6bfb181e43cf8b4d8f1a131eb7e9',7,'user','E o frete?','{}',NULL,0,0,0,NULL,'2025-06-10 17:00:14.541783');
INSERT INTO "chat_messages" VALUES('8c069036f8665a2085fcd59cc980ed6b','b71b35cf9dd84d51a9f8867880552788','109c6bfb181e43cf8b4d8f1a131eb7e9',8,'assistant','Certo.','{"mode":"model","model":"scripted","finish_reason":"stop"}',NULL,0,100,10,NULL,'2025-06-10 17:00:14.590780');
INSERT INTO "chat_messages" VALUES('fab641bd18574c328f126233a6e13639','b71b35cf9dd84d51a9f8867880552788','109c6bfb181e43cf8b4d8f1a131eb7e9',9,'user','Obrigada','{}',NULL,0,0,0,NULL,'2025-06-10 17:00:14.614788');
INSERT INTO "chat_messages" VALUES('3b17d9e3bbb95c1496eb5c93c0f7cb0b','b71b35cf9dd84d51a9f8867880552788','109c6bfb181e43cf8b4d8f1a131eb7e9',10,'assistant','Certo.','{"mode":"model","model":"scripted","finish_reason":"stop"}',NULL,0,100,10,NULL,'2025-06-10 17:00:14.660636');
CREATE TABLE chat_sessions (
	id CHAR(32) NOT NULL, 
	store_id CHAR(32) NOT NULL, 
	user_id CHAR(32) NOT NULL, 
	title TEXT NOT NULL, 
	updated_at DATETIME NOT NULL, 
	last_position BIGINT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_chat_sessions PRIMARY KEY (id), 
	CONSTRAINT fk_chat_sessions_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE, 
	CONSTRAINT fk_chat_sessions_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "chat_sessions" VALUES('109c6bfb181e43cf8b4d8f1a131eb7e9','b71b35cf9dd84d51a9f8867880552788','70fd0b18e6584d29be7162635d2e0354','Qual o prazo de entrega?','2025-06-10 17:00:14.660261',10,'2025-06-10 17:00:06.439478');
CREATE TABLE checkpoint_quotes (
	store_id CHAR(32) NOT NULL, 
	subject_id CHAR(32) NOT NULL, 
	checkpoint_id CHAR(32) NOT NULL, 
	CONSTRAINT pk_checkpoint_quotes PRIMARY KEY (store_id, subject_id, checkpoint_id), 
	CONSTRAINT fk_checkpoint_quotes_checkpoint_id FOREIGN KEY(checkpoint_id) REFERENCES checkpoints (id) ON DELETE CASCADE, 
	CONSTRAINT fk_checkpoint_quotes_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE
);
INSERT INTO "checkpoint_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','61cbbc2e9c664516ab8ee79a5083e504','6830da849ee747f4a34073b2997b9dcd');
INSERT INTO "checkpoint_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','4fc3fec1fd694981aff407ed781352a9','6830da849ee747f4a34073b2997b9dcd');
INSERT INTO "checkpoint_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','afcbed8984d4411eafa09c297fb0539d','6830da849ee747f4a34073b2997b9dcd');
INSERT INTO "checkpoint_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','02fc0f58fbd948d3ac50fb752b240c44','6830da849ee747f4a34073b2997b9dcd');
INSERT INTO "checkpoint_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','3de4ef96b8b84910b68526ac2549d2fc','69b20f05145f4e83a56e495ceb062724');
INSERT INTO "checkpoint_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','61cbbc2e9c664516ab8ee79a5083e504','69b20f05145f4e83a56e495ceb062724');
INSERT INTO "checkpoint_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','4e45d139a55e4408a5546f2d38b429cd','69b20f05145f4e83a56e495ceb062724');
INSERT INTO "checkpoint_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','afcbed8984d4411eafa09c297fb0539d','69b20f05145f4e83a56e495ceb062724');
INSERT INTO "checkpoint_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','8f5533495c414742a9066c198876a847','69b20f05145f4e83a56e495ceb062724');
CREATE TABLE checkpoints (
	id CHAR(32) NOT NULL, 
	store_id CHAR(32) NOT NULL, 
	thread_id CHAR(32) NOT NULL, 
	agent_id CHAR(32), 
	execution_id CHAR(32), 
	input_hash TEXT NOT NULL, 
	through_position BIGINT NOT NULL, 
	through_message_id CHAR(32) NOT NULL, 
	through_at DATETIME NOT NULL, 
	message_count BIGINT NOT NULL, 
	summary JSON NOT NULL, 
	flushed_entry_ids JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_checkpoints PRIMARY KEY (id), 
	CONSTRAINT fk_checkpoints_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE, 
	CONSTRAINT uq_checkpoints_store_id_thread_id_through_position UNIQUE (store_id, thread_id, through_position)
);
INSERT INTO "checkpoints" VALUES('6830da849ee747f4a34073b2997b9dcd','b71b35cf9dd84d51a9f8867880552788','109c6bfb181e43cf8b4d8f1a131eb7e9',NULL,NULL,'9905833ebcd69c65477dbf3bd8fe84c7cd0a7f31d55204e0376ba6c7bb173ae7',4,'2fe95d895bc654e9ba2b748f011182f2','2025-06-10 17:00:09.731636',4,'{"rolling_summary":"Falou-se de prazos e do preço do copo.","stage":null,"commitments":[],"objections":[],"personal_data":[],"evidence":["14e756d3-efdf-43ab-86d2-b001bd37d48d"]}','[]','2025-06-10 17:00:10.011131');
INSERT INTO "checkpoints" VALUES('69b20f05145f4e83a56e495ceb062724','b71b35cf9dd84d51a9f8867880552788','79995fdddf2b4a5dbb03cf95db9b4cb7','e77dfbf15f984328bb9edc0ac746ddb8','04ad5ccc4e2b48e28507c3e0c6d16f3f','0ed4056deea95771a2d831f51c7a762c0e4ba68a7d8e870b9307dda2eb0f379b',4,'5a4585e45f1b49c48eb7aad6aee7dfee','2025-06-10 17:00:10.631063',4,'{"rolling_summary":"Quer parcelar.","stage":null,"commitments":[],"objections":[],"personal_data":[],"evidence":["11ba4c0b-ea54-4dfb-aec1-3d5fb6fd69d0"]}','["8f553349-5c41-4742-a906-6c198876a847"]','2025-06-10 17:00:10.829502');
CREATE TABLE connection_stale_items (
	store_id CHAR(32) NOT NULL, 
	kind TEXT NOT NULL, 
	id TEXT NOT NULL, 
	marked_at DATETIME NOT NULL, 
	CONSTRAINT pk_connection_stale_items PRIMARY KEY (store_id, kind, id), 
	CONSTRAINT fk_connection_stale_items_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "connection_stale_items" VALUES('bbd92407ce5a447d8fcc888eb898f763','product','101','2025-06-10 17:00:14.513993');
CREATE TABLE connections (
	id CHAR(32) NOT NULL, 
	store_id CHAR(32) NOT NULL, 
	platform TEXT NOT NULL, 
	url TEXT NOT NULL, 
	encrypted_keys TEXT NOT NULL, 
	listening BOOLEAN NOT NULL, 
	category_aliases JSON NOT NULL, 
	coupon_aliases JSON NOT NULL, 
	sync_due_at DATETIME NOT NULL, 
	full_sync_due_at DATETIME NOT NULL, 
	run JSON, 
	synced_at DATETIME, 
	since DATETIME, 
	left_out JSON NOT NULL, 
	sent JSON, 
	error TEXT, 
	error_detail TEXT NOT NULL, 
	failures BIGINT NOT NULL, 
	retry_at DATETIME, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_connections PRIMARY KEY (id), 
	CONSTRAINT fk_connections_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE, 
	CONSTRAINT uq_connections_store_id UNIQUE (store_id)
);
INSERT INTO "connections" VALUES('230effc17b9942c3ab8040f1b767de36','bbd92407ce5a447d8fcc888eb898f763','woocommerce','http://127.0.0.1:8103','gAAAAABrN0qi451Q3zA10za0cs68HcEVWL3tShgMQokBi3TeyV3dzrRiRIfgTmFEQNhIZocKAkQ0bwTdoysxLKJRzUrKliXGgoDre52c0vpsYWxyoLFFtoaedYqyet6XhYuqOKNhYFuOQfeAEVYBSZjf39SQEmojGg==',1,'{}','{}','2025-06-10 17:15:13.472801','2025-06-11 17:00:13.472694',NULL,'2025-06-10 17:00:13.580392','2027-01-01 06:41:37.000000','[]',NULL,NULL,'',0,NULL,'2025-06-10 17:00:13.431230');
CREATE TABLE contact_stages (
	id CHAR(32) NOT NULL, 
	store_id CHAR(32) NOT NULL, 
	label TEXT NOT NULL, 
	color TEXT NOT NULL, 
	"key" TEXT, 
	position BIGINT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_contact_stages PRIMARY KEY (id), 
	CONSTRAINT fk_contact_stages_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE
);
INSERT INTO "contact_stages" VALUES('69c02ae2f48f43a68648141c1797686a','b71b35cf9dd84d51a9f8867880552788','Interessada','zinc',NULL,0,'2025-06-10 17:00:10.095008');
CREATE TABLE contacts (
	id CHAR(32) NOT NULL, 
	store_id CHAR(32) NOT NULL, 
	wa_id TEXT, 
	profile_name TEXT, 
	display_name TEXT, 
	phone TEXT, 
	stage_id CHAR(32), 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_contacts PRIMARY KEY (id), 
	CONSTRAINT fk_contacts_stage_id FOREIGN KEY(stage_id) REFERENCES contact_stages (id) ON DELETE SET NULL, 
	CONSTRAINT fk_contacts_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE, 
	CONSTRAINT uq_contacts_store_id_wa_id UNIQUE (store_id, wa_id)
);
INSERT INTO "contacts" VALUES('168306406db540dcb6027edc2d413647','b71b35cf9dd84d51a9f8867880552788','5511900000000','Marina Prado',NULL,NULL,'69c02ae2f48f43a68648141c1797686a','2025-06-10 17:00:10.128402');
INSERT INTO "contacts" VALUES('29d1fe0274b74c6eb6f925e2ca78fc18','b71b35cf9dd84d51a9f8867880552788',NULL,NULL,NULL,NULL,NULL,'2025-06-10 17:00:11.131657');
INSERT INTO "contacts" VALUES('5c44faaecf234d57afc765afd7b2591a','b71b35cf9dd84d51a9f8867880552788','5511900000001','João Lima',NULL,NULL,NULL,'2025-06-10 17:00:15.082834');
CREATE TABLE conversations (
	id CHAR(32) NOT NULL, 
	store_id CHAR(32) NOT NULL, 
	contact_id CHAR(32) NOT NULL, 
	agent_id CHAR(32) NOT NULL, 
	message_count BIGINT NOT NULL, 
	last_message_at DATETIME, 
	closed_at DATETIME, 
	handed_off_at DATETIME, 
	learned_through BIGINT NOT NULL, 
	import_allowed BOOLEAN NOT NULL, 
	import_revision BIGINT NOT NULL, 
	import_decided_by_user_id CHAR(32), 
	import_decided_by_token_id CHAR(32), 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_conversations PRIMARY KEY (id), 
	CONSTRAINT fk_conversations_agent_id FOREIGN KEY(agent_id) REFERENCES agents (id) ON DELETE CASCADE, 
	CONSTRAINT fk_conversations_contact_id FOREIGN KEY(contact_id) REFERENCES contacts (id) ON DELETE CASCADE, 
	CONSTRAINT fk_conversations_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE
);
INSERT INTO "conversations" VALUES('b15f2de37bdd4b8f8afbe328006ae2a5','b71b35cf9dd84d51a9f8867880552788','29d1fe0274b74c6eb6f925e2ca78fc18','e77dfbf15f984328bb9edc0ac746ddb8',2,'2025-06-10 17:00:11.282883','2025-06-10 17:00:11.359212',NULL,0,1,1,'70fd0b18e6584d29be7162635d2e0354','5562cbf6893441e384dce1342212bb9a','2025-06-10 17:00:11.150773');
INSERT INTO "conversations" VALUES('79995fdddf2b4a5dbb03cf95db9b4cb7','b71b35cf9dd84d51a9f8867880552788','168306406db540dcb6027edc2d413647','e77dfbf15f984328bb9edc0ac746ddb8',10,'2025-06-10 17:00:14.849674',NULL,NULL,6,0,0,NULL,NULL,'2025-06-10 17:00:10.234409');
INSERT INTO "conversations" VALUES('7de4acbc15c145ebbbcfe2a90320f2e2','b71b35cf9dd84d51a9f8867880552788','5c44faaecf234d57afc765afd7b2591a','e77dfbf15f984328bb9edc0ac746ddb8',1,'2025-06-10 17:00:15.099170',NULL,NULL,0,0,0,NULL,NULL,'2025-06-10 17:00:15.098218');
CREATE TABLE coupon_products (
	store_id CHAR(32) NOT NULL, 
	offer_id TEXT NOT NULL, 
	product_id TEXT NOT NULL, 
	CONSTRAINT pk_coupon_products PRIMARY KEY (store_id, offer_id, product_id), 
	CONSTRAINT fk_coupon_products_store_id_offer_id FOREIGN KEY(store_id, offer_id) REFERENCES coupons (store_id, id) ON DELETE CASCADE, 
	CONSTRAINT fk_coupon_products_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "coupon_products" VALUES('b71b35cf9dd84d51a9f8867880552788','73b8b92d-f388-45e0-a7f3-c49c3cc5ceaa','copo');
INSERT INTO "coupon_products" VALUES('b71b35cf9dd84d51a9f8867880552788','c1','copo');
INSERT INTO "coupon_products" VALUES('b71b35cf9dd84d51a9f8867880552788','c1','panela');
CREATE TABLE coupons (
	store_id CHAR(32) NOT NULL, 
	code TEXT NOT NULL, 
	code_key TEXT NOT NULL, 
	min_order_cents BIGINT, 
	per_customer BIGINT, 
	stacks BOOLEAN NOT NULL, 
	id TEXT NOT NULL, 
	active BOOLEAN NOT NULL, 
	discount_ppm BIGINT, 
	amount_cents BIGINT, 
	starts_at DATETIME, 
	ends_at DATETIME, 
	brand TEXT, 
	brand_key TEXT, 
	category_id TEXT, 
	listed BOOLEAN NOT NULL, 
	search_text TEXT NOT NULL, 
	updated_at DATETIME NOT NULL, 
	CONSTRAINT pk_coupons PRIMARY KEY (store_id, id), 
	CONSTRAINT fk_coupons_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE
);
INSERT INTO "coupons" VALUES('b71b35cf9dd84d51a9f8867880552788','BEMVINDO','bemvindo',15000,1,0,'c1',1,NULL,500,NULL,NULL,NULL,NULL,NULL,1,' bemvindo ','2025-06-10 17:00:00.942385');
INSERT INTO "coupons" VALUES('b71b35cf9dd84d51a9f8867880552788','COPO10','copo10',NULL,NULL,0,'73b8b92d-f388-45e0-a7f3-c49c3cc5ceaa',1,100000,NULL,NULL,NULL,NULL,NULL,NULL,1,' copo10 ','2025-06-10 17:00:02.538249');
CREATE TABLE erasure_receipts (
	id CHAR(32) NOT NULL, 
	store_id CHAR(32) NOT NULL, 
	kind TEXT NOT NULL, 
	subject_id CHAR(32) NOT NULL, 
	actor_user_id CHAR(32), 
	actor_api_key_id CHAR(32), 
	cleaned JSON NOT NULL, 
	remaining JSON, 
	scanned_rows BIGINT, 
	files JSON NOT NULL, 
	completed_at DATETIME, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_erasure_receipts PRIMARY KEY (id), 
	CONSTRAINT fk_erasure_receipts_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE
);
INSERT INTO "erasure_receipts" VALUES('bd3af034848d42479a6e398d8afd79e2','b71b35cf9dd84d51a9f8867880552788','entry','2c785bb90ce341549e0e3f3df5926323',NULL,'5562cbf6893441e384dce1342212bb9a','{"memory_entry_terms":5,"memory_entries":1}','{}',34,'[]','2025-06-10 17:00:01.759756','2025-06-10 17:00:01.693413');
INSERT INTO "erasure_receipts" VALUES('1be20dd3ca214652a71c0e1c21a00a19','b71b35cf9dd84d51a9f8867880552788','source','b51ee56d8a7a4cad8c57fd2ff407777c',NULL,'5562cbf6893441e384dce1342212bb9a','{"knowledge_chunks":1,"knowledge_versions":1,"knowledge_sources":1}',NULL,NULL,'["sources/1a7e3b74-1902-482a-82ca-a135230f4af2"]',NULL,'2025-06-10 17:00:14.918900');
CREATE TABLE erasure_tombstones (
	store_id CHAR(32) NOT NULL, 
	id CHAR(32) NOT NULL, 
	receipt_id CHAR(32) NOT NULL, 
	CONSTRAINT pk_erasure_tombstones PRIMARY KEY (store_id, id), 
	CONSTRAINT fk_erasure_tombstones_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE
);
INSERT INTO "erasure_tombstones" VALUES('b71b35cf9dd84d51a9f8867880552788','2c785bb90ce341549e0e3f3df5926323','bd3af034848d42479a6e398d8afd79e2');
INSERT INTO "erasure_tombstones" VALUES('b71b35cf9dd84d51a9f8867880552788','b51ee56d8a7a4cad8c57fd2ff407777c','1be20dd3ca214652a71c0e1c21a00a19');
INSERT INTO "erasure_tombstones" VALUES('b71b35cf9dd84d51a9f8867880552788','1a7e3b741902482a82caa135230f4af2','1be20dd3ca214652a71c0e1c21a00a19');
CREATE TABLE executions (
	id CHAR(32) NOT NULL, 
	store_id CHAR(32) NOT NULL, 
	agent_id CHAR(32) NOT NULL, 
	version_id CHAR(32) NOT NULL, 
	mode TEXT NOT NULL, 
	status TEXT NOT NULL, 
	operation_key CHAR(32), 
	request_digest TEXT, 
	resumed BOOLEAN NOT NULL, 
	conversation_id CHAR(32), 
	message_id CHAR(32), 
	position BIGINT NOT NULL, 
	draft TEXT, 
	reply_message_id CHAR(32), 
	stage_id CHAR(32), 
	unanswered BOOLEAN NOT NULL, 
	provider TEXT, 
	model TEXT, 
	input_tokens BIGINT NOT NULL, 
	output_tokens BIGINT NOT NULL, 
	cost_micros BIGINT, 
	measurement_status TEXT NOT NULL, 
	latency_ms BIGINT, 
	finish_reason TEXT, 
	error_code TEXT, 
	completed_at DATETIME, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_executions PRIMARY KEY (id), 
	CONSTRAINT fk_executions_agent_id FOREIGN KEY(agent_id) REFERENCES agents (id) ON DELETE CASCADE, 
	CONSTRAINT fk_executions_conversation_id FOREIGN KEY(conversation_id) REFERENCES conversations (id) ON DELETE CASCADE, 
	CONSTRAINT fk_executions_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE, 
	CONSTRAINT uq_executions_store_id_operation_key UNIQUE (store_id, operation_key)
);
INSERT INTO "executions" VALUES('08e2feb1cfba425aa57646b0d2d1a992','b71b35cf9dd84d51a9f8867880552788','e77dfbf15f984328bb9edc0ac746ddb8','e55433432d664a94886f7a860bab7246','automatic','completed',NULL,NULL,0,'79995fdddf2b4a5dbb03cf95db9b4cb7','7dcbf2fadb97453bacaa6ab576171a20',9,NULL,'80f69dd181cb411093651398e7f35fbf',NULL,0,'openai-compatible','scripted',100,10,NULL,'measured',35,'stop',NULL,'2025-06-10 17:00:14.837836','2025-06-10 17:00:14.781643');
INSERT INTO "executions" VALUES('7651981916684c7eb2ebac06a4b6aa37','b71b35cf9dd84d51a9f8867880552788','e77dfbf15f984328bb9edc0ac746ddb8','e55433432d664a94886f7a860bab7246','automatic','completed','64ec2e98c7224614b2aa7b4c135d463b','85c2100c421c2af96a02a10677601b169310bd7c947eb4bbf7a911f61dc40d58',0,'79995fdddf2b4a5dbb03cf95db9b4cb7','11ba4c0bea544dfbaec13d5fb6fd69d0',1,NULL,'5e20afa1a0d14b328405d48ae3d1fee2',NULL,0,'openai-compatible','scripted',100,10,NULL,'measured',80,'stop',NULL,'2025-06-10 17:00:10.370210','2025-06-10 17:00:10.247569');
INSERT INTO "executions" VALUES('4dc83c6f0eae4d33a4e0e61ba6dceb2e','b71b35cf9dd84d51a9f8867880552788','e77dfbf15f984328bb9edc0ac746ddb8','e55433432d664a94886f7a860bab7246','automatic','running',NULL,NULL,0,'7de4acbc15c145ebbbcfe2a90320f2e2','d01c8046f3104c069ae6d40637917cf8',1,NULL,NULL,NULL,0,NULL,NULL,0,0,NULL,'unavailable',NULL,NULL,NULL,NULL,'2025-06-10 17:00:15.102701');
INSERT INTO "executions" VALUES('66f306d2c9b64b4e810adc07ccf2c38d','b71b35cf9dd84d51a9f8867880552788','e77dfbf15f984328bb9edc0ac746ddb8','e55433432d664a94886f7a860bab7246','automatic','completed',NULL,NULL,0,'79995fdddf2b4a5dbb03cf95db9b4cb7','9bf98950043f4145ab86d29c5bfbe4b6',3,NULL,'5a4585e45f1b49c48eb7aad6aee7dfee',NULL,0,'openai-compatible','scripted',200,20,NULL,'measured',126,'stop',NULL,'2025-06-10 17:00:10.616384','2025-06-10 17:00:10.448584');
INSERT INTO "executions" VALUES('04ad5ccc4e2b48e28507c3e0c6d16f3f','b71b35cf9dd84d51a9f8867880552788','e77dfbf15f984328bb9edc0ac746ddb8','e55433432d664a94886f7a860bab7246','automatic','completed',NULL,NULL,0,'79995fdddf2b4a5dbb03cf95db9b4cb7','7cfd5fa2fb6d4578b9400c72d9b7730b',5,NULL,'54cbd902e81f4689a9c52f270ded45da',NULL,0,'openai-compatible','scripted',100,10,NULL,'measured',42,'stop',NULL,'2025-06-10 17:00:10.728766','2025-06-10 17:00:10.663715');
INSERT INTO "executions" VALUES('f93f714f34184aa6beb854cd4c1ada23','b71b35cf9dd84d51a9f8867880552788','e77dfbf15f984328bb9edc0ac746ddb8','e55433432d664a94886f7a860bab7246','automatic','completed',NULL,NULL,0,'b15f2de37bdd4b8f8afbe328006ae2a5','0a775d19051446c79caa782c030a3e98',1,NULL,'4a93e07a192c404197eab94ca2deba8c',NULL,0,'openai-compatible','scripted',100,10,NULL,'measured',70,'stop',NULL,'2025-06-10 17:00:11.264575','2025-06-10 17:00:11.160193');
INSERT INTO "executions" VALUES('0b3c4e0209a048bba14387a40c482605','b71b35cf9dd84d51a9f8867880552788','e77dfbf15f984328bb9edc0ac746ddb8','e55433432d664a94886f7a860bab7246','automatic','completed',NULL,NULL,0,'79995fdddf2b4a5dbb03cf95db9b4cb7','f60404685dab4fa99cda28453ccf8721',7,NULL,'ea53e67b2d3c4599bceda557520ad38a',NULL,0,'openai-compatible','scripted',100,10,NULL,'measured',42,'stop',NULL,'2025-06-10 17:00:14.748354','2025-06-10 17:00:14.687670');
CREATE TABLE installation (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_installation PRIMARY KEY (name)
);
INSERT INTO "installation" VALUES('key_fingerprint','523359e2a79811ed8e9cdb6f23636fc2babd7f03adfd961593ea90d4f8cd1abb');
CREATE TABLE jobs (
	store_id CHAR(32) NOT NULL, 
	name TEXT NOT NULL, 
	subject_id CHAR(32) NOT NULL, 
	run_at DATETIME NOT NULL, 
	requests BIGINT NOT NULL, 
	attempts BIGINT NOT NULL, 
	lease CHAR(32), 
	leased_until DATETIME, 
	CONSTRAINT pk_jobs PRIMARY KEY (store_id, name, subject_id)
);
INSERT INTO "jobs" VALUES('b71b35cf9dd84d51a9f8867880552788','uploads.clean','577e8d05a43b4090ac0d3bf721ce93a8','2025-06-10 17:20:05.499168',0,0,NULL,NULL);
INSERT INTO "jobs" VALUES('52d9fdf38ae543cbbc673953b9307ead','demo.keep_selling','52d9fdf38ae543cbbc673953b9307ead','2025-06-10 17:30:13.672802',1,0,NULL,NULL);
INSERT INTO "jobs" VALUES('b71b35cf9dd84d51a9f8867880552788','webhooks.forget_old','b71b35cf9dd84d51a9f8867880552788','2025-06-11 17:00:02.160634',4,0,NULL,NULL);
INSERT INTO "jobs" VALUES('b71b35cf9dd84d51a9f8867880552788','webhooks.deliver','9e0bb9b53f7d46f4af0b57f6e10da10d','2025-06-10 17:05:13.946280',0,0,NULL,NULL);
INSERT INTO "jobs" VALUES('b71b35cf9dd84d51a9f8867880552788','knowledge.index','ffe79ead53694d82925966d3be9ad5bd','2025-06-10 17:05:14.048768',0,1,NULL,NULL);
INSERT INTO "jobs" VALUES('b71b35cf9dd84d51a9f8867880552788','knowledge.index','7ea2d87c7e9a417088d4d851a393c129','2025-06-10 17:00:14.123907',0,1,'3f9675e885f34e6bbe98aa0886df3ea2','2025-06-10 17:00:29.137257');
INSERT INTO "jobs" VALUES('b71b35cf9dd84d51a9f8867880552788','knowledge.index','e7e7d8f7f05949bb848666f60cd2b62a','2025-06-10 17:00:14.194605',1,0,NULL,NULL);
INSERT INTO "jobs" VALUES('b71b35cf9dd84d51a9f8867880552788','changes.apply','3b9b3d08ca444a468998c634b472fe21','2025-06-10 17:00:14.283425',1,0,NULL,NULL);
INSERT INTO "jobs" VALUES('b71b35cf9dd84d51a9f8867880552788','knowledge.follow_store','42ae537bdbc3495f9ebb1e571d8f83a8','2025-06-10 17:00:14.212681',2,0,NULL,NULL);
INSERT INTO "jobs" VALUES('edb0ecf167c648628fd4e190fc425a7e','changes.apply','c593cf14f372460aa563fa300fb953bf','2025-06-10 17:00:14.365193',1,0,NULL,NULL);
INSERT INTO "jobs" VALUES('edb0ecf167c648628fd4e190fc425a7e','changes.find_habits','edb0ecf167c648628fd4e190fc425a7e','2025-06-10 17:00:14.397673',1,0,NULL,NULL);
INSERT INTO "jobs" VALUES('edb0ecf167c648628fd4e190fc425a7e','knowledge.follow_providers','edb0ecf167c648628fd4e190fc425a7e','2025-06-10 17:00:14.419711',1,0,NULL,NULL);
INSERT INTO "jobs" VALUES('bbd92407ce5a447d8fcc888eb898f763','connectors.work','bbd92407ce5a447d8fcc888eb898f763','2025-06-10 17:00:14.486734',2,0,NULL,NULL);
INSERT INTO "jobs" VALUES('b71b35cf9dd84d51a9f8867880552788','chat.compact_session','109c6bfb181e43cf8b4d8f1a131eb7e9','2025-06-10 17:00:14.662187',1,0,NULL,NULL);
INSERT INTO "jobs" VALUES('b71b35cf9dd84d51a9f8867880552788','agents.watch_execution','0b3c4e0209a048bba14387a40c482605','2025-06-10 17:00:29.688683',1,0,NULL,NULL);
INSERT INTO "jobs" VALUES('b71b35cf9dd84d51a9f8867880552788','agents.watch_execution','08e2feb1cfba425aa57646b0d2d1a992','2025-06-10 17:00:29.782356',1,0,NULL,NULL);
INSERT INTO "jobs" VALUES('b71b35cf9dd84d51a9f8867880552788','agents.compact_conversation','79995fdddf2b4a5dbb03cf95db9b4cb7','2025-06-10 17:00:14.855809',1,0,NULL,NULL);
INSERT INTO "jobs" VALUES('b71b35cf9dd84d51a9f8867880552788','uploads.clean','4938e91735fb461ebbceb9c9d11502fe','2025-06-10 17:20:14.868286',1,0,NULL,NULL);
INSERT INTO "jobs" VALUES('b71b35cf9dd84d51a9f8867880552788','erasure.finish','1be20dd3ca214652a71c0e1c21a00a19','2025-06-10 17:00:24.955511',1,0,NULL,NULL);
INSERT INTO "jobs" VALUES('e376d5fe957f4e0199c3b3a0cfb516d9','erasure.finish_store','e376d5fe957f4e0199c3b3a0cfb516d9','2025-06-10 17:00:25.055009',1,0,NULL,NULL);
INSERT INTO "jobs" VALUES('b71b35cf9dd84d51a9f8867880552788','agents.watch_execution','4dc83c6f0eae4d33a4e0e61ba6dceb2e','2025-06-10 17:00:30.103556',1,0,NULL,NULL);
INSERT INTO "jobs" VALUES('b71b35cf9dd84d51a9f8867880552788','changes.expire','3e93dc46e3c24b129ca4f1dd1e72f3ed','2200-01-01 00:00:00.000000',1,0,NULL,NULL);
INSERT INTO "jobs" VALUES('b71b35cf9dd84d51a9f8867880552788','changes.expire','f43928503df041a7a93cc1794d1a8b65','2200-01-01 00:00:00.000000',1,0,NULL,NULL);
INSERT INTO "jobs" VALUES('b71b35cf9dd84d51a9f8867880552788','changes.expire','8a5fd15e876446f09509a05dea6c8e14','2200-01-01 00:00:00.000000',1,0,NULL,NULL);
INSERT INTO "jobs" VALUES('b71b35cf9dd84d51a9f8867880552788','changes.expire','73b8b92df38845e0a7f3c49c3cc5ceaa','2200-01-01 00:00:00.000000',1,0,NULL,NULL);
INSERT INTO "jobs" VALUES('b71b35cf9dd84d51a9f8867880552788','changes.expire','3a37d2059ece46b4940f28092dd970c4','2200-01-01 00:00:00.000000',1,0,NULL,NULL);
INSERT INTO "jobs" VALUES('edb0ecf167c648628fd4e190fc425a7e','changes.expire','a9c32485295e48338400dcb281ac9740','2200-01-01 00:00:00.000000',1,0,NULL,NULL);
INSERT INTO "jobs" VALUES('edb0ecf167c648628fd4e190fc425a7e','changes.expire','424d46c02f814d7483b9943a26a84557','2200-01-01 00:00:00.000000',1,0,NULL,NULL);
INSERT INTO "jobs" VALUES('b71b35cf9dd84d51a9f8867880552788','changes.expire','3b9b3d08ca444a468998c634b472fe21','2200-01-01 00:00:00.000000',1,0,NULL,NULL);
INSERT INTO "jobs" VALUES('edb0ecf167c648628fd4e190fc425a7e','changes.expire','c593cf14f372460aa563fa300fb953bf','2200-01-01 00:00:00.000000',1,0,NULL,NULL);
INSERT INTO "jobs" VALUES('bbd92407ce5a447d8fcc888eb898f763','changes.expire','deb165542d8649f78097ae72eae613e2','2200-01-01 00:00:00.000000',1,0,NULL,NULL);
INSERT INTO "jobs" VALUES('b71b35cf9dd84d51a9f8867880552788','knowledge.drop_file','820009f792e145b5b4567e4453b5c5f1','2200-01-01 00:00:00.000000',1,0,NULL,NULL);
INSERT INTO "jobs" VALUES('e376d5fe957f4e0199c3b3a0cfb516d9','erasure.sweep_store','e376d5fe957f4e0199c3b3a0cfb516d9','2200-01-01 00:00:00.000000',1,0,NULL,NULL);
INSERT INTO "jobs" VALUES('00000000000000000000000000000000','erasure.rewrite','00000000000000000000000000000000','2200-01-01 00:00:00.000000',1,0,NULL,NULL);
CREATE TABLE knowledge_chunks (
	store_id CHAR(32) NOT NULL, 
	source_id CHAR(32) NOT NULL, 
	"key" BIGINT NOT NULL, 
	ordinal BIGINT NOT NULL, 
	vector_hash BIGINT NOT NULL, 
	vectors BLOB NOT NULL, 
	tokens BLOB NOT NULL, 
	page BIGINT, 
	heading TEXT, 
	content TEXT NOT NULL, 
	CONSTRAINT pk_knowledge_chunks PRIMARY KEY (store_id, source_id, "key"), 
	CONSTRAINT fk_knowledge_chunks_store_id_source_id FOREIGN KEY(store_id, source_id) REFERENCES knowledge_sources (store_id, id) ON DELETE CASCADE, 
	CONSTRAINT fk_knowledge_chunks_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE
);
INSERT INTO "knowledge_chunks" VALUES('b71b35cf9dd84d51a9f8867880552788','4fc3fec1fd694981aff407ed781352a9',268435456,0,6094613397328730950,X'2A002A00002A0000000000000000002A0000002A007F00002A2A0055002A0055',X'1EB4F2F294710200000000CBC500000000004493007A0138D1673302000000008B29008A168DB76B59021BA91E7B0669028A168DB753090200000000F890002051DFC0205102824ABF6A824A028735EC67873502A3B266DECA560200000000584500A6BA7C30294102',NULL,NULL,'Pergunta: Qual o prazo de entrega?
Resposta: Entregamos em até 7 dias úteis nas capitais.');
INSERT INTO "knowledge_chunks" VALUES('b71b35cf9dd84d51a9f8867880552788','4fc3fec1fd694981aff407ed781352a9',268435457,1,7045472232595292555,X'007F0000000000000000007F00007F7F007F007F0000007F7F7F007F007F7F7F',X'1EB4F2F2947102000000003ACF00605D9BC989DA021BA91E7B06690210C2CA2E10C20200000000F890002051DFC0205102147AB81D147A0230CA6707A1B7021C8D7F821C8D02470A42568F2302000000001F2800E43BB9BD1E0C02',NULL,NULL,'Pergunta: Vocês parcelam?
Resposta: Sim, em até 6 vezes sem juros no cartão.');
INSERT INTO "knowledge_chunks" VALUES('b71b35cf9dd84d51a9f8867880552788','2207fa4604b34981842c88844cacd0bc',268435456,0,4141589020179197728,X'0000000000000000000020000000200000000020007F00200000002000000020',X'00000000449300550444C7259B026B630A03E9C8022D97840E81CF0200000000449300F2A34910D7490200000000F890002051DFC0205102824ABF6A824A028735EC67873502',NULL,NULL,'O cliente pode devolver o produto em até 7 dias.');
INSERT INTO "knowledge_chunks" VALUES('b71b35cf9dd84d51a9f8867880552788','66c345ad48094515b38122033bdda1f9',268435456,0,109359544143415043,X'00007F00007F7F7F0000007F007F000000007F00000000000000000000000000',X'0000000043BE00B0FA5424310202000000008EC0000FD3ADA29355024D27DC5C495F02A4552AE2FE3702053EC86EBD2A02',1,NULL,'A garantia das panelas dura doze meses.');
INSERT INTO "knowledge_chunks" VALUES('b71b35cf9dd84d51a9f8867880552788','4f8ebff2c53d4580a3c6462b0132db1e',268435456,0,2287283500297416868,X'0000007F00000000000000000000000000000000000000000000000000000000',X'3DF93B9809EE06BE6C3FD1A332019DFF096C9DFF01CC8A9D68CC8A01E9AF8469E9AF010835A603083501',NULL,NULL,'Luminária
Preço: R$ 129,90');
INSERT INTO "knowledge_chunks" VALUES('b71b35cf9dd84d51a9f8867880552788','4f8ebff2c53d4580a3c6462b0132db1e',536870913,1,549079894099160846,X'00000000000000000000000000000000000000000000007F0000000000000000',X'421A01BB421A06BE6C3FD1A332019DFF096C9DFF010C2643090C2601E9AF8469E9AF015B6C3C175B6C01',NULL,NULL,'Abajur
Preço: R$ 89,90');
INSERT INTO "knowledge_chunks" VALUES('b71b35cf9dd84d51a9f8867880552788','fc5b0d83ffba436b81d1a39a07e6ebe3',268435456,0,1522313585830196385,X'00000000000000000000000000007F7F0000000000000000007F000000000000',X'858F461F64A206000000008B29008404461B8FEA06FA23D3EF655B0163476B93634701D422C7A629A201',NULL,NULL,'Afiação de facas
Duração: 30 minutos');
INSERT INTO "knowledge_chunks" VALUES('b71b35cf9dd84d51a9f8867880552788','42ae537bdbc3495f9ebb1e571d8f83a8',268435456,0,8154746899704128850,X'00000000000040007F0040000000000000000000004000000000000000400000',X'3FAAB007D30E06CC4ADD98CC4A06D60087BCA24E068484F320848406662A8ED5662A063FAAB007D30E069FC0318B550D06BE6C3FD1A332019DFF096C9DFF01CD44534FCD4401E9AF8469E9AF0100000000F8900087D314E60A7801C438900FC438013FAAB007D30E01437AAF681301019FC0318B550D011AAEC6F56C83010BD63A001D5D0130CC616630CC01',NULL,NULL,'Copo d''água 300 ml
Preço: R$ 12,90
Em estoque
SKU: COPO
Marca: Nadir
Categorias: Casa');
INSERT INTO "knowledge_chunks" VALUES('b71b35cf9dd84d51a9f8867880552788','42ae537bdbc3495f9ebb1e571d8f83a8',268435457,1,6129892178351596634,X'000000000040004000007F000000000000000000000000000000000040404000',X'8404461B7EBF060000000095C000E64648F2E64606135700FA13570659EBD10D59EB068404461B7EBF06DE77CEB1E78F06BE6C3FD1A332019DFF096C9DFF01C33ADB8EC33A01E9AF8469E9AF0100000000F8900087D314E60A7801C438900FC438018404461B7EBF01437AAF68130101DE77CEB1E78F0103916DBD6FAF01135700FA13570159EBD10D59EB011AAEC6F56C83010BD63A001D5D01DF2353DF2522010D7C5F4F0D7C01',NULL,NULL,'Faca do chef - 8 pol
Preço: R$ 79,90
Em estoque
SKU: FACA
Marca: Tramontina
Tamanho: 8 pol
Categorias: Casa > Cozinha');
INSERT INTO "knowledge_chunks" VALUES('b71b35cf9dd84d51a9f8867880552788','42ae537bdbc3495f9ebb1e571d8f83a8',268435458,2,7259712950128092236,X'00002A00000000000000552A2A2A00002A2A00002A00000000550000007F2A00',X'0FD3ADA2010E06000000008B29000EB51A5DF6A406381BB6F3381B06AE2BB184AE2B06FEC20696FEC2060FD3ADA2010E06DA92A37FDA9206DE77CEB1E78F062B2540AC2B2506BE6C3FD1A332019DFF096C9DFF01E2DAAEEBE2DA0132E12DAB32E10100000000F890006A892ED28B35013856F73B3856015AB297090996019DFF096C9DFF0146627292466201E9AF8469E9AF010000000043BE006A892ED28B35019CBAAFEF96CE0100000000F8900063476B9363470195B1255195B101F49ACEE4F49A01F8E130A6F8E101A01446B8A0140100000000F8900087D314E60A7801C438900FC438010FD3ADA2010E013C5AC253992D01000000008B2900E74A7C5A46FF01DA92A37FDA9201437AAF68130101DE77CEB1E78F011AAEC6F56C83010BD63A001D5D01DF2353DF2522011578F3BFD78401EA507723EA50016E85529B806401B0FA5424310201000000008B2900B7EFDC83B7EF01E5422790E5420138A063A138A0016CD51B6C6CD501C6219229C62101',NULL,NULL,'Panela de pressão 4,5 L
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
INSERT INTO "knowledge_chunks" VALUES('b71b35cf9dd84d51a9f8867880552788','455d6396a8144c1ca1762a51ab69a5e1',268435456,0,8579644082946699073,X'00000000000000000000000000400000000000000000007F4000000040000000',X'061FDA8A6EEC013AE19E27093D01DBAFBABFDBAF01459D81D8459D01E9AF8469E9AF01D123346AD12301',NULL,NULL,'| Região | Frete |
| --- | --- |
| Sul | 19,90 |');
INSERT INTO "knowledge_chunks" VALUES('b71b35cf9dd84d51a9f8867880552788','23f110c700b3430f8e9d18bdfa20787f',268435456,0,2318785964134060897,X'00003F0000007F003F003F0000003F0000000000003F3F000000000000000000',X'550444C7259B020000000011C300F224EBE59AEA0251A8A38F51A80278148EF159C9025DE71623C53202000000009F68008567078D856702E7066B91E70602',NULL,NULL,'Cliente: Que horas abrem?
Loja: Abrimos às 9h.');
INSERT INTO "knowledge_chunks" VALUES('edb0ecf167c648628fd4e190fc425a7e','e61684ab5c7c4855b1adea7f27f89805',268435456,0,795584299270152249,X'00007F0000000000000000000000007F007F0000007F0000000000000000007F',X'6313B2A4E8AE0211041F01898E0200000000F8900063476B936347028735EC67873502',NULL,NULL,'Trocamos botas em 30 dias.');
CREATE TABLE knowledge_editions (
	store_id CHAR(32) NOT NULL, 
	token CHAR(32) NOT NULL, 
	CONSTRAINT pk_knowledge_editions PRIMARY KEY (store_id), 
	CONSTRAINT fk_knowledge_editions_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE
);
INSERT INTO "knowledge_editions" VALUES('edb0ecf167c648628fd4e190fc425a7e','3e0a67c1b25743819a3e71dca1f3af1e');
INSERT INTO "knowledge_editions" VALUES('b71b35cf9dd84d51a9f8867880552788','7eb5947063f6461c9abbbdd5128f888d');
CREATE TABLE knowledge_events (
	store_id CHAR(32) NOT NULL, 
	source_id CHAR(32) NOT NULL, 
	event_key TEXT NOT NULL, 
	integration TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	request_hash TEXT NOT NULL, 
	result JSON NOT NULL, 
	CONSTRAINT pk_knowledge_events PRIMARY KEY (store_id, source_id, event_key), 
	CONSTRAINT fk_knowledge_events_store_id_source_id FOREIGN KEY(store_id, source_id) REFERENCES knowledge_sources (store_id, id) ON DELETE CASCADE, 
	CONSTRAINT fk_knowledge_events_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE
);
INSERT INTO "knowledge_events" VALUES('b71b35cf9dd84d51a9f8867880552788','4f8ebff2c53d4580a3c6462b0132db1e','erp-000123','api','2025-06-10 17:00:05.296482','67f46ec80e82989b19090aa3f8653f6e993f84dab74acab23ef6e28a7ae417d2','{"changed":1,"removed":0,"unchanged":0,"stale":0,"missing":0,"items":2,"reindex_queued":true,"emptied":false,"reactivated":false}');
CREATE TABLE knowledge_feed (
	id CHAR(32) NOT NULL, 
	store_id CHAR(32) NOT NULL, 
	product_ids JSON, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_knowledge_feed PRIMARY KEY (id), 
	CONSTRAINT fk_knowledge_feed_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE
);
INSERT INTO "knowledge_feed" VALUES('e9a020afedf64937b85b3b3105353cfe','b71b35cf9dd84d51a9f8867880552788','["copo"]','2025-06-10 17:00:14.213924');
INSERT INTO "knowledge_feed" VALUES('10ec8a9a1d144edab304d5ff079a84a8','b71b35cf9dd84d51a9f8867880552788','["faca"]','2025-06-10 17:00:14.302187');
CREATE TABLE knowledge_items (
	store_id CHAR(32) NOT NULL, 
	source_id CHAR(32) NOT NULL, 
	id TEXT NOT NULL, 
	ordinal BIGINT NOT NULL, 
	changed_in BIGINT NOT NULL, 
	updated_at DATETIME NOT NULL, 
	source_updated_at DATETIME, 
	hash TEXT, 
	title TEXT, 
	gist TEXT, 
	content TEXT, 
	CONSTRAINT pk_knowledge_items PRIMARY KEY (store_id, source_id, id), 
	CONSTRAINT fk_knowledge_items_store_id_source_id FOREIGN KEY(store_id, source_id) REFERENCES knowledge_sources (store_id, id) ON DELETE CASCADE, 
	CONSTRAINT fk_knowledge_items_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE
);
INSERT INTO "knowledge_items" VALUES('b71b35cf9dd84d51a9f8867880552788','4f8ebff2c53d4580a3c6462b0132db1e','41',0,1,'2025-06-10 17:00:05.120807',NULL,'66c08f769587e436e03da1668c11860037fdd75703199cf885ba19f177d439db','Luminária','Luminária','Luminária
Preço: R$ 129,90');
INSERT INTO "knowledge_items" VALUES('b71b35cf9dd84d51a9f8867880552788','4f8ebff2c53d4580a3c6462b0132db1e','42',1,2,'2025-06-10 17:00:05.281311',NULL,'4d59fbd9cb1095f0c66775aa83b94985adc5e405d0ad454cf3ca633fb15d62f9','Abajur','Abajur','Abajur
Preço: R$ 89,90');
INSERT INTO "knowledge_items" VALUES('b71b35cf9dd84d51a9f8867880552788','fc5b0d83ffba436b81d1a39a07e6ebe3','8cc03536-cee7-41d6-8746-d47fd8765aff',0,1,'2025-06-10 17:00:05.383113',NULL,'2416c73a08a0852f165a563cc4d68e44a40a264d9d5c40eeb5d1e124268ec16e','Afiação de facas','Afiação de facas','Afiação de facas
Duração: 30 minutos');
INSERT INTO "knowledge_items" VALUES('b71b35cf9dd84d51a9f8867880552788','42ae537bdbc3495f9ebb1e571d8f83a8','copo',0,1,'2025-06-10 17:00:05.649126',NULL,'0bb61b2c0417d9bb78d291413547b98298708f19f107aa6733d5ed6b39a8e69f','Copo d''água 300 ml
COPO
Nadir','Copo d''água 300 ml
Casa','Copo d''água 300 ml
Preço: R$ 12,90
Em estoque
SKU: COPO
Marca: Nadir
Categorias: Casa');
INSERT INTO "knowledge_items" VALUES('b71b35cf9dd84d51a9f8867880552788','42ae537bdbc3495f9ebb1e571d8f83a8','faca',1,1,'2025-06-10 17:00:05.649198',NULL,'efed3a33c6142d69aba462f2dbee43b1740be8cb849ce21e718f1c4edd93cf17','Faca do chef - 8 pol
FACA
Tramontina','Faca do chef - 8 pol
Casa > Cozinha','Faca do chef - 8 pol
Preço: R$ 79,90
Em estoque
SKU: FACA
Marca: Tramontina
Tamanho: 8 pol
Categorias: Casa > Cozinha');
INSERT INTO "knowledge_items" VALUES('b71b35cf9dd84d51a9f8867880552788','42ae537bdbc3495f9ebb1e571d8f83a8','panela',2,1,'2025-06-10 17:00:05.649211',NULL,'dd0a282a2247b352e838c2c01cd60e0c8de459036fa79b302c2d2ed851cef393','Panela de pressão 4,5 L
PANELA
7891112223334
Tramontina','Panela de pressão 4,5 L
Casa > Cozinha
Alumínio; 100% "antiaderente" 🍲 Garantia de 1 ano.','Panela de pressão 4,5 L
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
CREATE TABLE knowledge_sources (
	id CHAR(32) NOT NULL, 
	store_id CHAR(32) NOT NULL, 
	name TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	import_kind TEXT, 
	active BOOLEAN NOT NULL, 
	revision BIGINT NOT NULL, 
	status TEXT NOT NULL, 
	last_error TEXT, 
	updated_at DATETIME NOT NULL, 
	pending_version_id CHAR(32), 
	last_number BIGINT NOT NULL, 
	conversation_id CHAR(32), 
	origin TEXT, 
	active_version_id CHAR(32), 
	base_number BIGINT NOT NULL, 
	active_number BIGINT NOT NULL, 
	model TEXT, 
	transcribed_by_ai BOOLEAN NOT NULL, 
	chunk_count BIGINT NOT NULL, 
	search_bytes BIGINT NOT NULL, 
	item_count BIGINT NOT NULL, 
	next_ordinal BIGINT NOT NULL, 
	emptied BOOLEAN NOT NULL, 
	follows_store BOOLEAN NOT NULL, 
	refresh_at DATETIME, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_knowledge_sources PRIMARY KEY (id), 
	CONSTRAINT fk_knowledge_sources_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE, 
	CONSTRAINT uq_knowledge_sources_store_id_id UNIQUE (store_id, id)
);
INSERT INTO "knowledge_sources" VALUES('fc5b0d83ffba436b81d1a39a07e6ebe3','b71b35cf9dd84d51a9f8867880552788','Serviços','catalog','services',1,1,'ready',NULL,'2025-06-10 17:00:05.709741',NULL,1,NULL,NULL,'5391375a0a4944b48850ffc8fc10e3a3',1,1,'openai-compatible@137e0ec6f6c7:vetores',0,1,133,1,1,0,0,NULL,'2025-06-10 17:00:05.362631');
INSERT INTO "knowledge_sources" VALUES('4fc3fec1fd694981aff407ed781352a9','b71b35cf9dd84d51a9f8867880552788','Perguntas frequentes','faq',NULL,1,1,'ready',NULL,'2025-06-10 17:00:03.254138',NULL,1,NULL,NULL,'a7197f417f8b46699b052d7c0cba44bc',1,1,'openai-compatible@137e0ec6f6c7:vetores',0,2,321,0,0,0,0,NULL,'2025-06-10 17:00:02.608781');
INSERT INTO "knowledge_sources" VALUES('2207fa4604b34981842c88844cacd0bc','b71b35cf9dd84d51a9f8867880552788','Trocas','text',NULL,1,1,'ready',NULL,'2025-06-10 17:00:03.472659',NULL,1,NULL,NULL,'18a138f9c7c3422e91b2cf8b5ec73b22',1,1,'openai-compatible@137e0ec6f6c7:vetores',0,1,147,0,0,0,0,NULL,'2025-06-10 17:00:03.351130');
INSERT INTO "knowledge_sources" VALUES('42ae537bdbc3495f9ebb1e571d8f83a8','b71b35cf9dd84d51a9f8867880552788','Produtos','catalog','products',1,1,'ready',NULL,'2025-06-10 17:00:05.916155',NULL,1,NULL,NULL,'a1ec5b7ca474492ea2d46233fe3ef785',1,1,'openai-compatible@137e0ec6f6c7:vetores',0,3,675,3,3,0,1,'2025-06-30 17:00:00.859358','2025-06-10 17:00:05.440583');
INSERT INTO "knowledge_sources" VALUES('455d6396a8144c1ca1762a51ab69a5e1','b71b35cf9dd84d51a9f8867880552788','Frete','document',NULL,1,1,'ready',NULL,'2025-06-10 17:00:06.335489',NULL,1,NULL,NULL,'e761279eaea849ccb8fdc5476ef1a5a9',1,1,'openai-compatible@137e0ec6f6c7:vetores',0,1,133,0,0,0,0,NULL,'2025-06-10 17:00:05.700577');
INSERT INTO "knowledge_sources" VALUES('66c345ad48094515b38122033bdda1f9','b71b35cf9dd84d51a9f8867880552788','Garantia','document',NULL,1,1,'ready',NULL,'2025-06-10 17:00:05.064641',NULL,1,NULL,NULL,'7dbe6584ef3e4630b1817376143eaf87',1,1,'openai-compatible@137e0ec6f6c7:vetores',0,1,136,0,0,0,0,NULL,'2025-06-10 17:00:04.812939');
INSERT INTO "knowledge_sources" VALUES('ffe79ead53694d82925966d3be9ad5bd','b71b35cf9dd84d51a9f8867880552788','Retirada','text',NULL,1,1,'queued','provider_unavailable','2025-06-10 17:00:13.978890','68bf1cecaa1749c0ad2d8054975d5d5b',1,NULL,NULL,NULL,0,0,NULL,0,0,0,0,0,0,0,NULL,'2025-06-10 17:00:13.975532');
INSERT INTO "knowledge_sources" VALUES('23f110c700b3430f8e9d18bdfa20787f','b71b35cf9dd84d51a9f8867880552788','Exemplo','conversation','conversation',1,1,'ready',NULL,'2025-06-10 17:00:11.609892',NULL,1,'b15f2de37bdd4b8f8afbe328006ae2a5',NULL,'db34adc78bfe4b0089fe6fd6ead2ba8a',1,1,'openai-compatible@137e0ec6f6c7:vetores',0,1,143,0,0,0,0,NULL,'2025-06-10 17:00:11.441055');
INSERT INTO "knowledge_sources" VALUES('7ea2d87c7e9a417088d4d851a393c129','b71b35cf9dd84d51a9f8867880552788','Pagamento','text',NULL,1,1,'indexing',NULL,'2025-06-10 17:00:14.123721','2b3b7d70689a44d0953b27cd2522fabf',1,NULL,NULL,NULL,0,0,NULL,0,0,0,0,0,0,0,NULL,'2025-06-10 17:00:14.119937');
INSERT INTO "knowledge_sources" VALUES('4f8ebff2c53d4580a3c6462b0132db1e','b71b35cf9dd84d51a9f8867880552788','Parceiros','catalog','products',1,2,'ready',NULL,'2025-06-10 17:00:05.580229',NULL,2,NULL,NULL,'29e4e7ea713a4ea4bd913b570f925080',1,2,'openai-compatible@137e0ec6f6c7:vetores',0,2,266,2,2,0,0,NULL,'2025-06-10 17:00:05.109384');
INSERT INTO "knowledge_sources" VALUES('e7e7d8f7f05949bb848666f60cd2b62a','b71b35cf9dd84d51a9f8867880552788','Cuidados','document',NULL,1,1,'queued',NULL,'2025-06-10 17:00:14.194555','14df1fc1d6ea40ea9ba4acc39e6368f0',1,NULL,NULL,NULL,0,0,NULL,0,0,0,0,0,0,0,NULL,'2025-06-10 17:00:14.190458');
INSERT INTO "knowledge_sources" VALUES('e61684ab5c7c4855b1adea7f27f89805','edb0ecf167c648628fd4e190fc425a7e','Trocas','text',NULL,1,1,'ready',NULL,'2025-06-10 17:00:13.021392',NULL,1,NULL,NULL,'b190d460306645b19554893579bce692',1,1,'openai-compatible@137e0ec6f6c7:vetores',0,1,129,0,0,0,0,NULL,'2025-06-10 17:00:12.933577');
CREATE TABLE knowledge_spaces (
	store_id CHAR(32) NOT NULL, 
	model TEXT NOT NULL, 
	dimension BIGINT NOT NULL, 
	unrelated DOUBLE NOT NULL, 
	related DOUBLE NOT NULL, 
	CONSTRAINT pk_knowledge_spaces PRIMARY KEY (store_id, model), 
	CONSTRAINT fk_knowledge_spaces_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE
);
INSERT INTO "knowledge_spaces" VALUES('b71b35cf9dd84d51a9f8867880552788','openai-compatible@137e0ec6f6c7:vetores',32,1.98424667119979858398e-01,7.28771552443504333496e-01);
INSERT INTO "knowledge_spaces" VALUES('edb0ecf167c648628fd4e190fc425a7e','openai-compatible@137e0ec6f6c7:vetores',32,1.98424667119979858398e-01,7.28771552443504333496e-01);
CREATE TABLE knowledge_versions (
	id CHAR(32) NOT NULL, 
	store_id CHAR(32) NOT NULL, 
	source_id CHAR(32) NOT NULL, 
	number BIGINT NOT NULL, 
	status TEXT NOT NULL, 
	error TEXT, 
	model TEXT, 
	is_delta BOOLEAN NOT NULL, 
	chunk_count BIGINT, 
	file_id CHAR(32), 
	file_name TEXT, 
	file_hash TEXT, 
	transcribed_by_ai BOOLEAN NOT NULL, 
	removed_keys BLOB, 
	scanned_pages JSON, 
	draft TEXT, 
	text TEXT, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_knowledge_versions PRIMARY KEY (id), 
	CONSTRAINT fk_knowledge_versions_store_id_source_id FOREIGN KEY(store_id, source_id) REFERENCES knowledge_sources (store_id, id) ON DELETE CASCADE, 
	CONSTRAINT fk_knowledge_versions_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE, 
	CONSTRAINT uq_knowledge_versions_store_id_source_id_number UNIQUE (store_id, source_id, number)
);
INSERT INTO "knowledge_versions" VALUES('b190d460306645b19554893579bce692','edb0ecf167c648628fd4e190fc425a7e','e61684ab5c7c4855b1adea7f27f89805',1,'ready',NULL,'openai-compatible@137e0ec6f6c7:vetores',0,1,NULL,NULL,NULL,0,NULL,NULL,NULL,'Trocamos botas em 30 dias.','2025-06-10 17:00:12.937134');
INSERT INTO "knowledge_versions" VALUES('a7197f417f8b46699b052d7c0cba44bc','b71b35cf9dd84d51a9f8867880552788','4fc3fec1fd694981aff407ed781352a9',1,'ready',NULL,'openai-compatible@137e0ec6f6c7:vetores',0,2,NULL,NULL,NULL,0,NULL,NULL,NULL,'## Pergunta: Qual o prazo de entrega?
## Resposta: Entregamos em até 7 dias úteis nas capitais.
## Pergunta: Vocês parcelam?
## Resposta: Sim, em até 6 vezes sem juros no cartão.','2025-06-10 17:00:02.620653');
INSERT INTO "knowledge_versions" VALUES('18a138f9c7c3422e91b2cf8b5ec73b22','b71b35cf9dd84d51a9f8867880552788','2207fa4604b34981842c88844cacd0bc',1,'ready',NULL,'openai-compatible@137e0ec6f6c7:vetores',0,1,NULL,NULL,NULL,0,NULL,NULL,NULL,'O cliente pode devolver o produto em até 7 dias.','2025-06-10 17:00:03.357000');
INSERT INTO "knowledge_versions" VALUES('68bf1cecaa1749c0ad2d8054975d5d5b','b71b35cf9dd84d51a9f8867880552788','ffe79ead53694d82925966d3be9ad5bd',1,'indexing',NULL,'openai-compatible@137e0ec6f6c7:vetores',0,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,'Retirada na loja é grátis.','2025-06-10 17:00:13.978045');
INSERT INTO "knowledge_versions" VALUES('7dbe6584ef3e4630b1817376143eaf87','b71b35cf9dd84d51a9f8867880552788','66c345ad48094515b38122033bdda1f9',1,'ready',NULL,'openai-compatible@137e0ec6f6c7:vetores',0,1,'b3ef5005ba22487eb63a9517b24e0678','garantia.pdf','a3d5d0b7210126b2b221f0c46ec4c7dbeaee3a8726f0111b33e4cff246d4ab26',0,NULL,NULL,NULL,'<!-- page 1 -->

A garantia das panelas dura doze meses.','2025-06-10 17:00:04.818342');
INSERT INTO "knowledge_versions" VALUES('2b3b7d70689a44d0953b27cd2522fabf','b71b35cf9dd84d51a9f8867880552788','7ea2d87c7e9a417088d4d851a393c129',1,'indexing',NULL,'openai-compatible@137e0ec6f6c7:vetores',0,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,'Aceitamos Pix e boleto.','2025-06-10 17:00:14.122703');
INSERT INTO "knowledge_versions" VALUES('14df1fc1d6ea40ea9ba4acc39e6368f0','b71b35cf9dd84d51a9f8867880552788','e7e7d8f7f05949bb848666f60cd2b62a',1,'queued',NULL,NULL,0,NULL,'c1a4daf317304a7ca477a142353c406e','cuidados.md','2445974b4566016915558d50e69f5ca7ff55fd242ea4fb932dd678eba716e1ca',0,NULL,NULL,NULL,NULL,'2025-06-10 17:00:14.193759');
INSERT INTO "knowledge_versions" VALUES('29e4e7ea713a4ea4bd913b570f925080','b71b35cf9dd84d51a9f8867880552788','4f8ebff2c53d4580a3c6462b0132db1e',2,'ready',NULL,'openai-compatible@137e0ec6f6c7:vetores',1,2,NULL,NULL,NULL,0,X'',NULL,NULL,NULL,'2025-06-10 17:00:05.282728');
INSERT INTO "knowledge_versions" VALUES('9902312f15a14920813b89d591200c7c','b71b35cf9dd84d51a9f8867880552788','4f8ebff2c53d4580a3c6462b0132db1e',1,'superseded',NULL,'openai-compatible@137e0ec6f6c7:vetores',0,1,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'2025-06-10 17:00:05.124798');
INSERT INTO "knowledge_versions" VALUES('5391375a0a4944b48850ffc8fc10e3a3','b71b35cf9dd84d51a9f8867880552788','fc5b0d83ffba436b81d1a39a07e6ebe3',1,'ready',NULL,'openai-compatible@137e0ec6f6c7:vetores',0,1,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'2025-06-10 17:00:05.386005');
INSERT INTO "knowledge_versions" VALUES('a1ec5b7ca474492ea2d46233fe3ef785','b71b35cf9dd84d51a9f8867880552788','42ae537bdbc3495f9ebb1e571d8f83a8',1,'ready',NULL,'openai-compatible@137e0ec6f6c7:vetores',0,3,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'2025-06-10 17:00:05.652688');
INSERT INTO "knowledge_versions" VALUES('e761279eaea849ccb8fdc5476ef1a5a9','b71b35cf9dd84d51a9f8867880552788','455d6396a8144c1ca1762a51ab69a5e1',1,'ready',NULL,'openai-compatible@137e0ec6f6c7:vetores',0,1,'9114247090ad489284c50d64f446441d','frete.csv','cddd5836d6448497b880f56b8e5a0e2a8a24c8e1b51041bb71855dea4edd7879',0,NULL,NULL,NULL,'| Região | Frete |
| --- | --- |
| Sul | 19,90 |','2025-06-10 17:00:05.715054');
INSERT INTO "knowledge_versions" VALUES('db34adc78bfe4b0089fe6fd6ead2ba8a','b71b35cf9dd84d51a9f8867880552788','23f110c700b3430f8e9d18bdfa20787f',1,'ready',NULL,'openai-compatible@137e0ec6f6c7:vetores',0,1,NULL,NULL,NULL,0,NULL,NULL,NULL,'Cliente: Que horas abrem?
Loja: Abrimos às 9h.','2025-06-10 17:00:11.473344');
CREATE TABLE learning_proposals (
	id CHAR(32) NOT NULL, 
	store_id CHAR(32) NOT NULL, 
	agent_id CHAR(32) NOT NULL, 
	conversation_id CHAR(32) NOT NULL, 
	execution_id CHAR(32) NOT NULL, 
	type TEXT NOT NULL, 
	content TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	evidence JSON NOT NULL, 
	memory_entry_id CHAR(32), 
	status TEXT NOT NULL, 
	revision BIGINT NOT NULL, 
	decision_reason TEXT, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_learning_proposals PRIMARY KEY (id), 
	CONSTRAINT fk_learning_proposals_agent_id FOREIGN KEY(agent_id) REFERENCES agents (id) ON DELETE CASCADE, 
	CONSTRAINT fk_learning_proposals_conversation_id FOREIGN KEY(conversation_id) REFERENCES conversations (id) ON DELETE CASCADE, 
	CONSTRAINT fk_learning_proposals_execution_id FOREIGN KEY(execution_id) REFERENCES executions (id) ON DELETE CASCADE, 
	CONSTRAINT fk_learning_proposals_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE
);
INSERT INTO "learning_proposals" VALUES('677672ebd7e6575699ac0a121f2bbb0c','b71b35cf9dd84d51a9f8867880552788','e77dfbf15f984328bb9edc0ac746ddb8','79995fdddf2b4a5dbb03cf95db9b4cb7','04ad5ccc4e2b48e28507c3e0c6d16f3f','playbook_bullet','Ofereça o parcelamento','Perguntam muito','["11ba4c0b-ea54-4dfb-aec1-3d5fb6fd69d0"]',NULL,'pending',1,NULL,'2025-06-10 17:00:11.040778');
CREATE TABLE memberships (
	store_id CHAR(32) NOT NULL, 
	user_id CHAR(32) NOT NULL, 
	role TEXT NOT NULL, 
	CONSTRAINT pk_memberships PRIMARY KEY (store_id, user_id), 
	CONSTRAINT fk_memberships_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE, 
	CONSTRAINT fk_memberships_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "memberships" VALUES('b71b35cf9dd84d51a9f8867880552788','70fd0b18e6584d29be7162635d2e0354','admin');
INSERT INTO "memberships" VALUES('b71b35cf9dd84d51a9f8867880552788','cdffc71a81394765be66b08a279a4d84','member');
INSERT INTO "memberships" VALUES('edb0ecf167c648628fd4e190fc425a7e','aa8ef4bd317144e1a268bd2d4e7662ec','admin');
INSERT INTO "memberships" VALUES('bbd92407ce5a447d8fcc888eb898f763','0012d2928e384d92b676a2867b6932e9','admin');
INSERT INTO "memberships" VALUES('52d9fdf38ae543cbbc673953b9307ead','580acca46e2b47988e14993d1fe6a980','admin');
CREATE TABLE memory_documents (
	store_id CHAR(32) NOT NULL, 
	enabled BOOLEAN NOT NULL, 
	revision BIGINT NOT NULL, 
	version_id CHAR(32), 
	CONSTRAINT pk_memory_documents PRIMARY KEY (store_id), 
	CONSTRAINT fk_memory_documents_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE
);
INSERT INTO "memory_documents" VALUES('b71b35cf9dd84d51a9f8867880552788',1,2,'afcbed8984d4411eafa09c297fb0539d');
CREATE TABLE memory_entries (
	id CHAR(32) NOT NULL, 
	store_id CHAR(32) NOT NULL, 
	title TEXT NOT NULL, 
	body TEXT NOT NULL, 
	contact_id CHAR(32), 
	source TEXT NOT NULL, 
	proposal_id CHAR(32), 
	provenance JSON NOT NULL, 
	status TEXT NOT NULL, 
	revision BIGINT NOT NULL, 
	updated_at DATETIME NOT NULL, 
	operation_key TEXT, 
	request_digest TEXT, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_memory_entries PRIMARY KEY (id), 
	CONSTRAINT fk_memory_entries_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE, 
	CONSTRAINT uq_memory_entries_store_id_source_operation_key UNIQUE (store_id, source, operation_key)
);
INSERT INTO "memory_entries" VALUES('61cbbc2e9c664516ab8ee79a5083e504','b71b35cf9dd84d51a9f8867880552788','Embrulho','Embrulhamos presentes',NULL,'manual',NULL,'{}','active',1,'2025-06-10 17:00:01.642097','88d76246-80d9-4d28-aa12-87f413fafe77','5b5e362a19f9e3441051f0fccb756cec772a57a625c445f174630639472add9b','2025-06-10 17:00:01.642108');
INSERT INTO "memory_entries" VALUES('8f5533495c414742a9066c198876a847','b71b35cf9dd84d51a9f8867880552788','Gosto','Coleciona panelas','168306406db540dcb6027edc2d413647','proposal',NULL,'{"conversation_id":"79995fdd-df2b-4a5d-bb03-cf95db9b4cb7","checkpoint_id":"69b20f05-145f-4e83-a56e-495ceb062724","origin":"compaction"}','pending',1,'2025-06-10 17:00:10.848977','c99f0b28849c7deeb45e8e51e16553a3344e5c7d438a38a90208c4b15ce51ad6',NULL,'2025-06-10 17:00:10.848987');
INSERT INTO "memory_entries" VALUES('3de4ef96b8b84910b68526ac2549d2fc','b71b35cf9dd84d51a9f8867880552788','Entrega','Prefere sábados','168306406db540dcb6027edc2d413647','proposal',NULL,'{"agent_id":"e77dfbf1-5f98-4328-bb9e-dc0ac746ddb8","conversation_id":"79995fdd-df2b-4a5d-bb03-cf95db9b4cb7","execution_id":"66f306d2-c9b6-4b4e-810a-dc07ccf2c38d","origin":"agent"}','active',2,'2025-06-10 17:00:10.905772','613dd64ade70d7f527feb3423e74657f972a6647d40ccd4ce1973de4be955708',NULL,'2025-06-10 17:00:10.555578');
CREATE TABLE memory_entry_events (
	id CHAR(32) NOT NULL, 
	store_id CHAR(32) NOT NULL, 
	entry_id CHAR(32) NOT NULL, 
	action TEXT NOT NULL, 
	from_status TEXT NOT NULL, 
	to_status TEXT NOT NULL, 
	entry_revision BIGINT NOT NULL, 
	actor_user_id CHAR(32), 
	actor_api_key_id CHAR(32), 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_memory_entry_events PRIMARY KEY (id), 
	CONSTRAINT fk_memory_entry_events_entry_id FOREIGN KEY(entry_id) REFERENCES memory_entries (id) ON DELETE CASCADE, 
	CONSTRAINT fk_memory_entry_events_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE, 
	CONSTRAINT uq_memory_entry_events_store_id_entry_id_entry_revision UNIQUE (store_id, entry_id, entry_revision)
);
INSERT INTO "memory_entry_events" VALUES('02c1dad38b0a41ac98decd84f218693c','b71b35cf9dd84d51a9f8867880552788','3de4ef96b8b84910b68526ac2549d2fc','approved','pending','active',2,NULL,'5562cbf6893441e384dce1342212bb9a','2025-06-10 17:00:10.910126');
CREATE TABLE memory_entry_purges (
	store_id CHAR(32) NOT NULL, 
	id CHAR(32) NOT NULL, 
	entry_id CHAR(32) NOT NULL, 
	scope TEXT NOT NULL, 
	actor_user_id CHAR(32), 
	actor_api_key_id CHAR(32), 
	purged_at DATETIME NOT NULL, 
	operation_key TEXT, 
	proposal_id CHAR(32), 
	blocked_attempts BIGINT NOT NULL, 
	CONSTRAINT pk_memory_entry_purges PRIMARY KEY (id), 
	CONSTRAINT fk_memory_entry_purges_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE, 
	CONSTRAINT uq_memory_entry_purges_store_id_entry_id UNIQUE (store_id, entry_id)
);
INSERT INTO "memory_entry_purges" VALUES('b71b35cf9dd84d51a9f8867880552788','bd3af034848d42479a6e398d8afd79e2','2c785bb90ce341549e0e3f3df5926323','customer',NULL,'5562cbf6893441e384dce1342212bb9a','2025-06-10 17:00:01.693413',NULL,NULL,0);
CREATE TABLE memory_entry_terms (
	store_id CHAR(32) NOT NULL, 
	"key" BIGINT NOT NULL, 
	created_at DATETIME NOT NULL, 
	entry_id CHAR(32) NOT NULL, 
	CONSTRAINT pk_memory_entry_terms PRIMARY KEY (store_id, "key", created_at, entry_id), 
	CONSTRAINT fk_memory_entry_terms_entry_id FOREIGN KEY(entry_id) REFERENCES memory_entries (id) ON DELETE CASCADE, 
	CONSTRAINT fk_memory_entry_terms_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE
);
INSERT INTO "memory_entry_terms" VALUES('b71b35cf9dd84d51a9f8867880552788',5940467756621075494,'2025-06-10 17:00:01.642108','61cbbc2e9c664516ab8ee79a5083e504');
INSERT INTO "memory_entry_terms" VALUES('b71b35cf9dd84d51a9f8867880552788',-4945119817333917877,'2025-06-10 17:00:01.642108','61cbbc2e9c664516ab8ee79a5083e504');
INSERT INTO "memory_entry_terms" VALUES('b71b35cf9dd84d51a9f8867880552788',4447421968848828449,'2025-06-10 17:00:01.642108','61cbbc2e9c664516ab8ee79a5083e504');
INSERT INTO "memory_entry_terms" VALUES('b71b35cf9dd84d51a9f8867880552788',8529476017723141189,'2025-06-10 17:00:01.642108','61cbbc2e9c664516ab8ee79a5083e504');
INSERT INTO "memory_entry_terms" VALUES('b71b35cf9dd84d51a9f8867880552788',-6552774037230145501,'2025-06-10 17:00:10.848987','8f5533495c414742a9066c198876a847');
INSERT INTO "memory_entry_terms" VALUES('b71b35cf9dd84d51a9f8867880552788',-4451810436676071899,'2025-06-10 17:00:10.848987','8f5533495c414742a9066c198876a847');
INSERT INTO "memory_entry_terms" VALUES('b71b35cf9dd84d51a9f8867880552788',-5913161307833405415,'2025-06-10 17:00:10.848987','8f5533495c414742a9066c198876a847');
INSERT INTO "memory_entry_terms" VALUES('b71b35cf9dd84d51a9f8867880552788',-2008727544930172232,'2025-06-10 17:00:10.848987','8f5533495c414742a9066c198876a847');
INSERT INTO "memory_entry_terms" VALUES('b71b35cf9dd84d51a9f8867880552788',4755018298699338037,'2025-06-10 17:00:10.848987','8f5533495c414742a9066c198876a847');
INSERT INTO "memory_entry_terms" VALUES('b71b35cf9dd84d51a9f8867880552788',6265411045868831582,'2025-06-10 17:00:10.555578','3de4ef96b8b84910b68526ac2549d2fc');
INSERT INTO "memory_entry_terms" VALUES('b71b35cf9dd84d51a9f8867880552788',-4563935180072979773,'2025-06-10 17:00:10.555578','3de4ef96b8b84910b68526ac2549d2fc');
INSERT INTO "memory_entry_terms" VALUES('b71b35cf9dd84d51a9f8867880552788',3584111213973547663,'2025-06-10 17:00:10.555578','3de4ef96b8b84910b68526ac2549d2fc');
INSERT INTO "memory_entry_terms" VALUES('b71b35cf9dd84d51a9f8867880552788',2541045968910040593,'2025-06-10 17:00:10.555578','3de4ef96b8b84910b68526ac2549d2fc');
INSERT INTO "memory_entry_terms" VALUES('b71b35cf9dd84d51a9f8867880552788',-8474792855144726338,'2025-06-10 17:00:10.555578','3de4ef96b8b84910b68526ac2549d2fc');
CREATE TABLE memory_suggestions (
	id CHAR(32) NOT NULL, 
	store_id CHAR(32) NOT NULL, 
	user_id CHAR(32), 
	action TEXT NOT NULL, 
	replaces_id CHAR(32), 
	reason TEXT, 
	status TEXT NOT NULL, 
	fingerprint TEXT, 
	session_id CHAR(32), 
	message_id CHAR(32), 
	decided_by CHAR(32), 
	scope TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	content TEXT NOT NULL, 
	structured JSON, 
	source TEXT NOT NULL, 
	surfaces JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_memory_suggestions PRIMARY KEY (id), 
	CONSTRAINT fk_memory_suggestions_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE, 
	CONSTRAINT fk_memory_suggestions_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "memory_suggestions" VALUES('9195618cb4c74e8ab36bc136464b54b9','b71b35cf9dd84d51a9f8867880552788','70fd0b18e6584d29be7162635d2e0354','remember',NULL,NULL,'pending','b68bc5ecd8c63599ee874282e23874095e6a670f00ffc28f64ca0a4b08749e65','109c6bfb181e43cf8b4d8f1a131eb7e9','ccb73edcd19c5dd2af38ef1f1c40bab0',NULL,'tenant','fact','Não vendemos fiado',NULL,'user_explicit','["admin"]','2025-06-10 17:00:09.839776');
CREATE TABLE memory_versions (
	id CHAR(32) NOT NULL, 
	store_id CHAR(32) NOT NULL, 
	revision BIGINT NOT NULL, 
	content TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_memory_versions PRIMARY KEY (id), 
	CONSTRAINT fk_memory_versions_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE, 
	CONSTRAINT uq_memory_versions_store_id_revision UNIQUE (store_id, revision)
);
INSERT INTO "memory_versions" VALUES('06c78477a3614e9d937d09c45aec2850','b71b35cf9dd84d51a9f8867880552788',1,'Somos uma loja de utilidades.','2025-06-10 17:00:01.596993');
INSERT INTO "memory_versions" VALUES('afcbed8984d4411eafa09c297fb0539d','b71b35cf9dd84d51a9f8867880552788',2,'Somos uma loja de utilidades de Curitiba.','2025-06-10 17:00:01.620401');
CREATE TABLE messages (
	id CHAR(32) NOT NULL, 
	store_id CHAR(32) NOT NULL, 
	conversation_id CHAR(32) NOT NULL, 
	position BIGINT NOT NULL, 
	author TEXT NOT NULL, 
	body TEXT NOT NULL, 
	user_id CHAR(32), 
	execution_id CHAR(32), 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_messages PRIMARY KEY (id), 
	CONSTRAINT fk_messages_conversation_id FOREIGN KEY(conversation_id) REFERENCES conversations (id) ON DELETE CASCADE, 
	CONSTRAINT fk_messages_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE, 
	CONSTRAINT uq_messages_conversation_id_position UNIQUE (conversation_id, position)
);
INSERT INTO "messages" VALUES('11ba4c0bea544dfbaec13d5fb6fd69d0','b71b35cf9dd84d51a9f8867880552788','79995fdddf2b4a5dbb03cf95db9b4cb7',1,'contact','Vocês parcelam?',NULL,NULL,'2025-06-10 17:00:10.236823');
INSERT INTO "messages" VALUES('5e20afa1a0d14b328405d48ae3d1fee2','b71b35cf9dd84d51a9f8867880552788','79995fdddf2b4a5dbb03cf95db9b4cb7',2,'agent','Sim, em até 6 vezes.',NULL,'7651981916684c7eb2ebac06a4b6aa37','2025-06-10 17:00:10.388253');
INSERT INTO "messages" VALUES('9bf98950043f4145ab86d29c5bfbe4b6','b71b35cf9dd84d51a9f8867880552788','79995fdddf2b4a5dbb03cf95db9b4cb7',3,'contact','Prefiro receber aos sábados',NULL,NULL,'2025-06-10 17:00:10.441716');
INSERT INTO "messages" VALUES('5a4585e45f1b49c48eb7aad6aee7dfee','b71b35cf9dd84d51a9f8867880552788','79995fdddf2b4a5dbb03cf95db9b4cb7',4,'agent','Anotado.',NULL,'66f306d2c9b64b4e810adc07ccf2c38d','2025-06-10 17:00:10.631063');
INSERT INTO "messages" VALUES('7cfd5fa2fb6d4578b9400c72d9b7730b','b71b35cf9dd84d51a9f8867880552788','79995fdddf2b4a5dbb03cf95db9b4cb7',5,'contact','Obrigada',NULL,NULL,'2025-06-10 17:00:10.659410');
INSERT INTO "messages" VALUES('54cbd902e81f4689a9c52f270ded45da','b71b35cf9dd84d51a9f8867880552788','79995fdddf2b4a5dbb03cf95db9b4cb7',6,'agent','De nada!',NULL,'04ad5ccc4e2b48e28507c3e0c6d16f3f','2025-06-10 17:00:10.743156');
INSERT INTO "messages" VALUES('0a775d19051446c79caa782c030a3e98','b71b35cf9dd84d51a9f8867880552788','b15f2de37bdd4b8f8afbe328006ae2a5',1,'contact','Que horas abrem?',NULL,NULL,'2025-06-10 17:00:11.152476');
INSERT INTO "messages" VALUES('4a93e07a192c404197eab94ca2deba8c','b71b35cf9dd84d51a9f8867880552788','b15f2de37bdd4b8f8afbe328006ae2a5',2,'agent','Abrimos às 9h.',NULL,'f93f714f34184aa6beb854cd4c1ada23','2025-06-10 17:00:11.282883');
INSERT INTO "messages" VALUES('f60404685dab4fa99cda28453ccf8721','b71b35cf9dd84d51a9f8867880552788','79995fdddf2b4a5dbb03cf95db9b4cb7',7,'contact','Tem faca?',NULL,NULL,'2025-06-10 17:00:14.683562');
INSERT INTO "messages" VALUES('ea53e67b2d3c4599bceda557520ad38a','b71b35cf9dd84d51a9f8867880552788','79995fdddf2b4a5dbb03cf95db9b4cb7',8,'agent','Certo.',NULL,'0b3c4e0209a048bba14387a40c482605','2025-06-10 17:00:14.758621');
INSERT INTO "messages" VALUES('7dcbf2fadb97453bacaa6ab576171a20','b71b35cf9dd84d51a9f8867880552788','79995fdddf2b4a5dbb03cf95db9b4cb7',9,'contact','E copo?',NULL,NULL,'2025-06-10 17:00:14.778822');
INSERT INTO "messages" VALUES('80f69dd181cb411093651398e7f35fbf','b71b35cf9dd84d51a9f8867880552788','79995fdddf2b4a5dbb03cf95db9b4cb7',10,'agent','Certo.',NULL,'08e2feb1cfba425aa57646b0d2d1a992','2025-06-10 17:00:14.849674');
INSERT INTO "messages" VALUES('d01c8046f3104c069ae6d40637917cf8','b71b35cf9dd84d51a9f8867880552788','7de4acbc15c145ebbbcfe2a90320f2e2',1,'contact','Entregam em Recife?',NULL,NULL,'2025-06-10 17:00:15.099170');
CREATE TABLE order_items (
	store_id CHAR(32) NOT NULL, 
	order_id TEXT NOT NULL, 
	position BIGINT NOT NULL, 
	product_id TEXT, 
	sku TEXT, 
	name TEXT, 
	quantity BIGINT NOT NULL, 
	price_cents BIGINT NOT NULL, 
	CONSTRAINT pk_order_items PRIMARY KEY (store_id, order_id, position), 
	CONSTRAINT fk_order_items_store_id_order_id FOREIGN KEY(store_id, order_id) REFERENCES orders (store_id, id) ON DELETE CASCADE, 
	CONSTRAINT fk_order_items_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "order_items" VALUES('b71b35cf9dd84d51a9f8867880552788','1001',0,'panela','PANELA',NULL,2,18990);
INSERT INTO "order_items" VALUES('b71b35cf9dd84d51a9f8867880552788','1002',0,'faca','FACA',NULL,2,7990);
INSERT INTO "order_items" VALUES('b71b35cf9dd84d51a9f8867880552788','1003',0,'copo','COPO',NULL,2,1290);
INSERT INTO "order_items" VALUES('b71b35cf9dd84d51a9f8867880552788','1004',0,'copo','COPO',NULL,2,1290);
INSERT INTO "order_items" VALUES('edb0ecf167c648628fd4e190fc425a7e','101',0,'meia','007','Meia',2,1990);
INSERT INTO "order_items" VALUES('edb0ecf167c648628fd4e190fc425a7e','101',1,NULL,'BOT','Bota',1,129990);
INSERT INTO "order_items" VALUES('edb0ecf167c648628fd4e190fc425a7e','102',0,'meia','007','Meia',1,1990);
CREATE TABLE orders (
	store_id CHAR(32) NOT NULL, 
	id TEXT NOT NULL, 
	number TEXT NOT NULL, 
	status TEXT NOT NULL, 
	placed_at DATETIME NOT NULL, 
	payment_method TEXT, 
	payment_status TEXT NOT NULL, 
	payment_due_at DATETIME, 
	paid_at DATETIME, 
	fulfilment_status TEXT NOT NULL, 
	shipped_at DATETIME, 
	delivered_at DATETIME, 
	region TEXT, 
	coupon_code TEXT, 
	subtotal_cents BIGINT NOT NULL, 
	discount_cents BIGINT NOT NULL, 
	shipping_cents BIGINT NOT NULL, 
	total_cents BIGINT NOT NULL, 
	digest BIGINT NOT NULL, 
	CONSTRAINT pk_orders PRIMARY KEY (store_id, id), 
	CONSTRAINT fk_orders_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "orders" VALUES('b71b35cf9dd84d51a9f8867880552788','1001','1001','completed','2025-06-01 17:00:00.972941','pix','paid',NULL,'2025-06-01 17:00:00.972899','delivered','2025-06-02 17:00:00.972927','2025-06-06 17:00:00.972933','SP','BEMVINDO',37980,500,1990,39470,-4071685938241085036);
INSERT INTO "orders" VALUES('b71b35cf9dd84d51a9f8867880552788','1002','1002','cancelled','2025-06-03 17:00:00.972954','credit_card','refunded',NULL,'2025-06-03 17:00:00.972949','returned',NULL,NULL,'SP',NULL,15980,0,1990,17970,-2539862422387394743);
INSERT INTO "orders" VALUES('b71b35cf9dd84d51a9f8867880552788','1003','1003','cancelled','2025-06-08 17:00:00.972961','credit_card','failed',NULL,NULL,'unfulfilled',NULL,NULL,'SP',NULL,2580,0,1990,4570,-984667357293802726);
INSERT INTO "orders" VALUES('b71b35cf9dd84d51a9f8867880552788','1004','1004','open','2025-06-09 17:00:00.972972','boleto','pending','2025-06-12 17:00:00.972967',NULL,'unfulfilled',NULL,NULL,'SP',NULL,2580,0,1990,4570,-1927169712988998441);
INSERT INTO "orders" VALUES('edb0ecf167c648628fd4e190fc425a7e','101','101','open','2026-04-04 01:30:00.000000','credit_card','paid',NULL,'2026-04-04 01:30:00.000000','unfulfilled',NULL,NULL,NULL,NULL,133970,1000,2550,135520,8793137408413030621);
INSERT INTO "orders" VALUES('edb0ecf167c648628fd4e190fc425a7e','102','102','cancelled','2026-04-04 11:00:00.000000','boleto','expired',NULL,NULL,'unfulfilled',NULL,NULL,NULL,NULL,1990,0,0,1990,-637677710977585780);
CREATE TABLE passwords (
	id CHAR(32) NOT NULL, 
	user_id CHAR(32) NOT NULL, 
	store_id CHAR(32), 
	salt BLOB NOT NULL, 
	digest BLOB NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_passwords PRIMARY KEY (id), 
	CONSTRAINT fk_passwords_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE, 
	CONSTRAINT fk_passwords_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "passwords" VALUES('fb9c3b1726d94c879669e60faa1bba95','70fd0b18e6584d29be7162635d2e0354',NULL,X'267D742739B590096CDF6D3BDE6F0530',X'7DDBA67A0DD01ED460C985D7D45FCB33DB451E1B38930CEB5B69D5B537133E573ED6D34496F67D0D53757542B1640724D39EDBC275F5715C9A1BE920BF8449EE','2025-06-10 17:00:00.399297');
CREATE TABLE price_history (
	store_id CHAR(32) NOT NULL, 
	product_id TEXT NOT NULL, 
	changed_at DATETIME NOT NULL, 
	old_cents BIGINT NOT NULL, 
	new_cents BIGINT NOT NULL, 
	change_id CHAR(32), 
	undone BOOLEAN NOT NULL, 
	CONSTRAINT pk_price_history PRIMARY KEY (store_id, product_id, changed_at), 
	CONSTRAINT fk_price_history_store_id_product_id FOREIGN KEY(store_id, product_id) REFERENCES products (store_id, id) ON DELETE CASCADE, 
	CONSTRAINT fk_price_history_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "price_history" VALUES('b71b35cf9dd84d51a9f8867880552788','copo','2025-06-10 17:00:14.208232',1290,1490,NULL,0);
INSERT INTO "price_history" VALUES('b71b35cf9dd84d51a9f8867880552788','faca','2025-06-10 17:00:02.063781',7990,8629,'3e93dc46e3c24b129ca4f1dd1e72f3ed',0);
INSERT INTO "price_history" VALUES('b71b35cf9dd84d51a9f8867880552788','faca','2025-06-10 17:00:02.286708',8629,7990,'f43928503df041a7a93cc1794d1a8b65',1);
INSERT INTO "price_history" VALUES('b71b35cf9dd84d51a9f8867880552788','panela','2025-06-10 17:00:02.063781',18990,20509,'3e93dc46e3c24b129ca4f1dd1e72f3ed',0);
INSERT INTO "price_history" VALUES('b71b35cf9dd84d51a9f8867880552788','panela','2025-06-10 17:00:02.286708',20509,18990,'f43928503df041a7a93cc1794d1a8b65',1);
INSERT INTO "price_history" VALUES('edb0ecf167c648628fd4e190fc425a7e','meia','2025-06-10 17:00:13.192042',1990,2190,'a9c32485295e48338400dcb281ac9740',0);
INSERT INTO "price_history" VALUES('edb0ecf167c648628fd4e190fc425a7e','meia','2025-06-10 17:00:13.332212',2190,2490,'424d46c02f814d7483b9943a26a84557',0);
INSERT INTO "price_history" VALUES('edb0ecf167c648628fd4e190fc425a7e','meia','2025-06-10 17:00:14.389212',2490,2790,'c593cf14f372460aa563fa300fb953bf',0);
CREATE TABLE product_categories (
	store_id CHAR(32) NOT NULL, 
	product_id TEXT NOT NULL, 
	category_id TEXT NOT NULL, 
	CONSTRAINT pk_product_categories PRIMARY KEY (store_id, product_id, category_id), 
	CONSTRAINT fk_product_categories_store_id_product_id FOREIGN KEY(store_id, product_id) REFERENCES products (store_id, id) ON DELETE CASCADE, 
	CONSTRAINT fk_product_categories_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "product_categories" VALUES('52d9fdf38ae543cbbc673953b9307ead','TEN-COR-37','calcados/tenis');
INSERT INTO "product_categories" VALUES('b71b35cf9dd84d51a9f8867880552788','copo','casa');
INSERT INTO "product_categories" VALUES('b71b35cf9dd84d51a9f8867880552788','faca','cozinha');
INSERT INTO "product_categories" VALUES('b71b35cf9dd84d51a9f8867880552788','panela','cozinha');
INSERT INTO "product_categories" VALUES('edb0ecf167c648628fd4e190fc425a7e','meia','calcados');
INSERT INTO "product_categories" VALUES('edb0ecf167c648628fd4e190fc425a7e','bota/38','calcados>botas');
INSERT INTO "product_categories" VALUES('edb0ecf167c648628fd4e190fc425a7e','bota/39','calcados>botas');
INSERT INTO "product_categories" VALUES('edb0ecf167c648628fd4e190fc425a7e','bota/38','inverno');
INSERT INTO "product_categories" VALUES('edb0ecf167c648628fd4e190fc425a7e','bota/39','inverno');
CREATE TABLE products (
	store_id CHAR(32) NOT NULL, 
	id TEXT NOT NULL, 
	price_cents BIGINT NOT NULL, 
	cost_cents BIGINT, 
	stock BIGINT, 
	active BOOLEAN NOT NULL, 
	brand_key TEXT, 
	category_ids JSON NOT NULL, 
	sku TEXT NOT NULL, 
	sku_key TEXT NOT NULL, 
	name TEXT NOT NULL, 
	brand TEXT, 
	group_id TEXT, 
	group_name TEXT, 
	options JSON NOT NULL, 
	barcode TEXT, 
	permalink TEXT, 
	search_text TEXT NOT NULL, 
	updated_at DATETIME NOT NULL, 
	description TEXT, 
	CONSTRAINT pk_products PRIMARY KEY (store_id, id), 
	CONSTRAINT fk_products_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE
);
INSERT INTO "products" VALUES('b71b35cf9dd84d51a9f8867880552788','toalha',5900,NULL,NULL,0,NULL,'[]','TOALHA','toalha','Toalha de mesa',NULL,NULL,NULL,'{}',NULL,NULL,' toalha de mesa ','2025-06-10 17:00:00.838289',NULL);
INSERT INTO "products" VALUES('b71b35cf9dd84d51a9f8867880552788','panela',18990,9500,14,1,'tramontina','["cozinha"]','PANELA','panela','Panela de pressão 4,5 L','Tramontina',NULL,NULL,'{}','7891112223334','https://loja.example/panela',' panela de pressao 4 5 l tramontina 7891112223334 ','2025-06-10 17:00:02.286708','Alumínio; 100% "antiaderente" 🍲
Garantia de 1 ano.');
INSERT INTO "products" VALUES('edb0ecf167c648628fd4e190fc425a7e','bota/38',129990,60000,4,1,'ipe','["calcados>botas","inverno"]','BOT','bot','Bota Sertão - 38','Ipê','bota','Bota Sertão','{"Tamanho":"38"}',NULL,NULL,' bota sertao 38 bot ipe ','2025-06-10 17:00:12.512052','Couro; "raiz"
& sola');
INSERT INTO "products" VALUES('edb0ecf167c648628fd4e190fc425a7e','bota/39',134990,NULL,NULL,1,'ipe','["calcados>botas","inverno"]','BOT','bot','Bota Sertão - 39','Ipê','bota','Bota Sertão','{"Tamanho":"39"}',NULL,NULL,' bota sertao 39 bot ipe ','2025-06-10 17:00:12.512052','Couro; "raiz"
& sola');
INSERT INTO "products" VALUES('bbd92407ce5a447d8fcc888eb898f763','100',10000,NULL,NULL,1,NULL,'[]','','','Anel',NULL,NULL,NULL,'{}',NULL,'https://loja.example/produto',' anel ','2025-06-10 17:00:13.509509',NULL);
INSERT INTO "products" VALUES('bbd92407ce5a447d8fcc888eb898f763','101',25000,NULL,NULL,1,NULL,'[]','','','Colar',NULL,NULL,NULL,'{}',NULL,'https://loja.example/produto',' colar ','2025-06-10 17:00:13.509509',NULL);
INSERT INTO "products" VALUES('52d9fdf38ae543cbbc673953b9307ead','TEN-COR-37',49990,28900,68,1,'nike','["calcados/tenis"]','TEN-COR-37','ten-cor-37','Tênis de Corrida Leve - 37','Nike','TEN-COR','Tênis de Corrida Leve','{"Tamanho":"37"}',NULL,NULL,' teni de corrida leve 37 ten cor nike ','2025-06-10 17:00:13.660209',NULL);
INSERT INTO "products" VALUES('b71b35cf9dd84d51a9f8867880552788','copo',1490,NULL,120,1,'nadir','["casa"]','COPO','copo','Copo d''água 300 ml','Nadir',NULL,NULL,'{}',NULL,NULL,' copo d agua 300 ml nadir ','2025-06-10 17:00:14.208232',NULL);
INSERT INTO "products" VALUES('b71b35cf9dd84d51a9f8867880552788','faca',7990,6500,50,1,'tramontina','["cozinha"]','FACA','faca','Faca do chef - 8 pol','Tramontina','facas','Faca do chef','{"Tamanho":"8 pol"}',NULL,NULL,' faca do chef 8 pol tramontina ','2025-06-10 17:00:14.297282',NULL);
INSERT INTO "products" VALUES('edb0ecf167c648628fd4e190fc425a7e','meia',2790,NULL,0,0,NULL,'["calcados"]','007','007','=Meia',NULL,'meia','=Meia','{}',NULL,NULL,' meia 007 ','2025-06-10 17:00:14.389212',NULL);
CREATE TABLE promotion_products (
	store_id CHAR(32) NOT NULL, 
	offer_id TEXT NOT NULL, 
	product_id TEXT NOT NULL, 
	CONSTRAINT pk_promotion_products PRIMARY KEY (store_id, offer_id, product_id), 
	CONSTRAINT fk_promotion_products_store_id_offer_id FOREIGN KEY(store_id, offer_id) REFERENCES promotions (store_id, id) ON DELETE CASCADE, 
	CONSTRAINT fk_promotion_products_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "promotion_products" VALUES('b71b35cf9dd84d51a9f8867880552788','inverno','panela');
INSERT INTO "promotion_products" VALUES('edb0ecf167c648628fd4e190fc425a7e','sale:bota/38','bota/38');
CREATE TABLE promotions (
	store_id CHAR(32) NOT NULL, 
	name TEXT NOT NULL, 
	price_cents BIGINT, 
	id TEXT NOT NULL, 
	active BOOLEAN NOT NULL, 
	discount_ppm BIGINT, 
	amount_cents BIGINT, 
	starts_at DATETIME, 
	ends_at DATETIME, 
	brand TEXT, 
	brand_key TEXT, 
	category_id TEXT, 
	listed BOOLEAN NOT NULL, 
	search_text TEXT NOT NULL, 
	updated_at DATETIME NOT NULL, 
	CONSTRAINT pk_promotions PRIMARY KEY (store_id, id), 
	CONSTRAINT fk_promotions_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE
);
INSERT INTO "promotions" VALUES('b71b35cf9dd84d51a9f8867880552788','Inverno',NULL,'inverno',1,50000,NULL,'2025-06-05 17:00:00.859325','2025-06-30 17:00:00.859358',NULL,NULL,NULL,1,' inverno ','2025-06-10 17:00:00.883676');
INSERT INTO "promotions" VALUES('edb0ecf167c648628fd4e190fc425a7e','Bota Sertão - 38',99990,'sale:bota/38',1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,' bota sertao 38 ','2025-06-10 17:00:12.544478');
CREATE TABLE provider_bindings (
	store_id CHAR(32) NOT NULL, 
	purpose TEXT NOT NULL, 
	model TEXT NOT NULL, 
	credential_id CHAR(32) NOT NULL, 
	fallback_model TEXT, 
	fallback_credential_id CHAR(32), 
	CONSTRAINT pk_provider_bindings PRIMARY KEY (store_id, purpose), 
	CONSTRAINT fk_provider_bindings_credential_id FOREIGN KEY(credential_id) REFERENCES provider_credentials (id) ON DELETE CASCADE, 
	CONSTRAINT fk_provider_bindings_fallback_credential_id FOREIGN KEY(fallback_credential_id) REFERENCES provider_credentials (id) ON DELETE SET NULL, 
	CONSTRAINT fk_provider_bindings_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE
);
INSERT INTO "provider_bindings" VALUES('b71b35cf9dd84d51a9f8867880552788','embedding','vetores','275a4ed6f7554c4d92a2fc38995780ff',NULL,NULL);
INSERT INTO "provider_bindings" VALUES('b71b35cf9dd84d51a9f8867880552788','default','scripted','45b1ad6ef4e3457f8eaf1b817a520a1e',NULL,NULL);
INSERT INTO "provider_bindings" VALUES('b71b35cf9dd84d51a9f8867880552788','vision','scripted','45b1ad6ef4e3457f8eaf1b817a520a1e',NULL,NULL);
INSERT INTO "provider_bindings" VALUES('edb0ecf167c648628fd4e190fc425a7e','embedding','vetores-2','1c7a59692cbc4f4c83254ec906f4c082',NULL,NULL);
CREATE TABLE provider_budgets (
	store_id CHAR(32) NOT NULL, 
	monthly_centavos BIGINT, 
	monthly_tokens BIGINT, 
	CONSTRAINT pk_provider_budgets PRIMARY KEY (store_id), 
	CONSTRAINT fk_provider_budgets_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE
);
INSERT INTO "provider_budgets" VALUES('b71b35cf9dd84d51a9f8867880552788',20000,5000000);
CREATE TABLE provider_credentials (
	id CHAR(32) NOT NULL, 
	store_id CHAR(32) NOT NULL, 
	provider TEXT NOT NULL, 
	label TEXT NOT NULL, 
	base_url TEXT, 
	encrypted_key TEXT, 
	last4 TEXT NOT NULL, 
	revision BIGINT NOT NULL, 
	active BOOLEAN NOT NULL, 
	validation_status TEXT NOT NULL, 
	validated_at DATETIME, 
	last_error TEXT, 
	models JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_provider_credentials PRIMARY KEY (id), 
	CONSTRAINT fk_provider_credentials_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE
);
INSERT INTO "provider_credentials" VALUES('275a4ed6f7554c4d92a2fc38995780ff','b71b35cf9dd84d51a9f8867880552788','openai-compatible','vetores','http://127.0.0.1:8101/v1','gAAAAABrN0qVIpq9rmI8ASXg4Tu-hl1cbDh6lOQtvr3K2eWXMgj7LjMuaVfKyymHN4ICGw7Y12U4jY5Zl9cvfxB37hkPU-mIEyKLsrDnpiSOILG6qrzlTLA=','ores',1,1,'valid','2025-06-10 17:00:00.533145',NULL,'["scripted"]','2025-06-10 17:00:00.543685');
INSERT INTO "provider_credentials" VALUES('45b1ad6ef4e3457f8eaf1b817a520a1e','b71b35cf9dd84d51a9f8867880552788','openai-compatible','scripted','http://127.0.0.1:8101/v1','gAAAAABrN0qWPTiruLfQyzNfcFP2JsXQFP5Yku7nkhkXdcjJujcPexR-vdFmAV8g15RqOS2SMIoNNFjTfboEElqbGZEwygi9Fg==','0001',1,1,'valid','2025-06-10 17:00:00.665913',NULL,'["scripted"]','2025-06-10 17:00:00.673737');
INSERT INTO "provider_credentials" VALUES('1c7a59692cbc4f4c83254ec906f4c082','edb0ecf167c648628fd4e190fc425a7e','openai-compatible','vetores','http://127.0.0.1:8101/v1','gAAAAABrN0qiuwALYYyqxKrEZW1bQ_plt77YQRdHbswaRXPdH8GHNPcSdCUvzeRqiBFWC1NgHouCx4lTKdjM0PoVRXdhTju-vw==','0002',1,1,'valid','2025-06-10 17:00:12.891119',NULL,'["scripted"]','2025-06-10 17:00:12.894364');
CREATE TABLE provider_usage (
	store_id CHAR(32) NOT NULL, 
	day DATE NOT NULL, 
	purpose TEXT NOT NULL, 
	provider TEXT NOT NULL, 
	model TEXT NOT NULL, 
	requests BIGINT NOT NULL, 
	input_tokens BIGINT NOT NULL, 
	output_tokens BIGINT NOT NULL, 
	unpriced_tokens BIGINT NOT NULL, 
	cost_micros BIGINT NOT NULL, 
	CONSTRAINT pk_provider_usage PRIMARY KEY (store_id, day, purpose, provider, model), 
	CONSTRAINT fk_provider_usage_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE
);
INSERT INTO "provider_usage" VALUES('b71b35cf9dd84d51a9f8867880552788','2025-06-10','compaction','openai-compatible','scripted',2,200,20,220,0);
INSERT INTO "provider_usage" VALUES('b71b35cf9dd84d51a9f8867880552788','2025-06-10','learning_distiller','openai-compatible','scripted',1,100,10,110,0);
INSERT INTO "provider_usage" VALUES('b71b35cf9dd84d51a9f8867880552788','2025-06-10','embedding','openai-compatible','vetores',12,276,0,276,0);
INSERT INTO "provider_usage" VALUES('edb0ecf167c648628fd4e190fc425a7e','2025-06-10','embedding','openai-compatible','vetores',2,170,0,170,0);
INSERT INTO "provider_usage" VALUES('b71b35cf9dd84d51a9f8867880552788','2025-06-10','chat','openai-compatible','scripted',8,800,80,880,0);
INSERT INTO "provider_usage" VALUES('b71b35cf9dd84d51a9f8867880552788','2025-06-10','agent','openai-compatible','scripted',7,700,70,770,0);
CREATE TABLE skills (
	id CHAR(32) NOT NULL, 
	store_id CHAR(32) NOT NULL, 
	name TEXT NOT NULL, 
	description TEXT NOT NULL, 
	body TEXT NOT NULL, 
	keywords JSON NOT NULL, 
	files JSON NOT NULL, 
	active BOOLEAN NOT NULL, 
	revision BIGINT NOT NULL, 
	version_id CHAR(32) NOT NULL, 
	updated_at DATETIME NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_skills PRIMARY KEY (id), 
	CONSTRAINT fk_skills_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE
);
INSERT INTO "skills" VALUES('eda1567d3fb145eabe2f1c8955b96fe6','b71b35cf9dd84d51a9f8867880552788','Trocas','Como conduzir uma troca','Peça o número do pedido.','["troca","devolução"]','{"references/prazos.md":"Sete dias."}',1,1,'ae8d6962939c4c1ea16f79fa08529bb6','2025-06-10 17:00:06.423201','2025-06-10 17:00:06.419769');
ANALYZE "sqlite_master";
INSERT INTO "sqlite_stat1" VALUES('alembic_version','sqlite_autoindex_alembic_version_1','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('installation','sqlite_autoindex_installation_1','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('jobs','ix_jobs_run_at','1000000 10');
INSERT INTO "sqlite_stat1" VALUES('jobs','ix_jobs_lease','1000000 10');
INSERT INTO "sqlite_stat1" VALUES('jobs','sqlite_autoindex_jobs_1','1000000 250000 10 1');
INSERT INTO "sqlite_stat1" VALUES('throttle_counts','sqlite_autoindex_throttle_counts_1','1000000 10 1');
INSERT INTO "sqlite_stat1" VALUES('accounts','sqlite_autoindex_accounts_1','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('stores','sqlite_autoindex_stores_2','1000000 10 1');
INSERT INTO "sqlite_stat1" VALUES('stores','sqlite_autoindex_stores_1','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('users','sqlite_autoindex_users_2','1000000 10 1');
INSERT INTO "sqlite_stat1" VALUES('users','sqlite_autoindex_users_1','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('memberships','ix_memberships_user_id','1000000 10');
INSERT INTO "sqlite_stat1" VALUES('memberships','sqlite_autoindex_memberships_1','1000000 250000 1');
INSERT INTO "sqlite_stat1" VALUES('passwords','ix_passwords_user_id','1000000 10');
INSERT INTO "sqlite_stat1" VALUES('passwords','ix_passwords_store_id','1000000 250000');
INSERT INTO "sqlite_stat1" VALUES('passwords','sqlite_autoindex_passwords_1','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('tokens','ix_tokens_user_id','1000000 10');
INSERT INTO "sqlite_stat1" VALUES('tokens','ix_tokens_store_id','1000000 250000');
INSERT INTO "sqlite_stat1" VALUES('tokens','sqlite_autoindex_tokens_2','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('tokens','sqlite_autoindex_tokens_1','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('erasure_receipts','ix_erasure_receipts_store_id_created_at','1000000 250000 10');
INSERT INTO "sqlite_stat1" VALUES('erasure_receipts','sqlite_autoindex_erasure_receipts_1','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('erasure_tombstones','sqlite_autoindex_erasure_tombstones_1','1000000 250000 1');
INSERT INTO "sqlite_stat1" VALUES('provider_budgets','sqlite_autoindex_provider_budgets_1','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('provider_credentials','ix_provider_credentials_store_id','1000000 250000');
INSERT INTO "sqlite_stat1" VALUES('provider_credentials','sqlite_autoindex_provider_credentials_1','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('provider_usage','sqlite_autoindex_provider_usage_1','1000000 250000 10 4 2 1');
INSERT INTO "sqlite_stat1" VALUES('provider_bindings','ix_provider_bindings_fallback_credential_id','1000000 10');
INSERT INTO "sqlite_stat1" VALUES('provider_bindings','ix_provider_bindings_credential_id','1000000 10');
INSERT INTO "sqlite_stat1" VALUES('provider_bindings','sqlite_autoindex_provider_bindings_1','1000000 250000 1');
INSERT INTO "sqlite_stat1" VALUES('webhook_endpoints','ix_webhook_endpoints_store_id','1000000 250000');
INSERT INTO "sqlite_stat1" VALUES('webhook_endpoints','sqlite_autoindex_webhook_endpoints_1','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('webhook_deliveries','ix_webhook_deliveries_store_id_subject_id','1000000 250000 10');
INSERT INTO "sqlite_stat1" VALUES('webhook_deliveries','ix_webhook_deliveries_endpoint_id_created_at','1000000 10 4');
INSERT INTO "sqlite_stat1" VALUES('webhook_deliveries','sqlite_autoindex_webhook_deliveries_1','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('categories','sqlite_autoindex_categories_1','1000000 250000 1');
INSERT INTO "sqlite_stat1" VALUES('coupons','ix_coupons_store_id_listed_active','1000000 250000 10 4');
INSERT INTO "sqlite_stat1" VALUES('coupons','ix_coupons_store_id_code_key','1000000 250000 10');
INSERT INTO "sqlite_stat1" VALUES('coupons','sqlite_autoindex_coupons_1','1000000 250000 1');
INSERT INTO "sqlite_stat1" VALUES('orders','ix_orders_store_id_placed_at_status_payment_status_total_cents','1000000 250000 10 4 2 2');
INSERT INTO "sqlite_stat1" VALUES('orders','ix_orders_store_id_payment_due_at','1000000 250000 10');
INSERT INTO "sqlite_stat1" VALUES('orders','ix_orders_store_id_paid_at_status_payment_status_total_cents','1000000 250000 10 4 2 2');
INSERT INTO "sqlite_stat1" VALUES('orders','ix_orders_store_id_number','1000000 250000 10');
INSERT INTO "sqlite_stat1" VALUES('orders','ix_orders_store_id_fulfilment_status_payment_status','1000000 250000 10 4');
INSERT INTO "sqlite_stat1" VALUES('orders','sqlite_autoindex_orders_1','1000000 250000 1');
INSERT INTO "sqlite_stat1" VALUES('products','ix_products_store_id_id_search_text','1000000 250000 10 4');
INSERT INTO "sqlite_stat1" VALUES('products','ix_products_store_id_sku_key','1000000 250000 10');
INSERT INTO "sqlite_stat1" VALUES('products','ix_products_store_id_group_id','1000000 250000 10');
INSERT INTO "sqlite_stat1" VALUES('products','ix_products_store_id_brand_key_id','1000000 250000 10 4');
INSERT INTO "sqlite_stat1" VALUES('products','sqlite_autoindex_products_1','1000000 250000 1');
INSERT INTO "sqlite_stat1" VALUES('promotions','ix_promotions_store_id_listed_active','1000000 250000 10 4');
INSERT INTO "sqlite_stat1" VALUES('promotions','sqlite_autoindex_promotions_1','1000000 250000 1');
INSERT INTO "sqlite_stat1" VALUES('coupon_products','ix_coupon_products_store_id_product_id_offer_id','1000000 250000 10 4');
INSERT INTO "sqlite_stat1" VALUES('coupon_products','sqlite_autoindex_coupon_products_1','1000000 250000 10 1');
INSERT INTO "sqlite_stat1" VALUES('order_items','ix_order_items_store_id_product_id','1000000 250000 10');
INSERT INTO "sqlite_stat1" VALUES('order_items','sqlite_autoindex_order_items_1','1000000 250000 10 1');
INSERT INTO "sqlite_stat1" VALUES('price_history','sqlite_autoindex_price_history_1','1000000 250000 10 1');
INSERT INTO "sqlite_stat1" VALUES('product_categories','ix_product_categories_store_id_category_id_product_id','1000000 250000 10 4');
INSERT INTO "sqlite_stat1" VALUES('product_categories','sqlite_autoindex_product_categories_1','1000000 250000 10 1');
INSERT INTO "sqlite_stat1" VALUES('promotion_products','ix_promotion_products_store_id_product_id_offer_id','1000000 250000 10 4');
INSERT INTO "sqlite_stat1" VALUES('promotion_products','sqlite_autoindex_promotion_products_1','1000000 250000 10 1');
INSERT INTO "sqlite_stat1" VALUES('business_memories','ix_business_memories_user_id','1000000 10');
INSERT INTO "sqlite_stat1" VALUES('business_memories','ix_business_memories_store_id_status','1000000 250000 10');
INSERT INTO "sqlite_stat1" VALUES('business_memories','sqlite_autoindex_business_memories_1','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('memory_documents','sqlite_autoindex_memory_documents_1','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('memory_entries','ix_memory_entries_store_id_status_created_at','1000000 250000 10 4');
INSERT INTO "sqlite_stat1" VALUES('memory_entries','ix_memory_entries_store_id_contact_id_status_created_at','1000000 250000 10 4 2');
INSERT INTO "sqlite_stat1" VALUES('memory_entries','sqlite_autoindex_memory_entries_2','1000000 250000 10 1');
INSERT INTO "sqlite_stat1" VALUES('memory_entries','sqlite_autoindex_memory_entries_1','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('memory_entry_purges','ix_memory_entry_purges_store_id_proposal_id','1000000 250000 10');
INSERT INTO "sqlite_stat1" VALUES('memory_entry_purges','ix_memory_entry_purges_store_id_operation_key','1000000 250000 10');
INSERT INTO "sqlite_stat1" VALUES('memory_entry_purges','sqlite_autoindex_memory_entry_purges_2','1000000 250000 1');
INSERT INTO "sqlite_stat1" VALUES('memory_entry_purges','sqlite_autoindex_memory_entry_purges_1','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('memory_suggestions','ix_memory_suggestions_user_id','1000000 10');
INSERT INTO "sqlite_stat1" VALUES('memory_suggestions','ix_memory_suggestions_store_id_status_created_at','1000000 250000 10 4');
INSERT INTO "sqlite_stat1" VALUES('memory_suggestions','ix_memory_suggestions_store_id_session_id','1000000 250000 10');
INSERT INTO "sqlite_stat1" VALUES('memory_suggestions','ix_memory_suggestions_store_id_message_id','1000000 250000 10');
INSERT INTO "sqlite_stat1" VALUES('memory_suggestions','ix_memory_suggestions_store_id_fingerprint','1000000 250000 10');
INSERT INTO "sqlite_stat1" VALUES('memory_suggestions','sqlite_autoindex_memory_suggestions_1','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('memory_versions','sqlite_autoindex_memory_versions_2','1000000 250000 1');
INSERT INTO "sqlite_stat1" VALUES('memory_versions','sqlite_autoindex_memory_versions_1','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('memory_entry_events','ix_memory_entry_events_entry_id','1000000 10');
INSERT INTO "sqlite_stat1" VALUES('memory_entry_events','sqlite_autoindex_memory_entry_events_2','1000000 250000 10 1');
INSERT INTO "sqlite_stat1" VALUES('memory_entry_events','sqlite_autoindex_memory_entry_events_1','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('memory_entry_terms','ix_memory_entry_terms_entry_id','1000000 10');
INSERT INTO "sqlite_stat1" VALUES('memory_entry_terms','sqlite_autoindex_memory_entry_terms_1','1000000 250000 10 4 1');
INSERT INTO "sqlite_stat1" VALUES('changes','ix_changes_store_id_undo_of','1000000 250000 10');
INSERT INTO "sqlite_stat1" VALUES('changes','ix_changes_store_id_session_id','1000000 250000 10');
INSERT INTO "sqlite_stat1" VALUES('changes','ix_changes_store_id_created_at','1000000 250000 10');
INSERT INTO "sqlite_stat1" VALUES('changes','ix_changes_proposed_by','1000000 10');
INSERT INTO "sqlite_stat1" VALUES('changes','ix_changes_confirmed_by','1000000 10');
INSERT INTO "sqlite_stat1" VALUES('changes','sqlite_autoindex_changes_2','1000000 250000 1');
INSERT INTO "sqlite_stat1" VALUES('changes','sqlite_autoindex_changes_1','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('change_batches','ix_change_batches_change_id','1000000 10');
INSERT INTO "sqlite_stat1" VALUES('change_batches','sqlite_autoindex_change_batches_1','1000000 250000 1');
INSERT INTO "sqlite_stat1" VALUES('change_items','sqlite_autoindex_change_items_1','1000000 250000 10 1');
INSERT INTO "sqlite_stat1" VALUES('appointment_services','ix_appointment_services_store_id_created_at','1000000 250000 10');
INSERT INTO "sqlite_stat1" VALUES('appointment_services','sqlite_autoindex_appointment_services_1','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('knowledge_editions','sqlite_autoindex_knowledge_editions_1','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('knowledge_feed','ix_knowledge_feed_store_id_created_at','1000000 250000 10');
INSERT INTO "sqlite_stat1" VALUES('knowledge_feed','sqlite_autoindex_knowledge_feed_1','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('knowledge_sources','ix_knowledge_sources_store_id_follows_store','1000000 250000 10');
INSERT INTO "sqlite_stat1" VALUES('knowledge_sources','ix_knowledge_sources_store_id_conversation_id','1000000 250000 10');
INSERT INTO "sqlite_stat1" VALUES('knowledge_sources','sqlite_autoindex_knowledge_sources_2','1000000 250000 1');
INSERT INTO "sqlite_stat1" VALUES('knowledge_sources','sqlite_autoindex_knowledge_sources_1','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('knowledge_spaces','sqlite_autoindex_knowledge_spaces_1','1000000 250000 1');
INSERT INTO "sqlite_stat1" VALUES('knowledge_chunks','ix_knowledge_chunks_store_id_vector_hash','1000000 250000 10');
INSERT INTO "sqlite_stat1" VALUES('knowledge_chunks','ix_knowledge_chunks_store_id_source_id_ordinal','1000000 250000 10 4');
INSERT INTO "sqlite_stat1" VALUES('knowledge_chunks','sqlite_autoindex_knowledge_chunks_1','1000000 250000 10 1');
INSERT INTO "sqlite_stat1" VALUES('knowledge_events','ix_knowledge_events_store_id_source_id_created_at','1000000 250000 10 4');
INSERT INTO "sqlite_stat1" VALUES('knowledge_events','sqlite_autoindex_knowledge_events_1','1000000 250000 10 1');
INSERT INTO "sqlite_stat1" VALUES('knowledge_items','ix_knowledge_items_store_id_source_id_ordinal','1000000 250000 10 4');
INSERT INTO "sqlite_stat1" VALUES('knowledge_items','ix_knowledge_items_store_id_source_id_changed_in_ordinal','1000000 250000 10 4 2');
INSERT INTO "sqlite_stat1" VALUES('knowledge_items','sqlite_autoindex_knowledge_items_1','1000000 250000 10 1');
INSERT INTO "sqlite_stat1" VALUES('knowledge_versions','ix_knowledge_versions_store_id_file_id','1000000 250000 10');
INSERT INTO "sqlite_stat1" VALUES('knowledge_versions','sqlite_autoindex_knowledge_versions_2','1000000 250000 10 1');
INSERT INTO "sqlite_stat1" VALUES('knowledge_versions','sqlite_autoindex_knowledge_versions_1','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('uploads','ix_uploads_store_id_result_id','1000000 250000 10');
INSERT INTO "sqlite_stat1" VALUES('uploads','sqlite_autoindex_uploads_1','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('checkpoints','sqlite_autoindex_checkpoints_2','1000000 250000 10 1');
INSERT INTO "sqlite_stat1" VALUES('checkpoints','sqlite_autoindex_checkpoints_1','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('thread_claims','sqlite_autoindex_thread_claims_1','1000000 250000 1');
INSERT INTO "sqlite_stat1" VALUES('traces','ix_traces_store_id_thread_id','1000000 250000 10');
INSERT INTO "sqlite_stat1" VALUES('traces','sqlite_autoindex_traces_1','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('checkpoint_quotes','ix_checkpoint_quotes_checkpoint_id','1000000 10');
INSERT INTO "sqlite_stat1" VALUES('checkpoint_quotes','sqlite_autoindex_checkpoint_quotes_1','1000000 250000 10 1');
INSERT INTO "sqlite_stat1" VALUES('trace_quotes','ix_trace_quotes_trace_id','1000000 10');
INSERT INTO "sqlite_stat1" VALUES('trace_quotes','sqlite_autoindex_trace_quotes_1','1000000 250000 10 1');
INSERT INTO "sqlite_stat1" VALUES('chat_sessions','ix_chat_sessions_user_id','1000000 10');
INSERT INTO "sqlite_stat1" VALUES('chat_sessions','ix_chat_sessions_store_id_user_id_updated_at','1000000 250000 10 4');
INSERT INTO "sqlite_stat1" VALUES('chat_sessions','sqlite_autoindex_chat_sessions_1','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('chat_messages','ix_chat_messages_store_id','1000000 250000');
INSERT INTO "sqlite_stat1" VALUES('chat_messages','sqlite_autoindex_chat_messages_2','1000000 10 1');
INSERT INTO "sqlite_stat1" VALUES('chat_messages','sqlite_autoindex_chat_messages_1','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('agents','ix_agents_store_id_created_at','1000000 250000 10');
INSERT INTO "sqlite_stat1" VALUES('agents','sqlite_autoindex_agents_1','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('contact_stages','ix_contact_stages_store_id_position','1000000 250000 10');
INSERT INTO "sqlite_stat1" VALUES('contact_stages','sqlite_autoindex_contact_stages_1','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('skills','ix_skills_store_id_created_at','1000000 250000 10');
INSERT INTO "sqlite_stat1" VALUES('skills','sqlite_autoindex_skills_1','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('agent_versions','ix_agent_versions_agent_id','1000000 10');
INSERT INTO "sqlite_stat1" VALUES('agent_versions','sqlite_autoindex_agent_versions_2','1000000 250000 10 1');
INSERT INTO "sqlite_stat1" VALUES('agent_versions','sqlite_autoindex_agent_versions_1','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('contacts','ix_contacts_store_id_created_at_id','1000000 250000 10 4');
INSERT INTO "sqlite_stat1" VALUES('contacts','ix_contacts_stage_id','1000000 10');
INSERT INTO "sqlite_stat1" VALUES('contacts','sqlite_autoindex_contacts_2','1000000 250000 1');
INSERT INTO "sqlite_stat1" VALUES('contacts','sqlite_autoindex_contacts_1','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('conversations','ix_conversations_store_id_last_message_at','1000000 250000 10');
INSERT INTO "sqlite_stat1" VALUES('conversations','ix_conversations_store_id_created_at_id','1000000 250000 10 4');
INSERT INTO "sqlite_stat1" VALUES('conversations','ix_conversations_contact_id','1000000 10');
INSERT INTO "sqlite_stat1" VALUES('conversations','ix_conversations_agent_id','1000000 10');
INSERT INTO "sqlite_stat1" VALUES('conversations','sqlite_autoindex_conversations_1','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('executions','ix_executions_store_id_unanswered_created_at','1000000 250000 10 4');
INSERT INTO "sqlite_stat1" VALUES('executions','ix_executions_store_id_status_created_at','1000000 250000 10 4');
INSERT INTO "sqlite_stat1" VALUES('executions','ix_executions_store_id_created_at','1000000 250000 10');
INSERT INTO "sqlite_stat1" VALUES('executions','ix_executions_conversation_id_status','1000000 10 4');
INSERT INTO "sqlite_stat1" VALUES('executions','ix_executions_conversation_id_position','1000000 10 4');
INSERT INTO "sqlite_stat1" VALUES('executions','ix_executions_agent_id','1000000 10');
INSERT INTO "sqlite_stat1" VALUES('executions','sqlite_autoindex_executions_2','1000000 250000 1');
INSERT INTO "sqlite_stat1" VALUES('executions','sqlite_autoindex_executions_1','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('messages','ix_messages_store_id_created_at_id','1000000 250000 10 4');
INSERT INTO "sqlite_stat1" VALUES('messages','ix_messages_conversation_id_created_at_id','1000000 10 4 2');
INSERT INTO "sqlite_stat1" VALUES('messages','sqlite_autoindex_messages_2','1000000 10 1');
INSERT INTO "sqlite_stat1" VALUES('messages','sqlite_autoindex_messages_1','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('learning_proposals','ix_learning_proposals_store_id_memory_entry_id','1000000 250000 10');
INSERT INTO "sqlite_stat1" VALUES('learning_proposals','ix_learning_proposals_store_id_created_at','1000000 250000 10');
INSERT INTO "sqlite_stat1" VALUES('learning_proposals','ix_learning_proposals_execution_id','1000000 10');
INSERT INTO "sqlite_stat1" VALUES('learning_proposals','ix_learning_proposals_conversation_id','1000000 10');
INSERT INTO "sqlite_stat1" VALUES('learning_proposals','ix_learning_proposals_agent_id','1000000 10');
INSERT INTO "sqlite_stat1" VALUES('learning_proposals','sqlite_autoindex_learning_proposals_1','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('widget_keys','ix_widget_keys_store_id_created_at','1000000 250000 10');
INSERT INTO "sqlite_stat1" VALUES('widget_keys','ix_widget_keys_agent_id','1000000 10');
INSERT INTO "sqlite_stat1" VALUES('widget_keys','sqlite_autoindex_widget_keys_2','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('widget_keys','sqlite_autoindex_widget_keys_1','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('widget_visitors','ix_widget_visitors_key_id','1000000 10');
INSERT INTO "sqlite_stat1" VALUES('widget_visitors','ix_widget_visitors_contact_id','1000000 10');
INSERT INTO "sqlite_stat1" VALUES('widget_visitors','sqlite_autoindex_widget_visitors_1','1000000 250000 10 1');
INSERT INTO "sqlite_stat1" VALUES('bundled_quotes','ix_bundled_quotes_subject_id','1000000 10');
INSERT INTO "sqlite_stat1" VALUES('bundled_quotes','sqlite_autoindex_bundled_quotes_1','1000000 250000 10 1');
INSERT INTO "sqlite_stat1" VALUES('connections','sqlite_autoindex_connections_2','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('connections','sqlite_autoindex_connections_1','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('connection_stale_items','sqlite_autoindex_connection_stale_items_1','1000000 250000 10 1');
CREATE TABLE stores (
	id CHAR(32) NOT NULL, 
	account_id CHAR(32) NOT NULL, 
	name TEXT NOT NULL, 
	external_customer_id TEXT, 
	timezone TEXT NOT NULL, 
	language TEXT NOT NULL, 
	chat_enabled BOOLEAN NOT NULL, 
	demo BOOLEAN NOT NULL, 
	updated_at DATETIME NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_stores PRIMARY KEY (id), 
	CONSTRAINT fk_stores_account_id FOREIGN KEY(account_id) REFERENCES accounts (id) ON DELETE CASCADE, 
	CONSTRAINT uq_stores_account_id_external_customer_id UNIQUE (account_id, external_customer_id)
);
INSERT INTO "stores" VALUES('b71b35cf9dd84d51a9f8867880552788','8d91b68266a74e9e9b2fdc0a4ffe2ef8','Casa Ipê','erp-41','America/Sao_Paulo','pt-BR',1,0,'2025-06-10 17:00:00.013345','2025-06-10 17:00:00.013356');
INSERT INTO "stores" VALUES('edb0ecf167c648628fd4e190fc425a7e','429ecd3f187648c8855699eff1ea3ba4','Sertão Calçados',NULL,'America/Sao_Paulo','pt-BR',1,0,'2025-06-10 17:00:12.055185','2025-06-10 17:00:12.055193');
INSERT INTO "stores" VALUES('bbd92407ce5a447d8fcc888eb898f763','01d34ef073d7404b95d19c211fb943e5','Prata Fina',NULL,'America/Sao_Paulo','pt-BR',1,0,'2025-06-10 17:00:13.362211','2025-06-10 17:00:13.362215');
INSERT INTO "stores" VALUES('52d9fdf38ae543cbbc673953b9307ead','409b32c204284942a63211f04f7d178d','Demonstração',NULL,'America/Sao_Paulo','pt-BR',1,1,'2025-06-10 17:00:13.648847','2025-06-10 17:00:13.648853');
CREATE TABLE thread_claims (
	store_id CHAR(32) NOT NULL, 
	thread_id CHAR(32) NOT NULL, 
	token CHAR(32) NOT NULL, 
	held_until DATETIME NOT NULL, 
	CONSTRAINT pk_thread_claims PRIMARY KEY (store_id, thread_id), 
	CONSTRAINT fk_thread_claims_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE
);
INSERT INTO "thread_claims" VALUES('b71b35cf9dd84d51a9f8867880552788','4dc83c6f0eae4d33a4e0e61ba6dceb2e','c37126593afd4948a6ccd6ea64822986','2025-06-10 17:00:30.107034');
CREATE TABLE throttle_counts (
	ends_at DATETIME NOT NULL, 
	"key" TEXT NOT NULL, 
	taken BIGINT NOT NULL, 
	CONSTRAINT pk_throttle_counts PRIMARY KEY (ends_at, "key")
);
INSERT INTO "throttle_counts" VALUES('2025-06-10 17:01:00.000000','a9077b006a5af546bc470d259df5816b06c343107dbfeafe70062737ee0ff79e',240);
INSERT INTO "throttle_counts" VALUES('2025-06-10 17:01:00.000000','ffbd3c269c910b451ab0914736e4f7440d7b75c1b195c1f8955b5b8d5c1984c4',240);
INSERT INTO "throttle_counts" VALUES('2025-06-10 17:01:00.000000','d1f0a49f4e1ee737704782881a035a64cd085dd9f5d762fbb236633ef23da8f7',24);
INSERT INTO "throttle_counts" VALUES('2025-06-10 17:01:00.000000','8e8855d419480dbf3349609b819b454de6e7fd5662f36f49b8cbfc93a7f0dc62',1);
INSERT INTO "throttle_counts" VALUES('2025-06-10 17:01:00.000000','ee5e591260356f4b2da3d8a189207fda81336b385494eec7c822f78af55d0055',1);
INSERT INTO "throttle_counts" VALUES('2025-06-11 00:00:00.000000','2dd8f911bba29fbae42ba9dcce375682bca0f862f9b38c96b225ea4344020f2c',8);
INSERT INTO "throttle_counts" VALUES('2025-06-11 00:00:00.000000','7029ba7f8788b5ac29cc3ed892b1c13b91eb53de10bf19077f3f28f91006c60c',40);
INSERT INTO "throttle_counts" VALUES('2025-06-10 17:01:00.000000','d22d1758930921ef774d4ab33316358dbbc5a2a7e6eb1f1ca64d2cbe2f09fa8b',240);
INSERT INTO "throttle_counts" VALUES('2025-06-10 17:01:00.000000','cc79a770f3ec422c71203e77f984ccabada678d083c64f62f95894a3a7befb79',240);
INSERT INTO "throttle_counts" VALUES('2025-06-10 17:01:00.000000','9e915c1b25ec1d5d72d294885b37b66cb9fa8411b1907c123e5767f2c8b1275a',240);
CREATE TABLE tokens (
	id CHAR(32) NOT NULL, 
	user_id CHAR(32) NOT NULL, 
	store_id CHAR(32), 
	kind TEXT NOT NULL, 
	label TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	last4 TEXT NOT NULL, 
	permissions JSON NOT NULL, 
	expires_at DATETIME, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_tokens PRIMARY KEY (id), 
	CONSTRAINT fk_tokens_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE, 
	CONSTRAINT fk_tokens_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE, 
	CONSTRAINT uq_tokens_digest UNIQUE (digest)
);
INSERT INTO "tokens" VALUES('5562cbf6893441e384dce1342212bb9a','70fd0b18e6584d29be7162635d2e0354','b71b35cf9dd84d51a9f8867880552788','api','','a734a28f50a4e8dae71caa0d417befbd477b9b46a6ff98e824563d7b8fac6241','XgUA','["admin","agents:read","agents:write","intelligence_use_chat","manage_settings"]',NULL,'2025-06-10 17:00:00.021983');
INSERT INTO "tokens" VALUES('47bcce20b3a2402f8d52feb02c5b73ca','cdffc71a81394765be66b08a279a4d84','b71b35cf9dd84d51a9f8867880552788','api','','72a87078208859354fc40b3ebbb5b9985db19685fe819d3e59a2f3234b722ae3','mEYs','["agents:read","agents:write","intelligence_use_chat"]',NULL,'2025-06-10 17:00:00.044986');
INSERT INTO "tokens" VALUES('3fa794e6f633450da83868a61f94261f','70fd0b18e6584d29be7162635d2e0354',NULL,'session','Firefox','ea5452731062271059f90592f3ead00b96e3afb72a7c02ccd9239455cd864a55','0hRM','["admin","agents:read","agents:write","intelligence_use_chat","manage_settings"]','2025-07-10 17:00:00.056059','2025-06-10 17:00:00.056462');
INSERT INTO "tokens" VALUES('cdd0bf4b1196417e84a15bcbd4f0536a','aa8ef4bd317144e1a268bd2d4e7662ec','edb0ecf167c648628fd4e190fc425a7e','api','','2e9d8a2152076695caed84737adb25406b827120ad15b49b7bde13520f2fe6a5','yFtU','["admin","agents:read","agents:write","intelligence_use_chat","manage_settings"]',NULL,'2025-06-10 17:00:12.060601');
INSERT INTO "tokens" VALUES('2d822fd0ad9e4504aee743ef5ed8aa28','0012d2928e384d92b676a2867b6932e9','bbd92407ce5a447d8fcc888eb898f763','api','','d5e41953af0707af0a67500600cdb8ec520ca33ec4e1ba80cb12b32a20f96709','Irw0','["admin","agents:read","agents:write","intelligence_use_chat","manage_settings"]',NULL,'2025-06-10 17:00:13.373119');
INSERT INTO "tokens" VALUES('6084418c3596459ebac9a96e7655f050','580acca46e2b47988e14993d1fe6a980','52d9fdf38ae543cbbc673953b9307ead','api','','4473f27b0e5eebafdb6feee40160757b6d6d3f61d5fdcd4eaa1ba2ca976e9ef1','K0rk','["admin","agents:read","agents:write","intelligence_use_chat","manage_settings"]',NULL,'2025-06-10 17:00:13.677668');
CREATE TABLE trace_quotes (
	store_id CHAR(32) NOT NULL, 
	subject_id CHAR(32) NOT NULL, 
	trace_id CHAR(32) NOT NULL, 
	CONSTRAINT pk_trace_quotes PRIMARY KEY (store_id, subject_id, trace_id), 
	CONSTRAINT fk_trace_quotes_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE, 
	CONSTRAINT fk_trace_quotes_trace_id FOREIGN KEY(trace_id) REFERENCES traces (id) ON DELETE CASCADE
);
INSERT INTO "trace_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','61cbbc2e9c664516ab8ee79a5083e504','16269382488051f98a45c629fdff0433');
INSERT INTO "trace_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','4fc3fec1fd694981aff407ed781352a9','16269382488051f98a45c629fdff0433');
INSERT INTO "trace_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','b8903f8e01fdd9642b7dd7dc6fd8e3ed','16269382488051f98a45c629fdff0433');
INSERT INTO "trace_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','afcbed8984d4411eafa09c297fb0539d','16269382488051f98a45c629fdff0433');
INSERT INTO "trace_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','61cbbc2e9c664516ab8ee79a5083e504','2fe95d895bc654e9ba2b748f011182f2');
INSERT INTO "trace_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','b8903f8e01fdd9642b7dd7dc6fd8e3ed','2fe95d895bc654e9ba2b748f011182f2');
INSERT INTO "trace_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','afcbed8984d4411eafa09c297fb0539d','2fe95d895bc654e9ba2b748f011182f2');
INSERT INTO "trace_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','61cbbc2e9c664516ab8ee79a5083e504','ccb73edcd19c5dd2af38ef1f1c40bab0');
INSERT INTO "trace_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','9195618cb4c74e8ab36bc136464b54b9','ccb73edcd19c5dd2af38ef1f1c40bab0');
INSERT INTO "trace_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','b8903f8e01fdd9642b7dd7dc6fd8e3ed','ccb73edcd19c5dd2af38ef1f1c40bab0');
INSERT INTO "trace_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','afcbed8984d4411eafa09c297fb0539d','ccb73edcd19c5dd2af38ef1f1c40bab0');
INSERT INTO "trace_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','61cbbc2e9c664516ab8ee79a5083e504','7651981916684c7eb2ebac06a4b6aa37');
INSERT INTO "trace_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','62cde9ce6ee46feb634a26cdc58d055a','7651981916684c7eb2ebac06a4b6aa37');
INSERT INTO "trace_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','afcbed8984d4411eafa09c297fb0539d','7651981916684c7eb2ebac06a4b6aa37');
INSERT INTO "trace_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','61cbbc2e9c664516ab8ee79a5083e504','66f306d2c9b64b4e810adc07ccf2c38d');
INSERT INTO "trace_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','3de4ef96b8b84910b68526ac2549d2fc','66f306d2c9b64b4e810adc07ccf2c38d');
INSERT INTO "trace_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','62cde9ce6ee46feb634a26cdc58d055a','66f306d2c9b64b4e810adc07ccf2c38d');
INSERT INTO "trace_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','afcbed8984d4411eafa09c297fb0539d','66f306d2c9b64b4e810adc07ccf2c38d');
INSERT INTO "trace_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','61cbbc2e9c664516ab8ee79a5083e504','04ad5ccc4e2b48e28507c3e0c6d16f3f');
INSERT INTO "trace_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','62cde9ce6ee46feb634a26cdc58d055a','04ad5ccc4e2b48e28507c3e0c6d16f3f');
INSERT INTO "trace_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','afcbed8984d4411eafa09c297fb0539d','04ad5ccc4e2b48e28507c3e0c6d16f3f');
INSERT INTO "trace_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','61cbbc2e9c664516ab8ee79a5083e504','f93f714f34184aa6beb854cd4c1ada23');
INSERT INTO "trace_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','62cde9ce6ee46feb634a26cdc58d055a','f93f714f34184aa6beb854cd4c1ada23');
INSERT INTO "trace_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','afcbed8984d4411eafa09c297fb0539d','f93f714f34184aa6beb854cd4c1ada23');
INSERT INTO "trace_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','4fc3fec1fd694981aff407ed781352a9','8c069036f8665a2085fcd59cc980ed6b');
INSERT INTO "trace_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','61cbbc2e9c664516ab8ee79a5083e504','8c069036f8665a2085fcd59cc980ed6b');
INSERT INTO "trace_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','9195618cb4c74e8ab36bc136464b54b9','8c069036f8665a2085fcd59cc980ed6b');
INSERT INTO "trace_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','b8903f8e01fdd9642b7dd7dc6fd8e3ed','8c069036f8665a2085fcd59cc980ed6b');
INSERT INTO "trace_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','afcbed8984d4411eafa09c297fb0539d','8c069036f8665a2085fcd59cc980ed6b');
INSERT INTO "trace_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','4fc3fec1fd694981aff407ed781352a9','3b17d9e3bbb95c1496eb5c93c0f7cb0b');
INSERT INTO "trace_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','61cbbc2e9c664516ab8ee79a5083e504','3b17d9e3bbb95c1496eb5c93c0f7cb0b');
INSERT INTO "trace_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','9195618cb4c74e8ab36bc136464b54b9','3b17d9e3bbb95c1496eb5c93c0f7cb0b');
INSERT INTO "trace_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','b8903f8e01fdd9642b7dd7dc6fd8e3ed','3b17d9e3bbb95c1496eb5c93c0f7cb0b');
INSERT INTO "trace_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','afcbed8984d4411eafa09c297fb0539d','3b17d9e3bbb95c1496eb5c93c0f7cb0b');
INSERT INTO "trace_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','8f5533495c414742a9066c198876a847','0b3c4e0209a048bba14387a40c482605');
INSERT INTO "trace_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','62cde9ce6ee46feb634a26cdc58d055a','0b3c4e0209a048bba14387a40c482605');
INSERT INTO "trace_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','3de4ef96b8b84910b68526ac2549d2fc','0b3c4e0209a048bba14387a40c482605');
INSERT INTO "trace_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','61cbbc2e9c664516ab8ee79a5083e504','0b3c4e0209a048bba14387a40c482605');
INSERT INTO "trace_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','afcbed8984d4411eafa09c297fb0539d','0b3c4e0209a048bba14387a40c482605');
INSERT INTO "trace_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','8f5533495c414742a9066c198876a847','08e2feb1cfba425aa57646b0d2d1a992');
INSERT INTO "trace_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','62cde9ce6ee46feb634a26cdc58d055a','08e2feb1cfba425aa57646b0d2d1a992');
INSERT INTO "trace_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','3de4ef96b8b84910b68526ac2549d2fc','08e2feb1cfba425aa57646b0d2d1a992');
INSERT INTO "trace_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','61cbbc2e9c664516ab8ee79a5083e504','08e2feb1cfba425aa57646b0d2d1a992');
INSERT INTO "trace_quotes" VALUES('b71b35cf9dd84d51a9f8867880552788','afcbed8984d4411eafa09c297fb0539d','08e2feb1cfba425aa57646b0d2d1a992');
CREATE TABLE traces (
	id CHAR(32) NOT NULL, 
	store_id CHAR(32) NOT NULL, 
	thread_id CHAR(32), 
	calls JSON NOT NULL, 
	citations JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_traces PRIMARY KEY (id), 
	CONSTRAINT fk_traces_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE
);
INSERT INTO "traces" VALUES('16269382488051f98a45c629fdff0433','b71b35cf9dd84d51a9f8867880552788','109c6bfb181e43cf8b4d8f1a131eb7e9','[{"id":"call_bc383e6f38af","name":"knowledge_search","args":{"query":"prazo de entrega capitais"},"result":{"passages":[{"number":1,"source_id":"4fc3fec1-fd69-4981-aff4-07ed781352a9","source":"Perguntas frequentes","match":"good","text":"<data kind=\"document\">\nPergunta: Qual o prazo de entrega?\nResposta: Entregamos em até 7 dias úteis nas capitais.\n</data>"}]},"error":null,"elapsed_ms":46,"quotes":["4fc3fec1-fd69-4981-aff4-07ed781352a9"]}]','[{"number":1,"chunk_id":"0f9fb4b4-a4aa-5ca5-b097-ba98180072db","source_id":"4fc3fec1-fd69-4981-aff4-07ed781352a9","source_name":"Perguntas frequentes","version_id":"a7197f41-7f8b-4669-9b05-2d7c0cba44bc","ordinal":0,"heading":null,"page":null,"snippet":"Pergunta: Qual o prazo de entrega?\nResposta: Entregamos em até 7 dias úteis nas capitais.","score":2.113189,"query":"prazo de entrega capitais"}]','2025-06-10 17:00:09.562464');
INSERT INTO "traces" VALUES('2fe95d895bc654e9ba2b748f011182f2','b71b35cf9dd84d51a9f8867880552788','109c6bfb181e43cf8b4d8f1a131eb7e9','[{"id":"call_d71ff4a6c121","name":"propose_prices","args":{"select":{"ids":["copo"]},"percent":10},"result":{"id":"3a37d205-9ece-46b4-940f-28092dd970c4","summary":"Aumentar em 10% o preço de 1 produto","status":"awaiting_confirmation","selected":1,"would_change":1,"blocked":0,"skipped":0,"why_blocked":[],"sample":[{"sku":"COPO","name":"Copo d''água 300 ml","before":{"price_cents":1290},"after":{"price_cents":1419},"state":"pending"}]},"error":null,"elapsed_ms":56,"quotes":[]}]','[]','2025-06-10 17:00:09.724632');
INSERT INTO "traces" VALUES('ccb73edcd19c5dd2af38ef1f1c40bab0','b71b35cf9dd84d51a9f8867880552788','109c6bfb181e43cf8b4d8f1a131eb7e9','[{"id":"call_4cfa3fde6e77","name":"propose_memory","args":{"content":"Não vendemos fiado","kind":"fact","asked":true},"result":{"id":"9195618c-b4c7-4e8a-b36b-c136464b54b9","status":"awaiting_confirmation","read_back":"Não vendemos fiado"},"error":null,"elapsed_ms":36,"quotes":["9195618c-b4c7-4e8a-b36b-c136464b54b9"]}]','[]','2025-06-10 17:00:09.891597');
INSERT INTO "traces" VALUES('7651981916684c7eb2ebac06a4b6aa37','b71b35cf9dd84d51a9f8867880552788','79995fdddf2b4a5dbb03cf95db9b4cb7','[]','[]','2025-06-10 17:00:10.379034');
INSERT INTO "traces" VALUES('66f306d2c9b64b4e810adc07ccf2c38d','b71b35cf9dd84d51a9f8867880552788','79995fdddf2b4a5dbb03cf95db9b4cb7','[{"id":"call_7f808471892c","name":"memory_propose","args":{"title":"Entrega","body":"Prefere sábados"},"result":{"id":"3de4ef96-b8b8-4910-b685-26ac2549d2fc","status":"pending"},"error":null,"elapsed_ms":40,"quotes":["3de4ef96-b8b8-4910-b685-26ac2549d2fc"]}]','[]','2025-06-10 17:00:10.623319');
INSERT INTO "traces" VALUES('04ad5ccc4e2b48e28507c3e0c6d16f3f','b71b35cf9dd84d51a9f8867880552788','79995fdddf2b4a5dbb03cf95db9b4cb7','[]','[]','2025-06-10 17:00:10.734912');
INSERT INTO "traces" VALUES('f93f714f34184aa6beb854cd4c1ada23','b71b35cf9dd84d51a9f8867880552788','b15f2de37bdd4b8f8afbe328006ae2a5','[]','[]','2025-06-10 17:00:11.273096');
INSERT INTO "traces" VALUES('8c069036f8665a2085fcd59cc980ed6b','b71b35cf9dd84d51a9f8867880552788','109c6bfb181e43cf8b4d8f1a131eb7e9','[]','[]','2025-06-10 17:00:14.585471');
INSERT INTO "traces" VALUES('3b17d9e3bbb95c1496eb5c93c0f7cb0b','b71b35cf9dd84d51a9f8867880552788','109c6bfb181e43cf8b4d8f1a131eb7e9','[]','[]','2025-06-10 17:00:14.655358');
INSERT INTO "traces" VALUES('0b3c4e0209a048bba14387a40c482605','b71b35cf9dd84d51a9f8867880552788','79995fdddf2b4a5dbb03cf95db9b4cb7','[]','[]','2025-06-10 17:00:14.753306');
INSERT INTO "traces" VALUES('08e2feb1cfba425aa57646b0d2d1a992','b71b35cf9dd84d51a9f8867880552788','79995fdddf2b4a5dbb03cf95db9b4cb7','[]','[]','2025-06-10 17:00:14.843317');
CREATE TABLE uploads (
	id CHAR(32) NOT NULL, 
	store_id CHAR(32) NOT NULL, 
	kind TEXT NOT NULL, 
	name TEXT NOT NULL, 
	file_name TEXT NOT NULL, 
	mime_type TEXT NOT NULL, 
	byte_size BIGINT NOT NULL, 
	sha256 TEXT NOT NULL, 
	skill_id CHAR(32), 
	expected_revision BIGINT, 
	expires_at DATETIME NOT NULL, 
	result_id CHAR(32), 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_uploads PRIMARY KEY (id), 
	CONSTRAINT fk_uploads_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE
);
INSERT INTO "uploads" VALUES('577e8d05a43b4090ac0d3bf721ce93a8','b71b35cf9dd84d51a9f8867880552788','knowledge','','','application/octet-stream',24,'',NULL,NULL,'2025-06-10 17:15:05.488930','455d6396a8144c1ca1762a51ab69a5e1','2025-06-10 17:00:05.507440');
INSERT INTO "uploads" VALUES('4938e91735fb461ebbceb9c9d11502fe','b71b35cf9dd84d51a9f8867880552788','knowledge','','rascunho.txt','application/octet-stream',16,'4634c79786232a7db7079fde4db67ba42007f9d5f92698b427c391a0eea5ae75',NULL,NULL,'2025-06-10 17:15:14.868231',NULL,'2025-06-10 17:00:14.872154');
CREATE TABLE users (
	id CHAR(32) NOT NULL, 
	account_id CHAR(32) NOT NULL, 
	name TEXT NOT NULL, 
	email TEXT, 
	is_owner BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_users PRIMARY KEY (id), 
	CONSTRAINT fk_users_account_id FOREIGN KEY(account_id) REFERENCES accounts (id) ON DELETE CASCADE, 
	CONSTRAINT uq_users_account_id_email UNIQUE (account_id, email)
);
INSERT INTO "users" VALUES('cdffc71a81394765be66b08a279a4d84','8d91b68266a74e9e9b2fdc0a4ffe2ef8','colega@example.com','colega@example.com',0,'2025-06-10 17:00:00.040109');
INSERT INTO "users" VALUES('70fd0b18e6584d29be7162635d2e0354','8d91b68266a74e9e9b2fdc0a4ffe2ef8','Admin','dona@example.com',1,'2025-06-10 17:00:00.015798');
INSERT INTO "users" VALUES('aa8ef4bd317144e1a268bd2d4e7662ec','429ecd3f187648c8855699eff1ea3ba4','Admin',NULL,1,'2025-06-10 17:00:12.056839');
INSERT INTO "users" VALUES('0012d2928e384d92b676a2867b6932e9','01d34ef073d7404b95d19c211fb943e5','Admin',NULL,1,'2025-06-10 17:00:13.363448');
INSERT INTO "users" VALUES('580acca46e2b47988e14993d1fe6a980','409b32c204284942a63211f04f7d178d','Admin',NULL,1,'2025-06-10 17:00:13.649881');
CREATE TABLE webhook_deliveries (
	id CHAR(32) NOT NULL, 
	store_id CHAR(32) NOT NULL, 
	endpoint_id CHAR(32) NOT NULL, 
	type TEXT NOT NULL, 
	subject_id CHAR(32), 
	body TEXT, 
	status TEXT NOT NULL, 
	attempts BIGINT NOT NULL, 
	response_status BIGINT, 
	last_error TEXT, 
	attempted_at DATETIME, 
	next_attempt_at DATETIME, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_webhook_deliveries PRIMARY KEY (id), 
	CONSTRAINT fk_webhook_deliveries_endpoint_id FOREIGN KEY(endpoint_id) REFERENCES webhook_endpoints (id) ON DELETE CASCADE, 
	CONSTRAINT fk_webhook_deliveries_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE
);
INSERT INTO "webhook_deliveries" VALUES('e672d8618bf84588b0a5c7ac0e733bd0','b71b35cf9dd84d51a9f8867880552788','24558c06a5584be9811140e9ffc9bbee','change.applied',NULL,NULL,'delivered',1,204,NULL,'2025-06-10 17:00:02.160558',NULL,'2025-06-10 17:00:02.081103');
INSERT INTO "webhook_deliveries" VALUES('a54b9c54e942489788565581a3306ae2','b71b35cf9dd84d51a9f8867880552788','24558c06a5584be9811140e9ffc9bbee','change.applied',NULL,NULL,'delivered',1,204,NULL,'2025-06-10 17:00:02.363832',NULL,'2025-06-10 17:00:02.304000');
INSERT INTO "webhook_deliveries" VALUES('49e1a4d85a464671b8654bc2c50c8138','b71b35cf9dd84d51a9f8867880552788','24558c06a5584be9811140e9ffc9bbee','change.applied',NULL,NULL,'delivered',1,204,NULL,'2025-06-10 17:00:02.627107',NULL,'2025-06-10 17:00:02.553996');
INSERT INTO "webhook_deliveries" VALUES('9e0bb9b53f7d46f4af0b57f6e10da10d','b71b35cf9dd84d51a9f8867880552788','24558c06a5584be9811140e9ffc9bbee','webhook.test',NULL,'{"type":"webhook.test","timestamp":"2025-06-10T17:00:13.897332Z","customer_id":"b71b35cf-9dd8-4d51-a9f8-867880552788","data":{}}','pending',1,500,'http_error','2025-06-10 17:00:13.939595','2025-06-10 17:05:13.939611','2025-06-10 17:00:13.897984');
CREATE TABLE webhook_endpoints (
	id CHAR(32) NOT NULL, 
	store_id CHAR(32) NOT NULL, 
	url TEXT NOT NULL, 
	events JSON NOT NULL, 
	active BOOLEAN NOT NULL, 
	encrypted_secret TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_webhook_endpoints PRIMARY KEY (id), 
	CONSTRAINT fk_webhook_endpoints_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE
);
INSERT INTO "webhook_endpoints" VALUES('24558c06a5584be9811140e9ffc9bbee','b71b35cf9dd84d51a9f8867880552788','http://127.0.0.1:8102/hook','["change.applied"]',1,'gAAAAABrN0qXC91BvG2nFsjCc5lWEKpG3Il7j4nc7H1GYPI806IjX0vuaeq3jTEaCyWXgPKREOs2Ox0N5Jcq-YX_7V2Wj0DpFirqSG2xN0QqCYMpFnC8fHOtMjs7yXGrY3b3o7SBp70W9_734Mo-5D9jt_0Bb4Eppw==','2025-06-10 17:00:01.905668');
CREATE TABLE widget_keys (
	id CHAR(32) NOT NULL, 
	store_id CHAR(32) NOT NULL, 
	agent_id CHAR(32) NOT NULL, 
	"key" TEXT NOT NULL, 
	origins JSON NOT NULL, 
	greeting TEXT, 
	daily_limit BIGINT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_widget_keys PRIMARY KEY (id), 
	CONSTRAINT fk_widget_keys_agent_id FOREIGN KEY(agent_id) REFERENCES agents (id) ON DELETE CASCADE, 
	CONSTRAINT fk_widget_keys_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE, 
	CONSTRAINT uq_widget_keys_key UNIQUE ("key")
);
INSERT INTO "widget_keys" VALUES('cb543d826d89402290628779dc95f3ac','b71b35cf9dd84d51a9f8867880552788','e77dfbf15f984328bb9edc0ac746ddb8','pk_fb1b9003971343956ab12d4bd5541250','["https://loja.example"]','Olá!',2000,'2025-06-10 17:00:11.076052');
CREATE TABLE widget_visitors (
	store_id CHAR(32) NOT NULL, 
	key_id CHAR(32) NOT NULL, 
	digest TEXT NOT NULL, 
	contact_id CHAR(32) NOT NULL, 
	CONSTRAINT pk_widget_visitors PRIMARY KEY (store_id, key_id, digest), 
	CONSTRAINT fk_widget_visitors_contact_id FOREIGN KEY(contact_id) REFERENCES contacts (id) ON DELETE CASCADE, 
	CONSTRAINT fk_widget_visitors_key_id FOREIGN KEY(key_id) REFERENCES widget_keys (id) ON DELETE CASCADE, 
	CONSTRAINT fk_widget_visitors_store_id FOREIGN KEY(store_id) REFERENCES stores (id) ON DELETE CASCADE
);
INSERT INTO "widget_visitors" VALUES('b71b35cf9dd84d51a9f8867880552788','cb543d826d89402290628779dc95f3ac','680580b1bff8fe9645c03b12ce1280ec19d906cc5dbff455eed40d4d1b213565','29d1fe0274b74c6eb6f925e2ca78fc18');
CREATE INDEX ix_jobs_lease ON jobs (lease);
CREATE INDEX ix_jobs_run_at ON jobs (run_at);
CREATE INDEX ix_memberships_user_id ON memberships (user_id);
CREATE INDEX ix_passwords_store_id ON passwords (store_id);
CREATE INDEX ix_passwords_user_id ON passwords (user_id);
CREATE INDEX ix_tokens_store_id ON tokens (store_id);
CREATE INDEX ix_tokens_user_id ON tokens (user_id);
CREATE INDEX ix_erasure_receipts_store_id_created_at ON erasure_receipts (store_id, created_at);
CREATE INDEX ix_provider_credentials_store_id ON provider_credentials (store_id);
CREATE INDEX ix_provider_bindings_credential_id ON provider_bindings (credential_id);
CREATE INDEX ix_provider_bindings_fallback_credential_id ON provider_bindings (fallback_credential_id);
CREATE INDEX ix_webhook_endpoints_store_id ON webhook_endpoints (store_id);
CREATE INDEX ix_webhook_deliveries_endpoint_id_created_at ON webhook_deliveries (endpoint_id, created_at);
CREATE INDEX ix_webhook_deliveries_store_id_subject_id ON webhook_deliveries (store_id, subject_id);
CREATE INDEX ix_coupons_store_id_code_key ON coupons (store_id, code_key);
CREATE INDEX ix_coupons_store_id_listed_active ON coupons (store_id, listed, active);
CREATE INDEX ix_orders_store_id_fulfilment_status_payment_status ON orders (store_id, fulfilment_status, payment_status);
CREATE INDEX ix_orders_store_id_number ON orders (store_id, number);
CREATE INDEX ix_orders_store_id_paid_at_status_payment_status_total_cents ON orders (store_id, paid_at, status, payment_status, total_cents);
CREATE INDEX ix_orders_store_id_payment_due_at ON orders (store_id, payment_due_at);
CREATE INDEX ix_orders_store_id_placed_at_status_payment_status_total_cents ON orders (store_id, placed_at, status, payment_status, total_cents);
CREATE INDEX ix_products_store_id_brand_key_id ON products (store_id, brand_key, id);
CREATE INDEX ix_products_store_id_group_id ON products (store_id, group_id);
CREATE INDEX ix_products_store_id_sku_key ON products (store_id, sku_key);
CREATE INDEX ix_promotions_store_id_listed_active ON promotions (store_id, listed, active);
CREATE INDEX ix_coupon_products_store_id_product_id_offer_id ON coupon_products (store_id, product_id, offer_id);
CREATE INDEX ix_order_items_store_id_product_id ON order_items (store_id, product_id);
CREATE INDEX ix_product_categories_store_id_category_id_product_id ON product_categories (store_id, category_id, product_id);
CREATE INDEX ix_promotion_products_store_id_product_id_offer_id ON promotion_products (store_id, product_id, offer_id);
CREATE INDEX ix_business_memories_store_id_status ON business_memories (store_id, status);
CREATE INDEX ix_business_memories_user_id ON business_memories (user_id);
CREATE INDEX ix_memory_entries_store_id_contact_id_status_created_at ON memory_entries (store_id, contact_id, status, created_at);
CREATE INDEX ix_memory_entries_store_id_status_created_at ON memory_entries (store_id, status, created_at);
CREATE INDEX ix_memory_entry_purges_store_id_operation_key ON memory_entry_purges (store_id, operation_key);
CREATE INDEX ix_memory_entry_purges_store_id_proposal_id ON memory_entry_purges (store_id, proposal_id);
CREATE INDEX ix_memory_suggestions_store_id_fingerprint ON memory_suggestions (store_id, fingerprint);
CREATE INDEX ix_memory_suggestions_store_id_message_id ON memory_suggestions (store_id, message_id);
CREATE INDEX ix_memory_suggestions_store_id_session_id ON memory_suggestions (store_id, session_id);
CREATE INDEX ix_memory_suggestions_store_id_status_created_at ON memory_suggestions (store_id, status, created_at);
CREATE INDEX ix_memory_suggestions_user_id ON memory_suggestions (user_id);
CREATE INDEX ix_memory_entry_events_entry_id ON memory_entry_events (entry_id);
CREATE INDEX ix_memory_entry_terms_entry_id ON memory_entry_terms (entry_id);
CREATE INDEX ix_changes_confirmed_by ON changes (confirmed_by);
CREATE INDEX ix_changes_proposed_by ON changes (proposed_by);
CREATE INDEX ix_changes_store_id_created_at ON changes (store_id, created_at);
CREATE INDEX ix_changes_store_id_session_id ON changes (store_id, session_id);
CREATE INDEX ix_changes_store_id_undo_of ON changes (store_id, undo_of);
CREATE INDEX ix_change_batches_change_id ON change_batches (change_id);
CREATE INDEX ix_appointment_services_store_id_created_at ON appointment_services (store_id, created_at);
CREATE INDEX ix_knowledge_feed_store_id_created_at ON knowledge_feed (store_id, created_at);
CREATE INDEX ix_knowledge_sources_store_id_conversation_id ON knowledge_sources (store_id, conversation_id);
CREATE INDEX ix_knowledge_sources_store_id_follows_store ON knowledge_sources (store_id, follows_store);
CREATE INDEX ix_knowledge_chunks_store_id_source_id_ordinal ON knowledge_chunks (store_id, source_id, ordinal);
CREATE INDEX ix_knowledge_chunks_store_id_vector_hash ON knowledge_chunks (store_id, vector_hash);
CREATE INDEX ix_knowledge_events_store_id_source_id_created_at ON knowledge_events (store_id, source_id, created_at);
CREATE INDEX ix_knowledge_items_store_id_source_id_changed_in_ordinal ON knowledge_items (store_id, source_id, changed_in, ordinal);
CREATE INDEX ix_knowledge_items_store_id_source_id_ordinal ON knowledge_items (store_id, source_id, ordinal);
CREATE INDEX ix_knowledge_versions_store_id_file_id ON knowledge_versions (store_id, file_id);
CREATE INDEX ix_uploads_store_id_result_id ON uploads (store_id, result_id);
CREATE INDEX ix_traces_store_id_thread_id ON traces (store_id, thread_id);
CREATE INDEX ix_checkpoint_quotes_checkpoint_id ON checkpoint_quotes (checkpoint_id);
CREATE INDEX ix_trace_quotes_trace_id ON trace_quotes (trace_id);
CREATE INDEX ix_chat_sessions_store_id_user_id_updated_at ON chat_sessions (store_id, user_id, updated_at);
CREATE INDEX ix_chat_sessions_user_id ON chat_sessions (user_id);
CREATE INDEX ix_chat_messages_store_id ON chat_messages (store_id);
CREATE INDEX ix_agents_store_id_created_at ON agents (store_id, created_at);
CREATE INDEX ix_contact_stages_store_id_position ON contact_stages (store_id, position);
CREATE INDEX ix_skills_store_id_created_at ON skills (store_id, created_at);
CREATE INDEX ix_agent_versions_agent_id ON agent_versions (agent_id);
CREATE INDEX ix_contacts_stage_id ON contacts (stage_id);
CREATE INDEX ix_contacts_store_id_created_at_id ON contacts (store_id, created_at, id);
CREATE INDEX ix_conversations_agent_id ON conversations (agent_id);
CREATE INDEX ix_conversations_contact_id ON conversations (contact_id);
CREATE INDEX ix_conversations_store_id_created_at_id ON conversations (store_id, created_at, id);
CREATE INDEX ix_conversations_store_id_last_message_at ON conversations (store_id, last_message_at);
CREATE INDEX ix_executions_agent_id ON executions (agent_id);
CREATE INDEX ix_executions_conversation_id_position ON executions (conversation_id, position);
CREATE INDEX ix_executions_conversation_id_status ON executions (conversation_id, status);
CREATE INDEX ix_executions_store_id_created_at ON executions (store_id, created_at);
CREATE INDEX ix_executions_store_id_status_created_at ON executions (store_id, status, created_at);
CREATE INDEX ix_executions_store_id_unanswered_created_at ON executions (store_id, unanswered, created_at);
CREATE INDEX ix_messages_conversation_id_created_at_id ON messages (conversation_id, created_at, id);
CREATE INDEX ix_messages_store_id_created_at_id ON messages (store_id, created_at, id);
CREATE INDEX ix_learning_proposals_agent_id ON learning_proposals (agent_id);
CREATE INDEX ix_learning_proposals_conversation_id ON learning_proposals (conversation_id);
CREATE INDEX ix_learning_proposals_execution_id ON learning_proposals (execution_id);
CREATE INDEX ix_learning_proposals_store_id_created_at ON learning_proposals (store_id, created_at);
CREATE INDEX ix_learning_proposals_store_id_memory_entry_id ON learning_proposals (store_id, memory_entry_id);
CREATE INDEX ix_widget_keys_agent_id ON widget_keys (agent_id);
CREATE INDEX ix_widget_keys_store_id_created_at ON widget_keys (store_id, created_at);
CREATE INDEX ix_widget_visitors_contact_id ON widget_visitors (contact_id);
CREATE INDEX ix_widget_visitors_key_id ON widget_visitors (key_id);
CREATE INDEX ix_bundled_quotes_subject_id ON bundled_quotes (subject_id);
CREATE INDEX ix_products_store_id_id_search_text ON products (store_id, id, search_text);
COMMIT;
