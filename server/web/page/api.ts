import { askForToken, storedToken } from "./token";

export class ApiError extends Error {
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;

  constructor(error: { message: string; file?: string; line?: number; column?: number }) {
    super(error.message);
    this.file = error.file;
    this.line = error.line;
    this.column = error.column;
  }
}

/** A GET, or a POST of the body. Asks for the token for as long as the server wants another. */
export async function call<Answer>(path: string, signal: AbortSignal, body?: object): Promise<Answer> {
  for (;;) {
    const token = storedToken();
    const headers = new Headers(body && { "Content-Type": "application/json" });
    if (token) headers.set("Authorization", `Bearer ${token}`);
    const response = await fetch(path, {
      method: body ? "POST" : "GET",
      body: body && JSON.stringify(body),
      headers,
      signal,
    }).catch(() => {
      throw new Error("the server does not answer");
    });
    if (response.ok) return response.json();
    if (response.status === 401 && (token !== storedToken() || (await askForToken()))) continue;
    if (response.status === 401) throw new Error("this server needs its token");
    // A proxy's errors are not JSON.
    const answer = await response.json().catch(() => ({}));
    throw new ApiError(answer.error ?? { message: `the server answered with status ${response.status}` });
  }
}

export const reportPath = (id: string) => `/v1/reports/${encodeURIComponent(id)}`;

/** Leaves out the parameters that have no value. */
export function withQuery(path: string, parameters: Record<string, string | number | undefined>) {
  const given = Object.entries(parameters).filter(([, value]) => value !== undefined);
  const query = new URLSearchParams(given.map(([key, value]) => [key, String(value)]));
  return given.length ? `${path}?${query}` : path;
}
