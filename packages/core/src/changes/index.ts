export {
  type FindingChange,
  findingChanges,
  lighterLoadOf,
  type RouteState,
  type Sighting,
  type Survey,
  surveyOf,
} from './findings.ts';
export { restoreSurvey, storeSurvey } from './stored-survey.ts';
