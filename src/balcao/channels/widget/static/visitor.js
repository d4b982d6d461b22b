// Who the visitor is, and their requests to the server.

const script = document.currentScript;
const key = script.dataset.key;
const language = script.dataset.lang || document.documentElement.lang;
const SECRET_NAME = `balcao:${key}`;

// Where storage is blocked, a value lasts as long as the page.
const memory = {
  values: {},
  get(name) {
    try {
      return localStorage.getItem(name) ?? this.values[name];
    } catch {
      return this.values[name];
    }
  },
  set(name, value) {
    this.values[name] = value;
    try {
      localStorage.setItem(name, value);
    } catch {
      // It is kept above.
    }
  },
};

// The secret is all that identifies a visitor. It is made when they first write.
const visitor = {
  secret: null,
  load() {
    return (this.secret ||= memory.get(SECRET_NAME));
  },
  ensure() {
    if (this.load()) return;
    const bytes = crypto.getRandomValues(new Uint8Array(32));
    memory.set(SECRET_NAME, Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""));
    this.load();
  },
};

function request(path, { query = {}, body, signal } = {}) {
  const url = new URL(`widget/${encodeURIComponent(key)}${path}`, script.src);
  url.search = new URLSearchParams({ ...query, lang: language });
  const headers = path ? { Authorization: `Bearer ${visitor.secret}` } : {};
  if (body) headers["Content-Type"] = "application/json";
  return fetch(url, {
    method: body ? "POST" : "GET",
    body: body && JSON.stringify(body),
    headers,
    signal,
    credentials: "omit",
    referrerPolicy: "origin",
  });
}

async function* events(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let pending = "";
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const blocks = (pending + read.value).split("\n\n");
    pending = blocks.pop();
    for (const block of blocks) {
      const found = /^event: (\w+)\ndata: ([^\n]*)/.exec(block);
      if (found) yield [found[1], JSON.parse(found[2])];
    }
  }
}

async function isWithTeam() {
  const response = visitor.load() && (await request("/messages").catch(() => null));
  return Boolean(response?.ok && (await response.json()).with_team);
}

// Whether the store has taken the chat down, as opposed to the connection being lost.
async function isGone() {
  const response = await request("").catch(() => null);
  if (!response?.ok) return [403, 404].includes(response?.status);
  return !(await response.json()).available && !(await isWithTeam());
}
