// Whose code a frame of a stack is, and where its author wrote it.
import { realpathSync } from 'node:fs';
import type { SourceFrame } from '#core/details';
import { dependencyOf, pathToOpen } from '../code/file-names.ts';
import { isOurs, OUR_PACKAGE, projectFolder, scriptOf } from '../code/scripts.ts';
import { type Origin, SourceMaps } from '../code/source-maps.ts';
import { returnLineOf } from './return-line.ts';

/**
 * - `application`: not in node_modules, so a linked workspace package is too.
 * - `installed`: a package that may be the application, where no frame is plainly that.
 * - `library`: a package that only passes a call on, such as a driver.
 * - `framework`: it calls handlers one from another, so what lies beyond it is no caller.
 * - `tracing`: we, OpenTelemetry's API and SDK, and Node.
 * - `switch` and `scope`: Node's frames that enter another async context, and another async resource.
 */
export type Owner = 'application' | 'installed' | 'library' | 'framework' | 'tracing' | 'switch' | 'scope';

const TRACING = /^(otel-timemory|@opentelemetry\/(api|sdk-.*|context-.*))$/;
const FRAMEWORKS = /^(express|router|connect|koa|koa-compose|koa-router|@koa\/router|fastify|@fastify\/otel)$/;
const LIBRARIES = new RegExp(
  '^(@(opentelemetry|sentry|prisma|redis|smithy|aws-sdk|grpc|mikro-orm|elastic|vitest|jest)/.*|(pg|sequelize|jest|lodash)([-.].*)?|' +
    'postgres|mysql2?|mariadb|tedious|oracledb|(better-)?sqlite3|mongodb|mongoose|kareem|mquery|(io)?redis|knex|objection|' +
    'typeorm|drizzle-orm|kysely|tarn|generic-pool|dataloader|axios|follow-redirects|undici|node-fetch|got|superagent|' +
    'graphql|bluebird|async|rxjs|tslib|retry-as-promised|p-limit|p-queue|vitest|mocha|tsx|next)$',
);
/** What cannot have run as it is written, unless Node has stripped its types. */
const COMPILED = /\.([cm]?ts|[jt]sx)$/;
/** Jest and vitest transform JavaScript too. */
const mayBeCompiled = (script: string): boolean =>
  COMPILED.test(script) || (process.env.JEST_WORKER_ID ?? process.env.VITEST) !== undefined;
/** Reading a larger map would hold up a request for too long, and take too much of the host's memory. */
const MAX_MAP_BYTES = 8e6;
const MAX_REMEMBERED = 20_000;

/** V8 has these in every Node that we support. */
interface Site extends NodeJS.CallSite {
  getEnclosingLineNumber(): number;
  getEnclosingColumnNumber(): number;
}

interface Script {
  readonly path: string;
  /** Undefined where it depends on the place, as in a bundle. */
  readonly owner: Owner | undefined;
  readonly places: Map<number, Place>;
}

export interface Place {
  readonly owner: Owner;
  readonly frame: SourceFrame;
  /** As `frame`, for a promise that was made here. */
  frameOfPromise(): SourceFrame;
}

/** The packages of an application that is itself installed: that of its main script, and its siblings. */
function ownPackages(): RegExp | undefined {
  try {
    const name = /^@?(\w+)/.exec(dependencyOf(realpathSync(process.argv[1]))?.dependency ?? '')?.[1];
    return name && !LIBRARIES.test(name) ? new RegExp(`^@?${name}([-/]|$)`) : undefined;
  } catch {
    return undefined;
  }
}

/** A tool such as ts-node keeps its maps to itself, and applies them when a stack is printed. */
function originByHost(site: Site, script: string): Origin | undefined {
  try {
    const [, line] = /:(\d+):\d+\)?\s*$/.exec(Error.prepareStackTrace?.(new Error(), [site])) ?? [];
    return line ? { name: '', path: script, line: Number(line) } : undefined;
  } catch {
    return undefined;
  }
}

export class Places {
  private readonly project = projectFolder();
  private readonly maps = new SourceMaps(() => {}, MAX_MAP_BYTES);
  private readonly scripts = new Map<string, Script>();
  private ownPackages: { readonly pattern: RegExp | undefined } | undefined;
  private remembered = 0;

  /** Quick for all but the application's own frames. */
  ownerOf(site: NodeJS.CallSite): Owner {
    const url = site.getFileName() ?? '';
    if (url === 'node:async_hooks' || url.startsWith('node:internal/async_local_storage')) {
      const name = site.getFunctionName();
      return name === 'runInAsyncScope' ? 'scope' : name === 'run' ? 'switch' : 'tracing';
    }
    return this.scriptAt(url).owner ?? this.placeOf(site).owner;
  }

  placeOf(site: NodeJS.CallSite): Place {
    const script = this.scriptAt(site.getFileName() ?? '');
    let place = script.places.get(site.getPosition());
    if (!place) {
      place = this.locate(site as Site, script);
      script.places.set(site.getPosition(), place);
      this.remembered++;
    }
    return place;
  }

  private scriptAt(url: string): Script {
    let script = this.scripts.get(url);
    if (script) return script;
    if (++this.remembered > MAX_REMEMBERED) {
      this.scripts.clear();
      this.remembered = 0;
    }
    const path = scriptOf(url) ?? '';
    const dependency = path === '' || isOurs(path) ? OUR_PACKAGE : dependencyOf(path)?.dependency;
    script = { path, owner: dependency ? this.ownerOfPackage(dependency) : undefined, places: new Map() };
    this.scripts.set(url, script);
    return script;
  }

  private ownerOfPackage(name: string): Owner {
    if (TRACING.test(name)) return 'tracing';
    if (FRAMEWORKS.test(name)) return 'framework';
    this.ownPackages ??= { pattern: ownPackages() };
    return (this.ownPackages.pattern?.test(name) ?? !LIBRARIES.test(name)) ? 'installed' : 'library';
  }

  private locate(site: Site, { path: script, owner }: Script): Place {
    const [line, column] = [site.getLineNumber() ?? 0, site.getColumnNumber() ?? 0];
    const [firstLine, firstColumn] = [site.getEnclosingLineNumber(), site.getEnclosingColumnNumber()];
    const ranAs = site.getFunctionName() ?? '';
    // A package's scripts are shown as they run.
    const mapped = owner ? undefined : this.maps.originOf(script, '', line - 1, column - 1);
    const name = (mapped && this.maps.originOf(script, ranAs, firstLine - 1, firstColumn - 1)?.name) || ranAs;
    const origin = mapped ?? (!owner && mayBeCompiled(script) ? originByHost(site, script) : undefined);
    const path = origin?.path ?? script;
    const dependency = dependencyOf(path)?.dependency;
    const frame = {
      file: pathToOpen(path, this.project),
      line: origin?.line ?? line,
      function: name.replace(/^(module\.)?exports(\.|$)/, '') || null,
    };
    // An async function makes its promise where it begins.
    let ofPromise = line === firstLine ? undefined : frame;
    // What a script's map leaves out is a bundler's glue. A script whose map is too large may hold anything.
    const isUnknown = !mapped && this.maps.hasMap(script);
    return {
      owner: dependency ? this.ownerOfPackage(dependency) : isUnknown ? 'library' : 'application',
      frame,
      frameOfPromise: () => (ofPromise ??= { ...frame, line: returnLineOf(path, frame.line) ?? frame.line }),
    };
  }
}
