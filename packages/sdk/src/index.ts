export type { LabelledSpan, Profile, ProfileNode } from '#core';
export type { FindingRecord as Finding } from '#formats/findings';
export type { Component, TimemoryOptions } from '#settings';
export { explain, mergeProfiles, readProfile, writeProfile } from './profiles.ts';
export { TimemorySpanExporter } from './span-exporter.ts';
export { TimemorySpanProcessor } from './span-processor.ts';
