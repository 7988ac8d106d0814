// What the real instrumentations of drivers and mappers leave unsaid, or say in odd places.
import { expect, test } from 'vitest';
import { app, TRACER } from '../support/app.mjs';
import { hasDatabases, stacks, startDatabases } from '../support/stacks.mjs';
import { timemory } from '../support/tracing.mjs';

const main = ({ mongodb, postgres }) => `${TRACER}
const mongoose = require('mongoose');
const pool = new (require('pg').Pool)({ host: '127.0.0.1', port: ${postgres}, user: 'postgres' });
const User = mongoose.model('user', new mongoose.Schema({ name: String }, { autoCreate: false, autoIndex: false }));
const names = [...'abcdefghijkl'];
const ROUTES = {
  async loop() { for (const name of names) await User.findOne({ name }); },
  together: () => Promise.all(names.map((name) => User.find({ name }))),
  async fails() {
    await pool.query('select pg_sleep(0.005)');
    await pool.query('select 1/0'); // fails
  },
};
(async () => {
  await mongoose.connect('mongodb://127.0.0.1:${mongodb}/test', { monitorCommands: true });
  let finds = 0;
  mongoose.connection.getClient().on('commandStarted', ({ commandName }) => { finds += commandName === 'find'; });
  for (const name in ROUTES) for (let i = 0; i < 10; i++) {
    await tracer.startActiveSpan(name, { kind: 1 }, (span) => ROUTES[name]().catch(() => span.setStatus({ code: 2 })).then(() => span.end()));
  }
  console.log(finds);
  await Promise.all([mongoose.disconnect(), pool.end()]);
})();`;

test.skipIf(!hasDatabases)("Mongoose's queries count once, and pg's errors have their code and line", async () => {
  const source = main(await startDatabases());
  const program = app({ 'main.js': source }, stacks);
  const { stdout } = await program.cli(['run', '--instrument', '--save-traces', '--', process.execPath, 'main.js']);
  expect(stdout).toBe('240\n');
  const fromSaved = await program.profile();
  await program.cli(['run', '--instrument', '--', process.execPath, 'main.js']);
  const line = 1 + source.split('\n').findIndex((text) => text.endsWith('// fails'));
  for (const profile of [fromSaved, await program.profile()]) {
    const queries = profile.nodes().filter(({ label }) => label.startsWith('find'));
    expect(Object.fromEntries(queries.map(({ path, laps }) => [path.join(' > '), laps]))).toEqual({
      'loop > findOne users': 120,
      'loop > findOne users > find users': 120,
      'together > find users': 120,
      'together > find users > find users': 120,
    });
    const findings = timemory.explain(profile);
    expect(findings.filter(({ kind, root }) => kind === 'repeated' && root === 'loop').map(({ text }) => text)).toEqual(
      [expect.stringContaining('“findOne users” 12 times per request, one after another')],
    );
    expect(findings.find(({ kind }) => kind === 'errors')).toMatchObject({ detail: '22012', sources: { 0: { line } } });
  }
});
