export {
  type ChangeComponent,
  type Component,
  type ComponentChoice,
  nameOfChoice,
  parseComponents,
  type Reading,
  type ValueComponent,
} from './component.ts';
export { resolveSettings, variableInUse } from './resolve.ts';
export { SETTING_NAMES, SETTINGS, type SettingName, type Settings, type TimemoryOptions, variableOf } from './table.ts';
