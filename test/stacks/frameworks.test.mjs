import { rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { namedProgram } from '../support/outside.mjs';
import { stacks } from '../support/stacks.mjs';
import { EXPRESS_CJS, EXPRESS_ESM, profile, project } from './server.mjs';

const ROUTES = { 'GET /u/:id': 3 };
const node26 = namedProgram('NODE26');

const fastify = (before = '', after = '') => `
  import Fastify from 'fastify';
  ${before}
  const server = Fastify();
  ${after}
  server.get('/u/:id', async () => ({}));
  await server.listen({ host: '127.0.0.1', port: process.env.PORT });
  console.log('listening');`;
const REGISTER = `await server.register(new (await import('@fastify/otel')).FastifyOtelInstrumentation().plugin());`;

const nest = (adapter) => `
  import 'reflect-metadata';
  import { Controller, Get, Module } from '@nestjs/common';
  import { NestFactory } from '@nestjs/core';
  import { ${adapter}Adapter as Adapter } from '@nestjs/platform-${adapter.toLowerCase()}';
  class Users { find() { return {}; } }
  Get(':id')(Users.prototype, 'find', Object.getOwnPropertyDescriptor(Users.prototype, 'find'));
  Controller('u')(Users);
  class Root {}
  Module({ controllers: [Users] })(Root);
  await (await NestFactory.create(Root, new Adapter(), { logger: false })).listen(process.env.PORT, '127.0.0.1');
  console.log('listening');`;

const KOA = `
  const router = new (require('@koa/router').Router)().get('/u/:id', (context) => { context.body = {}; });
  new (require('koa'))().use(router.routes()).listen(process.env.PORT, '127.0.0.1', () => console.log('listening'));`;

describe.skipIf(!stacks)('run --instrument', () => {
  test.each([
    ['Express', 'app.mjs', EXPRESS_ESM],
    ['Koa', 'app.cjs', KOA],
    ['Fastify', 'app.mjs', fastify()],
    ['Fastify that imports its plugin', 'app.mjs', fastify("import '@fastify/otel';", REGISTER)],
    ['Fastify that loads its plugin late', 'app.mjs', fastify('', REGISTER)],
    ['NestJS on Express', 'app.mjs', nest('Express')],
    ['NestJS on Fastify', 'app.mjs', nest('Fastify')],
  ])('gives the routes of %s', async (_, name, source) => {
    const { roots, calls, stderr } = await profile(project({ [name]: source }), ['node', name]);
    expect(roots, stderr).toEqual(ROUTES);
    expect(Object.keys(calls).filter((path) => path.endsWith('request > request'))).toEqual([]);
    expect(stderr).not.toMatch(/failed|npm install/);
  });

  test.each([
    ['Fastify', fastify()],
    [
      'Fastify whose hook refuses the request',
      fastify('', "server.addHook('onRequest', async (_, reply) => reply.code(401).send());"),
    ],
    ['NestJS on Fastify', nest('Fastify')],
  ])('gives the routes of %s with no plugin', async (_, source) => {
    const user = project({ 'app.mjs': source });
    rmSync(user.path('node_modules/@fastify'));
    const { roots, stderr } = await profile(user, ['node', 'app.mjs']);
    expect(roots, stderr).toEqual(ROUTES);
    expect(stderr).not.toMatch(/@fastify\/otel|http.route/);
  });

  test.each([false, true])('names the cure for a bundle (minified: %s), and the cure works', async (minify) => {
    const user = project({ 'source.cjs': EXPRESS_CJS });
    const { buildSync } = createRequire(join(stacks, 'package.json'))('esbuild');
    const options = { entryPoints: [user.path('source.cjs')], bundle: true, platform: 'node', minify };
    buildSync({ ...options, outfile: user.path('app.cjs') });
    const bundled = await profile(user, ['node', 'app.cjs']);
    expect(bundled.roots).toEqual({ GET: 3 });
    expect(bundled.stderr).toMatch(/The program is a bundle.*--packages=external/);
    if (minify) return;
    buildSync({ ...options, outfile: user.path('app.cjs'), packages: 'external' });
    expect((await profile(user, ['node', 'app.cjs'])).roots).toEqual(ROUTES);
  });

  test.skipIf(!node26)('gives routes on Node 26, with no warning', async () => {
    const { roots, stderr } = await profile(project({ 'app.mjs': EXPRESS_ESM }), [node26, 'app.mjs']);
    expect(roots).toEqual(ROUTES);
    expect(stderr).not.toMatch(/Warning/);
  });

  test('gives the routes of Next.js, standalone and under next start', { timeout: 400_000 }, async () => {
    const user = project({
      'package.json': '{}',
      'next.config.js': `module.exports = { output: 'standalone', outputFileTracingRoot: '/', turbopack: { root: '/' } };`,
      'app/api/u/[id]/route.js': 'export async function GET() { return Response.json({}); }',
    });
    const env = { NEXT_TELEMETRY_DISABLED: '1', HOSTNAME: '127.0.0.1' };
    const build = await user.node(['node_modules/next/dist/bin/next', 'build'], { env });
    expect(build.status, build.stdout + build.stderr).toBe(0);
    const options = { env, ready: /Ready/, paths: ['/api/u/1', '/api/u/2', '/api/u/3'] };
    for (const command of [
      ['node', join('.next/standalone', user.path('server.js'))],
      ['node', 'node_modules/next/dist/bin/next', 'start', '-H', '127.0.0.1'],
    ]) {
      const { roots, calls, stderr } = await profile(user, command, options);
      expect(roots, stderr).toMatchObject({ 'GET /api/u/[id]': 3 });
      expect(Object.keys(calls).filter((path) => path.includes('/u/1'))).toEqual([]);
      expect(stderr).not.toMatch(/http.route|names its own routes/);
    }
  });
});
