// What a run records of the code and the machine, so that runs can be compared and put in order.
import { availableParallelism, cpus } from 'node:os';
import type { LabelledSpan, Source } from '#core';
import { sharedState } from '#host/runtime';

/** The SDK logs an error if `attributes` is read while its detectors are still at work. */
export type Resource = LabelledSpan['resource'] & {
  readonly asyncAttributesPending?: boolean;
  getRawAttributes?(): [string, unknown][];
};

/** Of GitHub Actions, GitLab, Azure, Buildkite, CircleCI, Bitbucket, Travis, Drone, CodeBuild, TeamCity and Jenkins. */
const COMMIT_VARIABLES = [
  'GITHUB_SHA',
  'CI_COMMIT_SHA',
  'BUILD_SOURCEVERSION',
  'BUILDKITE_COMMIT',
  'CIRCLE_SHA1',
  'BITBUCKET_COMMIT',
  'TRAVIS_COMMIT',
  'DRONE_COMMIT_SHA',
  'CODEBUILD_RESOLVED_SOURCE_VERSION',
  'BUILD_VCS_NUMBER',
  'GIT_COMMIT',
];
const MAX_REVISION_LENGTH = 200;

/** Set for a command that need not be of the commit that CI has checked out, as the two sides of a comparison are. */
export const OTHER_COMMIT_VARIABLE = 'OTEL_TIMEMORY_OTHER_COMMIT';

/** Some systems put `HEAD` or a branch in their variable, and that names no commit. */
const commitOfCi = (): string | undefined =>
  process.env[OTHER_COMMIT_VARIABLE]
    ? undefined
    : COMMIT_VARIABLES.map((name) => process.env[name]).find((value) => /^[\da-f]{7,64}$/i.test(value ?? ''));

/** Those that are text, and known by now. */
export function attributesOf(resource: Resource | undefined): [key: string, value: string][] {
  const raw = resource?.asyncAttributesPending ? resource.getRawAttributes?.() : undefined;
  const entries = raw ?? Object.entries(resource?.attributes ?? {});
  return entries.filter((entry): entry is [string, string] => typeof entry[1] === 'string');
}

/** The setting, else the resource's commit, else the one that the CI system names, else the service's version. */
export function revisionOf(setting: string | undefined, resource: Resource | undefined): string | undefined {
  const attribute = (key: string): string | undefined => attributesOf(resource).find(([name]) => name === key)?.[1];
  const revision = setting || attribute('vcs.ref.head.revision') || commitOfCi() || attribute('service.version');
  return revision?.slice(0, MAX_REVISION_LENGTH).toWellFormed() || undefined;
}

/** `cpuCount` is how many this process may use. The list of CPUs is slow to read, so it is read once. */
export function machine(): Pick<Source, 'nodeVersion' | 'cpuModel' | 'cpuCount'> {
  return sharedState('machine', () => ({
    nodeVersion: process.versions.node,
    cpuModel: cpus()[0]?.model.trim() || undefined,
    cpuCount: availableParallelism(),
  }));
}
