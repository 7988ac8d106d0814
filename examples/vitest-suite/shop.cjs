// The code under test, traced through the API as usual.
const { trace } = require('@opentelemetry/api');

const tracer = trace.getTracer('shop');

exports.price = (item) => {
  const span = tracer.startSpan('price');
  const cents = item.length * 100;
  span.end();
  return cents;
};

exports.retryLater = async () => {
  const span = tracer.startSpan('retry');
  await new Promise((resolve) => setTimeout(resolve, 3_600_000));
  span.end();
};
