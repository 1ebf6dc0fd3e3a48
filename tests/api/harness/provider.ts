// An OpenID provider on loopback. A test steers a sign-in by adding to the address that the Worker sends it to:
// `claims` (JSON to merge into the ID token), and `twist` (deny, rotate, forge or outage).
import { Events, OAuth2Server } from "oauth2-mock-server";

const server = new OAuth2Server();
const unlisted = new OAuth2Server();
await server.issuer.keys.generate("RS256");
await server.start(0, "127.0.0.1");
server.issuer.url = `http://127.0.0.1:${server.address().port}`;

const signIns = new Map<string, URLSearchParams>();
let spareKey = await unlisted.issuer.keys.generate("RS256");

server.service.on(Events.BeforeAuthorizeRedirect, ({ url }, request) => {
  const wishes = new URL(request.url ?? "", url).searchParams;
  signIns.set(url.searchParams.get("code") ?? "", wishes);
  if (wishes.get("twist") === "deny") {
    url.searchParams.delete("code");
    url.searchParams.set("error", "access_denied");
  }
  if (wishes.get("twist") === "rotate") {
    // Under the old key's id too, so that nothing can still be signed or checked with the old one.
    spareKey = { ...spareKey, kid: server.issuer.keys.toJSON()[0].kid };
    void server.issuer.keys.add(spareKey);
  }
});

server.service.on(Events.BeforeTokenSigning, (token, request) => {
  const claims = JSON.parse(signIns.get(request.body.code)?.get("claims") ?? "{}");
  for (const [name, value] of Object.entries(claims)) token.payload[name] = value ?? undefined;
});

server.service.on(Events.BeforeResponse, (response, request) => {
  const twist = signIns.get(request.body.code)?.get("twist");
  if (!signIns.delete(request.body.code))
    Object.assign(response, { statusCode: 400, body: { error: "invalid_grant" } });
  if (twist === "outage") response.statusCode = 503;
  if (twist === "forge") {
    const [header, payload] = response.body.id_token.split(".");
    response.body.id_token = [header, payload, response.body.access_token.split(".")[2]].join(".");
  }
});

console.log(`The provider is at ${server.issuer.url}`);
process.stdin.on("end", () => process.exit()).resume();
