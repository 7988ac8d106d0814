export {
  type FindingChange,
  findingChanges,
  type RouteState,
  type Sighting,
  type Survey,
  surveyOf,
} from './findings.ts';
export { restoreSurvey, storeSurvey } from './stored-survey.ts';
