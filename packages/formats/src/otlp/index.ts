export { kindOfNumber, STATUS_ERROR } from './fields.ts';
export { isOtlpDocument, readOtlpJson } from './json.ts';
export { OtlpProtobufReader } from './protobuf.ts';
export { failureBody, successBody } from './responses.ts';
