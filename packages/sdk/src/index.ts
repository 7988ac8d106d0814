export type { LabelledSpan, Profile, ProfileNode } from '#core';
export type { Component, TimemoryOptions } from '#settings';
export { mergeProfiles, readProfile, writeProfile } from './profiles.ts';
export { TimemorySpanExporter } from './span-exporter.ts';
export { TimemorySpanProcessor } from './span-processor.ts';
