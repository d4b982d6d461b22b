// The chat itself. The server sends it in one script with visitor.js and elements.js.
(() => {
  "use strict";

  const SEEN_NAME = `${SECRET_NAME}:seen`;
  const LONGEST_RETRY_MS = 20000;
  // A line of an agent's reply that the visitor may send back.
  const CHOICE = /\n*^\u203a (.+)$/gm;

  const STYLE = `
    :host { all: initial; --accent: var(--balcao-color, #14614a); --on-accent: var(--balcao-on-color, #fff); }
    * { box-sizing: border-box; }
    [hidden] { display: none !important; }
    .root { position: fixed; z-index: 2147483000; right: 20px; bottom: 20px; color: #1c2321;
      font: 15px/1.45 system-ui, -apple-system, "Segoe UI", Roboto, sans-serif; }
    button { display: grid; place-items: center; flex: none; padding: 0; border: 0; border-radius: 50%;
      background: var(--accent); color: var(--on-accent); cursor: pointer; }
    :focus-visible { outline: 2px solid #1c2321; outline-offset: 2px; }
    svg { width: 22px; height: 22px; fill: none; stroke: currentColor; stroke-width: 2;
      stroke-linecap: round; stroke-linejoin: round; }
    .launcher { position: relative; width: 56px; height: 56px; box-shadow: 0 4px 16px #0004; }
    .launcher svg { width: 26px; height: 26px; }
    .launcher.unread::after { content: ""; position: absolute; top: 0; right: 0; width: 12px; height: 12px;
      border: 2px solid #fff; border-radius: 50%; background: #d92d20; }
    .panel { display: flex; flex-direction: column; width: 380px; height: min(600px, 100dvh - 40px);
      overflow: hidden; border-radius: 16px; background: #fff; box-shadow: 0 8px 40px #0004; }
    header { display: flex; align-items: center; gap: 8px; padding: 12px 10px 12px 18px;
      background: var(--accent); color: var(--on-accent); }
    header div { flex: 1; min-width: 0; }
    h2 { margin: 0; overflow: hidden; font-size: 16px; text-overflow: ellipsis; white-space: nowrap; }
    header p { margin: 0; font-size: 13px; }
    header button { width: 44px; height: 44px; outline-color: var(--on-accent); }
    .log { display: flex; flex: 1; flex-direction: column; gap: 8px; padding: 16px; overflow-y: auto;
      overscroll-behavior: contain; outline-offset: -2px; }
    .message { max-width: 85%; padding: 9px 13px; border-radius: 16px 16px 16px 4px; align-self: flex-start;
      background: #f0f2f1; white-space: pre-wrap; overflow-wrap: anywhere; }
    .message.contact { align-self: flex-end; border-radius: 16px 16px 4px; background: var(--accent);
      color: var(--on-accent); }
    .message a { color: inherit; }
    .cards { display: grid; gap: 6px; margin: 8px 0 2px; padding: 0; list-style: none; white-space: normal; }
    .card { display: flex; align-items: center; gap: 10px; min-height: 44px; padding: 8px; border-radius: 10px;
      background: #fff; text-decoration: none; }
    a.card:hover strong { text-decoration: underline; }
    .card img { flex: none; width: 64px; height: 64px; border-radius: 6px; object-fit: cover; }
    .card strong, .card small { display: block; }
    .card small { color: #4b5552; }
    .choices { display: flex; flex-wrap: wrap; gap: 6px; margin: 8px 0 2px; }
    .choices button { max-width: 100%; min-height: 44px; padding: 6px 14px; border: 1px solid var(--accent);
      border-radius: 22px; background: #fff; color: inherit; font: inherit; }
    .author { display: block; color: #4b5552; font-size: 12px; font-weight: 600; }
    .message:not(.person) .author { position: absolute; width: 1px; height: 1px; overflow: hidden;
      clip-path: inset(50%); }
    .message { position: relative; }
    .thumbs { display: flex; margin: 2px -6px -6px; }
    .thumbs button { width: 32px; height: 32px; background: none; color: #4b5552; }
    .thumbs svg { width: 16px; height: 16px; }
    .thumbs .down svg { rotate: 180deg; }
    .thumbs [aria-pressed="true"] svg { fill: var(--accent); stroke: var(--accent); }
    .status { min-height: 24px; margin: 0; padding: 0 18px 4px; color: #4b5552; font-size: 13px; }
    .status:empty { min-height: 0; padding: 0; }
    .status.fault { color: #b42318; }
    form { display: flex; align-items: flex-end; gap: 8px; padding: 12px; border-top: 1px solid #e1e5e3; }
    textarea { flex: 1; min-height: 44px; max-height: 120px; padding: 10px 14px; border: 1px solid #7d8784;
      border-radius: 22px; background: #fff; color: inherit; font: inherit; font-size: 16px; line-height: 22px;
      resize: none; field-sizing: content; }
    textarea:focus-visible { outline-color: var(--accent); outline-offset: -1px; }
    form button { width: 44px; height: 44px; }
    form .attach { margin-right: -6px; background: none; color: #4b5552; }
    .message canvas { display: block; max-width: 100%; margin: 4px 0; border-radius: 8px; }
    @media (max-width: 480px) { .panel { position: fixed; inset: 0; width: auto; height: 100dvh; border-radius: 0; } }
    @media print { .root { display: none; } }
  `;
  class Chat {
    constructor(settings) {
      this.texts = settings.texts;
      this.cursor = null;
      this.shown = new Map();
      this.failures = 0;
      this.syncing = Promise.resolve();
      // Bubbles that stand in for messages until the server lists them.
      this.drafts = [];
      this.sending = 0;
      this.sent = 0;
      this.build(settings);
      this.listen();
      this.log.append(this.bubble("agent", settings.greeting));
      this.watch();
    }

    build({ title, texts, language, max_length }) {
      this.launcher = iconButton("chat", texts.open, { class: "launcher", "aria-haspopup": "dialog" });
      this.closer = iconButton("close", texts.close);
      this.log = element("div", { class: "log", role: "log", tabindex: 0, "aria-label": texts.messages });
      this.status = element("p", { class: "status", role: "status" });
      this.input = element("textarea", {
        rows: 1,
        maxlength: max_length,
        placeholder: texts.write,
        "aria-label": texts.write,
        enterkeyhint: "send",
      });
      this.form = element("form", {}, this.photoButton(texts), this.input, iconButton("send", texts.send, { type: "submit" }));
      const heading = element("div", {}, element("h2", {}, title), element("p", {}, texts.agent));
      this.panel = element(
        "div",
        { class: "panel", role: "dialog", "aria-label": title, hidden: "" },
        element("header", { role: "none" }, heading, this.closer),
        this.log,
        this.status,
        this.form,
      );
      const host = element("balcao-chat", {});
      const shadow = host.attachShadow({ mode: "open" });
      const sheet = new CSSStyleSheet(); // Unlike a style tag, this passes a strict content policy.
      sheet.replaceSync(STYLE);
      shadow.adoptedStyleSheets = [sheet];
      const root = { class: "root", lang: language, "aria-label": texts.chat };
      shadow.append(element("aside", root, this.panel, this.launcher));
      document.body.append(host);
    }

    photoButton(texts) {
      const picker = element("input", { type: "file", accept: "image/*" });
      const button = iconButton("photo", texts.attach, { class: "attach" });
      button.onclick = () => picker.click();
      picker.onchange = async () => {
        const canvas = await drawn(picker.files[0], 1600).catch(() => null);
        picker.value = "";
        if (canvas) return this.send(canvas.toDataURL("image/jpeg", 0.8));
        this.say(texts.bad_photo, true);
        this.refused = true;
      };
      return button;
    }

    async showPhoto(id, bubble) {
      const response = await request(`/messages/${id}/photo`);
      const canvas = await drawn(await response.blob(), 480);
      canvas.setAttribute("role", "img");
      canvas.setAttribute("aria-label", this.texts.photo);
      bubble.firstChild.after(canvas);
      this.scroll();
    }

    listen() {
      this.launcher.onclick = () => this.toggle(true);
      document.addEventListener("click", ({ target }) => {
        const question = target.closest?.("[data-balcao-ask]")?.dataset.balcaoAsk;
        if (question === undefined) return;
        this.toggle(true);
        if (question) this.ask(question);
      });
      document.addEventListener("visibilitychange", () => this.watch());
      addEventListener("online", () => this.watch());
      addEventListener("storage", (event) => event.key === SECRET_NAME && this.watch());
      this.closer.onclick = () => this.toggle(false);
      this.form.onsubmit = (event) => {
        event.preventDefault();
        this.send();
      };
      this.panel.onkeydown = (event) => {
        event.stopPropagation(); // The shop's own shortcuts must not fire while someone types.
        if (event.key === "Escape") this.toggle(false);
        if (event.key === "Enter" && event.target === this.input && !event.shiftKey && !event.isComposing) {
          event.preventDefault();
          this.send();
        }
      };
    }

    toggle(open) {
      this.panel.hidden = !open;
      this.launcher.hidden = open;
      this.markUnread();
      (open ? this.input : this.launcher).focus();
      this.scroll();
      if (open) this.sync();
    }

    // The last reply that was seen is remembered, so that one sent between two pages is marked too.
    markUnread() {
      if (this.lastReply && !this.panel.hidden) memory.set(SEEN_NAME, this.lastReply);
      const unread = Boolean(this.lastReply) && this.lastReply !== memory.get(SEEN_NAME);
      this.launcher.classList.toggle("unread", unread);
      this.launcher.setAttribute("aria-label", unread ? this.texts.unread : this.texts.open);
    }

    bubble(author, text, cards = []) {
      const name = element("span", { class: "author" }, this.texts[author]);
      const choices = author === "agent" ? Array.from(text.matchAll(CHOICE), (found) => found[1]) : [];
      const whole = choices.length ? text.replace(CHOICE, "").trim() : text;
      // A line that is only a product's address says nothing that its card does not.
      const prose = whole.split("\n").filter((line) => !cards.some((each) => each.link === line.trim())).join("\n");
      const bubble = element("div", { class: `message ${author}` }, name, element("span", {}, ...linked(prose)));
      if (cards.length) bubble.append(element("ul", { class: "cards" }, ...cards.map((each) => card(each, this.texts))));
      if (choices.length) bubble.append(element("div", { class: "choices" }, ...choices.map((each) => this.choice(each))));
      return bubble;
    }

    thumbs({ id, rating }) {
      const buttons = ["up", "down"].map((way) => iconButton("thumb", this.texts[way], { class: way, value: way }));
      const show = () => buttons.forEach((each) => each.setAttribute("aria-pressed", each.value === rating));
      for (const button of buttons) {
        button.onclick = async () => {
          const body = { message_id: id, rating: button.value === rating ? null : button.value };
          if ((await request("/ratings", { body }).catch(() => null))?.ok) rating = body.rating;
          show();
        };
      }
      show();
      return element("div", { class: "thumbs" }, ...buttons);
    }

    choice(text) {
      const button = element("button", { type: "button" }, text);
      button.onclick = () => this.ask(text);
      return button;
    }

    ask(text) {
      this.input.value = text;
      this.send();
    }

    // A screen reader hears each message once, when it is whole.
    draft(author, text) {
      const bubble = this.bubble(author, text);
      bubble.setAttribute("aria-hidden", "true");
      this.drafts.push(bubble);
      this.log.append(bubble);
      this.scroll();
      return bubble;
    }

    scroll() {
      this.log.scrollTop = this.log.scrollHeight;
    }

    say(text, fault = false) {
      if (this.status.textContent !== text) this.status.textContent = text;
      this.status.classList.toggle("fault", fault);
      this.refused = false;
    }

    // One stream says when there is something to read. It is open only while the page is in sight.
    async watch() {
      clearTimeout(this.timer);
      this.stream?.abort();
      this.stream = null;
      if (document.hidden || !visitor.load()) return;
      const { signal } = (this.stream = new AbortController());
      const response = await request("/changes", { signal }).catch(() => null);
      try {
        for await (const _change of response?.ok ? events(response) : []) {
          this.failures = 0;
          this.sync();
        }
      } catch {
        // The connection was lost, and is opened again below.
      }
      if (signal.aborted) return;
      this.stream = null;
      if (!response?.ok) await this.sync();
      if (this.stream || this.gone || response?.status === 404) return; // The next message starts it.
      const wait = response?.status === 429 ? LONGEST_RETRY_MS : Math.min(1000 * 2 ** this.failures++, LONGEST_RETRY_MS);
      this.timer = setTimeout(() => this.watch(), wait * (0.5 + Math.random()));
    }

    sync() {
      const read = () => visitor.load() && !this.sending && this.refresh();
      return (this.syncing = this.syncing.then(read).catch(async () => {
        this.gone = await isGone();
        this.say(this.gone ? this.texts.unavailable : this.texts.offline, true);
        if (this.stream && !this.gone) this.timer = setTimeout(() => this.sync(), LONGEST_RETRY_MS / 4);
      }));
    }

    async refresh() {
      const sent = this.sent;
      const response = await request("/messages", { query: this.cursor ? { after: this.cursor } : {} });
      if (!response.ok) throw new Error(`status ${response.status}`);
      const { messages, whole, state, notice } = await response.json();
      if (sent !== this.sent) return; // This list is older than the drafts.
      for (const draft of this.drafts.splice(0)) draft.remove();
      if (whole && this.cursor) this.forget();
      const fresh = messages.filter(({ id }) => !this.shown.has(id));
      for (const message of fresh) {
        const bubble = this.bubble(message.author, message.text, message.cards);
        if (message.author === "agent") bubble.append(this.thumbs(message));
        if (message.author !== "contact") this.lastReply = message.id;
        this.shown.set(message.id, bubble);
        this.cursor = message.id;
        this.log.append(bubble);
        if (message.has_photo) this.showPhoto(message.id, bubble).catch(() => {});
      }
      this.markUnread();
      if (!this.refused) this.say([this.texts[state], notice].filter(Boolean).join(" "));
      if (fresh.length) this.scroll();
    }

    // The store erased what was on the screen, and with it the contact that the stream followed.
    forget() {
      for (const bubble of this.shown.values()) bubble.remove();
      this.shown.clear();
      this.cursor = this.lastReply = null;
      this.watch();
    }

    async send(image) {
      const content = this.input.value.trim();
      if (!content && !image) return;
      visitor.ensure();
      this.input.value = "";
      this.input.focus();
      const mine = this.draft("contact", content || this.texts.photo);
      this.say(this.texts.answering);
      this.sending += 1;
      this.sent += 1;
      const response = await request("/messages", { body: { content, image } }).catch(() => null);
      if (response?.ok) {
        // If the stream drops, the turn goes on and its reply is read afterwards.
        await this.follow(response).catch(() => this.say(this.texts.offline, true));
      } else {
        mine.remove();
        this.input.value = [content, this.input.value].filter(Boolean).join("\n");
        this.gone = response?.status !== 429 && (await isGone());
        this.say(this.texts[this.gone ? "unavailable" : response?.status === 429 ? "limited" : "unsent"], true);
        this.refused = true;
      }
      this.sending -= 1;
      if (this.gone && !response?.ok) return;
      this.gone = false;
      this.sync();
      if (!this.stream) this.watch();
    }

    async follow(response) {
      let reply = null;
      for await (const [name, data] of events(response)) {
        if (name === "token") {
          reply ||= this.draft("agent", "");
          reply.lastChild.append(data.delta);
          this.scroll();
        } else if (name === "restart") {
          reply?.lastChild.replaceChildren();
        }
      }
    }
  }

  async function start() {
    const response = await request("").catch(() => null);
    if (!response?.ok) {
      console.warn(`Balcão: check the widget's key, and that it lists ${location.origin}.`);
      return;
    }
    const settings = await response.json();
    if (settings.available || (await isWithTeam())) new Chat(settings);
  }

  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
  else start();
})();
