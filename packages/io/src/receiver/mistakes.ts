// What a sender that reaches the port in the wrong way should be told to set.
export const TRACES_PATH = '/v1/traces';

const MAX_PATH_SHOWN = 100;
const TLS_HANDSHAKE = Buffer.from([0x16, 0x03]);
const HTTP2_PREFACE = Buffer.from('PRI * HTTP/2');
const GRPC =
  'a sender speaks gRPC or HTTP/2, and only OTLP over HTTP/1.1 is taken. Set its OTEL_EXPORTER_OTLP_TRACES_PROTOCOL=http/protobuf';

/** From the first bytes of a connection that is not HTTP/1. */
export function mistakeInBytes(bytes: Buffer | undefined): string | undefined {
  const startsWith = (opening: Buffer): boolean => !!bytes?.subarray(0, opening.length).equals(opening);
  if (startsWith(HTTP2_PREFACE)) return GRPC;
  return startsWith(TLS_HANDSHAKE)
    ? 'a sender speaks TLS, and this port is plain HTTP. Start its OTEL_EXPORTER_OTLP_TRACES_ENDPOINT with http://, not https://'
    : undefined;
}

function cureFor(path: string): string {
  const signal = /\/v1\/(metrics|logs)$/.exec(path)?.[1];
  if (signal) return `Set OTEL_${signal.toUpperCase()}_EXPORTER=none, or give the ${signal} an endpoint of their own`;
  if (path.endsWith(TRACES_PATH))
    return `The SDK adds ${TRACES_PATH} to OTEL_EXPORTER_OTLP_ENDPOINT, so leave the path out of that`;
  if (path.startsWith('/opentelemetry.proto.'))
    return 'That is gRPC: set OTEL_EXPORTER_OTLP_TRACES_PROTOCOL=http/protobuf';
  if (/^\/api\/(v\d\/spans|traces)$/.test(path))
    return "That is Zipkin's or Jaeger's protocol: set OTEL_TRACES_EXPORTER=otlp";
  return `OTEL_EXPORTER_OTLP_TRACES_ENDPOINT is used as it is, so end it in ${TRACES_PATH}`;
}

export const mistakeInPath = (path: string): string =>
  `only traces are taken, at ${TRACES_PATH}, and not ${path.slice(0, MAX_PATH_SHOWN)}. ${cureFor(path)}`;
