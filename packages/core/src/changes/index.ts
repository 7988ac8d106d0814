export { type FindingChange, findingChanges, lighterLoadOf } from './findings.ts';
export { restoreSurvey, storeSurvey } from './stored-survey.ts';
export { type RouteState, routeNameOf, type Sighting, type Survey, surveyOf } from './survey.ts';
