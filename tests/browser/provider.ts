// A `test` whose server signs in with "Google": a real OpenID Connect provider on loopback.
import { randomUUID } from "node:crypto";
import { type MutableToken, OAuth2Server } from "oauth2-mock-server";
import { test as base } from "./server.ts";

export interface Google {
  provider: OAuth2Server;
  /** Written over the claims of each token. They start as those of a person whom the site has not met. */
  claims: Record<string, unknown>;
}

export const test = base.extend<{ google: Google }, { provider: OAuth2Server }>({
  provider: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const provider = new OAuth2Server();
      await provider.issuer.keys.generate("RS256");
      await provider.start(0, "127.0.0.1");
      await use(provider);
      await provider.stop();
    },
    { scope: "worker" },
  ],
  vars: [
    ({ provider }, use) => {
      const issuer = provider.issuer.url;
      if (!issuer) throw new Error("The provider has no address, and the server would ask the real Google.");
      return use({ GOOGLE_CLIENT_ID: "tileflow", GOOGLE_CLIENT_SECRET: "not a secret", OIDC_ISSUER: issuer });
    },
    { scope: "worker" },
  ],
  google: async ({ provider }, use) => {
    const sub = randomUUID();
    const claims = { sub, email: `${sub}@example.com`, email_verified: true };
    provider.service.on("beforeTokenSigning", (token: MutableToken) => Object.assign(token.payload, claims));
    await use({ provider, claims });
    provider.service.removeAllListeners();
  },
});
