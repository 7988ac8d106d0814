import { expect } from 'vitest';

/** The shop's planted problems, as its README lists them, and as findings in JSON. */
export const PLANTED = [
  ['repeated', 'GET /users/:id/orders', /"items".* 20 times per request, one after another/],
  ['repeated', 'POST /graphql', /"items".* 5 times/],
  ['bottleneck', 'GET /home', /waits for “GET [^ ]*\/recs”/],
  ['tail', 'GET /products/:id', /Only the slow ones run “select p\.\*, pg_sleep\(\?\)/],
  ['gap', 'POST /login', /in no span, after “select \* from "users"/],
  ['wait', 'GET /reports', /waits for a connection.* queues behind itself/],
  ['segment', 'GET /search [tenant.id=globex]', /takes 2\d\d ms/],
  ['background', 'POST /signup', /insert into audit/],
  ['bottleneck', 'GET /invoice/:id', /sum\(total\)/],
  ['series', 'GET /profile', /3 different calls.* independent/],
  ['errors', 'POST /pay', /23505.*(22P02.*TypeError|TypeError.*22P02)/],
].map(([kind, root, text]) => expect.objectContaining({ kind, root, text: expect.stringMatching(text) }));
