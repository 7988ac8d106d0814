// OpenTelemetry's defaults probe cloud metadata addresses and export to a local port. The examples do neither.
for (const name of ['NODE_RESOURCE_DETECTORS', 'TRACES_EXPORTER', 'METRICS_EXPORTER', 'LOGS_EXPORTER']) {
  process.env[`OTEL_${name}`] = 'none';
}
