// Counts a language-model client's tokens by call path, with a component of our own. The model is a stand-in.
// Afterwards: otel-timemory report timemory-output --component tokens.output
require('../offline.js');
const { init, region } = require('otel-timemory/regions');

const tokens = {
  name: 'tokens',
  unit: 'tokens',
  description: 'Tokens of the language model',
  // Labelled values: each gets files and CDash lines of its own.
  read: ({ attributes }) => ({
    input: attributes['gen_ai.usage.input_tokens'],
    output: attributes['gen_ai.usage.output_tokens'],
  }),
  // Secondary values: each becomes a child node, here one for each model.
  secondary: ({ attributes }) => ({ [attributes['gen_ai.request.model']]: attributes['gen_ai.usage.output_tokens'] }),
};
init({ components: ['wall_clock', tokens] });

/** Sets the attributes that OpenTelemetry's instrumentations of such clients set. */
function chat(model, prompt) {
  return region('chat', async (span) => {
    const words = prompt.split(' ');
    const answer = words.slice(0, Math.ceil(words.length / 2));
    span.setAttributes({
      'gen_ai.request.model': model,
      'gen_ai.usage.input_tokens': words.length,
      'gen_ai.usage.output_tokens': answer.length,
    });
    return answer.join(' ');
  });
}

const TICKETS = ['the printer on the third floor is on fire again', 'I cannot log in since the update'];
for (const ticket of TICKETS) {
  region('answer ticket', async () => {
    const summary = await region('summarise', () => chat('small', ticket));
    await region('draft reply', () => chat('large', `write a kind reply to this: ${summary}`));
  });
}
