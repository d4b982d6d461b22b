// Calls to the console's own routes and to the API, as the signed-in person in this page's store.

const page = document.documentElement;

export const headers = {
  "X-CSRF-Token": page.dataset.csrf,
  "X-Balcao-Store": page.dataset.store,
  "X-Venddor-Lang": page.lang,
};

/** The message in an error's body, whichever face of the API sent it. */
export function messageOf(body, status) {
  if (status === 401) return page.dataset.signedOut;
  return body?.error?.message ?? body?.error ?? page.dataset.offline;
}

/** GET, or POST when there is a `form` or `json`. A failure throws a message fit to show. */
export async function request(url, { form, json, signal } = {}) {
  const options = { headers: { ...headers }, signal };
  if (form) Object.assign(options, { method: "POST", body: form });
  if (json) {
    Object.assign(options, { method: "POST", body: JSON.stringify(json) });
    options.headers["Content-Type"] = "application/json";
  }
  const reply = await fetch(url, options).catch(() => null);
  if (reply?.ok) return reply;
  const body = await reply?.json().catch(() => null);
  throw Object.assign(new Error(messageOf(body, reply?.status)), { status: reply?.status });
}

/** Nodes from HTML that the server rendered. Never give it any other text. */
export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

export async function fragment(url, options) {
  return parse(await (await request(url, options)).text());
}

/** The server-sent events of a reply, as [name, data]. A broken connection ends them early. */
export async function* events(reply) {
  const reader = reply.body.pipeThrough(new TextDecoderStream()).getReader();
  const read = () => reader.read().catch(() => ({ done: true }));
  let pending = "";
  for (let part = await read(); !part.done; part = await read()) {
    const blocks = (pending + part.value).split(/\r?\n\r?\n/);
    pending = blocks.pop();
    for (const block of blocks) {
      const name = block.match(/^event: ?([^\r\n]*)/m);
      if (name) yield [name[1], JSON.parse(block.match(/(?:^|\n)data: ?([^\r\n]*)/)[1])];
    }
  }
}
